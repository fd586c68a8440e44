package dev.sandtable.match;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import dev.sandtable.core.Fixed;
import dev.sandtable.sim.Battlefield;
import dev.sandtable.sim.Intent;
import dev.sandtable.sim.Order;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class InsightTest {
    private static int metres(double value) {
        return Fixed.of(value);
    }

    @Test
    void aUnitShowsItsQueueAndItsPathRoundAWall() {
        var field = new Battlefield(64).cliff(31, 0, 33, 40);
        long[] one = {field.place("swordsman", 1, 20, 10)};
        var match = new Match(field.level(), Battlefield.TYPES, 1);
        match.submit(Order.move(1, one, metres(44), metres(10)));
        match.submit(Order.patrol(1, one, metres(50), metres(50)).afterwards());
        match.step(20);

        Insight.Unit unit = match.insight().unit(one[0]).orElseThrow();

        assertThat(unit.orders())
                .extracting(Insight.Task::order, task -> Math.round(task.at().z()))
                .containsExactly(
                        tuple(Intent.Job.MOVE, 10L), tuple(Intent.Job.PATROL, 50L), tuple(Intent.Job.PATROL, 10L));
        assertThat(unit.way()).isEqualTo(Intent.Way.ROUTE);
        assertThat(unit.path()).anyMatch(corner -> corner.z() >= 39);
        assertThat(unit.path().getLast().x()).isCloseTo(44, within(1.0));
        assertThat(unit.target()).isNull();
    }

    @Test
    void aFighterShowsItsTargetAndSeesOnlySoFar() {
        var field = new Battlefield(64);
        long archer = field.place("archer", 1, 10, 10);
        field.place("worker", 1, 50, 50);
        long house = field.place("house", 2, 17, 10);
        var match = new Match(field.level(), Battlefield.TYPES, 1);
        match.submit(Order.attack(1, new long[] {archer}, house));
        match.step(30);
        Insight now = match.insight();

        assertThat(now.unit(archer).orElseThrow().target())
                .isEqualTo(now.find(house).orElseThrow());
        Insight.Seen own = now.sightOf(List.of(archer));
        assertThat(List.of(own.has(10, 18), own.has(10, 26), own.has(50, 50))).containsExactly(true, false, false);
        assertThat(now.sightOf(1).has(50, 50)).isTrue();
        assertThat(now.sightOf(2).has(50, 50)).isFalse();
    }

    @Test
    void aGroupsFlowLeadsToTheGapAndReadingItAllChangesNothing() {
        Battlefield.Skirmish fight = Battlefield.skirmish();
        List<Long> blue = LongStream.of(fight.blue()).boxed().toList();
        var read = new Match(fight.level(), Battlefield.TYPES, 1);
        var unread = new Match(fight.level(), Battlefield.TYPES, 1);
        for (Match match : List.of(read, unread)) {
            match.submit(Order.attackMove(1, fight.blue(), metres(50), metres(8)));
            match.step(30);
        }

        assertThat(read.insight().flow(blue))
                .filteredOn(arrow -> arrow.from().x() < 30 && arrow.from().z() < 20)
                .hasSizeGreaterThan(20)
                .filteredOn(arrow -> arrow.to().z() < arrow.from().z())
                .as("those that lead away from the gap")
                .isEmpty();
        assertThat(read.insight().flow(List.of(fight.red()[0]))).isEmpty();

        while (read.tick() < 900) {
            Insight now = read.insight();
            blue.forEach(now::unit);
            now.flow(blue);
            now.sightOf(blue);
            now.sightOf(2);
            read.step(15);
            unread.step(15);
            assertThat(read.checksum()).isEqualTo(unread.checksum());
        }
    }
}
