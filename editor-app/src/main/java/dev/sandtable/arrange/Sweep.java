package dev.sandtable.arrange;

import dev.sandtable.level.Point;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/**
 * The ground within {@code radius} of a path.
 *
 * @param continued whether it goes on from another, which has dealt with the disc round its first point
 */
public record Sweep(List<Point> points, double radius, boolean continued) {
    /** A short straight part of it, and the rectangle of the map round that. */
    public record Piece(Point from, Point to, double radius, double left, double top, double right, double bottom) {
        public boolean reaches(double x, double z, double margin) {
            double alongX = to.x() - from.x();
            double alongZ = to.z() - from.z();
            double share = Math.clamp(
                    ((x - from.x()) * alongX + (z - from.z()) * alongZ)
                            / Math.max(alongX * alongX + alongZ * alongZ, 1e-12),
                    0,
                    1);
            double offX = x - from.x() - share * alongX;
            double offZ = z - from.z() - share * alongZ;
            return offX * offX + offZ * offZ <= (radius + margin) * (radius + margin);
        }
    }

    private static final double SHORTEST_CUT = 16;

    public Sweep(List<Point> points, double radius) {
        this(points, radius, false);
    }

    /** Whether all within {@code margin} of a point has been dealt with already. */
    boolean isDone(double x, double z, double margin) {
        Point start = points.getFirst();
        return continued
                && Math.sqrt((x - start.x()) * (x - start.x()) + (z - start.z()) * (z - start.z())) < radius - margin;
    }

    public double length() {
        return IntStream.range(1, points.size())
                .mapToDouble(i -> points.get(i - 1).distanceTo(points.get(i)))
                .sum();
    }

    /** What it adds to {@code earlier}, if it goes on from that. */
    public Optional<Sweep> after(Sweep earlier) {
        int had = earlier.points.size();
        return had > 0
                        && had <= points.size()
                        && radius == earlier.radius
                        && points.subList(0, had).equals(earlier.points)
                ? Optional.of(new Sweep(points.subList(had - 1, points.size()), radius, true))
                : Optional.empty();
    }

    /** Leaves out those that miss a map of this size. */
    public void forEachPiece(int size, Consumer<Piece> action) {
        for (int i = Math.min(1, points.size() - 1); i >= 0 && i < points.size(); i++) {
            Point start = points.get(Math.max(0, i - 1));
            Point end = points.get(i);
            int cuts = 1 + (int) (start.distanceTo(end) / Math.max(SHORTEST_CUT, 2 * radius));
            for (int cut = 0; cut < cuts; cut++) {
                Point from = between(start, end, (double) cut / cuts);
                Point to = between(start, end, (cut + 1.0) / cuts);
                var piece = new Piece(
                        from,
                        to,
                        radius,
                        Math.max(0, Math.min(from.x(), to.x()) - radius),
                        Math.max(0, Math.min(from.z(), to.z()) - radius),
                        Math.min(size, Math.max(from.x(), to.x()) + radius),
                        Math.min(size, Math.max(from.z(), to.z()) + radius));
                if (piece.left() <= piece.right() && piece.top() <= piece.bottom()) {
                    action.accept(piece);
                }
            }
        }
    }

    private static Point between(Point from, Point to, double share) {
        return new Point(from.x() + (to.x() - from.x()) * share, from.z() + (to.z() - from.z()) * share);
    }
}
