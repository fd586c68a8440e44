package dev.sandtable.tool;

import dev.sandtable.core.schema.Fields;
import dev.sandtable.edit.Edit;
import dev.sandtable.edit.terrain.SplineVerbs;
import dev.sandtable.level.Point;
import dev.sandtable.level.Spline;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One of a spline's points following the pointer, or all of them. */
final class PathDrag {
    private final Spline spline;
    private final List<Point> start;
    /** Null for all. Both ends of a loop are one point, and move together. */
    private final @Nullable Point held;

    private final Pointer press;
    private List<Point> moved;

    private PathDrag(Spline spline, List<Point> start, @Nullable Point held, Pointer press) {
        this.spline = spline;
        this.start = start;
        this.held = held;
        this.press = press;
        this.moved = start;
    }

    static PathDrag ofAll(Spline spline, Pointer press) {
        return new PathDrag(spline, spline.points(), null, press);
    }

    /** Takes the point under the pointer, or a new one: on the middle of a span or, with Ctrl, beyond the nearer end. */
    static Optional<PathDrag> ofPoint(Spline spline, Pointer press, Table table) {
        var points = new ArrayList<>(spline.points());
        int point = PathHandles.pointAt(points, press, table);
        if (point < 0) {
            List<Point> middles =
                    PathHandles.middles(spline, table.state().document().level().size());
            int span = PathHandles.pointAt(middles, press, table);
            if (span >= 0) {
                point = span + 1;
                points.add(point, middles.get(span));
            } else if (press.control() && press.ground() instanceof Point at) {
                point = at.distanceTo(points.getFirst()) < at.distanceTo(points.getLast()) ? 0 : points.size();
                points.add(point, at);
            } else {
                return Optional.empty();
            }
            table.preview(through(spline, points));
        }
        return Optional.of(new PathDrag(spline, points, points.get(point), press));
    }

    /** Removes a point, or the spline if too few would be left. */
    static Edit without(Spline spline, int point) {
        var points = new ArrayList<>(spline.points());
        boolean loop = points.getFirst().equals(points.getLast());
        points.remove(point);
        if (loop && point == 0) {
            points.set(points.size() - 1, points.getFirst());
        }
        return points.stream().distinct().count() < 2 ? new SplineVerbs.Delete(spline.id()) : through(spline, points);
    }

    void moveTo(Pointer pointer, Table table) {
        if (pointer.ground() instanceof Point to
                && press.ground() instanceof Point from
                && (pointer.draggedFrom(press) || !moved.equals(start))) {
            moved = start.stream()
                    .map(point -> held == null || point.equals(held)
                            ? new Point(point.x() + (to.x() - from.x()), point.z() + (to.z() - from.z()))
                            : point)
                    .toList();
            table.preview(through(spline, moved));
        }
    }

    void release(Table table) {
        if (moved.equals(spline.points())) {
            table.discardPreview();
        } else {
            table.run(through(spline, moved));
        }
    }

    private static Edit through(Spline spline, List<Point> points) {
        return new SplineVerbs.SetFields(spline.id(), Fields.of("points", points));
    }
}
