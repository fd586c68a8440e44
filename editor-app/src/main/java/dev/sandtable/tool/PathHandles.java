package dev.sandtable.tool;

import dev.sandtable.ground.Curve;
import dev.sandtable.ground.Ground;
import dev.sandtable.level.Level;
import dev.sandtable.level.Point;
import dev.sandtable.level.Spline;
import dev.sandtable.level.Terrain;
import dev.sandtable.render.Sketch;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Finds and marks the splines and their points under the pointer. */
final class PathHandles {
    private static final double GRAB_PIXELS = 10;
    private static final int CHOSEN = 0xffc83d;
    private static final int WHITE = 0xffffff;

    private Map<Spline, List<Point>> lines = Map.of();
    private int size;

    /** The nearest that the pointer is on. */
    Optional<Spline> splineAt(Pointer pointer, Table table) {
        Level level = table.state().document().level();
        if (!(pointer.ground() instanceof Point at)) {
            return Optional.empty();
        }
        Map<Spline, List<Point>> known = size == level.size() ? lines : Map.of();
        size = level.size();
        lines = new HashMap<>();
        double slack = Math.max(
                0.6, GRAB_PIXELS * table.metresPerPixel(at.x(), Ground.of(level).heightAt(at.x(), at.z()), at.z()));
        Spline nearest = null;
        double least = Double.MAX_VALUE;
        for (Spline spline : level.terrain().splines()) {
            List<Point> line = lines.computeIfAbsent(
                    spline,
                    _ -> known.containsKey(spline)
                            ? known.get(spline)
                            : Curve.of(spline, size).points());
            boolean lined = spline.kind() != Spline.Kind.WALL && !spline.prop().isEmpty();
            double reach = Math.max(slack, spline.width() / 2 + (lined ? spline.verge() : 0));
            for (Point station : line) {
                if (Math.abs(station.x() - at.x()) <= reach && station.distanceTo(at) < Math.min(least, reach)) {
                    least = station.distanceTo(at);
                    nearest = spline;
                }
            }
        }
        return Optional.ofNullable(nearest);
    }

    /** The place in the list of the point under the pointer, or -1. */
    static int pointAt(List<Point> points, Pointer pointer, Table table) {
        Ground ground = Ground.of(table.state().document().level());
        int nearest = -1;
        double least = GRAB_PIXELS;
        for (int i = 0; i < points.size(); i++) {
            Point point = points.get(i);
            double pixels = table.onScreen(point.x(), top(ground, point), point.z())
                    .map(at -> Math.hypot(at.x - pointer.x(), at.y - pointer.y()))
                    .orElse(least);
            if (pixels < least) {
                least = pixels;
                nearest = i;
            }
        }
        return nearest;
    }

    /** Halfway along each span, where a point can be inserted. */
    static List<Point> middles(Spline spline, int size) {
        Curve curve = Curve.of(spline, size);
        return IntStream.range(0, spline.points().size() - 1)
                .mapToObj(curve::span)
                .map(span -> {
                    Point before = span.get((span.size() - 1) / 2);
                    Point after = span.get(span.size() / 2);
                    return new Point((before.x() + after.x()) / 2, (before.z() + after.z()) / 2);
                })
                .toList();
    }

    static Sketch line(Spline spline, int size) {
        return new Sketch.Path(Curve.of(spline, size).points(), WHITE, 1.5);
    }

    /** Its line and its points; with {@code middles}, the places between them too. */
    static List<Sketch> marks(Spline spline, boolean middles, @Nullable Pointer pointer, Table table) {
        Ground ground = Ground.of(table.state().shown().level());
        var marks = new ArrayList<Sketch>();
        marks.add(new Sketch.Path(Curve.of(spline, ground.size()).points(), CHOSEN, 2));
        int hot = pointer == null ? -1 : pointAt(spline.points(), pointer, table);
        if (middles) {
            List<Point> between = middles(spline, ground.size());
            dots(marks, ground, between, pointer == null || hot >= 0 ? -1 : pointAt(between, pointer, table), WHITE, 6);
        }
        dots(marks, ground, spline.points(), hot, CHOSEN, 10);
        return marks;
    }

    private static void dots(List<Sketch> marks, Ground ground, List<Point> points, int hot, int colour, double width) {
        for (int i = 0; i < points.size(); i++) {
            Point point = points.get(i);
            double shown = i == hot ? width + 4 : width;
            marks.add(new Sketch.Dot(point.x(), top(ground, point), point.z(), 0x20242b, shown + 3));
            marks.add(new Sketch.Dot(point.x(), top(ground, point), point.z(), i == hot ? WHITE : colour, shown));
        }
    }

    private static double top(Ground ground, Point point) {
        double water = ground.surface((int) Math.rint(point.x()), (int) Math.rint(point.z()))
                / (double) Terrain.STEPS_PER_METRE;
        return Math.max(water, ground.heightAt(point.x(), point.z()));
    }
}
