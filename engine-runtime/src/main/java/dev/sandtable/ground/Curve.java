package dev.sandtable.ground;

import dev.sandtable.core.Fixed;
import dev.sandtable.level.Point;
import dev.sandtable.level.Spline;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The line that a spline follows, as stations about a metre apart. They are in millimetres from the middle of the map,
 * and all rounding is towards zero, so a mirrored or reversed spline has exactly the mirrored or reversed stations.
 */
public final class Curve {
    static final int METRE = 1000;
    private static final int WHOLE = 4096;
    private static final int MOST_STATIONS = 32_768;
    private static final long FARTHEST = 8192L * METRE;

    final int[] x;
    final int[] z;
    /** The station at each of the spline's points. */
    final int[] knots;

    private final int size;

    private Curve(int[] x, int[] z, int[] knots, int size) {
        this.x = x;
        this.z = z;
        this.knots = knots;
        this.size = size;
    }

    /** On a map of {@code size} tiles a side. */
    public static Curve of(Spline spline, int size) {
        long[] xs = spline.points().stream()
                .mapToLong(point -> millimetres(point.x(), size))
                .toArray();
        long[] zs = spline.points().stream()
                .mapToLong(point -> millimetres(point.z(), size))
                .toArray();
        int spans = Math.max(0, xs.length - 1);
        long[] lengths = new long[spans];
        Arrays.setAll(lengths, i -> Math.max(1, length(xs[i + 1] - xs[i], zs[i + 1] - zs[i])));
        long step = Math.max(METRE, Arrays.stream(lengths).sum() / MOST_STATIONS);
        int[] knots = new int[xs.length];
        for (int i = 0; i < spans; i++) {
            knots[i + 1] = knots[i] + Math.clamp(Math.ceilDiv(lengths[i], step), 1, WHOLE / 2);
        }
        boolean closed = spans > 2 && xs[0] == xs[spans] && zs[0] == zs[spans];
        return new Curve(
                stations(xs, lengths, knots, spline.curved(), closed),
                stations(zs, lengths, knots, spline.curved(), closed),
                knots,
                size);
    }

    /** The stations, in metres. */
    public List<Point> points() {
        return IntStream.range(0, x.length).mapToObj(i -> point(x[i], z[i])).toList();
    }

    /** The stations from one of the spline's points to the next, both included. */
    public List<Point> span(int from) {
        return IntStream.rangeClosed(knots[from], knots[from + 1])
                .mapToObj(i -> point(x[i], z[i]))
                .toList();
    }

    /** In metres. */
    public double length() {
        return IntStream.range(1, x.length)
                        .mapToLong(i -> length(x[i] - (long) x[i - 1], z[i] - (long) z[i - 1]))
                        .sum()
                / (double) METRE;
    }

    Point point(long atX, long atZ) {
        return new Point((atX + middle(size)) / (double) METRE, (atZ + middle(size)) / (double) METRE);
    }

    /** From the map's edge to its middle. */
    static int middle(int size) {
        return size * (METRE / 2);
    }

    static int millimetres(double metres) {
        return (int) Math.rint(metres * METRE);
    }

    /** IEEE 754 fixes every bit of a square root. */
    static long length(long x, long z) {
        return (long) Math.sqrt((double) (x * x + z * z));
    }

    private static long millimetres(double metres, int size) {
        return Math.clamp((long) millimetres(metres) - middle(size), -FARTHEST, FARTHEST);
    }

    /** One coordinate of a cubic Bézier curve for each span. Its handles follow its length, so it never loops. */
    private static int[] stations(long[] at, long[] lengths, int[] knots, boolean curved, boolean closed) {
        if (lengths.length == 0) {
            return Arrays.stream(at).mapToInt(Math::toIntExact).toArray();
        }
        int[] stations = new int[knots[lengths.length] + 1];
        for (int i = 0; i < lengths.length; i++) {
            long out = at[i] + heading(at, lengths, i, closed) * lengths[i] / (3L * Fixed.ONE);
            long in = at[i + 1] - heading(at, lengths, i + 1, closed) * lengths[i] / (3L * Fixed.ONE);
            int steps = knots[i + 1] - knots[i];
            for (int step = 0; step <= steps; step++) {
                long t = 2 * step < steps ? step * WHOLE / steps : WHOLE - (steps - step) * WHOLE / steps;
                long s = WHOLE - t;
                stations[knots[i] + step] = (int)
                        (curved
                                ? (s * s * s * at[i] + 3 * s * s * t * out + 3 * s * t * t * in + t * t * t * at[i + 1])
                                        / ((long) WHOLE * WHOLE * WHOLE)
                                : (s * at[i] + t * at[i + 1]) / WHOLE);
            }
        }
        return stations;
    }

    /** The mean of the directions into and out of a point, lengthened a little so that bends are round. */
    private static long heading(long[] at, long[] lengths, int point, boolean closed) {
        int last = lengths.length - 1;
        int before = point > 0 ? point - 1 : closed ? last : 0;
        int after = point <= last ? point : closed ? 0 : last;
        return ((at[before + 1] - at[before]) * Fixed.ONE / lengths[before]
                        + (at[after + 1] - at[after]) * Fixed.ONE / lengths[after])
                * 9
                / 16;
    }
}
