package dev.sandtable.sculpt;

import dev.sandtable.level.Chunk;
import dev.sandtable.level.Cliff;
import dev.sandtable.level.Layer;
import dev.sandtable.level.LayerKind;
import dev.sandtable.level.Point;
import dev.sandtable.level.Terrain;
import java.util.Comparator;
import java.util.Optional;
import java.util.function.DoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Fits ramps to cliffs, builds them and takes them away. Water is left for {@link Lakes#settle}. */
public final class Ramps {
    /** How far from a cliff's edge a point may be, in tiles. */
    public static final int REACH = 4;

    private Ramps() {}

    /** The ramp up the cliff nearest to a point, over as many levels as lie close together; empty if none is in reach. */
    public static Optional<Ramp> at(Terrain terrain, Point point, int width) {
        Relief relief = Relief.of(terrain);
        return nearestEdge(relief.cliffs(), point).flatMap(edge -> {
            Point uphill = uphill(relief.cliffs(), edge, Math.max(3, width * 0.75));
            int way = way(uphill.x(), uphill.z());
            return fit(relief, edge, Corners.AROUND_X[way], Corners.AROUND_Z[way], width);
        });
    }

    /** The ramp between the levels at two points, along the nearest of the eight directions; empty if they are level. */
    public static Optional<Ramp> between(Terrain terrain, Point one, Point other, int width) {
        Relief relief = Relief.of(terrain);
        int low = relief.level(one);
        int high = relief.level(other);
        if (low >= high) {
            return low == high ? Optional.empty() : between(terrain, other, one, width);
        }
        int way = way(other.x() - one.x(), other.z() - one.z());
        return Optional.of(new Ramp(
                new Point((one.x() + other.x()) / 2, (one.z() + other.z()) / 2),
                Corners.AROUND_X[way],
                Corners.AROUND_Z[way],
                width,
                Math.max(Math.min(one.distanceTo(other), terrain.size()), (high - low) * Ramp.METRES_PER_LEVEL),
                low,
                high));
    }

    /** It widens a ramp that it lines up with, and replaces any other that it overlaps. */
    public static Terrain build(Terrain terrain, Ramp ramp) {
        var cliffs = new Grid(terrain.layer(LayerKind.CLIFF));
        Relief relief = Relief.of(terrain);
        double reach = (ramp.length() + ramp.width()) / 2 + 4;
        Point middle = ramp.middle();
        var covered = new Corners();
        for (int z = relief.corner(middle.z() - reach); z <= relief.corner(middle.z() + reach); z++) {
            for (int x = relief.corner(middle.x() - reach); x <= relief.corner(middle.x() + reach); x++) {
                if (ramp.covers(x, z)) {
                    covered.add(x, z);
                    if (Cliff.height(cliffs.get(x, z)) != ramp.heightAt(x, z)) {
                        remove(cliffs, x, z);
                    }
                }
            }
        }
        for (int i = 0; i < covered.size(); i++) {
            int x = covered.x(i);
            int z = covered.z(i);
            if (ramp.slopesAt(x, z) || Cliff.height(cliffs.get(x, z)) != ramp.heightAt(x, z)) {
                cliffs.set(x, z, Cliff.withRamp(cliffs.get(x, z), ramp.heightAt(x, z)));
            }
        }
        return terrain.with(LayerKind.CLIFF, cliffs.finish());
    }

    /** Takes away the whole of each ramp that the swath touches. */
    public static Terrain erase(Terrain terrain, Swath swath) {
        var cliffs = new Grid(terrain.layer(LayerKind.CLIFF));
        swath.visit(LayerKind.CLIFF, terrain.size(), 0, (chunkX, chunkZ, distances) -> {
            for (int i = 0; i < Chunk.AREA; i++) {
                if (distances[i] < swath.radius()) {
                    remove(cliffs, chunkX * Chunk.SIDE + i % Chunk.SIDE, chunkZ * Chunk.SIDE + i / Chunk.SIDE);
                }
            }
        });
        return terrain.with(LayerKind.CLIFF, cliffs.finish());
    }

    /** Takes away the ramp over a corner, if there is one. */
    static void remove(Grid cliffs, int x, int z) {
        if (!clear(cliffs, x, z)) {
            return;
        }
        Corners queue = Corners.of(x, z);
        for (int i = 0; i < queue.size(); i++) {
            for (int way = 0; way < 8; way++) {
                int nextX = queue.x(i) + Corners.AROUND_X[way];
                int nextZ = queue.z(i) + Corners.AROUND_Z[way];
                if (clear(cliffs, nextX, nextZ)) {
                    queue.add(nextX, nextZ);
                }
            }
        }
    }

    private static boolean clear(Grid cliffs, int x, int z) {
        boolean ramp = cliffs.holds(x, z) && Cliff.isRamp(cliffs.get(x, z));
        if (ramp) {
            cliffs.set(x, z, Cliff.level(cliffs.get(x, z)));
        }
        return ramp;
    }

    private static int way(double x, double z) {
        return Math.floorMod(Math.round(StrictMath.atan2(z, x) / (Math.PI / 4)), 8);
    }

    /** How many levels a tile rises eastward and southward, doubled. */
    private static Point rise(Layer cliffs, int x, int z) {
        int northWest = Cliff.level(cliffs.get(x, z));
        int northEast = Cliff.level(cliffs.get(x + 1, z));
        int southWest = Cliff.level(cliffs.get(x, z + 1));
        int southEast = Cliff.level(cliffs.get(x + 1, z + 1));
        return new Point(northEast + southEast - northWest - southWest, southWest + southEast - northWest - northEast);
    }

    private static Stream<Point> tilesNear(Layer cliffs, Point point, double reach) {
        int span = (int) Math.ceil(reach);
        int last = cliffs.side() - 2;
        int x = (int) Math.floor(point.x());
        int z = (int) Math.floor(point.z());
        return IntStream.rangeClosed(Math.max(0, z - span), Math.min(last, z + span))
                .boxed()
                .flatMap(row -> IntStream.rangeClosed(Math.max(0, x - span), Math.min(last, x + span))
                        .mapToObj(column -> new Point(column + 0.5, row + 0.5)))
                .filter(tile -> tile.distanceTo(point) <= reach);
    }

    private static Optional<Point> nearestEdge(Layer cliffs, Point point) {
        return tilesNear(cliffs, point, REACH)
                .filter(tile -> !rise(cliffs, (int) tile.x(), (int) tile.z()).equals(new Point(0, 0)))
                .min(Comparator.comparingDouble(point::distanceTo));
    }

    /** Averaged over the edge nearby, leaving out faces that look the other way, such as a narrow ridge's far side. */
    private static Point uphill(Layer cliffs, Point edge, double reach) {
        Point own = rise(cliffs, (int) edge.x(), (int) edge.z());
        double x = 0;
        double z = 0;
        for (Point tile : tilesNear(cliffs, edge, reach).toList()) {
            Point rise = rise(cliffs, (int) tile.x(), (int) tile.z());
            if (rise.x() * own.x() + rise.z() * own.z() >= 0) {
                x += rise.x();
                z += rise.z();
            }
        }
        return new Point(x, z);
    }

    /** Grows the ramp up and down while another step lies within the run that it needs. */
    private static Optional<Ramp> fit(Relief relief, Point edge, int eastward, int southward, int width) {
        double unit = 1 / Math.hypot(eastward, southward);
        DoubleFunction<Point> place =
                along -> new Point(edge.x() + along * eastward * unit, edge.z() + along * southward * unit);
        int low = relief.level(place.apply(-0.25));
        int high = low;
        double first = Double.POSITIVE_INFINITY;
        double last = Double.NEGATIVE_INFINITY;
        double up = -0.25;
        double down = -0.25;
        double middle = 0;
        double half = 2;
        while (up < middle + half || down > middle - half) {
            boolean climbing = up < middle + half;
            up += climbing ? 0.5 : 0;
            down -= climbing ? 0 : 0.5;
            int level = relief.level(place.apply(climbing ? up : down));
            if (climbing ? level > high : level < low) {
                double step = climbing ? up - 0.25 : down + 0.25;
                high = Math.max(high, level);
                low = Math.min(low, level);
                first = Math.min(first, step);
                last = Math.max(last, step);
                middle = (first + last) / 2;
                half = (high - low) * Ramp.METRES_PER_LEVEL / 2.0 + 1;
            }
        }
        return low == high
                ? Optional.empty()
                : Optional.of(new Ramp(
                        place.apply(middle),
                        eastward,
                        southward,
                        width,
                        (high - low) * Ramp.METRES_PER_LEVEL,
                        low,
                        high));
    }
}
