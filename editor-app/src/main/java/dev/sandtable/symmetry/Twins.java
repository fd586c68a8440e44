package dev.sandtable.symmetry;

import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Schema;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Level;
import dev.sandtable.level.Turn;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Makes the twins of changed things follow them. Twins are found by where they stand, so they need no stored link, and
 * a map that was made symmetric by hand has them too.
 */
final class Twins<T extends Record> {
    private final Things<T> things;
    private final Level before;
    private final Level after;
    private final List<Turn> others;
    private final Map<EntityId, T> put = new LinkedHashMap<>();
    private final Set<EntityId> removed = new HashSet<>();
    private final Set<EntityId> followed = new HashSet<>();

    Twins(Things<T> things, Level before, Level after) {
        this.things = things;
        this.before = before;
        this.after = after;
        List<Turn> turns = after.settings().symmetry().turns();
        others = turns.subList(1, turns.size());
    }

    /** Where an edit changed two twins, the one that is reported first leads. */
    void follow(@Nullable T old, @Nullable T next) {
        if (old == null) {
            if (next != null && followed.add(things.id(next))) {
                added(next);
            }
        } else if (followed.add(things.id(old))) {
            changed(old, next);
        }
    }

    private void added(T thing) {
        var placed = new ArrayList<>(List.of(thing));
        for (Turn turn : others) {
            T image = things.image(thing, turn);
            if (place(image, placed)) {
                // One that is stacked on another of its kind cannot take the other's twin. A repair pairs them all
                // afresh.
                boolean spare = things.find(before, things.id(thing)) != null
                        || things.like(before, image).size()
                                > things.like(before, thing).size();
                List<T> there = things.like(after, image).stream()
                        .filter(other -> spare || things.find(before, things.id(other)) == null)
                        .toList();
                claim(there, image)
                        .ifPresentOrElse(
                                twin -> put.put(things.id(twin), things.matched(twin, image)), () -> create(image));
            }
        }
    }

    private void changed(T old, @Nullable T next) {
        var were = new ArrayList<>(List.of(old));
        var placed = new ArrayList<>(Stream.ofNullable(next).toList());
        for (Turn turn : others) {
            T was = things.image(old, turn);
            boolean onAxis = !place(was, were);
            Optional<T> twin = onAxis ? Optional.empty() : claim(things.like(before, was), was);
            T image = next == null ? null : things.image(next, turn);
            if (image == null || !place(image, placed)) {
                twin.map(things::id).ifPresent(removed::add);
            } else if (twin.isPresent()) {
                put.put(things.id(twin.get()), things.matched(patched(twin.get(), was, image), image));
            } else if (onAxis) {
                create(image);
            }
        }
    }

    /** An earlier image of the same thing may have been left behind, with the id that this one would get. */
    private void create(T image) {
        EntityId id = things.id(image);
        while (things.find(after, id) != null || put.containsKey(id)) {
            id = id.derived(0);
        }
        put.put(id, things.withId(image, id));
    }

    /** Adds an image to those of one thing, unless it falls on one of them. */
    private boolean place(T image, List<T> placed) {
        return placed.stream().noneMatch(other -> things.coincide(image, other)) && placed.add(image);
    }

    /** Of several on one spot, it prefers one that is posed as the image is, and then the first. */
    private Optional<T> claim(List<T> candidates, T image) {
        Optional<T> free = candidates.stream()
                .filter(thing -> !followed.contains(things.id(thing)))
                .max(Comparator.comparing(thing -> things.matched(thing, image).equals(thing)));
        free.map(things::id).ifPresent(followed::add);
        return free;
    }

    /** Takes only the fields that the edit changed, so that a twin keeps its own name and group. */
    @SuppressWarnings("unchecked")
    private T patched(T twin, T was, T now) {
        T edited = things.find(after, things.id(twin));
        if (edited != null && !edited.equals(twin)) {
            return things.coincide(things.matched(edited, now), now) ? edited : things.withId(now, things.id(twin));
        }
        return things.matched(was, now).equals(now)
                ? twin
                : (T) Schema.of(twin.getClass()).bind(patched(Schema.full(twin), Schema.full(was), Schema.full(now)));
    }

    private static Fields patched(Fields twin, Fields was, Fields now) {
        Fields result = twin;
        for (String name : Stream.of(was, now)
                .flatMap(fields -> fields.asMap().keySet().stream())
                .distinct()
                .toList()) {
            if (was.get(name) instanceof Fields old
                    && now.get(name) instanceof Fields next
                    && twin.get(name) instanceof Fields own) {
                result = result.with(name, patched(own, old, next));
            } else if (!Objects.equals(was.get(name), now.get(name))) {
                result = result.with(name, now.get(name));
            }
        }
        return result;
    }

    Level applyTo(Level level) {
        return put.isEmpty() && removed.isEmpty() ? level : things.with(level, put.values(), removed);
    }
}
