package dev.sandtable.bench;

import dev.sandtable.core.Fixed;
import dev.sandtable.nav.NavGrid;
import dev.sandtable.nav.Point;
import dev.sandtable.nav.Search;
import java.util.BitSet;
import java.util.List;

/** Asks a match's path-finder for routes on a {@link GridMap}, and checks them against the map's own letters. */
final class GridRoutes {
    private final GridMap map;
    private final NavGrid land;
    private final NavGrid water;
    private final Search search;

    GridRoutes(GridMap map) {
        this.map = map;
        land = grid(map, false);
        water = grid(map, true);
        search = new Search(land);
    }

    /** Searches and smooths, and returns the number of words in the route: 0 if there is none. */
    int find(GridMap.Scenario wanted) {
        int x = centre(wanted.fromX());
        int z = centre(wanted.fromZ());
        search.begin(
                map.isWater(wanted.fromX(), wanted.fromZ()) ? water : land,
                1,
                centre(wanted.toX()),
                centre(wanted.toZ()));
        search.addStart(x, z);
        search.run(Integer.MAX_VALUE);
        return search.hasReached(x, z) ? search.route(x, z) : 0;
    }

    /** In tiles, or {@link PathsPart#NO_ROUTE}. */
    double checkedLength(GridMap.Scenario wanted) {
        int count = find(wanted);
        long at = Point.of(centre(wanted.fromX()), centre(wanted.fromZ()));
        double length = 0;
        for (int word = 0; word < count; word += 2) {
            long next = Point.of(search.words()[word], search.words()[word + 1]);
            if (touchesWall(map, map.isWater(wanted.fromX(), wanted.fromZ()), at, next)) {
                return PathsPart.NO_ROUTE;
            }
            length += Math.hypot(Point.x(next) - Point.x(at), Point.z(next) - Point.z(at)) / Fixed.ONE;
            at = next;
        }
        return count > 0 && at == Point.of(centre(wanted.toX()), centre(wanted.toZ())) ? length : PathsPart.NO_ROUTE;
    }

    /** A leg misses a closed tile in its box only if all four corners of the tile lie strictly to one side of it. */
    static boolean touchesWall(GridMap map, boolean afloat, long from, long to) {
        int x0 = Point.x(from);
        int z0 = Point.z(from);
        long dx = (long) Point.x(to) - x0;
        long dz = (long) Point.z(to) - z0;
        for (int z = Math.min(z0, Point.z(to)) >> Fixed.BITS; z <= Math.max(z0, Point.z(to)) >> Fixed.BITS; z++) {
            for (int x = Math.min(x0, Point.x(to)) >> Fixed.BITS; x <= Math.max(x0, Point.x(to)) >> Fixed.BITS; x++) {
                int sides = 0;
                for (int corner = 0; corner < 4; corner++) {
                    sides += Long.signum(dx * (((z + corner / 2) << Fixed.BITS) - z0)
                            - dz * (((x + corner % 2) << Fixed.BITS) - x0));
                }
                if (Math.abs(sides) < 4 && !map.isOpen(afloat, x, z)) {
                    return true;
                }
            }
        }
        return false;
    }

    private static NavGrid grid(GridMap map, boolean afloat) {
        int side = Math.max(map.width(), map.height());
        var closed = new BitSet();
        for (int tile = 0; tile < side * side; tile++) {
            closed.set(tile, !map.isOpen(afloat, tile % side, tile / side));
        }
        var grid = new NavGrid(side, closed, List.of());
        grid.prepare(1);
        return grid;
    }

    private static int centre(int tile) {
        return tile * Fixed.ONE + Fixed.HALF;
    }
}
