package dev.sandtable.table;

import dev.sandtable.catalog.Catalog;
import dev.sandtable.catalog.TypeEntry;
import dev.sandtable.code.GameModule;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Schema;
import dev.sandtable.level.Level;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One value that a level overrides.
 *
 * @param usual what the type has in other levels; null if it has nothing there
 */
public record Deviation(
        String type,
        List<String> path,
        Object value,
        @Nullable Object usual) {
    /** By type. */
    public static List<Deviation> all(Level level, Catalog catalog, GameModule module) {
        var found = new ArrayList<Deviation>();
        new TreeMap<>(level.settings().overrides().asMap()).forEach((name, value) -> {
            Fields usual = catalog.entry(name)
                    .map(type -> type.fields()
                            .patched(Schema.full(type.value()))
                            .with(TypeEntry.GAME, Defaults.filled(module, type.components())))
                    .orElse(Fields.EMPTY);
            collect(name, List.of(), value, usual, found);
        });
        return found;
    }

    private static void collect(String type, List<String> path, Object value, Fields usual, List<Deviation> found) {
        if (value instanceof Fields table && !table.isEmpty()) {
            table.asMap()
                    .forEach((name, inner) -> collect(
                            type, Stream.concat(path.stream(), Stream.of(name)).toList(), inner, usual, found));
        } else if (!path.isEmpty()) {
            found.add(new Deviation(type, path, value, usual.get(path)));
        }
    }
}
