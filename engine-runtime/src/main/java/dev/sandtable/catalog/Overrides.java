package dev.sandtable.catalog;

import dev.sandtable.core.schema.FieldError;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.level.Level;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Lays a level's own values over the types. Heirs inherit them as they would from the type's file. */
public final class Overrides {
    /** What makes a type the one that it is. */
    private static final List<String> FIXED =
            List.of("kind", TypeEntry.EXTENDS, TypeEntry.ABSTRACT, TypeEntry.FORMERLY);

    private Overrides() {}

    /** Leaves out those of a missing type, and those that {@link #with} refuses. */
    static Catalog applied(Catalog catalog, Fields overrides) {
        Catalog result = catalog;
        for (var override : overrides.asMap().entrySet()) {
            try {
                result = with(result, override.getKey(), override.getValue());
            } catch (FieldError _) {
                // Problems lists it, and the type keeps its own values meanwhile.
            }
        }
        return result;
    }

    /** With one type's override. Throws {@link FieldError} if it does not fit the type or an heir. */
    public static Catalog with(Catalog catalog, String name, Object override) {
        if (!(override instanceof Fields fields)) {
            throw FieldError.wrong(name, override, "a table of fields");
        }
        for (String fixed : FIXED) {
            if (fields.get(fixed) != null) {
                throw new FieldError(List.of(fixed), "cannot differ from level to level", "Change the type itself");
            }
        }
        return catalog.all().get(catalog.current(name)) instanceof TypeEntry type
                ? catalog.with(type.name(), type.own().patched(fields))
                : catalog;
    }

    /** The level with what each type inherits of its overrides written out, for a catalog that no longer knows who extends whom. */
    public static Level spread(Level level, Catalog catalog) {
        if (level.settings().overrides().isEmpty()) {
            return level;
        }
        var named = new HashMap<String, Fields>();
        level.settings().overrides().asMap().forEach((name, value) -> {
            if (value instanceof Fields fields) {
                named.put(catalog.current(name), fields);
            }
        });
        var all = new LinkedHashMap<String, Fields>();
        catalog.entries().forEach(type -> all.put(type.name(), reaching(type, catalog, named)));
        all.values().removeIf(Fields::isEmpty);
        return level.withSettings(level.settings().with("overrides", all));
    }

    private static Fields reaching(TypeEntry type, Catalog catalog, Map<String, Fields> named) {
        Fields inherited = catalog.entry(type.parent())
                .map(parent -> without(reaching(parent, catalog, named).with("title", null), type.own()))
                .orElse(Fields.EMPTY);
        return inherited.patched(named.getOrDefault(type.name(), Fields.EMPTY));
    }

    private static Fields without(Fields fields, Fields own) {
        Fields left = fields;
        for (var field : fields.asMap().entrySet()) {
            if (own.get(field.getKey()) instanceof Object mine) {
                Fields rest = field.getValue() instanceof Fields table && mine instanceof Fields inner
                        ? without(table, inner)
                        : Fields.EMPTY;
                left = left.with(field.getKey(), rest.isEmpty() ? null : rest);
            }
        }
        return left;
    }
}
