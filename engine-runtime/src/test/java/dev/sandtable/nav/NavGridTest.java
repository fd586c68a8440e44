package dev.sandtable.nav;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sandtable.catalog.Catalog;
import dev.sandtable.core.Fixed;
import dev.sandtable.level.Layer;
import dev.sandtable.level.Level;
import dev.sandtable.level.Terrain;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class NavGridTest {
    private static final int SIDE = 48;

    private static List<Footprint> scattered(Random random, int count) {
        var footprints = new ArrayList<Footprint>();
        for (int i = 0; i < count; i++) {
            footprints.add(new Footprint(
                    anywhere(random),
                    anywhere(random),
                    random.nextInt(5 * Fixed.ONE),
                    random.nextInt(Fixed.ONE),
                    random.nextInt(Fixed.ONE)));
        }
        return footprints;
    }

    private static int anywhere(Random random) {
        return random.nextInt(SIDE * Fixed.ONE);
    }

    @Test
    void aSlopeOverFortyDegreesIsTooSteep() {
        Level level = Level.flat(32, "grass");
        Layer.Draft heights = level.terrain().heights().draft();
        for (int z = 0; z <= 32; z++) {
            heights.set(5, z, Terrain.MID_HEIGHT + (int) (256 * Math.tan(Math.toRadians(39))));
            heights.set(20, z, Terrain.MID_HEIGHT + (int) (256 * Math.tan(Math.toRadians(41))));
        }

        BitSet steep = Land.of(level.withTerrain(level.terrain().withHeights(heights.finish())), Catalog.EMPTY)
                .closedByGround();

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
    void freeingFootprintsGivesTheGridThatNeverHadThem() {
        for (int seed = 0; seed < 10; seed++) {
            List<Footprint> all = scattered(new Random(seed), 90);
            var freed = new NavGrid(SIDE, new BitSet(), all);
            freed.numberRegions(1);
            freed.numberRegions(2);
            all.subList(0, 35).forEach(freed::free);
            var fresh = new NavGrid(SIDE, new BitSet(), all.subList(35, 90));

            for (int size = 1; size <= 4; size++) {
                var forth = new HashMap<Integer, Integer>();
                var back = new HashMap<Integer, Integer>();
                for (int cell = 0; cell < SIDE * SIDE; cell++) {
                    int mine = freed.region(size, NavGrid.centre(cell % SIDE), NavGrid.centre(cell / SIDE));
                    int theirs = fresh.region(size, NavGrid.centre(cell % SIDE), NavGrid.centre(cell / SIDE));
                    assertThat(mine == 0).isEqualTo(theirs == 0);
                    assertThat(forth.computeIfAbsent(mine, _ -> theirs)).isEqualTo(theirs);
                    assertThat(back.computeIfAbsent(theirs, _ -> mine)).isEqualTo(mine);
                }
            }
        }
    }

    @Test
    void aSearchSucceedsExactlyWithinARegionAndItsPathCrossesNoWall() {
        var random = new Random(3);
        var grid = new NavGrid(SIDE, new BitSet(), scattered(random, 80));
        var search = new Search(grid);
        int found = 0;
        for (int i = 0; i < 1200; i++) {
            long from = grid.nearest(1, NavGrid.ANY_REGION, anywhere(random), anywhere(random));
            long to = grid.nearest(1, NavGrid.ANY_REGION, anywhere(random), anywhere(random));
            int x = Point.x(from);
            int z = Point.z(from);
            search.begin(grid, 1, Point.x(to), Point.z(to));
            search.addStart(x, z);
            search.run(Integer.MAX_VALUE);

            boolean connected = grid.region(1, x, z) == grid.region(1, Point.x(to), Point.z(to));
            assertThat(search.hasReached(x, z)).isEqualTo(connected);
            while (connected && !search.isAtGoal(x, z)) {
                long next = search.nextWaypoint(x, z);
                for (int part = 0; part <= 200; part++) {
                    int onX = x + Fixed.scale(Point.x(next) - x, part, 200);
                    int onZ = z + Fixed.scale(Point.z(next) - z, part, 200);
                    assertThat(grid.isOpen(1, onX, onZ)).isTrue();
                }
                x = Point.x(next);
                z = Point.z(next);
            }
            found += connected ? 1 : 0;
        }

        assertThat(found).isBetween(100, 1190);
    }
}
