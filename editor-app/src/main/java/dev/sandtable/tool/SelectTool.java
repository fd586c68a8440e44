package dev.sandtable.tool;

import dev.sandtable.edit.Edit;
import dev.sandtable.edit.EntityVerbs;
import dev.sandtable.level.Entity;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Point;
import dev.sandtable.render.Overlay;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Selects by click or box, and moves or turns the selection by dragging it. */
public final class SelectTool implements Tool {
    private sealed interface Phase {}

    private record Idle() implements Phase {}

    /** Pressed on an entity; a click until the mouse goes far enough. */
    private record Pressed(Pointer press, EntityId id) implements Phase {}

    private record Boxing(Pointer press) implements Phase {}

    /** @param edit what the drag has done so far */
    private record Dragging(Function<Pointer, Optional<Edit>> drag, Optional<Edit> edit) implements Phase {}

    private static final double DEGREES_PER_PIXEL = 0.75;
    private static final double SNAP_DEGREES = 15;

    private Phase phase = new Idle();

    @Override
    public void on(Gesture gesture, Table table) {
        phase = switch (gesture) {
            case Gesture.Press(Pointer pointer) ->
                table.entityAt(pointer)
                        .<Phase>map(id -> new Pressed(pointer, id))
                        .orElse(new Boxing(pointer));
            case Gesture.Move(Pointer pointer) -> moved(pointer, table);
            case Gesture.Release(Pointer pointer) -> {
                finish(moved(pointer, table), pointer, table);
                yield new Idle();
            }
            case Gesture.Cancel _ -> {
                table.discardPreview();
                yield new Idle();
            }
        };
    }

    private Phase moved(Pointer pointer, Table table) {
        Phase next =
                phase instanceof Pressed pressed && pointer.draggedFrom(pressed.press()) ? grab(pressed, table) : phase;
        if (next instanceof Dragging(var drag, var last)) {
            Optional<Edit> edit = drag.apply(pointer).or(() -> last);
            edit.ifPresent(table::preview);
            return new Dragging(drag, edit);
        }
        return next;
    }

    private static Dragging grab(Pressed pressed, Table table) {
        Pointer press = pressed.press();
        boolean selected = table.state().selection().contains(pressed.id());
        List<EntityId> ids = selected ? table.state().selectedIds() : List.of(pressed.id());
        if (!selected) {
            table.run(new EntityVerbs.Select(ids));
        }
        if (press.shift()) {
            return new Dragging(
                    pointer -> {
                        double step = pointer.control() ? SNAP_DEGREES : 1;
                        return Optional.of(new EntityVerbs.Rotate(
                                ids, Math.rint((pointer.x() - press.x()) * DEGREES_PER_PIXEL / step) * step));
                    },
                    Optional.empty());
        }
        Entity held = table.state().document().level().entities().get(pressed.id());
        return new Dragging(
                pointer -> {
                    if (held == null || !(pointer.ground() instanceof Point to)) {
                        return Optional.empty();
                    }
                    Point from = Objects.requireNonNullElse(press.ground(), new Point(held.x(), held.z()));
                    double x = held.x() + to.x() - from.x();
                    double z = held.z() + to.z() - from.z();
                    return Optional.of(new EntityVerbs.Move(
                            ids,
                            (pointer.control() ? Math.rint(x) : x) - held.x(),
                            (pointer.control() ? Math.rint(z) : z) - held.z()));
                },
                Optional.empty());
    }

    private static void finish(Phase last, Pointer pointer, Table table) {
        boolean adding = pointer.shift() || pointer.control();
        var selection = new TreeSet<>(adding ? table.state().selection() : Set.of());
        switch (last) {
            case Idle _ -> {}
            case Dragging dragging -> dragging.edit().ifPresent(table::run);
            case Pressed(var _, EntityId id) -> {
                if (!selection.remove(id)) {
                    selection.add(id);
                }
                table.run(new EntityVerbs.Select(List.copyOf(selection)));
            }
            case Boxing(Pointer press) -> {
                selection.addAll(pointer.draggedFrom(press) ? table.entitiesIn(press, pointer) : List.of());
                table.run(new EntityVerbs.Select(List.copyOf(selection)));
            }
        }
    }

    @Override
    public Overlay overlay(Overlay base, @Nullable Pointer pointer, Table table) {
        if (pointer == null) {
            return base;
        }
        return switch (phase) {
            case Idle _ -> base.withHovered(values(table.entityAt(pointer).stream()));
            case Boxing(Pointer press)
            when pointer.draggedFrom(press) ->
                base.withBox(table.box(press, pointer)).withHovered(values(table.entitiesIn(press, pointer).stream()));
            case Boxing _, Pressed _, Dragging _ -> base;
        };
    }

    private static Set<Long> values(Stream<EntityId> ids) {
        return ids.map(EntityId::value).collect(Collectors.toSet());
    }

    @Override
    public String hint() {
        return switch (phase) {
            case Dragging _ -> "Ctrl snaps · Esc cancels";
            case Boxing _ -> "Shift adds to the selection · Esc cancels";
            case Idle _, Pressed _ ->
                "Click or drag a box to select · Shift adds · drag a thing to move it, with Shift to turn it";
        };
    }

    @Override
    public boolean busy() {
        return !(phase instanceof Idle);
    }
}
