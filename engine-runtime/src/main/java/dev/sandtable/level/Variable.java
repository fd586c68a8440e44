package dev.sandtable.level;

import dev.sandtable.core.schema.Fields;
import org.jspecify.annotations.Nullable;

/**
 * A variable of the level, or a trigger's local or parameter.
 *
 * @param initial null for its type's zero
 */
public record Variable(
        EntityId id, String name, ValueType type, @Nullable Value initial, String comment, Fields rest)
        implements Mission.Item {
    public static Variable of(EntityId id, String name, ValueType type) {
        return new Variable(id, name, type, null, "", Fields.EMPTY);
    }

    public Variable startingAt(@Nullable Value next) {
        return new Variable(id, name, type, next, comment, rest);
    }
}
