package dev.sandtable.sim;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.sandtable.core.Fixed;
import dev.sandtable.level.Cliff;
import dev.sandtable.level.LayerKind;
import dev.sandtable.nav.Land;
import dev.sandtable.nav.Obstacle;
import java.util.DoubleSummaryStatistics;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class MovementTest {
    @Test
    void aUnitWalksStraightAtItsSpeedAndFacesItsWay() {
        var field = new Battlefield(64);
        long worker = field.place("worker", 1, 10, 10);
        var trial = new Trial(field).move(1, 40, 10, worker).run(2);

        assertThat(trial.distance(worker, 16, 10)).isLessThan(0.01);
        assertThat(trial.units.facing[0]).isEqualTo(Fixed.angleOfDegrees(90));
        assertThat(trial.units.activity[0]).isEqualTo(Units.WALK);
        assertThat(trial.runUntilStill(20)).isCloseTo(8, within(0.1));
        assertThat(trial.units.activity[0]).isEqualTo(Units.IDLE);
    }

    @Test
    void aPathRoundAWallIsNearlyTheShortest() {
        var field = new Battlefield(64).cliff(31, -1, 33, 50);
        long worker = field.place("worker", 1, 10, 10);
        var trial = new Trial(field).move(1, 54, 10, worker);

        double shortest = 2 * Math.hypot(21, 40) + 2;
        assertThat(trial.runUntilStill(60) * 3).isBetween(shortest, shortest * 1.05);
        assertThat(trial.distance(worker, 54, 10)).isLessThan(0.1);
    }

    @Test
    void anUnreachableGoalLeadsToTheNearestReachablePlace() {
        var field = new Battlefield(64).cliff(30, 20, 50, 44);
        long worker = field.place("worker", 1, 10, 32);
        var trial = new Trial(field).move(1, 47, 32.5, worker);

        trial.runUntilStill(40);
        assertThat(trial.distance(worker, 50.5, 32.5)).isLessThan(0.2);
    }

    @Test
    void aLargeUnitGoesRoundAGapThatASmallOneTakes() {
        var field = new Battlefield(64).cliff(31, -1, 33, 10).cliff(31, 12, 33, 50);
        long worker = field.place("worker", 1, 26, 11);
        long wagon = field.place("wagon", 1, 22, 11);
        var trial = new Trial(field).move(1, 40, 11, worker, wagon).run(8);

        assertThat(trial.x(worker)).isGreaterThan(39);
        assertThat(trial.x(wagon)).isLessThan(31);
        trial.runUntilStill(40);
        assertThat(trial.distance(wagon, 40, 11)).isLessThan(1);
    }

    @Test
    void aGroupArrivesSpreadOutAndComesToAFullRest() {
        var field = new Battlefield(96);
        long[] group = field.block("worker", 1, 10, 10, 10, 6);
        var trial = new Trial(field).move(1, 70, 60, group);

        assertThat(trial.runUntilStill(40)).isLessThan(29);
        assertThat(trial.furthest(group, 70, 60)).isLessThan(8);
        for (long id : group) {
            assertThat(LongStream.of(group).filter(other -> trial.distance(other, trial.x(id), trial.z(id)) < 0.85))
                    .containsExactly(id);
        }
        for (int tick = 0; tick < 120; tick++) {
            trial.tick();
            assertThat(trial.isStill()).isTrue();
        }
    }

    @Test
    void fiveHundredCrossAThreeTileRampAndAllArrive() {
        var field = new Battlefield(128)
                .fill(LayerKind.CLIFF, 64, 0, 128, 128, Cliff.GROUND_LEVEL + 1)
                .fill(LayerKind.CLIFF, 63, 62, 63, 65, Cliff.withRamp(Cliff.GROUND_LEVEL, Cliff.RISE / 2));
        Land land = Land.of(field.level(), Battlefield.TYPES);
        assertThat(IntStream.range(0, 128).filter(z -> land.walking(63, z) == Obstacle.NONE))
                .hasSize(3);
        long[] army = field.block("worker", 1, 20, 20, 20, 25);
        var trial = new Trial(field).move(1, 100, 30, army);

        trial.runUntilStill(120);
        assertThat(trial.furthest(army, 100, 30)).isLessThan(23);
    }

    @Test
    void aGroupSharesOneFlowField() {
        var field = new Battlefield(64).cliff(31, -1, 33, 50);
        long[] group = field.block("worker", 1, 10, 10, 6, 6);
        var trial = new Trial(field).move(1, 50, 10, group).run(1);

        assertThat(trial.sim.state.globals.lastTicket[0]).isEqualTo(1);
        assertThat(trial.rows())
                .allMatch(row -> trial.units.way[row] == Units.BY_FLOW && trial.units.flow[row] == trial.units.flow[0]);
    }

    @Test
    void twoGroupsPassEachOtherInACorridor() {
        var field = new Battlefield(64).cliff(20, -1, 44, 30).cliff(20, 34, 44, 65);
        long[] west = field.block("worker", 1, 8, 29, 5, 5);
        long[] east = field.block("worker", 1, 50, 29, 5, 5);
        var trial = new Trial(field).move(1, 54, 32, west).move(1, 10, 32, east);

        trial.runUntilStill(45);
        assertThat(trial.furthest(west, 54, 32)).isLessThan(6);
        assertThat(trial.furthest(east, 10, 32)).isLessThan(6);
    }

    @Test
    void theIdleStepAsideAndOneWedgedInAGapDoesNotCloseIt() {
        var field = new Battlefield(64).cliff(30, -1, 34, 10).cliff(30, 11, 34, 65);
        long walker = field.place("worker", 1, 10, 10.5);
        long idler = field.place("worker", 1, 20, 10.5);
        field.place("wagon", 1, 28.5, 10.5);
        var trial = new Trial(field).move(1, 40, 10.5, walker);

        assertThat(trial.runUntilStill(20)).isLessThan(10.5);
        assertThat(trial.distance(idler, 20, 10.5)).isBetween(0.7, 1.6);
    }

    @Test
    void aGroupTooLargeForItsGroundStillStops() {
        var field = new Battlefield(32).cliff(4, 4, 12, 12);
        long[] crowd = field.block("worker", 1, 5.5, 5.5, 5, 5);
        var trial = new Trial(field).move(1, 25, 25, crowd);

        trial.runUntil(() -> trial.rows().allMatch(row -> trial.units.task[row] == Units.NO_TASK), 20);
        assertThat(trial.furthest(crowd, 8, 8)).isLessThan(4.3);
    }

    @Test
    void groupsFindTheirWayThroughRandomForests() {
        for (int seed = 0; seed < 8; seed++) {
            var random = new Random(seed);
            var field = new Battlefield(96);
            for (int i = 0; i < 420; i++) {
                String type = i % 20 == 0 ? "house" : "tree";
                field.place(type, 0, random.nextDouble(22, 74), random.nextDouble(96), random.nextDouble(360));
            }
            long[] group = field.block("worker", 1, 6, random.nextDouble(4, 80), 6, 5);
            double z = random.nextDouble(10, 86);
            var trial = new Trial(field).move(1, 87, z, group);

            trial.runUntilStill(60);
            assertThat(trial.furthest(group, 87, z)).as("seed " + seed).isLessThan(7);
        }
    }

    @Test
    void unitsPlacedOnOneSpotSeparate() {
        var field = new Battlefield(32);
        long[] heap = LongStream.range(0, 20)
                .map(_ -> field.place("worker", 1, 16, 16))
                .toArray();
        var trial = new Trial(field);

        trial.runUntilStill(10);
        assertThat(LongStream.of(heap).filter(id -> trial.distance(id, trial.x(heap[0]), trial.z(heap[0])) < 0.85))
                .hasSize(1);
    }

    @Test
    void aUnitPlacedInABuildingOrACliffOrOnTheEdgeGetsOut() {
        var field = new Battlefield(32).cliff(20, 4, 22, 20);
        field.place("house", 1, 10, 10);
        long[] stuck = {
            field.place("worker", 1, 10.2, 10), field.place("wagon", 1, 21, 10), field.place("worker", 1, 32, 32)
        };
        var trial = new Trial(field).move(1, 10, 26, stuck);

        trial.runUntilStill(20);
        assertThat(trial.furthest(stuck, 10, 26)).isLessThan(3);
    }

    @Test
    void aMapWithNoRoomForAUnitLeavesItWhereItIs() {
        var field = new Battlefield(32);
        for (int i = 0; i < 256; i++) {
            field.place("tree", 0, 0.5 + 2 * (i % 16), 0.5 + 2 * Math.floorDiv(i, 16));
        }
        long wagon = field.place("wagon", 1, 16, 16);
        var trial = new Trial(field).move(1, 5, 5, wagon);

        for (int tick = 0; tick < 60; tick++) {
            trial.sim.tick();
        }
        assertThat(trial.distance(wagon, 16, 16)).isZero();
    }

    @Test
    void aPropThatDoesNotBlockIsWalkedOverAndAMissingTypeIsSkipped() {
        var field = new Battlefield(32);
        field.place("flower", 0, 15.5, 10.5);
        field.place("no such type", 1, 17.5, 10.5);
        long worker = field.place("worker", 1, 10, 10.5);
        var trial = new Trial(field).move(1, 28, 10.5, worker).run(3);

        assertThat(trial.units.count).isEqualTo(1);
        assertThat(trial.distance(worker, 19, 10.5)).isLessThan(0.01);
    }

    @Test
    void anOrderIsObeyedInTheVeryNextTick() {
        var field = new Battlefield(64).cliff(31, -1, 33, 50);
        long[] group = field.block("worker", 1, 10, 10, 6, 6);
        var trial = new Trial(field).run(1).move(1, 50, 10, group);
        trial.tick();

        assertThat(trial.rows()).allMatch(row -> trial.units.z[row] > trial.units.lastZ[row]);
    }

    @Test
    void aGroupKeepsItsShapeOverOpenGround() {
        var field = new Battlefield(512);
        long[] army = field.block("worker", 1, 10, 240, 12, 25);
        var trial = new Trial(field).move(1, 500, 255, army).run(80);
        DoubleSummaryStatistics across =
                LongStream.of(army).mapToDouble(trial::z).summaryStatistics();

        assertThat(across.getMax() - across.getMin()).isBetween(24.0, 34.0);
        assertThat(trial.furthest(army, 257, 255)).isLessThan(22);
    }

    @Test
    void aBuildingPushesUnitsOutAndThoseOnTheirWayGoRound() {
        var field = new Battlefield(64).cliff(31, -1, 33, 20).cliff(31, 24, 33, 50);
        long[] group = field.block("worker", 1, 6, 6, 4, 4);
        long alone = field.place("worker", 1, 6, 40);
        long under = field.place("worker", 1, 31.2, 22);
        var trial =
                new Trial(field).move(1, 54, 10, group).move(1, 54, 30, alone).run(2);
        trial.spawn("house", 1, 32, 22);
        trial.runUntilStill(60);

        assertThat(trial.x(under)).isLessThan(30);
        assertThat(trial.furthest(group, 54, 10)).isLessThan(5);
        assertThat(trial.distance(alone, 54, 30)).isLessThan(0.1);
    }

    @Test
    void stopHaltsAUnit() {
        var field = new Battlefield(32);
        long worker = field.place("worker", 1, 10, 10);
        var trial = new Trial(field).move(1, 28, 10, worker).run(1);

        trial.sim.apply(Order.stop(1, worker));
        assertThat(trial.run(1).distance(worker, 13, 10)).isLessThan(0.01);
    }
}
