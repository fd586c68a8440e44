package dev.sandtable.tool;

import dev.sandtable.api.Default;
import dev.sandtable.api.Doc;
import dev.sandtable.api.Range;
import dev.sandtable.edit.Edit;
import dev.sandtable.edit.check.SurveyVerbs;
import dev.sandtable.ground.Ground;
import dev.sandtable.level.Access;
import dev.sandtable.level.Point;
import dev.sandtable.render.Overlay;
import dev.sandtable.render.Sketch;
import dev.sandtable.survey.Chart;
import dev.sandtable.survey.MapReport;
import dev.sandtable.survey.Shade;
import dev.sandtable.survey.Walk;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Measures walks, and paints where units may walk and build whatever the ground is. */
public final class SurveyTool implements Tool {
    public enum Mode {
        RULER,
        WALKING,
        BUILDING,
        REPORT;

        public boolean paints() {
            return this == WALKING || this == BUILDING;
        }
    }

    public record Brush(
            @Doc("From the middle of the brush to its edge.") @Range(min = 0.75, max = 128, unit = "m") @Default("2")
            double radius) {}

    private static final int ROUTE = 0xffe03a;
    private static final int STRAIGHT = 0xffffff;
    private static final int NO_WAY = 0xf02d2d;
    private static final double GRIP_PIXELS = 12;

    public final Setting<Mode> mode = new Setting<>(Mode.RULER);
    public final Setting<Access> access = new Setting<>(Access.CLOSED);
    public final Setting<Brush> brush = Setting.of(Brush.class);
    /** The overlay, which stays on with any tool. */
    public final Setting<Chart> chart = new Setting<>(Chart.NONE);
    /** The unit type that the ruler and the overlays are for; empty for the smallest size. */
    public final Setting<String> unit = new Setting<>("");
    /** The ruler's two ends, or none. */
    public final Setting<List<Point>> ends = new Setting<>(List.of());
    /** The newest measure of the ruler. It comes from another thread, so it may lag behind the ends. */
    public final Setting<Optional<Walk>> walk = new Setting<>(Optional.empty());

    /** The newest map report, while that is the mode. It too comes from another thread. */
    public final Setting<Optional<MapReport>> report = new Setting<>(Optional.empty());

    private final List<Point> stroke = new ArrayList<>();
    private Access painting = Access.CLOSED;
    private List<Point> endsAtPress = List.of();
    private int heldEnd;
    private boolean down;

    public SurveyTool() {
        mode.listen(_ -> showPaint());
    }

    @Override
    public void on(Gesture gesture, Table table) {
        switch (gesture) {
            case Gesture.Press(Pointer pointer) -> {
                down = true;
                showPaint();
                stroke.clear();
                painting = accessWith(pointer);
                endsAtPress = ends.get();
                heldEnd = endUnder(pointer, table);
                drag(pointer, table);
            }
            case Gesture.Move(Pointer pointer) -> drag(pointer, table);
            case Gesture.Release(Pointer pointer) -> {
                drag(pointer, table);
                if (down && !stroke.isEmpty()) {
                    table.run(edit());
                }
                down = false;
            }
            case Gesture.Cancel _ -> {
                if (down) {
                    ends.set(endsAtPress);
                }
                table.discardPreview();
                down = false;
            }
        }
    }

    private void drag(Pointer pointer, Table table) {
        Point at = pointer.ground();
        if (!down || at == null) {
            return;
        }
        if (mode.get().paints()) {
            if (stroke.isEmpty() || at.distanceTo(stroke.getLast()) > 0.25) {
                stroke.add(at);
                table.preview(edit());
            }
        } else if (heldEnd < 0 || ends.get().isEmpty()) {
            heldEnd = 1;
            ends.set(List.of(at, at));
        } else {
            ends.set(
                    heldEnd == 0
                            ? List.of(at, ends.get().getLast())
                            : List.of(ends.get().getFirst(), at));
        }
    }

    private Edit edit() {
        return new SurveyVerbs.PaintAccess(
                List.copyOf(stroke),
                brush.get().radius(),
                mode.get() == Mode.WALKING ? painting : null,
                mode.get() == Mode.WALKING ? null : painting);
    }

    private Access accessWith(Pointer pointer) {
        return pointer.shift() ? Access.AUTO : access.get();
    }

    /** -1 for neither. After a click the ruler has no length, and the next press anywhere takes its far end. */
    private int endUnder(Pointer pointer, Table table) {
        List<Point> both = ends.get();
        if (!both.isEmpty() && both.getFirst().distanceTo(both.getLast()) < 0.5) {
            return 1;
        }
        Ground ground = Ground.of(table.state().document().level());
        return IntStream.range(0, both.size())
                .filter(end -> {
                    Point at = both.get(end);
                    return table.onScreen(at.x(), ground.heightAt(at.x(), at.z()), at.z())
                            .filter(seen -> seen.distance((float) pointer.x(), (float) pointer.y()) < GRIP_PIXELS)
                            .isPresent();
                })
                .max()
                .orElse(-1);
    }

    @Override
    public Overlay overlay(Overlay base, @Nullable Pointer pointer, Table table) {
        Ground ground = Ground.of(table.state().shown().level());
        Overlay ruled = base.plus(
                        report.get().map(found -> ReportMarks.of(found, ground)).orElse(List.of()))
                .plus(ruler(ground));
        if (!mode.get().paints() || pointer == null || !(pointer.ground() instanceof Point(double x, double z))) {
            return ruled;
        }
        int colour = switch (accessWith(pointer)) {
            case AUTO -> STRAIGHT;
            case OPEN -> Shade.PAINTED_OPEN.argb() & 0xffffff;
            case CLOSED -> Shade.PAINTED_CLOSED.argb() & 0xffffff;
        };
        return ruled.withBrush(
                new Overlay.Brush(x, z, brush.get().radius(), brush.get().radius(), colour));
    }

    private List<Sketch> ruler(Ground ground) {
        if (ends.get().isEmpty()) {
            return List.of();
        }
        boolean cutOff = walk.get().filter(found -> !found.reachable()).isPresent();
        var marks = new ArrayList<Sketch>();
        marks.add(new Sketch.Path(ends.get(), cutOff ? NO_WAY : STRAIGHT, cutOff ? 3 : 1));
        walk.get().filter(Walk::reachable).ifPresent(found -> marks.add(new Sketch.Path(found.route(), ROUTE, 3.5)));
        ends.get()
                .forEach(end -> marks.add(new Sketch.Dot(
                        end.x(), ground.heightAt(end.x(), end.z()), end.z(), cutOff ? NO_WAY : ROUTE, 11)));
        Point from = ends.get().getFirst();
        Point to = ends.get().getLast();
        if (from.distanceTo(to) >= 0.5) {
            String text = walk.get()
                    .filter(Walk::reachable)
                    .map(found -> String.format(Locale.ROOT, "%,.1f m on foot", found.metres()))
                    .orElse(String.format(Locale.ROOT, cutOff ? "%,.1f m, no way" : "%,.1f m", from.distanceTo(to)));
            marks.add(new Sketch.Label(
                    text, to.x(), ground.heightAt(to.x(), to.z()), to.z(), cutOff ? STRAIGHT : ROUTE, 16));
        }
        return marks;
    }

    /** What a brush paints can be seen only on an overlay. */
    private void showPaint() {
        if (mode.get() == Mode.BUILDING) {
            chart.set(Chart.BUILDABLE);
        } else if (mode.get() == Mode.WALKING && chart.get() != Chart.REACH) {
            chart.set(Chart.WALKABLE);
        }
    }

    @Override
    public String hint() {
        if (mode.get().paints()) {
            String what = mode.get() == Mode.WALKING ? "walking" : "building";
            return switch (access.get()) {
                        case AUTO -> "Drag to let the ground decide on " + what + " again";
                        case OPEN -> "Drag to open tiles to " + what + "  ·  Shift erases";
                        case CLOSED -> "Drag to close tiles to " + what + "  ·  Shift erases";
                    }
                    + "  ·  [ ] size";
        }
        return ends.get().isEmpty()
                ? "Drag, or click two points, to measure the walk between them  ·  O changes the overlay"
                : "Drag an end to move it, or elsewhere to measure again  ·  Esc clears the ruler";
    }

    @Override
    public boolean busy() {
        return down;
    }

    @Override
    public List<Setting<?>> settings() {
        return List.of(mode, access, brush, ends, walk, report);
    }

    @Override
    public boolean key(String name, Table table) {
        boolean clears = name.equals("ESCAPE") && !down && !ends.get().isEmpty();
        if (clears) {
            ends.set(List.of());
        }
        return clears;
    }

    @Override
    public void again() {
        if (!down) {
            Setting.cycle(mode);
        }
    }

    @Override
    public void scale(double factor) {
        brush.set(new Brush(Math.clamp(Math.rint(brush.get().radius() * factor * 10) / 10, 0.75, 128)));
    }
}
