package dev.sandtable.tool;

import dev.sandtable.arrange.Snapping;
import dev.sandtable.core.Problem;
import dev.sandtable.edit.Edit;
import dev.sandtable.edit.mission.RegionVerbs;
import dev.sandtable.ground.Ground;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Level;
import dev.sandtable.level.Marker;
import dev.sandtable.level.Markers;
import dev.sandtable.level.Point;
import dev.sandtable.render.Overlay;
import dev.sandtable.render.Sketch;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Draws, selects and reshapes regions, points and patrol routes. */
public final class RegionTool implements Tool {
    public enum Mode {
        SELECT(null, "Click a region, point or route to select it · Drag moves it"),
        RECTANGLE(Marker.Shape.RECTANGLE, "Drag from one corner to the other"),
        CIRCLE(Marker.Shape.CIRCLE, "Drag from the centre outwards"),
        POLYGON(Marker.Shape.POLYGON, "Click each corner, then press Enter"),
        POINT(Marker.Shape.POINT, "Click to put down a point"),
        ROUTE(Marker.Shape.ROUTE, "Click each stop of a patrol, then press Enter");

        private final Marker.@Nullable Shape shape;
        private final String hint;

        Mode(Marker.@Nullable Shape shape, String hint) {
            this.shape = shape;
            this.hint = hint;
        }

        public String hint() {
            return hint;
        }
    }

    /** @param handle null when the whole marker is held */
    private record Hold(Marker marker, @Nullable MarkerHandle handle, Pointer press) {}

    public final Setting<Mode> mode = new Setting<>(Mode.RECTANGLE);
    public final Setting<Optional<EntityId>> selected = new Setting<>(Optional.empty());

    private final Setting<Snapping> snapping;
    private @Nullable Drafting draft;
    private @Nullable Hold hold;
    private @Nullable Pointer press;

    /** The last good result of the drag, and its size in words. */
    private @Nullable Edit dragged;

    private String amount = "";

    /** What a press would take hold of now. */
    private @Nullable Hold hover;

    public RegionTool(Setting<Snapping> snapping) {
        this.snapping = snapping;
        mode.listen(_ -> draft = null);
    }

    public Optional<Marker> chosen(Level level) {
        return selected.get().map(id -> level.mission().marker(id));
    }

    @Override
    public List<Setting<?>> settings() {
        return List.of(mode, selected);
    }

    @Override
    public void again() {
        Setting.cycle(mode);
    }

    @Override
    public void on(Gesture gesture, Table table) {
        switch (gesture) {
            case Gesture.Press(Pointer pointer) -> press(pointer, table);
            case Gesture.Move(Pointer pointer) -> follow(pointer, table);
            case Gesture.Release(Pointer pointer) -> {
                follow(pointer, table);
                if (press != null) {
                    release(pointer, pointer.draggedFrom(press), table);
                }
                letGo();
            }
            case Gesture.Cancel _ -> {
                table.discardPreview();
                draft = null;
                letGo();
            }
        }
    }

    private void letGo() {
        press = null;
        hold = null;
        dragged = null;
        amount = "";
    }

    private void press(Pointer pointer, Table table) {
        press = pointer;
        hold = draft == null ? holdAt(pointer, table).orElse(null) : null;
        if (hold != null) {
            selected.set(Optional.of(hold.marker().id()));
        } else if (draft == null && mode.get().shape instanceof Marker.Shape shape) {
            draft = Drafting.place(pointer, snapping.get(), table)
                    .map(at -> new Drafting(shape, at))
                    .orElse(null);
        }
    }

    /** While a shape is in hand, only outlines and the selected region take the mouse, so that one can be drawn within another. */
    private Optional<Hold> holdAt(Pointer pointer, Table table) {
        if (pointer.shift() && mode.get() != Mode.SELECT) {
            return Optional.empty();
        }
        Optional<Marker> chosen = chosen(table.state().document().level());
        return chosen.flatMap(marker ->
                        MarkerHandle.under(marker, pointer, table).map(handle -> new Hold(marker, handle, pointer)))
                .or(() -> (mode.get() == Mode.SELECT
                                ? MarkerMarks.under(_ -> true, pointer, table)
                                : MarkerMarks.onEdge(marker -> marker.shape() == mode.get().shape, pointer, table)
                                        .or(() -> chosen.filter(marker -> marker.shape() == mode.get().shape
                                                && MarkerMarks.surface(pointer, table) instanceof Point at
                                                && Markers.holds(marker, at))))
                        .map(marker -> new Hold(marker, null, pointer)));
    }

    private void follow(Pointer pointer, Table table) {
        Point at = Drafting.place(pointer, snapping.get(), table).orElse(null);
        if (at != null && draft != null) {
            draft.moveTo(at);
        } else if (at != null && hold != null && (dragged != null || pointer.draggedFrom(hold.press()))) {
            Optional<Edit> edit = hold.handle() instanceof MarkerHandle handle
                    ? reshaped(hold.marker(), handle, at, table)
                    : moved(hold, pointer, table);
            if (edit.isPresent() && !edit.get().equals(dragged)) {
                dragged = edit.get();
                table.preview(dragged);
            }
        }
    }

    private Optional<Edit> reshaped(Marker marker, MarkerHandle handle, Point to, Table table) {
        double radius = handle.kind() == MarkerHandle.Kind.RADIUS
                ? Snapping.round(to.distanceTo(marker.points().getFirst()), 0.01)
                : 0;
        List<Point> points = Markers.tidied(marker.shape(), handle.points(marker, to));
        Optional<Problem> flaw = Markers.flaw(
                marker.shape(), points, radius, table.state().document().level().size());
        amount = flaw.map(problem -> "Not there: " + problem.cause())
                .orElseGet(() -> Drafting.size(marker.shape(), points, radius));
        return flaw.isPresent()
                ? Optional.empty()
                : Optional.of(new RegionVerbs.Reshape(marker.id().toString(), points, radius));
    }

    private Optional<Edit> moved(Hold held, Pointer pointer, Table table) {
        if (!(MarkerMarks.surface(held.press(), table) instanceof Point from
                && MarkerMarks.surface(pointer, table) instanceof Point to)) {
            return Optional.empty();
        }
        Point first = held.marker().points().getFirst();
        Point wanted = snapping.get()
                .inverted(pointer.control())
                .point(new Point(
                        Snapping.round(first.x() + to.x() - from.x(), 0.01),
                        Snapping.round(first.z() + to.z() - from.z(), 0.01)));
        Point step = Markers.stepWithin(
                held.marker().points(),
                wanted.x() - first.x(),
                wanted.z() - first.z(),
                table.state().document().level().size());
        amount = String.format(Locale.ROOT, "Moved %.1f m", Math.hypot(step.x(), step.z()));
        return Optional.of(new RegionVerbs.Move(held.marker().id().toString(), step.x(), step.z()));
    }

    private void release(Pointer pointer, boolean far, Table table) {
        if (dragged != null) {
            table.run(dragged);
        } else if (draft != null && (far || draft.isClicked() || mode.get() == Mode.POINT)) {
            Drafting drawn = draft;
            draft = drawn.isClicked() ? drawn : null;
            drawn.release(pointer, table).ifPresent(verb -> create(verb, table));
        } else if (hold == null) {
            draft = null;
            selected.set(MarkerMarks.under(_ -> true, pointer, table).map(Marker::id));
        }
    }

    private void create(RegionVerbs.Create verb, Table table) {
        draft = null;
        table.run(verb);
        selected.set(Optional.ofNullable(verb.id()));
    }

    @Override
    public boolean key(String name, Table table) {
        Marker chosen = chosen(table.state().document().level()).orElse(null);
        boolean deletes = name.equals("DELETE") || name.equals("BACK_SPACE");
        if (press != null) {
            return deletes;
        } else if (draft != null && name.equals("ENTER")) {
            draft.finish(false, table).ifPresent(verb -> create(verb, table));
        } else if (draft != null && deletes) {
            draft = draft.back() ? draft : null;
        } else if (chosen != null && deletes) {
            delete(chosen, table);
        } else if (draft == null && chosen != null && name.equals("ESCAPE")) {
            selected.set(Optional.empty());
        } else {
            return false;
        }
        return true;
    }

    /** The point under the mouse if the shape can spare it, or else the whole marker. */
    private void delete(Marker marker, Table table) {
        if (hover != null && hover.marker().equals(marker) && spare(hover) instanceof MarkerHandle handle) {
            var points = new ArrayList<>(marker.points());
            points.remove(handle.index());
            table.run(new RegionVerbs.Reshape(marker.id().toString(), points, null));
        } else {
            table.run(new RegionVerbs.Delete(marker.id().toString()));
            selected.set(Optional.empty());
        }
    }

    private static @Nullable MarkerHandle spare(Hold held) {
        Marker marker = held.marker();
        return held.handle() instanceof MarkerHandle handle
                        && handle.kind() == MarkerHandle.Kind.CORNER
                        && marker.points().size() > (marker.shape() == Marker.Shape.POLYGON ? 3 : 2)
                ? handle
                : null;
    }

    @Override
    public Overlay overlay(Overlay base, @Nullable Pointer pointer, Table table) {
        hover = pointer == null || busy() ? null : holdAt(pointer, table).orElse(null);
        if (draft != null) {
            return base.plus(draft.marks(table));
        }
        Level level = table.state().shown().level();
        Ground ground = Ground.of(level);
        var marks = new ArrayList<Sketch>();
        if (hover != null && !selected.get().equals(Optional.of(hover.marker().id()))) {
            marks.addAll(MarkerMarks.outline(hover.marker(), ground));
        }
        for (MarkerHandle handle : chosen(level).map(MarkerHandle::of).orElse(List.of())) {
            boolean hot = hover != null && handle.equals(hover.handle());
            boolean between = handle.kind() == MarkerHandle.Kind.BETWEEN;
            marks.add(MarkerMarks.dot(
                    handle.at(), hot || between ? 0xffffff : 0xffc83d, (between ? 6 : 10) + (hot ? 4 : 0), ground));
        }
        return base.plus(marks);
    }

    @Override
    public String hint() {
        if (draft != null) {
            return draft.hint();
        } else if (!amount.isEmpty()) {
            return amount + " · Ctrl inverts snapping · Esc cancels";
        } else if (hover != null && hover.handle() instanceof MarkerHandle handle) {
            return switch (handle.kind()) {
                case CORNER -> "Drag to move this point" + (spare(hover) != null ? " · Delete removes it" : "");
                case RADIUS -> "Drag to change the radius";
                case BETWEEN -> "Drag to add a point here";
            };
        } else if (hover != null) {
            return "Click to select " + hover.marker().name() + " · Drag moves it"
                    + (mode.get() == Mode.SELECT ? "" : " · Shift draws here instead");
        }
        return mode.get().hint
                + (selected.get().isPresent() ? " · Ctrl+D duplicates · Delete removes · Esc deselects" : "");
    }

    @Override
    public boolean busy() {
        return press != null || draft != null;
    }
}
