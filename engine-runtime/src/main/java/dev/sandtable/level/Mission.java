package dev.sandtable.level;

import dev.sandtable.core.BadInput;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A level's triggers and what they name, immutable. Triggers are in their own order and all else in order of id.
 * Look-ups take constant time; where a merge has left two things of one name, the first is found.
 */
public final class Mission {
    /** Anything that a mission lists. */
    public sealed interface Item permits Marker, CameraPath, Variable, Trigger, Phrase {
        EntityId id();

        String name();

        default Value.Ref ref() {
            return new Value.Ref(
                    switch (this) {
                        case Marker _ -> Value.Ref.Kind.MARKER;
                        case CameraPath _ -> Value.Ref.Kind.CAMERA;
                        case Variable _ -> Value.Ref.Kind.VARIABLE;
                        case Trigger _ -> Value.Ref.Kind.TRIGGER;
                        case Phrase _ -> Value.Ref.Kind.PHRASE;
                    },
                    id());
        }
    }

    /** One item's change: added if {@code before} is null, removed if {@code after} is. */
    public record Change(
            EntityId id, @Nullable Item before, @Nullable Item after) {
        /** As it is now, or as it last was. */
        public Item item() {
            return Objects.requireNonNull(after != null ? after : before);
        }
    }

    public static final Mission EMPTY = new Mission(List.of(), List.of(), List.of(), List.of(), List.of());

    private final Shelf<Marker> markers;
    private final Shelf<CameraPath> cameras;
    private final Shelf<Variable> variables;
    private final Shelf<Trigger> triggers;
    private final Shelf<Phrase> phrases;

    public Mission(
            List<Marker> markers,
            List<CameraPath> cameras,
            List<Variable> variables,
            List<Trigger> triggers,
            List<Phrase> phrases) {
        this(
                new Shelf<>(Marker.class, Comparator.comparing(Marker::id), markers),
                new Shelf<>(CameraPath.class, Comparator.comparing(CameraPath::id), cameras),
                new Shelf<>(Variable.class, Comparator.comparing(Variable::id), variables),
                new Shelf<>(
                        Trigger.class, Comparator.comparingLong(Trigger::order).thenComparing(Trigger::id), triggers),
                new Shelf<>(Phrase.class, Comparator.comparing(Phrase::id), phrases));
    }

    private Mission(
            Shelf<Marker> markers,
            Shelf<CameraPath> cameras,
            Shelf<Variable> variables,
            Shelf<Trigger> triggers,
            Shelf<Phrase> phrases) {
        this.markers = markers;
        this.cameras = cameras;
        this.variables = variables;
        this.triggers = triggers;
        this.phrases = phrases;
    }

    public List<Marker> markers() {
        return markers.items();
    }

    public List<CameraPath> cameras() {
        return cameras.items();
    }

    /** The level's own, without triggers' locals and parameters. */
    public List<Variable> variables() {
        return variables.items();
    }

    public List<Trigger> triggers() {
        return triggers.items();
    }

    public List<Phrase> phrases() {
        return phrases.items();
    }

    public @Nullable Marker marker(EntityId id) {
        return markers.get(id);
    }

    public @Nullable Marker marker(String name) {
        return markers.named(name);
    }

    public @Nullable CameraPath camera(EntityId id) {
        return cameras.get(id);
    }

    public @Nullable CameraPath camera(String name) {
        return cameras.named(name);
    }

    public @Nullable Variable variable(EntityId id) {
        return variables.get(id);
    }

    public @Nullable Variable variable(String name) {
        return variables.named(name);
    }

    public @Nullable Trigger trigger(EntityId id) {
        return triggers.get(id);
    }

    public @Nullable Trigger trigger(String name) {
        return triggers.named(name);
    }

    public @Nullable Phrase phrase(EntityId id) {
        return phrases.get(id);
    }

    public @Nullable Phrase phrase(String name) {
        return phrases.named(name);
    }

    /** Null for an entity, which is not part of a mission. */
    public @Nullable Item get(Value.Ref ref) {
        return shelf(ref.kind()).get(ref.id());
    }

    public @Nullable Item named(Value.Ref.Kind kind, String name) {
        return shelf(kind).named(name);
    }

    public List<? extends Item> all(Value.Ref.Kind kind) {
        return shelf(kind).items();
    }

    public boolean isEmpty() {
        return equals(EMPTY);
    }

    /** Adds the item, or replaces the one of its id. Throws {@link BadInput} past a limit, or if a thing of another kind has that id. */
    public Mission with(Item item) {
        return with(List.of(item));
    }

    public Mission with(Collection<? extends Item> items) {
        items.forEach(MissionLimits::check);
        return edited(items, List.of());
    }

    public Mission without(EntityId id) {
        return without(List.of(id));
    }

    public Mission without(Collection<EntityId> ids) {
        return edited(List.of(), ids);
    }

    /** Changes each value in its triggers, at any depth, and each variable's initial one. */
    public Mission mapValues(UnaryOperator<Value> change) {
        return with(triggers().stream()
                        .map(trigger -> trigger.mapValues(change))
                        .toList())
                .with(variables().stream()
                        .map(variable -> variable.initial() instanceof Value value
                                ? variable.startingAt(change.apply(value))
                                : variable)
                        .toList());
    }

    /** The literal texts in its triggers and variables, which may be the names of types or the paths of files. */
    public Stream<String> texts() {
        return Stream.concat(
                        Stream.concat(
                                        variables().stream(),
                                        triggers().stream().flatMap(trigger -> trigger.variables().stream()))
                                .flatMap(variable -> Stream.ofNullable(variable.initial())),
                        triggers().stream()
                                .flatMap(trigger -> trigger.statements().stream())
                                .flatMap(block -> block.with().values().stream()))
                .flatMap(Mission::texts);
    }

    private static Stream<String> texts(Value value) {
        return value instanceof Value.Call call
                ? call.with().values().stream().flatMap(Mission::texts)
                : value instanceof Value.Literal(String text) ? Stream.of(text) : Stream.of();
    }

    /** Skips each kind of thing that the two versions share. */
    public List<Change> changedSince(Mission before) {
        var changes = new ArrayList<Change>();
        markers.changedSince(before.markers, changes);
        cameras.changedSince(before.cameras, changes);
        variables.changedSince(before.variables, changes);
        phrases.changedSince(before.phrases, changes);
        triggers.changedSince(before.triggers, changes);
        return changes;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other || (other instanceof Mission mission && lists().equals(mission.lists()));
    }

    @Override
    public int hashCode() {
        return lists().hashCode();
    }

    @Override
    public String toString() {
        return String.join("\n", MissionLines.write(this));
    }

    private List<List<? extends Item>> lists() {
        return List.of(markers(), cameras(), variables(), triggers(), phrases());
    }

    private Shelf<?> shelf(Value.Ref.Kind kind) {
        return switch (kind) {
            case ENTITY -> EMPTY.markers;
            case MARKER -> markers;
            case CAMERA -> cameras;
            case VARIABLE -> variables;
            case TRIGGER -> triggers;
            case PHRASE -> phrases;
        };
    }

    private Mission edited(Collection<? extends Item> put, Collection<EntityId> gone) {
        var next = new Mission(
                markers.edited(put, gone),
                cameras.edited(put, gone),
                variables.edited(put, gone),
                triggers.edited(put, gone),
                phrases.edited(put, gone));
        List<Shelf<?>> shelves = List.of(next.markers, next.cameras, next.variables, next.triggers, next.phrases);
        for (Item item : put) {
            if (shelves.stream().filter(shelf -> shelf.get(item.id()) != null).count() > 1) {
                throw new BadInput("", "two things would have the id " + item.id(), "Give one of them another id");
            }
        }
        return next;
    }
}
