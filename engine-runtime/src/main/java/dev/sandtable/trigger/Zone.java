package dev.sandtable.trigger;

import dev.sandtable.api.Region;
import dev.sandtable.api.Vec;
import dev.sandtable.core.Fixed;
import dev.sandtable.level.Marker;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** A region in {@code Fixed} metres, so that what is inside is exact. */
final class Zone implements Region {
    /** Keeps products of two differences within a long. */
    private static final double FURTHEST = 8000;

    final Marker marker;
    final int minX;
    final int minZ;
    final int maxX;
    final int maxZ;
    final List<Listener> entering = new ArrayList<>();
    final List<Listener> leaving = new ArrayList<>();

    private final Marker.Shape shape;
    private final int[] xs;
    private final int[] zs;
    private final int radius;

    Zone(Marker marker) {
        this.marker = marker;
        shape = marker.shape();
        xs = marker.points().stream().mapToInt(point -> fixed(point.x())).toArray();
        zs = marker.points().stream().mapToInt(point -> fixed(point.z())).toArray();
        radius = shape == Marker.Shape.CIRCLE ? fixed(marker.radius()) : 0;
        minX = Arrays.stream(xs).min().orElseThrow() - radius;
        minZ = Arrays.stream(zs).min().orElseThrow() - radius;
        maxX = Arrays.stream(xs).max().orElseThrow() + radius;
        maxZ = Arrays.stream(zs).max().orElseThrow() + radius;
    }

    private static int fixed(double metres) {
        return Fixed.of(Math.clamp(metres, -FURTHEST, FURTHEST));
    }

    private static Vec place(double x, double z) {
        return new Vec(x / Fixed.ONE, z / Fixed.ONE);
    }

    boolean contains(int x, int z) {
        if (x < minX || x > maxX || z < minZ || z > maxZ) {
            return false;
        } else if (shape == Marker.Shape.CIRCLE) {
            long dx = (long) x - xs[0];
            long dz = (long) z - zs[0];
            return dx * dx + dz * dz <= (long) radius * radius;
        }
        return shape == Marker.Shape.RECTANGLE || inPolygon(x, z);
    }

    /** By the even-odd rule. */
    private boolean inPolygon(int x, int z) {
        boolean inside = false;
        for (int to = 0, from = xs.length - 1; to < xs.length; from = to++) {
            long side = side(from, to, x, z);
            if (side == 0 && (long) (x - xs[from]) * (x - xs[to]) <= 0 && (long) (z - zs[from]) * (z - zs[to]) <= 0) {
                return true;
            }
            inside ^= (zs[from] > z) != (zs[to] > z) && (side > 0) == (zs[to] > zs[from]);
        }
        return inside;
    }

    private long side(int from, int to, int x, int z) {
        return (long) (xs[to] - xs[from]) * (z - zs[from]) - (long) (zs[to] - zs[from]) * (x - xs[from]);
    }

    @Override
    public String name() {
        return marker.name();
    }

    @Override
    public boolean contains(Vec place) {
        return contains(fixed(place.x()), fixed(place.z()));
    }

    @Override
    public Vec centre() {
        return place((minX + maxX) / 2.0, (minZ + maxZ) / 2.0);
    }

    @Override
    public double radius() {
        return radius / (double) Fixed.ONE;
    }

    @Override
    public List<Vec> outline() {
        return shape == Marker.Shape.POLYGON
                ? IntStream.range(0, xs.length)
                        .mapToObj(corner -> place(xs[corner], zs[corner]))
                        .toList()
                : List.of(place(minX, minZ), place(maxX, minZ), place(maxX, maxZ), place(minX, maxZ));
    }
}
