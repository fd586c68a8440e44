package dev.sandtable.nav;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sandtable.core.Fixed;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class FlowTest {
    /** Asks again after each stride, as a unit does. Returns the length walked, or -1 if it got lost. */
    private static double march(NavGrid grid, int size, int[] field, long from, long goal, int stride) {
        long at = from;
        double walked = 0;
        for (int asked = 0; at != Grids.centreOf(goal); asked++) {
            long aim = Flow.next(grid, size, field, 0, Point.x(at), Point.z(at));
            if (aim == Flow.LOST) {
                return -1;
            }
            if (asked > 5000 || !Grids.isClear(grid, size, at, aim)) {
                throw new AssertionError("Stuck at " + Fixed.toFloat(Point.x(at)) + ", " + Fixed.toFloat(Point.z(at))
                        + " after " + asked);
            }
            int whole = Math.max(1, Grids.distance(at, aim));
            int part = Math.min(stride, whole);
            at = Point.of(
                    Point.x(at) + Fixed.scale(Point.x(aim) - Point.x(at), part, whole),
                    Point.z(at) + Fixed.scale(Point.z(aim) - Point.z(at), part, whole));
            walked += Fixed.toFloat(part);
        }
        return walked;
    }

    @Test
    void aFlowLeadsFromEveryCoveredCellToTheGoal() {
        for (int seed = 0; seed < 16; seed++) {
            NavGrid grid = Grids.rough(seed);
            var random = new Random(seed);
            int size = seed % 4 == 3 ? 1 : 1 + seed / 4 % 3;
            long goal = Grids.standing(random, grid, size);
            long[] cells = Grids.reachable(grid, size, goal).stream()
                    .mapToLong(cell -> Point.of(NavGrid.centre(cell % grid.side()), NavGrid.centre(cell / grid.side())))
                    .toArray();
            int[] field = Grids.flow(grid, size, goal, cells);

            for (int i = 0; i < cells.length; i++) {
                int stride = i % 16 == 0 ? Fixed.of(0.3 + random.nextDouble(3)) : Integer.MAX_VALUE;
                assertThat(march(grid, size, field, cells[i], goal, stride)).isNotNegative();
            }
        }
    }

    @Test
    void aWideGroupMakesStraightForTheEndOfAWall() {
        var wall = new Footprint(Fixed.of(300), Fixed.of(100), Fixed.ONE, Fixed.of(200), 0);
        var grid = new NavGrid(512, new BitSet(), List.of(wall));
        long goal = Point.of(Fixed.of(480.5), Fixed.of(120.5));
        long corner = Point.of(Fixed.of(300), Fixed.of(301));
        long[] starts = IntStream.range(0, 100)
                .mapToLong(i -> Point.of(Fixed.of(20 + i % 10 * 7), Fixed.of(100 + i / 10 * 9)))
                .toArray();
        int[] field = Grids.flow(grid, 1, goal, starts);

        for (long start : starts) {
            double taut = Fixed.toFloat(Grids.distance(start, corner) + Grids.distance(corner, goal));
            assertThat(march(grid, 1, field, start, goal, 2 * Fixed.ONE)).isBetween(taut - 2, taut * 1.015);
        }
        assertThat(Flow.next(grid, 1, field, 0, Fixed.of(20), Fixed.of(500))).isEqualTo(Flow.LOST);
    }

    @Test
    void manyThreadsReadAFieldInTheMidstOfOtherWordsOnAnUnpreparedGridAsOneDoes() {
        NavGrid grid = Grids.rough(5);
        var random = new Random(5);
        long[] starts = LongStream.generate(() -> Grids.standing(random, grid, 2))
                .limit(4000)
                .toArray();
        int[] field = Grids.flow(grid, 2, starts[0], starts);
        int[] state = IntStream.concat(random.ints(77), Arrays.stream(field)).toArray();
        NavGrid cold = Grids.rough(5);

        long[] together = Arrays.stream(starts)
                .parallel()
                .map(at -> Flow.next(cold, 2, state, 77, Point.x(at), Point.z(at)))
                .toArray();

        assertThat(together)
                .isEqualTo(Arrays.stream(starts)
                        .map(at -> Flow.next(grid, 2, field, 0, Point.x(at), Point.z(at)))
                        .toArray());
    }

    @Test
    void onAChangedGridAUnitArrivesOrIsToldThatItIsLost() {
        int arrived = 0;
        int lost = 0;
        for (int seed = 0; seed < 24; seed++) {
            NavGrid grid = Grids.rough(seed);
            var random = new Random(seed);
            long goal = Grids.standing(random, grid, 1);
            long[] starts = LongStream.generate(() -> Grids.standing(random, grid, 1))
                    .limit(60)
                    .toArray();
            int[] field = Grids.flow(grid, 1, goal, starts);
            Grids.walls(random, grid.side(), 3).forEach(grid::block);
            grid.setClosed(random.nextInt(grid.side()), random.nextInt(grid.side()), 9, 9, _ -> false);

            for (long start : starts) {
                if (march(grid, 1, field, start, goal, 2 * Fixed.ONE) < 0) {
                    lost++;
                } else {
                    arrived++;
                }
            }
        }

        assertThat(Math.min(arrived, lost)).isGreaterThan(100);
    }
}
