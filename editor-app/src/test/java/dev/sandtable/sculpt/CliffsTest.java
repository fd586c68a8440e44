package dev.sandtable.sculpt;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.sandtable.catalog.Catalog;
import dev.sandtable.level.Cliff;
import dev.sandtable.level.LayerKind;
import dev.sandtable.level.Level;
import dev.sandtable.level.Point;
import dev.sandtable.level.Terrain;
import dev.sandtable.nav.Land;
import dev.sandtable.nav.NavMap;
import dev.sandtable.nav.Obstacle;
import dev.sandtable.nav.Reach;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CliffsTest {
    private static final Terrain FLAT = Terrain.flat(64, "grass");
    private static final Point MIDDLE = new Point(32, 32);

    private static Terrain disc(Terrain terrain, Point at, double radius, int level) {
        return Cliffs.draw(terrain, new Swath(List.of(at), radius), level, Cliffs.Moving.ALL);
    }

    private static Point toward(int way, double metres) {
        return new Point(32 + metres * Math.cos(way * Math.PI / 4), 32 + metres * Math.sin(way * Math.PI / 4));
    }

    private static NavMap nav(Terrain terrain) {
        return NavMap.of(Land.of(Level.flat(64, "grass").withTerrain(terrain), Catalog.EMPTY));
    }

    private static boolean climbs(Terrain terrain, int size) {
        Reach reach = Reach.of(nav(terrain), size);
        return reach.region(32, 32) != 0 && reach.region(32, 32) == reach.region(4, 4);
    }

    private static int level(Terrain terrain, int x, int z) {
        return Cliff.level(terrain.layer(LayerKind.CLIFF).get(x, z));
    }

    /** The narrowest gap, in metres, between closed tiles on the ramp's left and those on its right. */
    private static double throat(Terrain terrain, Ramp ramp) {
        NavMap map = nav(terrain);
        Map<Boolean, List<Point>> sides = IntStream.range(0, 64 * 64)
                .filter(tile -> map.walking(tile % 64, tile / 64) != Obstacle.NONE)
                .mapToObj(tile -> new Point(tile % 64 + 0.5, Math.floorDiv(tile, 64) + 0.5))
                .filter(tile -> tile.distanceTo(ramp.middle()) < 12)
                .collect(Collectors.partitioningBy(
                        tile -> (tile.z() - ramp.middle().z()) * ramp.eastward()
                                > (tile.x() - ramp.middle().x()) * ramp.southward()));
        return sides.getOrDefault(true, List.of()).stream()
                .flatMapToDouble(left -> sides.getOrDefault(false, List.of()).stream()
                        .mapToDouble(right -> Math.hypot(
                                Math.max(0, Math.abs(left.x() - right.x()) - 1),
                                Math.max(0, Math.abs(left.z() - right.z()) - 1))))
                .min()
                .orElseThrow();
    }

    @Test
    void noStrokeLeavesASpikeAPitOrAChequer() {
        var random = new Random(3);
        Terrain terrain = FLAT;
        for (int stroke = 0; stroke < 400; stroke++) {
            List<Point> path = Stream.generate(() -> new Point(random.nextDouble(-2, 66), random.nextDouble(-2, 66)))
                    .limit(1 + random.nextInt(2))
                    .toList();
            var swath = new Swath(path, random.nextDouble(0.75, 6), Swath.Shape.values()[random.nextInt(2)]);
            terrain = Cliffs.draw(terrain, swath, random.nextInt(2, 8), Cliffs.Moving.values()[random.nextInt(3)]);
            assertThat(blemishes(terrain)).as("after stroke %d", stroke).isEmpty();
        }
    }

    private static List<String> blemishes(Terrain terrain) {
        var found = new ArrayList<String>();
        var topOfATile = new BitSet();
        var bottomOfATile = new BitSet();
        for (int z = 0; z < 64; z++) {
            for (int x = 0; x < 64; x++) {
                int[] corners = {
                    level(terrain, x, z),
                    level(terrain, x + 1, z),
                    level(terrain, x, z + 1),
                    level(terrain, x + 1, z + 1)
                };
                IntSummaryStatistics range = Arrays.stream(corners).summaryStatistics();
                for (int corner = 0; corner < 4; corner++) {
                    int at = (z + corner / 2) * 65 + x + corner % 2;
                    topOfATile.set(at, topOfATile.get(at) || corners[corner] == range.getMax());
                    bottomOfATile.set(at, bottomOfATile.get(at) || corners[corner] == range.getMin());
                }
                if (Math.min(corners[0], corners[3]) > Math.max(corners[1], corners[2])
                        || Math.max(corners[0], corners[3]) < Math.min(corners[1], corners[2])) {
                    found.add("chequer at " + x + ", " + z);
                }
            }
        }
        topOfATile.and(bottomOfATile);
        topOfATile.flip(0, 65 * 65);
        topOfATile.stream().forEach(at -> found.add("spike or pit at " + at % 65 + ", " + at / 65));
        return found;
    }

    @Test
    void aSquareBrushMakesSquareCorners() {
        Terrain terrain = Cliffs.draw(
                FLAT,
                new Swath(List.of(new Point(20.2, 20.2), new Point(40.2, 20.2)), 4, Swath.Shape.SQUARE),
                5,
                Cliffs.Moving.ALL);

        for (int z = 10; z < 30; z++) {
            for (int x = 10; x < 50; x++) {
                assertThat(level(terrain, x, z)).isEqualTo(x >= 16 && x <= 44 && z >= 16 && z <= 24 ? 5 : 4);
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"2, 5", "3, 5", "4, 5", "5, 5", "8, 5", "5, 7", "5, 3"})
    void aRampFindsItsWayAndIsAsWideInAllEightDirections(int width, int level) {
        Terrain plateau = disc(FLAT, MIDDLE, 18, level);
        assertThat(climbs(plateau, 1)).isFalse();
        for (int way = 0; way < 8; way++) {
            Ramp ramp = Ramps.at(plateau, toward(way, 18), width).orElseThrow();
            Terrain built = Ramps.build(plateau, ramp);

            int uphill = level > 4 ? (way + 4) % 8 : way;
            assertThat(List.of(ramp.eastward(), ramp.southward(), ramp.low(), ramp.high()))
                    .containsExactly(
                            Corners.AROUND_X[uphill], Corners.AROUND_Z[uphill], Math.min(4, level), Math.max(4, level));
            assertThat(throat(built, ramp)).as("way %d", way).isCloseTo(width, within(0.4));
            assertThat(climbs(built, width >= 5 ? 2 : 1)).as("way %d", way).isTrue();
            assertThat(Ramps.erase(built, new Swath(List.of(ramp.middle()), 1))).isEqualTo(plateau);
        }
    }

    @Test
    void aRampTakesInStepsThatLieCloseTogetherAndNoOthers() {
        Terrain steps = disc(disc(disc(FLAT, MIDDLE, 24, 5), MIDDLE, 22, 6), MIDDLE, 8, 7);

        assertThat(Ramps.at(steps, toward(0, 25), 4).orElseThrow())
                .extracting(Ramp::low, Ramp::high)
                .containsExactly(4, 6);
        assertThat(Ramps.at(steps, toward(0, 15), 4)).isEmpty();
        assertThat(climbs(
                        Ramps.build(
                                steps,
                                Ramps.between(steps, toward(1, 4), toward(1, 28), 4)
                                        .orElseThrow()),
                        1))
                .isTrue();
    }

    @Test
    void aCliffDrawnOverARampTakesAllOfItAway() {
        Terrain plateau = disc(FLAT, MIDDLE, 18, 5);
        Terrain ramped =
                Ramps.build(plateau, Ramps.at(plateau, toward(0, 18), 6).orElseThrow());

        assertThat(disc(ramped, new Point(52, 36), 2, 6)).isEqualTo(disc(plateau, new Point(52, 36), 2, 6));
        assertThat(climbs(disc(ramped, toward(4, 18), 5, 6), 1)).isTrue();
    }

    @Test
    void aRampBesideAnotherWidensIt() {
        Terrain plateau = Cliffs.draw(FLAT, new Swath(List.of(MIDDLE), 18, Swath.Shape.SQUARE), 5, Cliffs.Moving.ALL);
        Ramp first = Ramps.at(plateau, new Point(50, 31.2), 4).orElseThrow();
        Terrain once = Ramps.build(plateau, first);

        assertThat(throat(
                        Ramps.build(once, Ramps.at(once, new Point(51, 34.2), 4).orElseThrow()), first))
                .isEqualTo(7);
    }
}
