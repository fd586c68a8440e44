package dev.sandtable.tool;

import dev.sandtable.arrange.Snapping;
import dev.sandtable.edit.State;
import dev.sandtable.edit.entity.EntityVerbs;
import dev.sandtable.edit.entity.GroupVerbs;
import dev.sandtable.ground.Footing;
import dev.sandtable.ground.Ground;
import dev.sandtable.history.Document;
import dev.sandtable.level.Entities;
import dev.sandtable.level.Entity;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Level;
import dev.sandtable.level.Point;
import dev.sandtable.nav.Land;
import dev.sandtable.render.Overlay;
import dev.sandtable.render.Sketch;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.LongSupplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Selects by click or box, and moves, turns or scales the selection by dragging it or its gizmo. */
public final class SelectTool implements Tool {
    /** Which of the gizmo's handles show. */
    public enum Mode {
        ALL,
        MOVE,
        ROTATE,
        SCALE
    }

    private sealed interface Phase {}

    private record Idle() implements Phase {}

    /** Pressed on an entity, a handle or both; a click until the mouse goes far enough. */
    private record Pressed(Pointer press, @Nullable EntityId id, Gizmo.@Nullable Handle handle) implements Phase {}

    private record Boxing(Pointer press) implements Phase {}

    /** @param result what the drag has done so far */
    private record Dragging(Drag drag, Optional<Drag.Result> result) implements Phase {}

    private record Click(EntityId id, long nanos) {}

    /** Kept while the selection and the document stay the same, since finding it visits all that is selected. */
    private record Pivot(Set<EntityId> selection, Document document, Entity nearest, Point centre, double height) {}

    private static final long DOUBLE_CLICK_NANOS = 400_000_000;
    /** A box that holds more stops lighting them up as it grows. */
    private static final int MOST_LIT = 3000;

    private static final int MOST_MARKED = 12;

    public final Setting<Mode> mode = new Setting<>(Mode.ALL);
    public final Setting<Snapping> snapping = Setting.of(Snapping.class);

    private final LongSupplier nanoClock;
    private Phase phase = new Idle();
    private @Nullable Click lastClick;
    private @Nullable Pivot pivot;
    private Gizmo.@Nullable Handle hovered;
    private boolean crowded;
    private String fault = "";

    public SelectTool() {
        this(System::nanoTime);
    }

    SelectTool(LongSupplier nanoClock) {
        this.nanoClock = nanoClock;
    }

    @Override
    public List<Setting<?>> settings() {
        return List.of(mode, snapping);
    }

    @Override
    public void again() {
        Setting.cycle(mode);
    }

    @Override
    public void on(Gesture gesture, Table table) {
        phase = switch (gesture) {
            case Gesture.Press(Pointer pointer) -> {
                crowded = false;
                var pressed = new Pressed(pointer, table.entityAt(pointer).orElse(null), handleAt(pointer, table));
                yield pressed.id() == null && pressed.handle() == null ? new Boxing(pointer) : pressed;
            }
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
        if (next instanceof Dragging(Drag drag, var last)) {
            Optional<Drag.Result> result = drag.to(pointer, snapping.get()).or(() -> last);
            result.map(Drag.Result::edit).ifPresent(table::preview);
            return new Dragging(drag, result);
        }
        return next;
    }

    private Phase grab(Pressed pressed, Table table) {
        State state = table.state();
        Set<EntityId> selection = state.selection();
        EntityId id = pressed.handle() == null ? pressed.id() : null;
        if (id != null && !selection.contains(id)) {
            selection = Set.copyOf(GroupVerbs.whole(state.document().level(), List.of(id)));
            table.run(new EntityVerbs.Select(List.copyOf(selection)));
        }
        Pivot centre = pivotOf(selection, state.document());
        if (centre == null) {
            return new Idle();
        }
        Entity held = Objects.requireNonNullElse(
                id == null ? null : state.document().level().entities().get(id), centre.nearest());
        return new Dragging(
                new Drag(
                        state.document(),
                        selection.stream().sorted().toList(),
                        held,
                        gizmo(centre, table),
                        pressed.handle(),
                        id == null ? pressed.press() : asPlaced(pressed.press(), held, table)),
                Optional.empty());
    }

    /** A press on a unit that has walked off counts as one on its entity, so that the entity comes to the pointer. */
    private static Pointer asPlaced(Pointer press, Entity held, Table table) {
        Point drawn = table.placeOf(held);
        return press.ground() instanceof Point at && !drawn.equals(held.position())
                ? new Pointer(
                        press.x(),
                        press.y(),
                        new Point(
                                Point.toMillimetre(at.x() - drawn.x() + held.x()),
                                Point.toMillimetre(at.z() - drawn.z() + held.z())),
                        press.shift(),
                        press.control())
                : press;
    }

    private void finish(Phase last, Pointer pointer, Table table) {
        boolean adding = pointer.shift() || pointer.control();
        Level level = table.state().document().level();
        var selection = new HashSet<>(adding ? table.state().selection() : Set.of());
        switch (last) {
            case Idle _ -> {}
            case Dragging dragging -> dragging.result().map(Drag.Result::edit).ifPresent(table::run);
            case Pressed(var _, EntityId id, var _)
            when id != null -> {
                long now = nanoClock.getAsLong();
                List<EntityId> group = GroupVerbs.whole(level, List.of(id));
                boolean selected = table.state().selection().containsAll(group);
                if (group.size() == 1
                        && lastClick != null
                        && lastClick.id().equals(id)
                        && now - lastClick.nanos() < DOUBLE_CLICK_NANOS) {
                    selection.addAll(likeInView(id, table));
                } else if (adding && selected) {
                    group.forEach(selection::remove);
                } else {
                    // A second click reaches into a group.
                    selection.addAll(selected ? List.of(id) : group);
                }
                lastClick = new Click(id, now);
                table.run(new EntityVerbs.Select(List.copyOf(selection)));
            }
            case Pressed _ -> {}
            case Boxing(Pointer press) -> {
                selection.addAll(
                        pointer.draggedFrom(press)
                                ? GroupVerbs.whole(level, table.entitiesIn(press, pointer))
                                : List.of());
                table.run(new EntityVerbs.Select(List.copyOf(selection)));
            }
        }
    }

    private static List<EntityId> likeInView(EntityId id, Table table) {
        Entities entities = table.state().document().level().entities();
        var corner = new Pointer(0, 0, null, false, false);
        Overlay.Box pixel = table.box(corner, new Pointer(1, 1, null, false, false));
        Function<EntityId, Optional<String>> type =
                other -> Optional.ofNullable(entities.get(other)).map(Entity::type);
        Optional<String> wanted = type.apply(id);
        return Stream.concat(
                        Stream.of(id),
                        table
                                .entitiesIn(corner, new Pointer(1 / pixel.x1(), 1 / pixel.y1(), null, false, false))
                                .stream())
                .filter(other -> type.apply(other).equals(wanted))
                .toList();
    }

    @SuppressWarnings("ReferenceEquality")
    private @Nullable Pivot pivotOf(Set<EntityId> selection, Document document) {
        if (pivot == null || pivot.selection() != selection || pivot.document() != document) {
            List<Entity> entities = selection.stream()
                    .map(document.level().entities()::get)
                    .filter(Objects::nonNull)
                    .filter(document.level().settings()::editable)
                    .toList();
            Point centre = EntityVerbs.centreOf(entities);
            pivot = entities.stream()
                    .min(Comparator.comparingDouble(
                            entity -> Math.abs(entity.x() - centre.x()) + Math.abs(entity.z() - centre.z())))
                    .map(nearest -> new Pivot(
                            selection,
                            document,
                            nearest,
                            centre,
                            Footing.of(document.level(), document.catalog()).heightOf(nearest)))
                    .orElse(null);
        }
        return pivot;
    }

    private static Gizmo gizmo(Pivot centre, Table table) {
        return new Gizmo(centre.centre().x(), centre.height(), centre.centre().z(), table);
    }

    private Optional<Gizmo> gizmo(Table table) {
        return Optional.ofNullable(
                        pivotOf(table.state().selection(), table.state().shown()))
                .map(centre -> gizmo(centre, table));
    }

    private Gizmo.@Nullable Handle handleAt(Pointer pointer, Table table) {
        return gizmo(table).flatMap(gizmo -> gizmo.handleAt(pointer, handles())).orElse(null);
    }

    private Set<Gizmo.Handle> handles() {
        return switch (mode.get()) {
            case ALL -> EnumSet.allOf(Gizmo.Handle.class);
            case MOVE -> EnumSet.range(Gizmo.Handle.EAST, Gizmo.Handle.SOUTH);
            case ROTATE -> EnumSet.of(Gizmo.Handle.RING);
            case SCALE -> EnumSet.of(Gizmo.Handle.SCALE);
        };
    }

    @Override
    public Overlay overlay(Overlay base, @Nullable Pointer pointer, Table table) {
        Overlay marked = base.plus(footprints(table.state()));
        if (phase instanceof Dragging(Drag drag, var result)) {
            Gizmo.Handle handle = drag.handle();
            return handle == null
                    ? marked
                    : marked.plus(gizmo(table).orElse(drag.gizmo()).sketches(Set.of(handle), handle))
                            .plus(result.map(Drag.Result::marks).orElse(List.of()));
        }
        if (pointer != null && phase instanceof Boxing(Pointer press) && pointer.draggedFrom(press)) {
            List<EntityId> boxed = crowded ? List.of() : table.entitiesIn(press, pointer);
            crowded |= boxed.size() > MOST_LIT;
            return marked.withBox(table.box(press, pointer))
                    .withHovered(values(boxed.stream().limit(MOST_LIT)));
        }
        hovered = pointer == null ? null : handleAt(pointer, table);
        marked = marked.plus(
                gizmo(table).map(gizmo -> gizmo.sketches(handles(), hovered)).orElse(List.of()));
        return pointer == null || hovered != null
                ? marked
                : marked.withHovered(values(table.entityAt(pointer).stream()));
    }

    private List<Sketch> footprints(State state) {
        fault = "";
        if (state.selection().size() > MOST_MARKED) {
            return List.of();
        }
        Document shown = state.shown();
        var marks = new ArrayList<Sketch>();
        for (EntityId id : state.selection()) {
            if (shown.level().entities().get(id) instanceof Entity entity) {
                if (state.selection().size() == 1) {
                    marks.addAll(FootprintMarks.of(shown, entity));
                }
                Siting siting = Siting.of(Land.of(shown.level(), shown.catalog()), entity, false);
                if (!siting.fits() || phase instanceof Dragging) {
                    marks.addAll(siting.marks(Ground.of(shown.level())));
                }
                fault = siting.fits() ? fault : siting.reason() + " · ";
            }
        }
        return marks;
    }

    private static Set<Long> values(Stream<EntityId> ids) {
        return ids.map(EntityId::value).collect(Collectors.toSet());
    }

    @Override
    public String hint() {
        return switch (phase) {
            case Dragging dragging ->
                dragging.result().map(result -> result.amount() + " · ").orElse("") + fault
                        + "Ctrl inverts snapping · Esc cancels";
            case Boxing _ -> "Shift adds to the selection · Esc cancels";
            case Idle _, Pressed _ ->
                hovered != null
                        ? hovered.hint + " · Ctrl inverts snapping"
                        : fault
                                + "Click or drag a box to select · Shift adds · double-click takes all of a type · drag a thing to move it";
        };
    }

    @Override
    public boolean busy() {
        return !(phase instanceof Idle);
    }
}
