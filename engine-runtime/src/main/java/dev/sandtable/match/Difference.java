package dev.sandtable.match;

import dev.sandtable.sim.NamedState;
import dev.sandtable.sim.NamedState.Column;
import dev.sandtable.sim.NamedState.Rows;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The first row of a table in which two states differ.
 *
 * @param unit whose row it is, in the table of units or of a game's component
 * @param rows how many rows of the table differ
 */
public record Difference(String table, int row, @Nullable Unit unit, List<Value> fields, int rows) {
    private static final String UNITS = "units";
    private static final String HEAP = "heap";
    private static final String ABSENT = "absent";

    /** Its {@code id} is the lasting one, as a level file spells it. */
    public record Unit(String id, String type, int player) {}

    /** What each of the two states has in a field. */
    public record Value(String field, String first, String second) {}

    /** For a person to read, given what to call each state: whose row it is, and then each field. */
    public List<String> lines(String first, String second) {
        String subject = unit == null
                ? "table " + table + ", row " + row
                : "unit " + unit.id() + " (" + unit.type() + " of player " + unit.player() + ")"
                        + (table.equals(UNITS) ? "" : ", in " + table);
        return Stream.concat(
                        Stream.of(subject + (rows > 1 ? ", the first of " + rows + " that differ" : "")),
                        fields.stream()
                                .map(value -> "  " + value.field() + ": " + value.first() + " in " + first + ", "
                                        + value.second() + " in " + second))
                .toList();
    }

    /**
     * One for each table that differs, the units first. Lists are compared by their items, since one that grows moves all
     * that are made after it. Their positions and the heap count only where nothing else differs.
     */
    static List<Difference> between(NamedState first, NamedState second) {
        List<Difference> byItems = between(new Side(first, true), new Side(second, true));
        return byItems.isEmpty() ? between(new Side(first, false), new Side(second, false)) : byItems;
    }

    private static List<Difference> between(Side first, Side second) {
        return union(first.state.tables().keySet(), second.state.tables().keySet()).stream()
                .filter(table -> !(first.byItems && table.equals(HEAP)))
                .sorted(Comparator.comparing(table -> !table.equals(UNITS)))
                .flatMap(table -> inTable(table, first, second).stream())
                .toList();
    }

    private static Optional<Difference> inTable(String table, Side first, Side second) {
        List<String> fields = union(
                first.rows(table).columns().keySet(),
                second.rows(table).columns().keySet());
        int shared = Math.min(first.rows(table).count(), second.rows(table).count());
        int longer = Math.max(first.rows(table).count(), second.rows(table).count());
        var differing = new BitSet();
        differing.set(shared, longer);
        for (String field : fields) {
            Column one = first.rows(table).columns().get(field);
            Column other = second.rows(table).columns().get(field);
            for (int row = 0; row < shared; row++) {
                if (one == null || other == null || !Arrays.equals(first.cell(one, row), second.cell(other, row))) {
                    differing.set(row);
                }
            }
        }
        int row = differing.nextSetBit(0);
        if (row < 0) {
            return Optional.empty();
        }
        boolean inFirst = row < first.rows(table).count();
        Side holder = inFirst ? first : second;
        List<Value> values = row >= shared
                ? List.of(new Value("the row", inFirst ? "present" : ABSENT, inFirst ? ABSENT : "present"))
                : fields.stream()
                        .flatMap(field -> inCell(table, field, row, first, second).stream())
                        .toList();
        return Optional.of(new Difference(table, row, holder.owner(table, row), values, differing.cardinality()));
    }

    private static Optional<Value> inCell(String table, String field, int row, Side first, Side second) {
        int[] one = first.cell(table, field, row);
        int[] other = second.cell(table, field, row);
        int at = Arrays.mismatch(one, other);
        if (at < 0) {
            return Optional.empty();
        }
        boolean list = first.isList(table, field) || second.isList(table, field);
        return Optional.of(new Value(list ? field + "[" + at + "]" : field, item(one, at), item(other, at)));
    }

    private static String item(int[] cell, int at) {
        return at < cell.length ? Integer.toString(cell[at]) : ABSENT;
    }

    private static List<String> union(Set<String> first, Set<String> second) {
        return Stream.concat(first.stream(), second.stream()).distinct().toList();
    }

    /** A state from a file, which may lack any table or column. */
    private record Side(NamedState state, boolean byItems) {
        Rows rows(String table) {
            return state.tables().getOrDefault(table, new Rows(0, Map.of()));
        }

        boolean isList(String table, String field) {
            return byItems && rows(table).columns().get(field) instanceof Column column && column.lists();
        }

        int[] cell(String table, String field, int row) {
            return rows(table).columns().get(field) instanceof Column column ? cell(column, row) : new int[0];
        }

        /** A list's items, or else the one value. */
        int[] cell(Column column, int row) {
            int value = column.values()[row];
            if (byItems && column.lists() && rows(HEAP).columns().get("words") instanceof Column heap) {
                int[] words = heap.values();
                if (value >= 0 && value < words.length && words[value] >= 0 && words[value] < words.length - value) {
                    return Arrays.copyOfRange(words, value + 1, value + 1 + words[value]);
                }
            }
            return new int[] {value};
        }

        /** A row of a game's component starts with its holder's scope, which is 0 for a unit, and lasting id. */
        @Nullable
        Unit owner(String table, int row) {
            if (table.equals(UNITS)) {
                return unit(row);
            }
            int[] high = cell(table, "@idHigh", row);
            int[] low = cell(table, "@idLow", row);
            if (Arrays.equals(cell(table, "@scope", row), new int[] {0})) {
                for (int unit = 0; unit < rows(UNITS).count(); unit++) {
                    if (Arrays.equals(cell(UNITS, "idHigh", unit), high)
                            && Arrays.equals(cell(UNITS, "idLow", unit), low)) {
                        return unit(unit);
                    }
                }
            }
            return null;
        }

        private Unit unit(int row) {
            long id = (long) number("idHigh", row) << 32 | Integer.toUnsignedLong(number("idLow", row));
            int type = number("type", row);
            return new Unit(
                    HexFormat.of().toHexDigits(id),
                    type >= 0 && type < state.types().size() ? state.types().get(type) : "type " + type,
                    number("player", row));
        }

        private int number(String field, int row) {
            return Arrays.stream(cell(UNITS, field, row)).findFirst().orElse(-1);
        }
    }
}
