package dev.sandtable.table;

import dev.sandtable.catalog.Catalog;
import dev.sandtable.catalog.Overrides;
import dev.sandtable.catalog.TypeEntry;
import dev.sandtable.code.GameModule;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.Problem;
import dev.sandtable.core.schema.FieldError;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Json;
import dev.sandtable.game.Components;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Changes a type's own fields, and refuses what would have no effect. Each method throws {@link FieldError}. */
public final class TypeChange {
    private TypeChange() {}

    /** With a type that holds {@code own} and then {@code changes}, which must all be known fields. */
    public static Catalog applied(Catalog catalog, String name, Fields own, Fields changes) {
        Fields next = pruned(own.patched(changes), changes);
        if (next.get("kind") == null && TypeEntry.parentIn(next).isEmpty()) {
            next = next.with("kind", catalog.entry(name).map(TypeEntry::kind).orElse(null));
        }
        Catalog result = catalog.with(name, next);
        refuse(result.entry(name).orElseThrow().unknownFields(), changes);
        if (changes.get("weapon") != null
                && result.weaponFault(result.entry(name).orElseThrow(), "").orElse(null) instanceof Problem fault) {
            throw new BadInput(fault);
        }
        return result;
    }

    /** A level's override of a type, with {@code changes} merged in and held to what {@link #applied} asks. */
    public static Fields overridden(Catalog catalog, String name, Fields override, Fields changes) {
        Fields next = pruned(override.patched(changes), changes);
        applied(
                Overrides.with(catalog, name, next),
                name,
                catalog.entry(name).orElseThrow().own().patched(next),
                set(changes));
        return next;
    }

    /** Without what it takes away. */
    private static Fields set(Fields changes) {
        return Fields.EMPTY.patched(changes);
    }

    /** Throws if {@code changes} gave a type a component that does not fit the code. */
    public static void refuseComponents(Catalog catalog, GameModule module, String name, Fields changes) {
        if (!module.components().isEmpty()) {
            refuse(
                    Components.faults(
                            module, catalog, catalog.entry(name).orElseThrow().components()),
                    changes);
        }
    }

    /** Throws the first of the errors that is about something that {@code changes} sets. */
    static void refuse(List<FieldError> errors, Fields changes) {
        for (FieldError error : errors) {
            Object value = changes;
            for (String name : error.path()) {
                value = value instanceof Fields fields ? fields.get(name) : value;
            }
            if (value != null && !Json.NULL.equals(value)) {
                throw error;
            }
        }
    }

    /** Without the tables that {@code changes} emptied. A component stays, since it counts even with no fields. */
    private static Fields pruned(Fields own, Fields changes) {
        Fields left = own;
        for (var change : changes.asMap().entrySet()) {
            if (change.getValue() instanceof Fields inner && own.get(change.getKey()) instanceof Fields table) {
                Fields rest = change.getKey().equals(TypeEntry.GAME) ? table : pruned(table, inner);
                left = left.with(change.getKey(), rest.isEmpty() ? null : rest);
            }
        }
        return left;
    }

    /** Gives a cell a value, or with null its inherited one or its default. A value that it has already is not written. */
    static Catalog withCell(Catalog catalog, GameModule module, String name, Column column, @Nullable Object value) {
        TypeEntry type = catalog.entry(name).orElseThrow();
        Object old = column.in(TypeTable.line(catalog, module, type).values());
        if (Objects.equals(old, value)
                || (old == null && Objects.equals(value, false) && column.path().size() == 1)) {
            return catalog;
        }
        Fields patch = column.patch(type.fields(), value);
        Catalog next = applied(catalog, name, type.own(), patch);
        refuseComponents(next, module, name, patch);
        return next;
    }

    /** As {@link #withCell}, for text as a person types it. */
    public static Catalog withTyped(Catalog catalog, GameModule module, String name, Column column, String typed) {
        if (!column.isEditable()) {
            throw new BadInput("", "\"" + column.name() + "\" cannot be set here", "Choose another column");
        }
        return withCell(catalog, module, name, column, new CellReader('.').read(column, Csv.trimmed(typed), null));
    }
}
