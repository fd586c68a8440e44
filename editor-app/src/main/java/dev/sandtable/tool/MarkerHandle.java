package dev.sandtable.tool;

import dev.sandtable.level.Marker;
import dev.sandtable.level.Markers;
import dev.sandtable.level.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A place where a marker can be held.
 *
 * @param index of the corner or stop; for {@link Kind#BETWEEN}, that which a new one would have
 */
record MarkerHandle(Kind kind, int index, Point at) {
    enum Kind {
        CORNER,
        RADIUS,
        BETWEEN
    }

    static List<MarkerHandle> of(Marker marker) {
        var handles = new ArrayList<MarkerHandle>();
        Point first = marker.points().getFirst();
        if (marker.shape() == Marker.Shape.CIRCLE) {
            for (int i = 0; i < 4; i++) {
                double angle = i * Math.PI / 2;
                handles.add(new MarkerHandle(
                        Kind.RADIUS,
                        i,
                        new Point(
                                first.x() + marker.radius() * Math.cos(angle),
                                first.z() + marker.radius() * Math.sin(angle))));
            }
        } else if (marker.shape() != Marker.Shape.POINT) {
            Markers.corners(marker.shape(), marker.points())
                    .forEach(corner -> handles.add(new MarkerHandle(Kind.CORNER, handles.size(), corner)));
        }
        List<Point> line = Markers.isFreehand(marker.shape()) ? Markers.line(marker) : List.of();
        for (int i = 1; i < line.size(); i++) {
            handles.add(new MarkerHandle(Kind.BETWEEN, i, Markers.between(line.get(i - 1), line.get(i))));
        }
        return handles;
    }

    static Optional<MarkerHandle> under(Marker marker, Pointer pointer, Table table) {
        List<MarkerHandle> handles = of(marker);
        int found = PathHandles.pointAt(handles.stream().map(MarkerHandle::at).toList(), pointer, table);
        return found < 0 ? Optional.empty() : Optional.of(handles.get(found));
    }

    /** The marker's points with this handle at another place. */
    List<Point> points(Marker marker, Point to) {
        var points = new ArrayList<>(marker.points());
        if (marker.shape() == Marker.Shape.RECTANGLE) {
            return List.of(Markers.corners(marker.shape(), points).get((index + 2) % 4), to);
        } else if (kind == Kind.CORNER) {
            points.set(index, to);
        } else if (kind == Kind.BETWEEN) {
            points.add(index, to);
        }
        return points;
    }
}
