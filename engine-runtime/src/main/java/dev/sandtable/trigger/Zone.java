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

    /** Shrinks a box round a place, {minX, maxX, minZ, maxZ} from {@code at}, until the edge does not cross it. */
    void narrow(int x, int z, int[] box, int at) {
        if (box[at + 1] < minX || box[at] > maxX || box[at + 3] < minZ || box[at + 2] > maxZ) {
            return;
        }
        int gapX = Math.max(minX - x, x - maxX);
        int gapZ = Math.max(minZ - z, z - maxZ);
        if (gapX > 0 && gapX >= gapZ) {
            box[x < minX ? at + 1 : at] = x < minX ? minX - 1 : maxX + 1;
        } else if (gapZ > 0) {
            box[z < minZ ? at + 3 : at + 2] = z < minZ ? minZ - 1 : maxZ + 1;
        } else if (shape == Marker.Shape.RECTANGLE) {
            clip(box, at, minX, maxX, minZ, maxZ);
        } else {
            int reach = Math.max(0, (int) clearance(x, z) - 2);
            clip(box, at, x - reach, x + reach, z - reach, z + reach);
        }
    }

    /** No more than how far a place can move along both axes at once, and not touch the edge. */
    private double clearance(int x, int z) {
        if (shape == Marker.Shape.CIRCLE) {
            double dx = (double) x - xs[0];
            double dz = (double) z - zs[0];
            return 0.7 * Math.abs(Math.sqrt(dx * dx + dz * dz) - radius);
        }
        double least = Integer.MAX_VALUE / 4.0;
        for (int to = 0, from = xs.length - 1; to < xs.length; from = to++) {
            int toBox = Math.max(
                    Math.max(Math.min(xs[from], xs[to]) - x, x - Math.max(xs[from], xs[to])),
                    Math.max(Math.min(zs[from], zs[to]) - z, z - Math.max(zs[from], zs[to])));
            if (toBox < least) {
                double span = 1.0 + Math.abs(xs[to] - xs[from]) + Math.abs(zs[to] - zs[from]);
                least = Math.min(least, Math.max(toBox, Math.abs(side(from, to, x, z)) / span));
            }
        }
        return least;
    }

    private static void clip(int[] box, int at, int left, int right, int top, int bottom) {
        box[at] = Math.max(box[at], left);
        box[at + 1] = Math.min(box[at + 1], right);
        box[at + 2] = Math.max(box[at + 2], top);
        box[at + 3] = Math.min(box[at + 3], bottom);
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
