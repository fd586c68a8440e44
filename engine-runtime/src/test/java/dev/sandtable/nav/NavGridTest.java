package dev.sandtable.nav;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sandtable.catalog.Catalog;
import dev.sandtable.core.Fixed;
import dev.sandtable.level.Layer;
import dev.sandtable.level.Level;
import dev.sandtable.level.Terrain;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class NavGridTest {
    private static final int SIDE = 48;

    @Test
    void aSlopeOverFortyDegreesIsTooSteep() {
        Level level = Level.flat(32, "grass");
        Layer.Draft heights = level.terrain().heights().draft();
        for (int z = 0; z <= 32; z++) {
            heights.set(5, z, Terrain.MID_HEIGHT + (int) (256 * Math.tan(Math.toRadians(39))));
            heights.set(20, z, Terrain.MID_HEIGHT + (int) (256 * Math.tan(Math.toRadians(41))));
        }

        BitSet steep = Land.closed(
                32, Land.of(level.withTerrain(level.terrain().withHeights(heights.finish())), Catalog.EMPTY)::readBare);

        assertThat(steep.get(0, 32).stream()).containsExactly(19, 20);
    }

    @Test
    void aThinFenceAtAnyAngleDividesTheMap() {
        int middle = Fixed.of(24.3);
        for (int degrees = 0; degrees < 180; degrees += 5) {
            int facing = Fixed.angleOfDegrees(degrees);
            var grid =
                    new NavGrid(SIDE, new BitSet(), List.of(new Footprint(middle, middle, Fixed.of(40), 100, facing)));
            int x = 5 * Fixed.sin(facing);
            int z = 5 * Fixed.cos(facing);

            assertThat(grid.region(1, middle + x, middle + z)).isNotIn(0, grid.region(1, middle - x, middle - z));
            assertThat(grid.isClear(1, middle + x, middle + z, middle - x, middle - z))
                    .isFalse();
        }
    }

    @Test
    void aRepairedGridAnswersAsAFreshOne() {
        int side = 109;
        for (int seed = 0; seed < 6; seed++) {
            var random = new Random(seed);
            var closed = new BitSet();
            List<Footprint> walls = Grids.walls(random, side, 12 * seed);
            var repaired = new NavGrid(side, closed, walls);
            repaired.prepare(1);
            for (int change = 0; change < 24; change++) {
                if (change % 3 == 0) {
                    walls.addAll(Grids.walls(random, side, 1));
                    repaired.block(walls.getLast());
                } else if (change % 3 == 1) {
                    repaired.free(walls.remove(random.nextInt(walls.size())));
                } else {
                    int x = random.nextInt(side - 9);
                    int z = random.nextInt(side - 9);
                    IntStream.range(0, 81)
                            .forEach(i -> closed.set((z + i / 9) * side + x + i % 9, random.nextBoolean()));
                    repaired.setClosed(x, z, 9, 9, closed::get);
                }
                var fresh = new NavGrid(side, closed, walls);

                for (int size : new int[] {1, 2 + change % 7}) {
                    long goal = Grids.standing(random, fresh, size);
                    long start = Grids.standing(random, fresh, size);
                    assertThat(Arrays.mismatch(regions(repaired, size), regions(fresh, size)))
                            .isEqualTo(-1);
                    assertThat(Arrays.mismatch(
                                    Grids.flow(repaired, size, goal, start), Grids.flow(fresh, size, goal, start)))
                            .isEqualTo(-1);
                }
            }
        }
    }

    /** Names each cell's region by its first cell. */
    private static int[] regions(NavGrid grid, int size) {
        var firsts = new HashMap<>(Map.of(0, -1));
        return IntStream.range(0, grid.side() * grid.side())
                .map(cell -> firsts.computeIfAbsent(
                        grid.region(size, NavGrid.centre(cell % grid.side()), NavGrid.centre(cell / grid.side())),
                        _ -> cell))
                .toArray();
    }

    @Test
    void nearestFindsTheClosestCellOfTheRegion() {
        for (int seed = 0; seed < 60; seed++) {
            NavGrid grid = Grids.rough(seed);
            var random = new Random(seed);
            long home = Grids.standing(random, grid, 1);
            int x = random.nextInt(-9 * Fixed.ONE, 140 * Fixed.ONE);
            int z = random.nextInt(-9 * Fixed.ONE, 140 * Fixed.ONE);
            int region = grid.region(1, Point.x(home), Point.z(home));
            int least = Grids.reachable(grid, 1, home).stream()
                    .map(cell -> Fixed.length(
                            NavGrid.centre(cell % grid.side()) - x, NavGrid.centre(cell / grid.side()) - z))
                    .min()
                    .orElseThrow();

            long found = grid.nearest(1, region, x, z);

            assertThat(grid.region(1, Point.x(found), Point.z(found))).isEqualTo(region);
            assertThat(Grids.distance(found, Point.of(x, z))).isEqualTo(grid.region(1, x, z) == region ? 0 : least);
        }
    }
}
