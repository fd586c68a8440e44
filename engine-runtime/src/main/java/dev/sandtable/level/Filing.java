package dev.sandtable.level;

import dev.sandtable.api.Default;
import dev.sandtable.api.Doc;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Rest;
import org.jspecify.annotations.Nullable;

/** How an entity is organised in the editor. A match ignores it. */
public record Filing(
        @Doc("Its layer's name; empty for the base layer.") @Default("")
        String layer,

        @Doc("It is not drawn in the editor, but still plays.") @Default("false")
        boolean hidden,

        @Doc("It cannot be picked, moved or erased.") @Default("false")
        boolean locked,

        @Nullable Group group,
        @Nullable PrefabLink prefab,
        @Rest Fields rest) {
    public static final Filing NONE = new Filing("", false, false, null, null, Fields.EMPTY);

    /** Each member holds the whole of it, so a group lasts exactly as long as its members. */
    public record Group(EntityId id, @Default("Group") String name) {}

    /** What a click selects as one: its group, else its prefab instance. */
    public @Nullable EntityId bundle() {
        return group != null ? group.id() : prefab != null ? prefab.instance() : null;
    }

    /** For a copy: those made with one salt share new groups and instances, as their originals share the old. */
    public Filing rekeyed(long salt) {
        return group == null && prefab == null
                ? this
                : inGroup(group == null ? null : new Group(group.id().derived(salt), group.name()))
                        .linked(prefab == null ? null : prefab.rekeyed(salt));
    }

    public Filing onLayer(String next) {
        return new Filing(next, hidden, locked, group, prefab, rest);
    }

    public Filing withHidden(boolean next) {
        return new Filing(layer, next, locked, group, prefab, rest);
    }

    public Filing withLocked(boolean next) {
        return new Filing(layer, hidden, next, group, prefab, rest);
    }

    public Filing inGroup(@Nullable Group next) {
        return new Filing(layer, hidden, locked, next, prefab, rest);
    }

    public Filing linked(@Nullable PrefabLink next) {
        return new Filing(layer, hidden, locked, group, next, rest);
    }
}
