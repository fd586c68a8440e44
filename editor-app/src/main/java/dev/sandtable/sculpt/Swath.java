package dev.sandtable.sculpt;

import dev.sandtable.core.BadInput;
import dev.sandtable.level.Chunk;
import dev.sandtable.level.LayerKind;
import dev.sandtable.level.Point;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The ground within a radius of a path. A brush sees only each sample's distance from the path, so its result is the
 * same at any frame rate or mouse speed, and has no gaps.
 */
public final class Swath {
    public enum Shape {
        ROUND,
        SQUARE
    }

    public interface Visitor {
        /** A value for each sample, in the chunk's rows. The array is the visitor's until it returns. */
        void chunk(int chunkX, int chunkZ, double[] values);
    }

    private static final int MOST_POINTS = 100_000;

    /** Samples a side of the smallest block whose segments are sifted before its samples are measured. */
    private static final int BLOCK = 8;

    private final double[] xs;
    private final double[] zs;
    private final double radius;
    private final Shape shape;

    public Swath(List<Point> points, double radius) {
        this(points, radius, Shape.ROUND);
    }

    public Swath(List<Point> points, double radius, Shape shape) {
        check(points);
        this.xs = points.stream().mapToDouble(Point::x).toArray();
        this.zs = points.stream().mapToDouble(Point::z).toArray();
        this.radius = radius;
        this.shape = shape;
    }

    /** Throws {@link BadInput} for a path with no points or too many. */
    public static void check(List<Point> points) {
        if (points.isEmpty() || points.size() > MOST_POINTS) {
            throw new BadInput("", "\"points\" has " + points.size() + " points", "Give from 1 to " + MOST_POINTS);
        }
    }

    public double radius() {
        return radius;
    }

    public Point start() {
        return new Point(xs[0], zs[0]);
    }

    /**
     * Gives the distances, in metres and at most the radius, of each chunk of a layer in which the path from its point
     * {@code from} on may change one.
     */
    public void visit(LayerKind kind, int tiles, int from, Visitor visitor) {
        double[] distances = new double[Chunk.AREA];
        int[] all = IntStream.range(0, xs.length).toArray();
        int chunks = Math.ceilDiv(kind.side(tiles), Chunk.SIDE);
        new Descent(kind, chunks * Chunk.SIDE, from, distances, visitor)
                .toChunks(0, 0, Integer.highestOneBit(2 * chunks - 1) * Chunk.SIDE, all);
    }

    /** Quarters the layer again and again, keeping for each square only the segments that can be nearest within it. */
    private final class Descent {
        private final LayerKind kind;
        private final int limit;
        private final int from;
        private final double[] distances;
        private final Visitor visitor;

        Descent(LayerKind kind, int limit, int from, double[] distances, Visitor visitor) {
            this.kind = kind;
            this.limit = limit;
            this.from = from;
            this.distances = distances;
            this.visitor = visitor;
        }

        void toChunks(int left, int top, int side, int[] segments) {
            if (left >= limit || top >= limit) {
                return;
            }
            int[] near = sift(left, top, side, segments);
            if (near.length == 0 || near[near.length - 1] < from) {
                return;
            }
            if (side == Chunk.SIDE) {
                Arrays.fill(distances, radius);
                toSamples(left, top, side, near);
                visitor.chunk(left >> Chunk.SHIFT, top >> Chunk.SHIFT, distances);
                return;
            }
            int half = side / 2;
            for (int quarter = 0; quarter < 4; quarter++) {
                toChunks(left + (quarter & 1) * half, top + (quarter >> 1) * half, half, near);
            }
        }

        private void toSamples(int left, int top, int side, int[] segments) {
            if (side <= BLOCK || segments.length <= 2) {
                for (int segment : segments) {
                    measure(segment, left, top, side);
                }
                return;
            }
            int half = side / 2;
            for (int quarter = 0; quarter < 4; quarter++) {
                int x = left + (quarter & 1) * half;
                int z = top + (quarter >> 1) * half;
                toSamples(x, z, half, sift(x, z, half, segments));
            }
        }

        private void measure(int segment, int left, int top, int side) {
            int start = Math.max(0, segment - 1);
            double alongX = xs[segment] - xs[start];
            double alongZ = zs[segment] - zs[start];
            double inverse = inverseSquare(alongX, alongZ);
            double spacing = 1.0 / kind.perTile();
            double west = kind.metres(left);
            for (int row = top; row < top + side; row++) {
                double z = kind.metres(row) - zs[start];
                int at = row % Chunk.SIDE * Chunk.SIDE + left % Chunk.SIDE;
                for (int column = 0; column < side; column++) {
                    double distance = distance(west + column * spacing - xs[start], z, alongX, alongZ, inverse);
                    if (distance < distances[at + column]) {
                        distances[at + column] = distance;
                    }
                }
            }
        }

        private int[] sift(int left, int top, int side, int[] segments) {
            double half = side / 2.0 / kind.perTile();
            double x = kind.metres(left) + half;
            double z = kind.metres(top) + half;
            double toCorner = half * 1.415;
            double[] away = new double[segments.length];
            double farthest = radius + toCorner;
            for (int i = 0; i < segments.length; i++) {
                int start = Math.max(0, segments[i] - 1);
                double alongX = xs[segments[i]] - xs[start];
                double alongZ = zs[segments[i]] - zs[start];
                away[i] = distance(x - xs[start], z - zs[start], alongX, alongZ, inverseSquare(alongX, alongZ));
                farthest = Math.min(farthest, away[i] + 2 * toCorner);
            }
            int[] kept = new int[segments.length];
            int count = 0;
            for (int i = 0; i < segments.length; i++) {
                if (away[i] <= farthest) {
                    kept[count++] = segments[i];
                }
            }
            return Arrays.copyOf(kept, count);
        }
    }

    private static double inverseSquare(double x, double z) {
        double square = x * x + z * z;
        return square < 1e-18 ? 0 : 1 / square;
    }

    /** From a segment that starts at the origin. */
    private double distance(double x, double z, double alongX, double alongZ, double inverse) {
        if (shape == Shape.SQUARE) {
            // The larger of two offsets is least where they are equal in size, or at an end.
            return Math.min(
                    squareDistance(x, z, alongX, alongZ, alongX == alongZ ? 0 : (x - z) / (alongX - alongZ)),
                    squareDistance(x, z, alongX, alongZ, alongX == -alongZ ? 0 : (x + z) / (alongX + alongZ)));
        }
        double share = (x * alongX + z * alongZ) * inverse;
        double t = share < 0 ? 0 : share > 1 ? 1 : share;
        double offX = x - t * alongX;
        double offZ = z - t * alongZ;
        return Math.sqrt(offX * offX + offZ * offZ);
    }

    private static double squareDistance(double x, double z, double alongX, double alongZ, double share) {
        double t = Math.clamp(share, 0, 1);
        return Math.max(Math.abs(x - t * alongX), Math.abs(z - t * alongZ));
    }
}
