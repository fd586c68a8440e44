package dev.sandtable.tool;

import dev.sandtable.catalog.Catalog;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Schema;
import dev.sandtable.edit.Edit;
import dev.sandtable.edit.terrain.SplineVerbs;
import dev.sandtable.history.Document;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Level;
import dev.sandtable.level.Point;
import dev.sandtable.level.Spline;
import dev.sandtable.render.Overlay;
import dev.sandtable.render.Sketch;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Draws and edits roads, rivers and walls. */
public final class PathTool implements Tool {
    private sealed interface Phase {}

    private record Idle() implements Phase {}

    /** {@code tip} follows the pointer beyond the last point. {@code press} is null while the button is up. */
    private record Drawing(
            EntityId id,
            List<Point> points,
            @Nullable Point tip,
            @Nullable Pointer press) implements Phase {}

    private record Dragging(PathDrag drag) implements Phase {}

    public final Setting<Spline.Kind> kind = new Setting<>(Spline.Kind.ROAD);
    public final Setting<Optional<EntityId>> selected = new Setting<>(Optional.empty());
    /** What the next of each kind is like, where that is no longer the usual. */
    public final Setting<Map<Spline.Kind, Spline>> styles = new Setting<>(Map.of());

    private final PathHandles handles = new PathHandles();
    private Phase phase = new Idle();
    /** The last that it was used on, for the keys that come without one. */
    private @Nullable Table lastTable;

    public PathTool() {
        kind.listen(_ -> selected.set(Optional.empty()));
    }

    /** The selected spline, if the level still has it. */
    public Optional<Spline> chosen(Level level) {
        return selected.get()
                .flatMap(id -> level.terrain().splines().stream()
                        .filter(spline -> spline.id().equals(id))
                        .findFirst());
    }

    /** What it would draw now, with no points. */
    public Spline next(Catalog catalog) {
        Spline style = styles.get().get(kind.get());
        return style != null ? style : SplineVerbs.usual(kind.get(), catalog);
    }

    /** The next of this spline's kind will be like it. */
    public void drawLike(Spline spline) {
        var next = new HashMap<>(styles.get());
        next.put(spline.kind(), spline.through(List.of()));
        styles.set(Map.copyOf(next));
    }

    @Override
    public List<Setting<?>> settings() {
        return List.of(kind, selected, styles);
    }

    @Override
    public void again() {
        Setting.cycle(kind);
        showDrawing();
    }

    @Override
    public void scale(double factor) {
        if (lastTable instanceof Table table && !(phase instanceof Dragging)) {
            Document document = table.state().document();
            Optional<Spline> chosen = chosen(document.level());
            Spline spline = chosen.orElseGet(() -> next(document.catalog()));
            double width =
                    spline.width() + Math.copySign(Math.max(0.1, Math.abs(spline.width() * (factor - 1))), factor - 1);
            Fields change = Fields.of("width", Math.clamp(Math.rint(width * 10) / 10, 0.5, 64));
            drawLike(SplineVerbs.styled(spline, change, document.catalog()));
            chosen.ifPresentOrElse(_ -> table.run(new SplineVerbs.SetFields(spline.id(), change)), this::showDrawing);
        }
    }

    @Override
    public void on(Gesture gesture, Table table) {
        lastTable = table;
        if (gesture instanceof Gesture.Cancel) {
            // Reaching for the page or another tool keeps what has been clicked out. Escape comes as a key.
            phase = phase instanceof Drawing drawing && drawing.press == null
                    ? finish(drawing.id, drawing.points, table)
                    : abandon(table);
            return;
        }
        phase = switch (phase) {
            case Idle _ -> gesture instanceof Gesture.Press(Pointer pointer) ? press(pointer, table) : phase;
            case Drawing drawing -> draw(drawing, gesture, table);
            case Dragging(PathDrag drag) -> {
                if (gesture instanceof Gesture.Move(Pointer pointer)) {
                    drag.moveTo(pointer, table);
                    yield phase;
                }
                drag.release(table);
                yield new Idle();
            }
        };
        showDrawing();
    }

    @Override
    public boolean key(String name, Table table) {
        boolean deletes = name.equals("DELETE") || name.equals("BACK_SPACE");
        Optional<Spline> chosen = chosen(table.state().document().level());
        if (busy() && name.equals("ESCAPE")) {
            phase = abandon(table);
        } else if (phase instanceof Drawing drawing && name.equals("ENTER")) {
            phase = finish(drawing.id, drawing.points, table);
        } else if (phase instanceof Drawing(EntityId id, List<Point> points, Point tip, var _) && deletes) {
            phase = points.size() == 1
                    ? abandon(table)
                    : new Drawing(id, points.subList(0, points.size() - 1), tip, null);
            showDrawing();
        } else if (phase instanceof Idle && chosen.isPresent() && (deletes || name.equals("ESCAPE"))) {
            if (deletes) {
                table.run(new SplineVerbs.Delete(chosen.get().id()));
            }
            selected.set(Optional.empty());
        } else {
            return false;
        }
        return true;
    }

    private Phase press(Pointer pointer, Table table) {
        Level level = table.state().document().level();
        Point at = pointer.ground();
        if (!pointer.shift() && chosen(level).orElse(null) instanceof Spline spline) {
            int point = PathHandles.pointAt(spline.points(), pointer, table);
            if (point >= 0 && pointer.control()) {
                table.run(PathDrag.without(spline, point));
                return new Idle();
            }
            Optional<PathDrag> drag = PathDrag.ofPoint(spline, pointer, table);
            if (drag.isPresent()) {
                return new Dragging(drag.get());
            }
        }
        Optional<Spline> under = pointer.shift() ? Optional.empty() : handles.splineAt(pointer, table);
        under.ifPresent(spline -> kind.set(spline.kind()));
        selected.set(under.map(Spline::id));
        if (under.isPresent()) {
            return new Dragging(PathDrag.ofAll(under.get(), pointer));
        }
        return at == null
                ? new Idle()
                : new Drawing(EntityId.random(), List.of(snapped(at, pointer, table)), null, pointer);
    }

    /** A click adds a point, and one on the last or the first point ends the line. A drag draws it freehand. */
    private Phase draw(Drawing drawing, Gesture gesture, Table table) {
        List<Point> points = drawing.points;
        return switch (gesture) {
            case Gesture.Press(Pointer pointer)
            when pointer.ground() instanceof Point at -> {
                int on = PathHandles.pointAt(points, pointer, table);
                if (on == points.size() - 1) {
                    yield on == 0 ? drawing : finish(drawing.id, points, table);
                }
                yield on == 0 && points.size() > 2
                        ? finish(drawing.id, plus(points, points.getFirst()), table)
                        : new Drawing(drawing.id, plus(points, snapped(at, pointer, table)), null, pointer);
            }
            case Gesture.Move(Pointer pointer)
            when pointer.ground() instanceof Point at -> {
                double stride =
                        Math.max(6, 2 * next(table.state().document().catalog()).width());
                if (drawing.press != null
                        && pointer.draggedFrom(drawing.press)
                        && at.distanceTo(points.getLast()) >= stride) {
                    yield new Drawing(drawing.id, plus(points, at), null, drawing.press);
                }
                int on = PathHandles.pointAt(points, pointer, table);
                Point tip = on == points.size() - 1
                        ? null
                        : on == 0 && points.size() > 2 ? points.getFirst() : snapped(at, pointer, table);
                yield new Drawing(drawing.id, points, tip, drawing.press);
            }
            case Gesture.Release(Pointer pointer) -> {
                boolean stroke = drawing.press != null
                        && points.size() > 1
                        && PathHandles.pointAt(points.subList(0, 1), drawing.press, table) == 0
                        && pointer.draggedFrom(drawing.press);
                yield stroke
                        ? finish(drawing.id, plus(points, drawing.tip), table)
                        : new Drawing(drawing.id, points, drawing.tip, null);
            }
            default -> drawing;
        };
    }

    private Phase finish(EntityId id, List<Point> points, Table table) {
        if (points.size() < 2) {
            return abandon(table);
        }
        table.run(added(id, points, table));
        selected.set(Optional.of(id));
        return new Idle();
    }

    private static Phase abandon(Table table) {
        table.discardPreview();
        return new Idle();
    }

    private void showDrawing() {
        if (phase instanceof Drawing drawing && lastTable instanceof Table table) {
            List<Point> points = plus(drawing.points, drawing.tip);
            if (points.size() > 1) {
                table.preview(added(drawing.id, points, table));
            } else {
                table.discardPreview();
            }
        }
    }

    private Edit added(EntityId id, List<Point> points, Table table) {
        Spline style = next(table.state().document().catalog());
        Fields fields = Schema.full(style).with("id", null);
        for (String unknown : style.rest().asMap().keySet()) {
            fields = fields.with(unknown, null);
        }
        return new SplineVerbs.Add(style.kind(), points, fields, id);
    }

    /** Onto a point of another spline, so that they meet. */
    private static Point snapped(Point at, Pointer pointer, Table table) {
        List<Point> others = table.state().document().level().terrain().splines().stream()
                .flatMap(spline -> spline.points().stream())
                .toList();
        int on = PathHandles.pointAt(others, pointer, table);
        return on < 0 ? at : others.get(on);
    }

    private static List<Point> plus(List<Point> points, @Nullable Point more) {
        return Stream.concat(points.stream(), Stream.ofNullable(more)).toList();
    }

    @Override
    public Overlay overlay(Overlay base, @Nullable Pointer pointer, Table table) {
        Document shown = table.state().shown();
        int size = shown.level().size();
        if (phase instanceof Drawing drawing) {
            return base.plus(PathHandles.marks(
                    next(shown.catalog()).through(plus(drawing.points, drawing.tip)), false, null, table));
        }
        var marks = new ArrayList<Sketch>();
        Optional<Spline> chosen = chosen(shown.level());
        boolean idle = phase instanceof Idle;
        Optional<Spline> under =
                idle && pointer != null && !pointer.shift() ? handles.splineAt(pointer, table) : Optional.empty();
        shown.level().terrain().splines().stream()
                .filter(spline -> !chosen.equals(Optional.of(spline))
                        && (under.equals(Optional.of(spline))
                                || (spline.ground().isEmpty() && spline.prop().isEmpty())))
                .forEach(spline -> marks.add(PathHandles.line(spline, size)));
        chosen.ifPresent(spline -> marks.addAll(PathHandles.marks(spline, idle, idle ? pointer : null, table)));
        if (idle && under.isEmpty() && pointer != null && pointer.ground() instanceof Point(double x, double z)) {
            double half = next(shown.catalog()).width() / 2;
            return base.plus(marks).withBrush(new Overlay.Brush(x, z, half, half, 0xffffff));
        }
        return base.plus(marks);
    }

    @Override
    public String hint() {
        return switch (phase) {
            case Drawing _ ->
                "Click to add a point · Enter or a double click finishes · Backspace takes a point back · [ and ] set the width · Esc cancels";
            case Dragging _ -> "Esc cancels";
            case Idle _ ->
                lastTable instanceof Table table
                                && chosen(table.state().shown().level()).isPresent()
                        ? "Drag a point or the whole line · A white dot adds a point · Ctrl+click removes a point, or extends an end · Delete removes all of it"
                        : "Click or drag to draw a " + Schema.plain(kind.get())
                                + " · Click a path to edit it · Shift+click starts on top of one";
        };
    }

    @Override
    public boolean busy() {
        return !(phase instanceof Idle);
    }
}
