package dev.sandtable.trigger;

import org.jspecify.annotations.Nullable;

/** A value, compiled. */
interface Node {
    /** Null for nothing, such as a unit that has gone. Throws {@link Skip} and {@link Runaway}. */
    @Nullable
    Object get(Call call);

    default boolean holds(Call call) {
        return get(call) instanceof Boolean flag && flag;
    }

    static Node broken(String why) {
        return _ -> {
            throw new Skip(why);
        };
    }
}
