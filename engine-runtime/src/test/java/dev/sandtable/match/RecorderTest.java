package dev.sandtable.match;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sandtable.api.Api;
import dev.sandtable.code.Compiled;
import dev.sandtable.code.GameFault;
import dev.sandtable.code.GameModule;
import dev.sandtable.core.Fixed;
import dev.sandtable.sim.Battlefield;
import dev.sandtable.sim.Order;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RecorderTest {
    private static GameModule touchy() throws IOException {
        try (var in = Touchy.class.getResourceAsStream("Touchy.class")) {
            String name = Touchy.class.getName();
            return GameModule.load(new Compiled(
                    Api.VERSION,
                    "touchy",
                    new TreeMap<>(Map.of(name, in.readAllBytes())),
                    Map.of(name, "src/Touchy.java")));
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 29, 30, 45})
    void theReplayOfAFaultHoldsTheOrderThatCausedItAndFailsAgain(int tick, @TempDir Path folder) throws IOException {
        var field = new Battlefield(64);
        long worker = field.place("worker", 1, 26, 30);
        var match = new Match(field.level(), Battlefield.TYPES, touchy(), 1);
        match.step(tick);
        match.submit(Order.move(1, new long[] {worker}, 40 * Fixed.ONE, 40 * Fixed.ONE));
        assertThatThrownBy(() -> match.step(1)).isInstanceOf(GameFault.class);

        Recorder.writeThroughFailure(folder.resolve("crash.replay"), match);

        Replay replay = ReplayFile.read(folder.resolve("crash.replay"));
        Match again = Match.of(replay, touchy());
        assertThatThrownBy(() -> again.step(replay.ticks())).hasMessageContaining("touched");
        assertThat(again.tick()).isEqualTo(tick);
        assertThat(again.divergedAt()).isEmpty();
    }
}
