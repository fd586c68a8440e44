package dev.sandtable.core.schema;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * An immutable tree of named values, in the order written. A value is a {@code String}, {@code Long}, {@code Double},
 * {@code Boolean}, {@code List} or {@code Fields}. Equality ignores order.
 */
public final class Fields {
    public static final Fields EMPTY = new Fields(Map.of());

    private final Map<String, Object> values;

    private Fields(Map<String, Object> values) {
        this.values = values;
    }

    public static Fields of(Map<String, ?> values) {
        var copy = new LinkedHashMap<String, Object>();
        values.forEach((name, value) -> copy.put(name, Schema.plain(value)));
        return adopt(copy);
    }

    /** Takes ownership of a map that holds only tree values. */
    static Fields adopt(Map<String, Object> values) {
        return values.isEmpty() ? EMPTY : new Fields(Collections.unmodifiableMap(values));
    }

    /** Starts a tree. The value may be anything that {@link Schema#plain} takes. */
    public static Fields of(String name, Object value) {
        return EMPTY.with(name, value);
    }

    /** A tree that holds one value, at a path that is not empty. */
    public static Fields at(List<String> path, Object value) {
        return of(path.getFirst(), path.size() == 1 ? value : at(path.subList(1, path.size()), value));
    }

    public Map<String, Object> asMap() {
        return values;
    }

    public boolean isEmpty() {
        return values.isEmpty();
    }

    public @Nullable Object get(String name) {
        return values.get(name);
    }

    /** The value at a path through nested trees. */
    public @Nullable Object get(List<String> path) {
        Object value = this;
        for (String name : path) {
            value = value instanceof Fields fields ? fields.get(name) : null;
        }
        return value;
    }

    /** Sets a value, or removes it if null. */
    public Fields with(String name, @Nullable Object value) {
        var copy = new LinkedHashMap<>(values);
        if (value == null) {
            copy.remove(name);
        } else {
            copy.put(name, Schema.plain(value));
        }
        return new Fields(Collections.unmodifiableMap(copy));
    }

    /** Lays {@code changes} over this tree as JSON Merge Patch does: trees merge, and {@link Json#NULL} removes. */
    public Fields patched(Fields changes) {
        Fields result = this;
        for (var change : changes.values.entrySet()) {
            String name = change.getKey();
            Object value = change.getValue();
            if (value instanceof Fields inner) {
                value = (get(name) instanceof Fields old ? old : EMPTY).patched(inner);
            }
            result = result.with(name, Json.NULL.equals(value) ? null : value);
        }
        return result;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Fields fields && values.equals(fields.values);
    }

    @Override
    public int hashCode() {
        return values.hashCode();
    }

    @Override
    public String toString() {
        return Json.write(this);
    }
}
