package dev.sandtable.client;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sandtable.client.Input.KeyDown;
import dev.sandtable.client.Input.Modifiers;
import dev.sandtable.core.Problem;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class BindingsTest {
    private static KeyDown key(String name) {
        return new KeyDown(name, Modifiers.NONE);
    }

    @Test
    void eachHostsSpellingOfAKeyIsUnderstood() {
        assertThat(Stream.of("PAGE_UP", "Page Up", "PageUp"))
                .allMatch(name -> Bindings.DEFAULTS.action(key(name)).orElseThrow() == Action.ZOOM_IN);
        assertThat(Bindings.DEFAULTS.action(key(","))).contains(Action.TURN_LEFT);
        assertThat(Bindings.of(Map.of("stop", "1")).action(key("DIGIT1"))).contains(Action.STOP);
    }

    @Test
    void controlMakesAnotherBindingAndShiftDoesNot() {
        var control = new Modifiers(false, true, false);

        assertThat(Bindings.DEFAULTS.action(new KeyDown("A", control))).contains(Action.SELECT_ALL);
        assertThat(Bindings.DEFAULTS.action(new KeyDown("S", control))).isEmpty();
        assertThat(Bindings.DEFAULTS.action(new KeyDown("A", Modifiers.SHIFT))).contains(Action.ATTACK_MOVE);
    }

    @Test
    void aProjectsKeyReplacesTheUsualOneAndIsTakenFromItsOldAction() {
        Bindings bindings = Bindings.of(Map.of("panDown", "s", "pause", "", "step", "ctrl + F2"));

        assertThat(bindings.problems()).isEmpty();
        assertThat(bindings.action(key("S"))).contains(Action.PAN_DOWN);
        assertThat(bindings.action(key("Down"))).isEmpty();
        assertThat(bindings.action(key("Space"))).isEmpty();
        assertThat(bindings.label(Action.STOP)).isEmpty();
        assertThat(bindings.label(Action.STEP)).contains("Ctrl+F2");
    }

    @Test
    void aMistakeIsReportedWithTheLikelySpellingAndTheUsualKeyStays() {
        Bindings bindings = Bindings.of(Map.of("atackMove", "Q", "stop", "Spcae"));

        assertThat(bindings.problems())
                .extracting(Problem::fix)
                .containsExactlyInAnyOrder("Perhaps you meant \"attackMove\"", "Perhaps you meant \"Space\"");
        assertThat(bindings.action(key("S"))).contains(Action.STOP);
    }
}
