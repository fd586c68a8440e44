package dev.sandtable.arrange;

import dev.sandtable.asset.Bounds;
import dev.sandtable.asset.Model;
import dev.sandtable.asset.Pose;
import dev.sandtable.asset.Vertex;
import dev.sandtable.level.Point;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import org.joml.Matrix4f;
import org.joml.Vector3f;

/** A model's triangles at rest, to be measured. */
public final class Mesh {
    /** A part with more indices is measured at a coarser level of detail. */
    private static final int ENOUGH_INDICES = 150_000;

    /** Three to a triangle. */
    private final List<Vector3f> points;

    Mesh(List<Vector3f> points) {
        this.points = points;
    }

    /** In the model's own units. */
    public static Mesh of(Model model, Collection<String> hiddenNodes) {
        float[] palette = new Pose(model).palette();
        ByteBuffer vertices = ByteBuffer.wrap(model.vertices()).order(ByteOrder.LITTLE_ENDIAN);
        var matrix = new Matrix4f();
        var points = new ArrayList<Vector3f>();
        for (Model.Part part : model.visibleParts(hiddenNodes)) {
            Model.Lod lod = part.lods().stream()
                    .filter(level -> level.indexCount() <= ENOUGH_INDICES)
                    .findFirst()
                    .orElse(part.lods().getLast());
            for (int i = 0; i < lod.indexCount(); i++) {
                int vertex = model.indices()[lod.firstIndex() + i];
                points.add(Vertex.position(vertices, vertex, new Vector3f())
                        .mulPosition(Vertex.matrix(vertices, vertex, palette, part.palette(), matrix)));
            }
        }
        return new Mesh(points);
    }

    public boolean isFlat() {
        Bounds box = bounds();
        return box.width() == 0 && box.depth() == 0;
    }

    /** As a look draws it. */
    Mesh placed(double scale, double turn) {
        Matrix4f matrix = new Matrix4f().rotationY((float) Math.toRadians(turn)).scale((float) scale);
        return new Mesh(points.stream()
                .map(point -> matrix.transformPosition(point, new Vector3f()))
                .toList());
    }

    Bounds bounds() {
        return between(-Float.MAX_VALUE, Float.MAX_VALUE).orElse(Bounds.ORIGIN);
    }

    /** How far the vertices west of {@code x} spread along z. */
    DoubleSummaryStatistics spreadWestOf(double x) {
        return points.stream()
                .filter(point -> point.x <= x)
                .mapToDouble(Vector3f::z)
                .summaryStatistics();
    }

    /** Of what lies between two heights, which may be the same. */
    Optional<Bounds> between(double low, double high) {
        var min = new Vector3f(Float.MAX_VALUE);
        var max = new Vector3f(-Float.MAX_VALUE);
        var cut = new Vector3f();
        for (int i = 0; i < points.size(); i++) {
            Vector3f from = points.get(i);
            Vector3f to = points.get(i % 3 == 2 ? i - 2 : i + 1);
            if (from.y >= low && from.y <= high) {
                min.min(from);
                max.max(from);
            }
            for (double plane : new double[] {low, high}) {
                if ((from.y < plane) != (to.y < plane)) {
                    from.lerp(to, (float) ((plane - from.y) / (to.y - from.y)), cut);
                    min.min(cut);
                    max.max(cut);
                }
            }
        }
        return min.x > max.x ? Optional.empty() : Optional.of(new Bounds(min.x, min.y, min.z, max.x, max.y, max.z));
    }

    /** The heights at which a plumb line meets faces that look up. */
    DoubleStream floorsAt(double x, double z) {
        DoubleStream.Builder heights = DoubleStream.builder();
        for (int i = 0; i < points.size(); i += 3) {
            Vector3f a = points.get(i);
            Vector3f b = points.get(i + 1);
            Vector3f c = points.get(i + 2);
            double area = (b.z - a.z) * (c.x - a.x) - (b.x - a.x) * (c.z - a.z);
            double u = ((z - a.z) * (c.x - a.x) - (x - a.x) * (c.z - a.z)) / area;
            double v = ((b.z - a.z) * (x - a.x) - (b.x - a.x) * (z - a.z)) / area;
            if (area > 0 && u >= -1e-6 && v >= -1e-6 && u + v <= 1 + 1e-6) {
                heights.add(a.y + u * (b.y - a.y) + v * (c.y - a.y));
            }
        }
        return heights.build();
    }

    /** The convex outline seen from above, in order, without corners that are nearly straight. */
    List<Point> hull() {
        List<Point> sorted = points.stream()
                .map(point -> new Point(point.x, point.z))
                .distinct()
                .sorted(Comparator.comparingDouble(Point::x).thenComparingDouble(Point::z))
                .toList();
        var hull = new ArrayList<Point>();
        for (List<Point> sweep : List.of(sorted, sorted.reversed())) {
            int start = hull.size();
            for (Point point : sweep) {
                while (hull.size() >= start + 2 && bulge(hull.get(hull.size() - 2), hull.getLast(), point) <= 0) {
                    hull.removeLast();
                }
                hull.add(point);
            }
            if (!hull.isEmpty()) {
                hull.removeLast();
            }
        }
        Bounds box = bounds();
        double slight = Math.max(box.width(), box.depth()) / 400;
        for (int i = hull.size() - 1; i >= 0 && hull.size() > 3; i--) {
            if (bulge(hull.get(Math.floorMod(i - 1, hull.size())), hull.get(i), hull.get((i + 1) % hull.size()))
                    < slight) {
                hull.remove(i);
            }
        }
        return hull;
    }

    /** How far {@code middle} stands out from the line between its neighbours. */
    private static double bulge(Point before, Point middle, Point after) {
        return ((middle.x() - before.x()) * (after.z() - before.z())
                        - (middle.z() - before.z()) * (after.x() - before.x()))
                / before.distanceTo(after);
    }
}
