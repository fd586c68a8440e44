package dev.sandtable.sim;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sandtable.core.Fixed;
import dev.sandtable.level.Entity;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class OrdersTest {
    private final Battlefield field = new Battlefield(96);

    private static Order move(long[] ids, double x, double z) {
        return Order.move(1, ids, Fixed.of(x), Fixed.of(z));
    }

    private static Order patrol(long[] ids, double x, double z) {
        return Order.patrol(1, ids, Fixed.of(x), Fixed.of(z));
    }

    private static void passes(Trial trial, long id, double... places) {
        for (int i = 0; i < places.length; i += 2) {
            double x = places[i];
            double z = places[i + 1];
            assertThat(trial.runUntil(() -> trial.distance(id, x, z) < 0.7, 11)).isGreaterThan(5);
        }
    }

    @Test
    void queuedOrdersAreCarriedOutInTurnAndAPlainOneReplacesThem() {
        long[] one = {field.place("swordsman", 1, 10, 10)};
        long worker = field.place("worker", 2, 30, 50);
        var trial = new Trial(field.withoutFog())
                .give(move(one, 30, 10))
                .give(move(one, 30, 30).afterwards())
                .give(Order.attack(1, one, worker).afterwards())
                .give(move(one, 60, 50).afterwards())
                .give(move(one, 90, 90).afterwards());

        passes(trial, one[0], 30, 10, 30, 30);
        trial.runUntil(() -> trial.health(worker) == 0, 15);
        trial.run(2).give(move(one, 40, 60)).runUntilStill(10);
        assertThat(trial.distance(one[0], 40, 60)).isLessThan(0.1);
    }

    @Test
    void aGroupFollowsAQueueRoundWalls() {
        long[] group = field.cliff(47, -1, 49, 60).block("worker", 1, 10, 10, 8, 8);
        var trial = new Trial(field)
                .give(move(group, 30, 40))
                .give(move(group, 80, 20).afterwards())
                .give(move(group, 15, 15).afterwards());

        trial.runUntil(() -> LongStream.of(group).allMatch(id -> trial.x(id) > 50), 45);
        trial.runUntilStill(70);
        assertThat(trial.furthest(group, 15, 15)).isLessThan(8);
    }

    @Test
    void aPatrolGoesRoundForEverAndFightsOnTheWay() {
        long[] one = {field.place("swordsman", 1, 10, 10)};
        var trial = new Trial(field)
                .give(patrol(one, 30, 10))
                .give(patrol(one, 30, 30).afterwards());
        passes(trial, one[0], 30, 10, 30, 30, 10, 10, 30, 10, 30, 30, 10, 10);

        long worker = trial.spawn("worker", 2, 24, 5);
        trial.runUntil(() -> trial.health(worker) == 0, 12);
        trial.runUntil(() -> trial.distance(one[0], 30, 30) < 0.7, 12);
    }

    @Test
    void oneWhoHoldsFightsWhatIsInRangeAndIsNeitherLuredNorPushed() {
        long archer = field.place("archer", 1, 30, 30);
        long near = field.place("worker", 2, 30, 38);
        long far = field.place("worker", 2, 30, 19.6);
        long[] crowd = field.block("worker", 1, 20, 28, 4, 4);
        var trial = new Trial(field)
                .give(Order.hold(1, archer))
                .give(move(crowd, 44, 30))
                .run(12);

        assertThat(trial.distance(archer, 30, 30)).isZero();
        assertThat(List.of(trial.health(near), trial.health(far))).containsExactly(0, 40);
        assertThat(trial.furthest(crowd, 44, 30)).isLessThan(5);
    }

    @Test
    void followersKeepUpAndComeToRestBehindTheirLeader() {
        long leader = field.cliff(47, -1, 49, 60).place("worker", 1, 20, 10);
        long[] pack = field.block("swordsman", 1, 8, 8, 4, 4);
        var trial = new Trial(field)
                .give(Order.follow(1, pack, leader))
                .move(1, 80, 10, leader)
                .run(50);
        double before = trial.furthest(pack, 80, 10);

        assertThat(before).isLessThan(7);
        assertThat(trial.run(2).furthest(pack, 80, 10)).isEqualTo(before);
        assertThat(trial.health(leader)).isEqualTo(40);
    }

    @Test
    void theUnitCapHoldsAndTheDeadMakeRoom() {
        field.set("unitCap", 3).block("swordsman", 1, 10, 10, 1, 2);
        var trial = new Trial(field);
        Set<Long> ids = new HashSet<>();
        for (int round = 0; round < 8; round++) {
            long worker = trial.spawn("worker", 2, 11, 10.6);
            assertThat(ids.add(worker)).isTrue();
            assertThat(trial.spawn("worker", 2, 20, 20)).isZero();
            trial.runUntil(() -> trial.health(worker) == 0, 4);
        }

        field.block("worker", 1, 30, 30, 1, 2);
        assertThatThrownBy(() -> new Trial(field)).hasMessageContaining("4 units and buildings, and its unit cap is 3");
    }

    @Test
    void aLevelCanOpenWithACharge() {
        long swordsman = field.set("charge", true).place("swordsman", 1, 10, 10);
        long worker = field.place("worker", 1, 10, 14);
        field.place(Entity.START, 1, 8, 8);
        field.place(Entity.START, 2, 60, 10);
        var trial = new Trial(field);
        trial.runUntilStill(20);

        assertThat(trial.distance(swordsman, 60, 10)).isLessThan(0.1);
        assertThat(trial.distance(worker, 10, 14)).isZero();
    }
}
