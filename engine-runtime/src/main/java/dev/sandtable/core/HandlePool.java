package dev.sandtable.core;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Objects behind a slot and a generation. A slot is reused and a generation is not, so a handle that outlives its
 * object is an error with a name instead of some other object. One thread only.
 */
public final class HandlePool<T> {
    /** Makes the caller's own type of handle. */
    public interface Maker<H> {
        H make(int slot, int generation);
    }

    /** The use of a handle whose object is gone. */
    public static final class StaleHandle extends IllegalStateException {
        StaleHandle(String message) {
            super(message);
        }
    }

    private static final class Slot<T> {
        int generation;
        String label = "";

        @Nullable
        T value;
    }

    private final String kind;
    private final List<Slot<T>> slots = new ArrayList<>();
    private final Deque<Integer> free = new ArrayDeque<>();

    /** {@code kind} names the objects in errors, as "texture" does. */
    public HandlePool(String kind) {
        this.kind = kind;
    }

    public <H> H add(String label, T value, Maker<H> maker) {
        if (free.isEmpty()) {
            free.add(slots.size());
            slots.add(new Slot<>());
        }
        // The slot that has been free longest goes first, so that stale handles keep their names for longest.
        int index = free.removeFirst();
        Slot<T> slot = slots.get(index);
        slot.label = label;
        slot.value = value;
        return maker.make(index, ++slot.generation);
    }

    public T get(int index, int generation) {
        Slot<T> slot = index >= 0 && index < slots.size() ? slots.get(index) : null;
        if (slot == null || slot.generation != generation) {
            throw new StaleHandle("Stale %s handle: slot %d, generation %d".formatted(kind, index, generation));
        }
        if (slot.value == null) {
            throw new StaleHandle("Stale %s handle: \"%s\" was destroyed".formatted(kind, slot.label));
        }
        return slot.value;
    }

    public T remove(int index, int generation) {
        T value = get(index, generation);
        slots.get(index).value = null;
        free.add(index);
        return value;
    }

    /** Removes and returns the objects that pass the test. */
    public List<T> removeIf(Predicate<T> test) {
        List<T> removed = new ArrayList<>();
        for (int index = 0; index < slots.size(); index++) {
            Slot<T> slot = slots.get(index);
            if (slot.value != null && test.test(slot.value)) {
                removed.add(remove(index, slot.generation));
            }
        }
        return removed;
    }

    public int size() {
        return slots.size() - free.size();
    }
}
