package dev.sandtable.sim;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sandtable.level.Cliff;
import dev.sandtable.level.LayerKind;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SightTest {
    private final Battlefield field = new Battlefield(64);

    private static byte[] known(Trial trial, int player) {
        var cells = new byte[32 * 32];
        trial.sim.sight().copy(player, cells);
        return cells;
    }

    private Battlefield plateau() {
        return field.fill(LayerKind.CLIFF, 32, 0, 64, 64, Cliff.GROUND_LEVEL + 1);
    }

    @Test
    void groundIsUnexploredThenVisibleThenExploredAndAlliesShareIt() {
        long scout = field.teams(1, 2, 1).place("worker", 1, 9, 9);
        var trial = new Trial(field);
        assertThat(List.of(trial.sees(1, 21, 9), trial.sees(1, 27, 9), trial.sees(1, 21, 21), trial.sees(2, 9, 9)))
                .containsExactly(true, false, false, false);

        trial.move(1, 55, 9, scout).runUntilStill(20);
        byte[] cells = known(trial, 3);
        assertThat(List.of(cells[4 * 32 + 4], cells[4 * 32 + 27], cells[27 * 32 + 4]))
                .containsExactly(Sight.EXPLORED, Sight.VISIBLE, Sight.UNEXPLORED);
        assertThat(known(trial, 2)).containsOnly(Sight.UNEXPLORED);
    }

    @Test
    void highGroundSeesDownAndHitsHarderAndLowGroundCannotAnswer() {
        long above = plateau().place("archer", 1, 35, 20);
        long below = field.place("archer", 2, 28, 20);
        var trial = new Trial(field).attack(2, above, below);
        trial.runUntil(() -> trial.health(below) < 60, 2);

        assertThat(trial.health(below)).isEqualTo(60 - 11);
        assertThat(trial.run(3).health(above)).isEqualTo(60);

        trial.spawn("bird", 2, 26, 20);
        trial.runUntil(() -> trial.health(above) < 60, 2);
        assertThat(trial.health(above)).isEqualTo(60 - 9);
    }

    @Test
    void aTreeCastsAShadowButNotForThoseAboveIt() {
        plateau().place("fir", 0, 27, 21);
        field.place("tree", 0, 21, 25);
        field.place("worker", 1, 21, 21);
        field.place("worker", 2, 33, 21);
        field.place("worker", 3, 31, 21);
        var trial = new Trial(field);

        assertThat(List.of(trial.sees(1, 27, 21), trial.sees(1, 29, 21), trial.sees(1, 29, 25), trial.sees(1, 21, 31)))
                .containsExactly(true, false, true, true);
        assertThat(List.of(trial.sees(2, 23, 21), trial.sees(3, 23, 21))).containsExactly(true, false);
    }

    @Test
    void aBuildingHidesWhatIsBehindItUntilItFallsAndSeesOutItself() {
        field.place("swordsman", 1, 25, 31);
        var trial = new Trial(field);
        assertThat(trial.sees(1, 35, 31)).isTrue();

        long keep = trial.spawn("keep", 2, 31, 31);
        assertThat(List.of(trial.sees(1, 35, 31), trial.sees(2, 20, 31))).containsExactly(false, true);
        trial.runUntil(() -> trial.health(keep) == 0, 5);
        assertThat(List.of(trial.sees(1, 35, 31), trial.sees(2, 20, 31))).containsExactly(true, false);
    }

    @Test
    void aHunterWhoLosesSightGoesToWhereItLastSawItsPrey() {
        long hunter = field.place("swordsman", 1, 5, 10);
        long horse = field.place("horse", 2, 12, 10);
        var trial = new Trial(field).attack(1, horse, hunter).move(2, 60, 10, horse);
        trial.runUntilStill(20);

        assertThat(trial.x(hunter)).isBetween(17.0, 25.0);
    }

    @Test
    void whatIsKeptUpStepByStepIsWhatAFreshCountGives() {
        var random = new Random(4);
        plateau().fill(LayerKind.CLIFF, 31, 30, 31, 36, Cliff.withRamp(Cliff.GROUND_LEVEL, Cliff.RISE / 2));
        List<String> types = List.of("fir", "swordsman", "archer", "bird", "fir", "catapult", "keep");
        long[] ids = IntStream.range(0, 90)
                .mapToLong(i -> field.place(types.get(i % 7), 1 + i % 2, random.nextDouble(64), random.nextDouble(64)))
                .toArray();
        var trial = new Trial(field);
        for (int round = 0; round < 20; round++) {
            trial.attackMove(1 + round % 2, random.nextDouble(64), random.nextDouble(64), ids)
                    .run(1.7);
            var fresh = new Trial(field);
            fresh.sim.restore(trial.sim.snapshot());

            assertThat(known(fresh, 1)).isEqualTo(known(trial, 1));
            assertThat(known(fresh, 2)).isEqualTo(known(trial, 2));
            assertThat(fresh.sim.checksum()).isEqualTo(trial.sim.checksum());
        }
    }
}
