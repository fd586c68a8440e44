package dev.sandtable.tool;

import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Schema;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** One of a tool's options, which both the tool and its page may change. One thread. */
public final class Setting<T> {
    private final List<Consumer<T>> listeners = new ArrayList<>();
    private T value;

    public Setting(T value) {
        this.value = value;
    }

    /** With every field at its default. */
    public static <R extends Record> Setting<R> of(Class<R> options) {
        return new Setting<>(Schema.of(options).bind(Fields.EMPTY));
    }

    /** Goes on to the next constant, and from the last to the first. */
    static <E extends Enum<E>> void cycle(Setting<E> mode) {
        E[] all = mode.get().getDeclaringClass().getEnumConstants();
        mode.set(all[(mode.get().ordinal() + 1) % all.length]);
    }

    public T get() {
        return value;
    }

    public void set(T next) {
        if (!next.equals(value)) {
            value = next;
            listeners.forEach(listener -> listener.accept(value));
        }
    }

    /** The listener runs now, and after each change. */
    public void listen(Consumer<T> listener) {
        listeners.add(listener);
        listener.accept(value);
    }

    /** Changes some fields of a setting that is a record. Throws {@link FieldError} if one does not fit. */
    @SuppressWarnings("unchecked")
    public void patch(Fields changes) {
        Record now = (Record) value;
        set((T) Schema.of(now.getClass()).bind(Schema.full(now).patched(changes)));
    }
}
