package dev.sandtable.nav;

import dev.sandtable.core.Fixed;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Random;

/** Seeded maps for the tests of paths. */
final class Grids {
    private Grids() {}

    /** Open country, specks, long walls or all of them, by the seed. Its side is no multiple of a sector's. */
    static NavGrid rough(int seed) {
        var random = new Random(seed);
        int side = 70 + random.nextInt(60) | 1;
        var closed = new BitSet();
        for (int speck = side * side * new int[] {0, 1, 0, 40}[seed % 4] / 100; speck > 0; speck--) {
            closed.set(random.nextInt(side * side));
        }
        return new NavGrid(side, closed, walls(random, side, new int[] {4, 10, 60, 3}[seed % 4]));
    }

    static List<Footprint> walls(Random random, int side, int count) {
        var walls = new ArrayList<Footprint>();
        for (int i = 0; i < count; i++) {
            walls.add(new Footprint(
                    random.nextInt(side * Fixed.ONE),
                    random.nextInt(side * Fixed.ONE),
                    random.nextInt(18 * Fixed.ONE),
                    random.nextInt(Fixed.ONE),
                    random.nextInt(Fixed.ONE)));
        }
        return walls;
    }

    /** Often on the very edge of its cell. */
    static long anywhere(Random random, NavGrid grid) {
        int mask = random.nextInt(3) == 0 ? -Fixed.HALF : -1;
        return Point.of(random.nextInt(grid.side() * Fixed.ONE) & mask, random.nextInt(grid.side() * Fixed.ONE) & mask);
    }

    static long standing(Random random, NavGrid grid, int size) {
        long point = anywhere(random, grid);
        return grid.nearest(size, NavGrid.ANY_REGION, Point.x(point), Point.z(point));
    }

    static long centreOf(long point) {
        return Point.of(NavGrid.centre(Point.x(point) >> Fixed.BITS), NavGrid.centre(Point.z(point) >> Fixed.BITS));
    }

    static int distance(long from, long to) {
        return Fixed.length(Point.x(to) - Point.x(from), Point.z(to) - Point.z(from));
    }

    static boolean isClear(NavGrid grid, int size, long from, long to) {
        return grid.isClear(size, Point.x(from), Point.z(from), Point.x(to), Point.z(to));
    }

    /** The cells that can be walked to from a point, found one cell at a time. */
    static BitSet reachable(NavGrid grid, int size, long from) {
        var found = new BitSet();
        var waiting = new ArrayDeque<>(List.of(new int[] {Point.x(from) >> Fixed.BITS, Point.z(from) >> Fixed.BITS}));
        while (!waiting.isEmpty()) {
            int[] at = waiting.pop();
            if (grid.isCellOpen(size, at[0], at[1]) && !found.get(at[1] * grid.side() + at[0])) {
                found.set(at[1] * grid.side() + at[0]);
                for (int step = -1; step <= 1; step += 2) {
                    waiting.add(new int[] {at[0] + step, at[1]});
                    waiting.add(new int[] {at[0], at[1] + step});
                }
            }
        }
        return found;
    }

    static int cell(NavGrid grid, long point) {
        return (Point.z(point) >> Fixed.BITS) * grid.side() + (Point.x(point) >> Fixed.BITS);
    }

    static int[] flow(NavGrid grid, int size, long goal, long... starts) {
        var search = new Search(grid);
        search.beginFlow(grid, size, Point.x(goal), Point.z(goal));
        for (long start : starts) {
            search.addStart(Point.x(start), Point.z(start));
        }
        search.run(Integer.MAX_VALUE);
        int length = search.flow();
        return Arrays.copyOf(search.words(), length);
    }
}
