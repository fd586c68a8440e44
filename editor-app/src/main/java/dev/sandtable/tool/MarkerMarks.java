package dev.sandtable.tool;

import dev.sandtable.ground.Ground;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Level;
import dev.sandtable.level.Marker;
import dev.sandtable.level.Markers;
import dev.sandtable.level.Point;
import dev.sandtable.render.Overlay;
import dev.sandtable.render.Sketch;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Draws regions, points and routes, and finds the one under the mouse. */
public final class MarkerMarks {
    /** How much a marker stands out. */
    public enum Light {
        DIM(0.1, 1.6, 0.7),
        PLAIN(0.24, 2.4, 1),
        LIT(0.38, 3.4, 1);

        private final double fill;
        private final double width;
        private final double opacity;

        Light(double fill, double width, double opacity) {
            this.fill = fill;
            this.width = width;
            this.opacity = opacity;
        }
    }

    private static final double GRAB_PIXELS = 8;
    private static final int MOST_LABELS = 60;
    private static final double LABEL_SIZE = 16;

    private MarkerMarks() {}

    /** Those in {@code lit} stand out. A name is left out where it would cover another. */
    public static List<Sketch> all(List<Marker> markers, Light light, Set<EntityId> lit, Table table) {
        Ground ground = Ground.of(table.state().shown().level());
        var marks = new ArrayList<Sketch>();
        var taken = new ArrayList<Overlay.Box>();
        for (boolean first : new boolean[] {true, false}) {
            for (Marker marker : markers) {
                if (lit.contains(marker.id()) == first) {
                    Light own = first ? Light.LIT : light;
                    draw(marks, marker, marker.colour().rgb(), own, ground);
                    if (taken.size() < MOST_LABELS) {
                        label(marker, own, ground, table, taken).ifPresent(marks::add);
                    }
                }
            }
        }
        return marks;
    }

    public static void draw(
            List<Sketch> marks,
            Marker.Shape shape,
            List<Point> points,
            double radius,
            int colour,
            Light light,
            Ground ground) {
        Point first = points.getFirst();
        switch (shape) {
            case RECTANGLE, CIRCLE, POLYGON ->
                marks.add(new Sketch.Zone(
                        Markers.corners(shape, points), radius, colour, light.fill, light.width, light.opacity));
            case POINT -> {
                marks.add(new Sketch.Zone(points, 0.7, colour, light.fill, light.width, light.opacity));
                marks.add(dot(first, colour, 2 + 2.5 * light.width, ground));
            }
            case ROUTE -> {
                marks.add(new Sketch.Route(points, colour, light.width + 0.4, light.opacity));
                points.forEach(stop -> marks.add(dot(stop, colour, 1 + 2 * light.width, ground)));
            }
        }
    }

    /** What shows that the mouse is on it. */
    static List<Sketch> outline(Marker marker, Ground ground) {
        var marks = new ArrayList<Sketch>();
        draw(marks, marker, 0xffffff, Light.PLAIN, ground);
        return marks;
    }

    private static void draw(List<Sketch> marks, Marker marker, int colour, Light light, Ground ground) {
        draw(
                marks,
                marker.shape(),
                marker.shape() == Marker.Shape.ROUTE ? Markers.line(marker) : marker.points(),
                marker.radius(),
                colour,
                light,
                ground);
    }

    static Sketch dot(Point point, int colour, double width, Ground ground) {
        return new Sketch.Dot(point.x(), ground.topAt(point.x(), point.z()), point.z(), colour, width);
    }

    private static Optional<Sketch> label(
            Marker marker, Light light, Ground ground, Table table, List<Overlay.Box> taken) {
        Point at = marker.shape() == Marker.Shape.ROUTE ? marker.points().getFirst() : Markers.middle(marker);
        double y = ground.topAt(at.x(), at.z());
        double half = 0.3 * LABEL_SIZE * marker.name().length() + 4;
        return table.onScreen(at.x(), y, at.z())
                .map(pixel -> table.box(
                        new Pointer(pixel.x - half, pixel.y - 1.5 * LABEL_SIZE, null, false, false),
                        new Pointer(pixel.x + half, pixel.y, null, false, false)))
                .filter(box -> overlap(box, new Overlay.Box(0, 0, 1, 1))
                        && taken.stream().noneMatch(other -> overlap(box, other)))
                .map(box -> {
                    taken.add(box);
                    int pale = (marker.colour().rgb() >> 1 & 0x7f7f7f) + (light == Light.DIM ? 0x686868 : 0x808080);
                    return new Sketch.Label(
                            marker.name(),
                            at.x(),
                            y,
                            at.z(),
                            light == Light.LIT ? 0xffffff : pale,
                            light == Light.DIM ? LABEL_SIZE - 1 : LABEL_SIZE);
                });
    }

    private static boolean overlap(Overlay.Box one, Overlay.Box other) {
        return one.x0() < other.x1() && other.x0() < one.x1() && one.y0() < other.y1() && other.y0() < one.y1();
    }

    /** The place under the mouse where markers are drawn, which over water is its surface and not its bed. */
    static @Nullable Point surface(Pointer pointer, Table table) {
        Ground ground = Ground.of(table.state().document().level());
        return pointer.ground() instanceof Point bed
                        && ground.topAt(bed.x(), bed.z()) > ground.heightAt(bed.x(), bed.z())
                ? MapEdge.onPlane(bed, ground.topAt(bed.x(), bed.z()), pointer, table)
                : pointer.ground();
    }

    /** The nearest whose outline, point or route the mouse is on. */
    static Optional<Marker> onEdge(Predicate<Marker> wanted, Pointer pointer, Table table) {
        Level level = table.state().document().level();
        if (!(surface(pointer, table) instanceof Point at)) {
            return Optional.empty();
        }
        double reach =
                GRAB_PIXELS * table.metresPerPixel(at.x(), Ground.of(level).topAt(at.x(), at.z()), at.z());
        return level.mission().markers().stream()
                .filter(marker -> wanted.test(marker)
                        && Markers.metresToEdge(marker, at)
                                <= (marker.shape() == Marker.Shape.POINT ? Math.max(0.7, reach) : reach))
                .min(Comparator.comparing((Marker marker) -> marker.shape().isRegion())
                        .thenComparingDouble(marker -> Markers.metresToEdge(marker, at)));
    }

    /** As {@link #onEdge}, or else the smallest region that the mouse is in. */
    static Optional<Marker> under(Predicate<Marker> wanted, Pointer pointer, Table table) {
        return onEdge(wanted, pointer, table)
                .or(() -> table.state().document().level().mission().markers().stream()
                        .filter(marker -> wanted.test(marker)
                                && surface(pointer, table) instanceof Point at
                                && Markers.holds(marker, at))
                        .min(Comparator.comparingDouble(Markers::area)));
    }
}
