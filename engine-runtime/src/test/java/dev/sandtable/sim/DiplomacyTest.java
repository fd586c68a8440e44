package dev.sandtable.sim;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sandtable.core.Fixed;
import java.util.List;
import org.junit.jupiter.api.Test;

class DiplomacyTest {
    private static Sim start(Battlefield field) {
        return new Sim(Scenario.of(field.level(), Battlefield.TYPES), 1);
    }

    private static void run(Sim sim, int ticks) {
        for (int i = 0; i < ticks; i++) {
            sim.tick();
        }
    }

    private static int health(Sim sim, long unit) {
        return sim.units().health[sim.levers().rowOf(unit)];
    }

    private static boolean sees(Sim sim, int player, int x, int z) {
        return sim.sight().sees(player, Fixed.of(x), Fixed.of(z));
    }

    @Test
    void aTruceStopsAFightAndWarStartsItAgain() {
        var field = new Battlefield(64).teams(1, 2);
        field.place("swordsman", 1, 20, 20);
        long ox = field.place("ox", 2, 21, 20);
        Sim sim = start(field);
        run(sim, 130);
        int wounded = health(sim, ox);
        assertThat(wounded).isLessThan(1_000_000);

        sim.levers().setStance(1, 2, false, false);
        run(sim, 300);
        assertThat(health(sim, ox)).isEqualTo(wounded);

        sim.levers().setStance(2, 1, false, true);
        run(sim, 130);
        assertThat(health(sim, ox)).isLessThan(wounded);
    }

    @Test
    void aQueuedAttackOnOneWhoHasBecomeAFriendIsDropped() {
        var field = new Battlefield(64).teams(1, 2);
        long[] sword = {field.place("swordsman", 1, 20, 20)};
        long ox = field.place("ox", 2, 26, 20);
        Sim sim = start(field);
        sim.apply(Order.move(1, sword, Fixed.of(24), Fixed.of(20)));
        sim.apply(Order.attack(1, sword, ox).afterwards());
        sim.levers().setStance(1, 2, true, false);
        run(sim, 400);
        assertThat(health(sim, ox)).isEqualTo(1_000_000);
    }

    @Test
    void teamMatesCanFallOut() {
        var field = new Battlefield(64).teams(1, 1);
        field.place("swordsman", 1, 20, 20);
        long ox = field.place("ox", 2, 23, 20);
        field.place("worker", 2, 50, 50);
        Sim sim = start(field.set("fogOfWar", "unexplored"));
        sim.levers().setStance(1, 2, false, true);
        run(sim, 200);
        assertThat(health(sim, ox)).isLessThan(1_000_000);
        assertThat(sees(sim, 1, 50, 50)).isFalse();
        assertThat(sim.sight().hasExplored(1, Fixed.of(50), Fixed.of(50))).isTrue();
    }

    @Test
    void alliesShareSightButNotThatOfTheirOtherAlliesAndARestoreAgrees() {
        var field = new Battlefield(64).teams(1, 2, 3);
        field.place("worker", 1, 8, 8);
        field.place("worker", 2, 56, 8);
        field.place("worker", 3, 32, 56);
        Sim sim = start(field);
        Sim.Snapshot before = sim.snapshot();
        sim.levers().setStance(1, 2, true, false);
        sim.levers().setStance(2, 3, true, false);
        run(sim, 20);
        Sim.Snapshot after = sim.snapshot();
        long checksum = sim.checksum();

        sim.restore(before);
        assertThat(sees(sim, 1, 56, 8)).isFalse();

        sim.restore(after);
        assertThat(sim.checksum()).isEqualTo(checksum);
        assertThat(List.of(sees(sim, 1, 56, 8), sees(sim, 2, 32, 56), sees(sim, 1, 32, 56)))
                .containsExactly(true, true, false);
        assertThat(sim.levers().diplomacy().areEnemies(1, 3)).isTrue();
    }
}
