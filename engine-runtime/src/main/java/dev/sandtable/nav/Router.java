package dev.sandtable.nav;

import dev.sandtable.core.Fixed;
import dev.sandtable.level.Chunk;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Finds whole routes on a {@link NavMap} with a match's own search, unhurried, and pulls them taut. One thread. */
public final class Router {
    private static final int PULLS = 4;

    private final NavGrid grid;
    private final Search search;

    public Router(NavMap map) {
        grid = new NavGrid(
                map.side(),
                Land.closed(map.side(), area -> map.chunk(area.x() >> Chunk.SHIFT, area.z() >> Chunk.SHIFT)),
                List.of());
        search = new Search(grid, Fields.STRAIGHT);
    }

    /** The corners of the shortest way between two places, with both of those. They must be in one region. */
    public List<dev.sandtable.level.Point> route(
            int size, dev.sandtable.level.Point from, dev.sandtable.level.Point to) {
        return route(size, Point.of(fixed(from.x()), fixed(from.z())), Point.of(fixed(to.x()), fixed(to.z()))).stream()
                .map(corner -> new dev.sandtable.level.Point(
                        Point.x(corner) / (double) Fixed.ONE, Point.z(corner) / (double) Fixed.ONE))
                .toList();
    }

    /** Whether a unit can walk from each corner straight to the next. */
    public boolean isClear(int size, List<dev.sandtable.level.Point> corners) {
        return IntStream.range(1, corners.size())
                .allMatch(leg -> grid.isClear(
                        size,
                        fixed(corners.get(leg - 1).x()),
                        fixed(corners.get(leg - 1).z()),
                        fixed(corners.get(leg).x()),
                        fixed(corners.get(leg).z())));
    }

    /** Rounds down, so that the place stays in its tile. */
    private static int fixed(double metres) {
        return (int) (metres * Fixed.ONE);
    }

    private List<Long> route(int size, long from, long to) {
        search.begin(grid, size, Point.x(to), Point.z(to));
        search.addStart(Point.x(from), Point.z(from));
        search.run(Integer.MAX_VALUE);
        if (!search.hasReached(Point.x(from), Point.z(from))) {
            throw new IllegalArgumentException("The points are in different regions");
        }
        List<Long> corners = new ArrayList<>(List.of(from));
        int count = search.route(Point.x(from), Point.z(from));
        for (int word = 0; word < count; word += 2) {
            corners.add(Point.of(search.words()[word], search.words()[word + 1]));
        }
        corners.add(to);
        // Each pull is from the other end, so that neither end nor any compass direction is favoured.
        for (int pull = 0; pull < PULLS; pull++) {
            corners = pulled(size, halfMetres(corners)).reversed();
        }
        return corners;
    }

    private List<Long> pulled(int size, List<Long> points) {
        var corners = new ArrayList<>(List.of(points.getFirst()));
        int at = 0;
        while (at < points.size() - 1) {
            long from = points.get(at++);
            for (int leap = Integer.highestOneBit(points.size()); leap > 0; leap /= 2) {
                long to = points.get(Math.min(at + leap, points.size() - 1));
                if (grid.isClear(size, Point.x(from), Point.z(from), Point.x(to), Point.z(to))) {
                    at = Math.min(at + leap, points.size() - 1);
                }
            }
            corners.add(points.get(at));
        }
        return corners;
    }

    private static List<Long> halfMetres(List<Long> corners) {
        var points = new ArrayList<>(List.of(corners.getFirst()));
        for (int leg = 1; leg < corners.size(); leg++) {
            int x = Point.x(corners.get(leg - 1));
            int z = Point.z(corners.get(leg - 1));
            int dx = Point.x(corners.get(leg)) - x;
            int dz = Point.z(corners.get(leg)) - z;
            int steps = 1 + Fixed.length(dx, dz) / Fixed.HALF;
            for (int step = 1; step <= steps; step++) {
                points.add(Point.of(x + Fixed.scale(dx, step, steps), z + Fixed.scale(dz, step, steps)));
            }
        }
        return points;
    }
}
