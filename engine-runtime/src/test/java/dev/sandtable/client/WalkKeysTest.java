package dev.sandtable.client;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Test;

class WalkKeysTest {
    @Test
    void aProjectRebindsWalkingWithoutTakingAMatchsKeys() {
        Map<String, String> input = Map.of("walkForward", "M", "walkSprint", "Ctrl+X");
        var keys = new WalkKeys(input);
        var press = new Input.KeyDown("M", Input.Modifiers.SHIFT);
        assertThat(keys.on(new Input.KeyDown("W", Input.Modifiers.NONE))).isFalse();
        assertThat(keys.on(new Input.KeyDown("SHIFT", Input.Modifiers.SHIFT))).isTrue();
        assertThat(keys.on(press)).isTrue();
        assertThat(keys.held(WalkKeys.Move.FORWARD)).isOne();
        assertThat(Bindings.of(input).action(press)).contains(Action.MOVE);
        assertThat(Bindings.of(input).problems()).singleElement().asString().contains("walkSprint");
    }
}
