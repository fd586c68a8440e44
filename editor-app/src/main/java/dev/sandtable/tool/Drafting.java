package dev.sandtable.tool;

import dev.sandtable.arrange.Snapping;
import dev.sandtable.core.Problem;
import dev.sandtable.edit.mission.RegionVerbs;
import dev.sandtable.ground.Ground;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Marker;
import dev.sandtable.level.Markers;
import dev.sandtable.level.Point;
import dev.sandtable.render.Sketch;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** A region, point or route that is being drawn. */
final class Drafting {
    private static final int COLOUR = 0xffffff;

    private final Marker.Shape shape;
    private final List<Point> points = new ArrayList<>();
    private Point mouse;
    private String flaw = "";

    Drafting(Marker.Shape shape, Point first) {
        this.shape = shape;
        mouse = first;
    }

    /** The ground under the mouse, snapped and on the map. */
    static Optional<Point> place(Pointer pointer, Snapping snapping, Table table) {
        int size = table.state().document().level().size();
        return Optional.ofNullable(MarkerMarks.surface(pointer, table))
                .map(at -> snapping.inverted(pointer.control())
                        .point(new Point(Snapping.round(at.x(), 0.01), Snapping.round(at.z(), 0.01))))
                .map(at -> new Point(Math.clamp(at.x(), 0, size), Math.clamp(at.z(), 0, size)));
    }

    /** Whether it is made of clicks, and so outlasts the release of the button. */
    boolean isClicked() {
        return Markers.isFreehand(shape);
    }

    void moveTo(Point at) {
        if (points.isEmpty() && !isClicked()) {
            points.add(mouse);
        }
        mouse = at;
    }

    /** The button was let go. A click on the first point closes the shape, and one on the last ends it. */
    Optional<RegionVerbs.Create> release(Pointer pointer, Table table) {
        int clicked = isClicked() ? PathHandles.pointAt(points, pointer, table) : -1;
        if (!isClicked() || (clicked > 0 && clicked == points.size() - 1) || (clicked == 0 && points.size() > 2)) {
            return finish(clicked == 0, table);
        } else if (!points.isEmpty() && points.getLast().equals(mouse)) {
            return points.size() > 1 ? finish(false, table) : Optional.empty();
        } else if (clicked != 0 && points.size() < Marker.MOST_POINTS) {
            points.add(mouse);
            flaw = "";
        }
        return Optional.empty();
    }

    /** Empty, with the reason in the hint, if it is not yet a shape. */
    Optional<RegionVerbs.Create> finish(boolean closed, Table table) {
        List<Point> tidy = Markers.tidied(shape, isClicked() ? points : dragged());
        flaw = Markers.flaw(
                        shape, tidy, radius(), table.state().document().level().size())
                .map(Problem::cause)
                .orElse("");
        return flaw.isEmpty()
                ? Optional.of(new RegionVerbs.Create(shape, tidy, radius(), closed, null, null, EntityId.random()))
                : Optional.empty();
    }

    /** Takes back the last click, and says whether any are left. */
    boolean back() {
        flaw = "";
        if (!points.isEmpty()) {
            points.removeLast();
        }
        return !points.isEmpty();
    }

    private List<Point> dragged() {
        Point first = points.isEmpty() ? mouse : points.getFirst();
        return switch (shape) {
            case RECTANGLE -> List.of(first, mouse);
            case CIRCLE -> List.of(first);
            case POINT -> List.of(mouse);
            case POLYGON, ROUTE ->
                Stream.concat(points.stream(), Stream.of(mouse)).toList();
        };
    }

    private double radius() {
        return shape == Marker.Shape.CIRCLE
                ? Snapping.round(dragged().getFirst().distanceTo(mouse), 0.01)
                : 0;
    }

    List<Sketch> marks(Table table) {
        Ground ground = Ground.of(table.state().document().level());
        var marks = new ArrayList<Sketch>();
        MarkerMarks.draw(marks, shape, dragged(), radius(), COLOUR, MarkerMarks.Light.PLAIN, ground);
        points.forEach(point -> marks.add(MarkerMarks.dot(point, COLOUR, 8, ground)));
        return marks;
    }

    String hint() {
        if (!flaw.isEmpty()) {
            return "Not yet: " + flaw + " · Click adds a point · Backspace takes one back · Esc cancels";
        }
        return switch (shape) {
                    case POLYGON ->
                        "Click the next corner · Enter, a double click or the first corner ends it · Backspace takes one back";
                    case ROUTE ->
                        "Click the next stop · Enter or a double click ends it · The first stop makes a loop · Backspace takes one back";
                    case RECTANGLE, CIRCLE, POINT -> size(shape, dragged(), radius()) + " · Ctrl inverts snapping";
                }
                + " · Esc cancels";
    }

    static String size(Marker.Shape shape, List<Point> points, double radius) {
        Point least = Markers.least(points);
        Point most = Markers.most(points);
        return switch (shape) {
            case CIRCLE -> String.format(Locale.ROOT, "Radius %.1f m", radius);
            case POINT -> String.format(Locale.ROOT, "At %.1f, %.1f", least.x(), least.z());
            case RECTANGLE, POLYGON, ROUTE ->
                String.format(Locale.ROOT, "%.1f × %.1f m", most.x() - least.x(), most.z() - least.z());
        };
    }
}
