package dev.sandtable.sim;

import dev.sandtable.catalog.Catalog;
import dev.sandtable.catalog.TypeEntry;
import dev.sandtable.core.BadInput;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A copy of the whole state at one tick, as named tables and columns, which can be read under any rules.
 *
 * @param types the names of the types, by the numbers that the tables give them
 * @param wholeHealth that of each type and then each variant, so that a unit can keep its share when its type changes
 * @param tables in the order of the checksum
 */
public record NamedState(int tick, List<String> types, List<Integer> wholeHealth, Map<String, Rows> tables) {
    /** One table. Each column has {@code count} values. */
    public record Rows(int count, Map<String, Column> columns) {}

    /** With {@code lists}, each value is a position in {@code heap.words}, where a length is followed by that many items. */
    public record Column(int[] values, boolean lists) {}

    /** With the names that a catalog now has for its types. */
    public NamedState renamedBy(Catalog catalog) {
        return new NamedState(
                tick,
                types.stream()
                        .map(name -> catalog.entry(name).map(TypeEntry::name).orElse(name))
                        .toList(),
                wholeHealth,
                tables);
    }

    /** The refusal of a state in which {@code what} cannot be right. Whoever read it adds the file. */
    public static BadInput damaged(String what) {
        return new BadInput("", "the saved state is damaged (" + what + ")", "Copy the file again, or make it again");
    }

    static NamedState of(World world) {
        var copier = new Copier();
        world.state.walk(copier);
        return new NamedState(
                world.tick(),
                world.scenario.types().stream().map(Stats::name).toList(),
                Arrays.stream(world.state.variants.stats, 0, world.census.length + world.state.variants.count)
                        .map(Stats::health)
                        .toList(),
                copier.tables);
    }

    private static final class Copier implements Walker {
        private final Map<String, Rows> tables = new LinkedHashMap<>();
        private Map<String, Column> columns = Map.of();

        @Override
        public int table(String name, int rows) {
            columns = new LinkedHashMap<>();
            tables.put(name, new Rows(rows, columns));
            return rows;
        }

        @Override
        public void column(String name, int[] values, int rows) {
            columns.put(name, new Column(Arrays.copyOf(values, rows), false));
        }

        @Override
        public void listColumn(String name, int[] values, int rows) {
            columns.put(name, new Column(Arrays.copyOf(values, rows), true));
        }
    }
}
