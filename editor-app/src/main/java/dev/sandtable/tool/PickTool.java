package dev.sandtable.tool;

import dev.sandtable.arrange.Snapping;
import dev.sandtable.catalog.TypeEntry;
import dev.sandtable.edit.mission.RegionVerbs;
import dev.sandtable.ground.Ground;
import dev.sandtable.level.Entity;
import dev.sandtable.level.Level;
import dev.sandtable.level.Marker;
import dev.sandtable.level.Value;
import dev.sandtable.render.Overlay;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Borrows the mouse to ask for one entity, region, route or point. A region or route may be drawn on the spot. */
public final class PickTool implements Tool {
    /** Hears how the question ends. */
    public interface Asker {
        void picked(Value value);

        /** The answer is what this verb makes, once it has run. */
        void drew(RegionVerbs.Create verb);

        void cancelled();
    }

    private final Marker.@Nullable Shape shape;
    private final Setting<Snapping> snapping;
    private final Asker asker;
    private @Nullable Drafting draft;
    private @Nullable Pointer press;
    private String hovered = "";

    /** @param shape a rectangle for any region, a route or a point; null for an entity */
    public PickTool(Marker.@Nullable Shape shape, Setting<Snapping> snapping, Asker asker) {
        this.shape = shape;
        this.snapping = snapping;
        this.asker = asker;
    }

    public boolean suits(Marker marker) {
        return marker.shape() == shape
                || (shape == Marker.Shape.RECTANGLE && marker.shape().isRegion());
    }

    @Override
    public void on(Gesture gesture, Table table) {
        switch (gesture) {
            case Gesture.Press(Pointer pointer) -> press = pointer;
            case Gesture.Move(Pointer pointer) -> follow(pointer, table);
            case Gesture.Release(Pointer pointer) -> {
                follow(pointer, table);
                if (press != null) {
                    press = null;
                    release(pointer, table);
                }
            }
            case Gesture.Cancel _ -> {
                press = null;
                draft = null;
            }
        }
    }

    private void follow(Pointer pointer, Table table) {
        if (draft == null && shape == Marker.Shape.RECTANGLE && press != null && pointer.draggedFrom(press)) {
            Marker.Shape drawn = press.shift() ? Marker.Shape.CIRCLE : shape;
            draft = Drafting.place(press, snapping.get(), table)
                    .map(at -> new Drafting(drawn, at))
                    .orElse(null);
        }
        if (draft != null) {
            Drafting.place(pointer, snapping.get(), table).ifPresent(draft::moveTo);
        }
    }

    private void release(Pointer pointer, Table table) {
        Optional<Value> value = draft == null ? valueAt(pointer, table) : Optional.empty();
        if (draft == null && value.isEmpty() && shape == Marker.Shape.ROUTE) {
            draft = Drafting.place(pointer, snapping.get(), table)
                    .map(at -> new Drafting(Marker.Shape.ROUTE, at))
                    .orElse(null);
        }
        if (draft instanceof Drafting drawn) {
            draft = drawn.isClicked() ? drawn : null;
            drawn.release(pointer, table).ifPresent(asker::drew);
        }
        value.ifPresent(asker::picked);
    }

    private Optional<Value> valueAt(Pointer pointer, Table table) {
        if (shape == null) {
            return table.entityAt(pointer).map(id -> new Value.Ref(Value.Ref.Kind.ENTITY, id));
        }
        return MarkerMarks.under(this::suits, pointer, table)
                .<Value>map(Marker::ref)
                .or(() -> Drafting.place(pointer, snapping.get(), table)
                        .filter(_ -> shape == Marker.Shape.POINT)
                        .map(at -> new Value.At(at.x(), at.z())));
    }

    @Override
    public boolean key(String name, Table table) {
        if (draft == null && name.equals("ESCAPE")) {
            asker.cancelled();
        } else if (draft != null && press == null && name.equals("ENTER")) {
            draft.finish(false, table).ifPresent(asker::drew);
        } else if (name.equals("BACK_SPACE") || name.equals("DELETE")) {
            draft = draft != null && draft.back() ? draft : null;
        } else {
            return false;
        }
        return true;
    }

    @Override
    public Overlay overlay(Overlay base, @Nullable Pointer pointer, Table table) {
        Level level = table.state().document().level();
        Value value = pointer == null || draft != null
                ? null
                : valueAt(pointer, table).orElse(null);
        hovered = "";
        if (draft != null) {
            return base.plus(draft.marks(table));
        } else if (value instanceof Value.At(double x, double z)) {
            hovered = String.format(Locale.ROOT, "%.1f, %.1f", x, z);
            return base.withBrush(new Overlay.Brush(x, z, 0.15, 0.7, 0xffffff));
        } else if (value instanceof Value.Ref ref && level.mission().get(ref) instanceof Marker marker) {
            hovered = marker.name();
            return base.plus(MarkerMarks.outline(marker, Ground.of(level)));
        } else if (value instanceof Value.Ref ref && level.entities().get(ref.id()) instanceof Entity entity) {
            hovered = entity.name().isBlank() ? TypeEntry.title(entity.type()) : entity.name();
            return base.withHovered(Set.of(ref.id().value()));
        }
        return base;
    }

    /** What is asked for, and how to give it. */
    public String question() {
        return switch (shape) {
                    case null -> "Click a unit or building";
                    case POINT -> "Click a point, or any place on the ground";
                    case ROUTE -> "Click a route, or click out the stops of a new one";
                    case RECTANGLE, CIRCLE, POLYGON -> "Click a region, or drag out a new one (Shift for a circle)";
                }
                + " · Esc cancels";
    }

    @Override
    public String hint() {
        return draft != null
                ? draft.hint()
                : hovered.isEmpty() ? question() : "Click to pick " + hovered + " · Esc cancels";
    }

    @Override
    public boolean busy() {
        return press != null || draft != null;
    }
}
