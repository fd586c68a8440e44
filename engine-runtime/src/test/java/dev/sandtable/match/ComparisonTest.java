package dev.sandtable.match;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sandtable.core.Fixed;
import dev.sandtable.core.schema.Json;
import dev.sandtable.level.EntityId;
import dev.sandtable.sim.Battlefield;
import dev.sandtable.sim.NamedState;
import dev.sandtable.sim.Order;
import dev.sandtable.sim.Scenario;
import dev.sandtable.sim.Sim;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ComparisonTest {
    private static final Scenario SCENARIO = Scenario.of(MatchTest.SKIRMISH.level(), Battlefield.TYPES);
    private static final long VICTIM = MatchTest.SKIRMISH.red()[14];

    @TempDir
    private Path folder;

    /** Dumps a battle in which something goes wrong at the end of tick 47. */
    private Path dump(String name, int from, int to, Consumer<Sim> fault) {
        var sim = new Sim(SCENARIO, 1);
        sim.apply(Order.attackMove(2, MatchTest.SKIRMISH.red(), Fixed.of(12), Fixed.of(12)));
        Path file = folder.resolve(name);
        DumpFile.write(file, from, to, tick -> {
            while (sim.ticks() < tick) {
                sim.tick();
                if (sim.ticks() == 47) {
                    fault.accept(sim);
                }
            }
            return sim.namedState();
        });
        return file;
    }

    private Path sound(int from, int to) {
        return dump("sound.dump", from, to, _ -> {});
    }

    private static int victim(Sim sim) {
        return IntStream.range(0, sim.units().count())
                .filter(row -> sim.units().id(row) == VICTIM)
                .findFirst()
                .orElseThrow();
    }

    private static void wound(Sim sim) {
        sim.units().health[victim(sim)]--;
    }

    @Test
    void aCorruptedRunIsNamedByTickUnitAndField() {
        var comparison = Comparison.of(sound(0, 90), dump("b", 30, 60, ComparisonTest::wound));

        assertThat(comparison.report("a", "b"))
                .containsExactly(
                        "dumps DIFFER first at tick 47",
                        "unit " + new EntityId(VICTIM) + " (archer of player 2)",
                        "  health: 60 in a, 59 in b");
        assertThat(Json.write(comparison))
                .contains("\"tick\":47", "{\"field\":\"health\",\"first\":\"60\",\"second\":\"59\"}");
    }

    @Test
    void aGamesComponentIsNamedByItsUnit() {
        NamedState state = new Sim(SCENARIO, 1).namedState();

        assertThat(Difference.between(carrying(state, 0, 5), carrying(state, 0, 6)))
                .singleElement()
                .extracting(Difference::unit)
                .isEqualTo(new Difference.Unit(new EntityId(VICTIM).toString(), "archer", 2));
        assertThat(Difference.between(carrying(state, 2, 5), carrying(state, 2, 6)))
                .as("a free row with the same id")
                .singleElement()
                .extracting(Difference::unit)
                .isNull();
    }

    private static NamedState carrying(NamedState state, int scope, int gold) {
        var columns = new HashMap<String, NamedState.Column>();
        Map.of("@scope", scope, "@idHigh", (int) (VICTIM >> 32), "@idLow", (int) VICTIM, "gold", gold)
                .forEach((name, value) -> columns.put(name, new NamedState.Column(new int[] {value}, false)));
        var tables = new HashMap<>(state.tables());
        tables.put("game.Cargo", new NamedState.Rows(1, columns));
        return new NamedState(state.tick(), state.types(), state.wholeHealth(), tables);
    }

    @Test
    void dumpsOfOneRunAgree() {
        assertThat(Comparison.of(sound(30, 60), dump("b", 40, 70, _ -> {})).report("a", "b"))
                .containsExactly("dumps agree from tick 40 to 60");
    }

    @Test
    void aWindowThatStartsTooLateSaysSo() {
        assertThat(Comparison.of(sound(50, 60), dump("b", 50, 60, ComparisonTest::wound))
                        .report("a", "b")
                        .getLast())
                .contains("a lower --from");
    }

    @Test
    void aUnitThatOnlyOneSideHasIsNamed() {
        Path other = dump("b", 40, 50, sim -> sim.spawn(SCENARIO.type("horse"), 1, Fixed.ONE, Fixed.ONE, 0, 1));

        assertThat(String.join("\n", Comparison.of(sound(40, 50), other).report("a", "b")))
                .contains(
                        "tick 47",
                        "(horse of player 1)\n  the row: absent in a, present in b",
                        "table match.makers, row 0\n  the row: absent in a, present in b");
    }

    @Test
    void aWordOfTheHeapIsTracedToTheUnitWhoseListItIsIn() {
        var sim = new Sim(SCENARIO, 1);
        sim.apply(Order.patrol(2, new long[] {VICTIM}, Fixed.of(40), Fixed.of(40)));
        NamedState changed = sim.namedState();
        int agenda = changed.tables().get("units").columns().get("agenda").values()[victim(sim)];
        changed.tables().get("heap").columns().get("words").values()[agenda + 2] = 7;

        assertThat(Difference.between(sim.namedState(), changed))
                .singleElement()
                .satisfies(difference -> {
                    assertThat(difference.unit().id()).isEqualTo(new EntityId(VICTIM).toString());
                    assertThat(difference.fields())
                            .containsExactly(new Difference.Value("agenda[1]", "" + Fixed.of(40), "7"));
                });
    }

    @Test
    void aColumnThatOnlyOneEngineHasIsNamed() {
        var sim = new Sim(SCENARIO, 1);
        NamedState older = sim.namedState();
        older.tables().get("match").columns().remove("made");

        assertThat(Difference.between(older, sim.namedState()).getFirst().fields())
                .containsExactly(new Difference.Value("made", "absent", "0"));
    }

    @Test
    void dumpsThatShareNoTickOrAreCutOffOrAreNoDumpsAreRefused() throws IOException {
        Path early = sound(0, 5);
        Path late = dump("late.dump", 6, 9, _ -> {});
        Path cut = Files.write(
                folder.resolve("cut.dump"), Arrays.copyOf(Files.readAllBytes(early), (int) Files.size(early) - 9));
        Path junk = Files.writeString(folder.resolve("junk.dump"), "junk");

        assertThatThrownBy(() -> Comparison.of(early, late))
                .hasMessageContainingAll("late.dump", "6 to 9", "same --from");
        assertThatThrownBy(() -> Comparison.of(early, cut)).hasMessageContainingAll("cut.dump", "cut off");
        assertThatThrownBy(() -> Comparison.of(early, junk))
                .hasMessageContainingAll("junk.dump", "not a Sandtable dump");
    }
}
