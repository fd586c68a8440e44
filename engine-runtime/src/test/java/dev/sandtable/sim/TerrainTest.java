package dev.sandtable.sim;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.sandtable.core.schema.Schema;
import dev.sandtable.ground.Footing;
import dev.sandtable.ground.Ground;
import dev.sandtable.level.Area;
import dev.sandtable.level.Cliff;
import dev.sandtable.level.Entity;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.LayerKind;
import dev.sandtable.level.Level;
import dev.sandtable.level.Player;
import dev.sandtable.level.Point;
import dev.sandtable.level.Spline;
import dev.sandtable.nav.Land;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TerrainTest {
    /** Marches six units east, and gives every place that any of them has been in. */
    private static List<Point> march(Battlefield field, double toX, double toZ) {
        long[] troop = field.block("worker", 1, 10, 10, 3, 2);
        Trial trial = new Trial(field).move(1, toX, toZ, troop);
        var trail = new ArrayList<Point>();
        trial.runUntil(
                () -> {
                    LongStream.of(troop).forEach(id -> trail.add(new Point(trial.x(id), trial.z(id))));
                    return trial.sim.ticks() > 1 && trial.isStill();
                },
                90);
        return trail;
    }

    private static void assertDryShod(Battlefield field, List<Point> trail) {
        Ground ground = Ground.of(field.level());
        Footing footing = Footing.of(field.level(), Battlefield.TYPES);
        assertThat(trail)
                .noneMatch(at -> footing.heightAt(at.x(), at.z()) <= -1 || ground.isCliff((int) at.x(), (int) at.z()));
        assertThat(trail.getLast().distanceTo(new Point(54, 10))).isLessThan(4);
    }

    @Test
    void unitsClimbACliffOnlyByItsRamp() {
        var field = new Battlefield(64).fill(LayerKind.CLIFF, 32, 0, 64, 64, Cliff.GROUND_LEVEL + 1);
        assertThat(march(field, 54, 10)).allMatch(at -> at.x() < 31);

        field = new Battlefield(64)
                .fill(LayerKind.CLIFF, 32, 0, 64, 64, Cliff.GROUND_LEVEL + 1)
                .fill(LayerKind.CLIFF, 31, 40, 31, 44, Cliff.withRamp(Cliff.GROUND_LEVEL, Cliff.RISE / 2));
        List<Point> trail = march(field, 54, 10);

        assertDryShod(field, trail);
        assertThat(trail)
                .filteredOn(at -> (int) at.x() == 31)
                .isNotEmpty()
                .allMatch(at -> at.z() >= 40 && at.z() <= 44);
    }

    @Test
    void unitsWadeAFordAndKeepOutOfDeepWater() {
        var field = new Battlefield(64).river(0, 64, 2).river(40, 46, 0.5);

        List<Point> trail = march(field, 54, 10);

        assertDryShod(field, trail);
        assertThat(trail)
                .filteredOn(at -> (int) at.x() == 32)
                .isNotEmpty()
                .allMatch(at -> at.z() >= 40 && at.z() <= 46);
    }

    @ParameterizedTest
    @ValueSource(doubles = {90, 270, 70, 115})
    void unitsCrossABridgeFromEndToEndOnItsDeck(double facing) {
        var field = new Battlefield(64).river(0, 64, 2);
        field.place("bridge", 0, 32, 40, facing);
        Footing footing = Footing.of(field.level(), Battlefield.TYPES);

        List<Point> trail = march(field, 54, 10);

        assertDryShod(field, trail);
        assertThat(trail)
                .filteredOn(at -> Math.abs(at.x() - 32) < 0.5)
                .isNotEmpty()
                .allMatch(at -> footing.heightAt(at.x(), at.z()) > 0.9);
        // Nobody clambers over a side: each unit's height changes smoothly from tick to tick.
        for (int i = 6; i < trail.size(); i++) {
            assertThat(footing.heightAt(trail.get(i).x(), trail.get(i).z()))
                    .isCloseTo(
                            footing.heightAt(
                                    trail.get(i - 6).x(), trail.get(i - 6).z()),
                            within(0.1));
        }
    }

    @Test
    void boatsKeepToDeepWaterAndPassUnderBridgesAndBirdsGoStraight() {
        var field = new Battlefield(64).river(0, 64, 2).cliff(40, -1, 42, 65);
        field.place("bridge", 0, 32, 30, 90);
        long boat = field.place("boat", 1, 32, 5);
        long bird = field.place("bird", 1, 10, 55);
        var trial = new Trial(field).move(1, 58, 55, boat).move(1, 58, 55, bird);

        assertThat(trial.run(4).distance(bird, 34, 55)).isLessThan(0.1);
        trial.runUntilStill(30);
        assertThat(trial.x(boat)).isBetween(33.0, 35.0);
        assertThat(trial.z(boat)).isBetween(54.0, 56.0);
    }

    @Test
    void anEditOfTheMapIsObeyedAndSurvivesARestore() {
        var field = new Battlefield(64);
        long walker = field.place("worker", 1, 10, 10);
        long under = field.place("worker", 1, 31.5, 30);
        var trial = new Trial(field).move(1, 54, 10, walker).run(1);
        var twin = new Trial(field);
        trial.sim.reshape(Land.of(field.cliff(31, -1, 33, 50).level(), Battlefield.TYPES), new Area(30, 0, 4, 52));
        twin.sim.restore(trial.sim.snapshot());

        assertThat(trial.runUntilStill(60)).isGreaterThan(25);
        twin.runUntilStill(60);
        assertThat(trial.distance(walker, 54, 10)).isLessThan(0.1);
        assertThat(trial.x(under)).isLessThan(31);
        assertThat(twin.sim.checksum()).isEqualTo(trial.sim.checksum());
    }

    @Test
    void aWallAlongASplineStopsUnits() {
        var field = new Battlefield(64);
        long unit = field.place("worker", 1, 5, 30);
        Spline wall = Schema.of(Spline.class)
                .bind(Schema.full(Spline.of(
                                new EntityId(7),
                                Spline.Kind.WALL,
                                List.of(new Point(20, 0), new Point(41, 22), new Point(17, 39), new Point(33, 64))))
                        .with("prop", "fence"));
        Level level = field.level();

        Trial trial = new Trial(level.withTerrain(level.terrain().withSplines(List.of(wall))), 1).move(1, 60, 30, unit);
        trial.runUntilStill(60);

        assertThat(trial.x(unit)).isBetween(20.0, 42.0);
    }

    @Test
    void hostileUnitsFightEveryPlayerAndTakeNoOrders() {
        var field = new Battlefield(64).teams(1, 1);
        long creep = field.place("swordsman", Player.HOSTILE, 30, 30);
        field.place("worker", 1, 27, 30);
        field.place("worker", 2, 34, 30);
        field.place(Entity.START, 1, 31, 31);

        Trial trial = new Trial(field).move(Player.HOSTILE, 5, 5, creep);
        assertThat(trial.units.count()).isEqualTo(3);
        trial.run(20);

        assertThat(trial.living(1) + trial.living(2)).isZero();
        assertThat(trial.distance(creep, 30, 30)).isLessThan(2);
    }
}
