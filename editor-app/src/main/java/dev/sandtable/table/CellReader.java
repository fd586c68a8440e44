package dev.sandtable.table;

import dev.sandtable.core.BadInput;
import dev.sandtable.core.schema.Schema;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Reads what people and spreadsheets put in cells.
 *
 * @param decimalMark a point or a comma, or 0 where it is not known
 */
record CellReader(char decimalMark) {
    private static final Set<String> YES = Set.of("true", "yes", "y", "1", "wahr", "vrai", "verdadero", "vero", "waar");
    private static final Set<String> NO = Set.of("false", "no", "n", "0", "falsch", "faux", "falso", "onwaar");
    private static final Pattern POINTED = number("\\.", ",");
    private static final Pattern COMMAED = number(",", "\\.");

    private static Pattern number(String decimal, String group) {
        return Pattern.compile(
                "[-+]?(?=.*\\d)([1-9]\\d{0,2}(G\\d{3})+|[1-9]\\d?(G\\d\\d)+G\\d{3}|\\d*)(D\\d*)?((?<=[\\d.,])[eE][-+]?\\d{1,2})?"
                        .replace("G", "[" + group + "\\h'’]")
                        .replace("D", decimal));
    }

    /** Learns the decimal mark from the numbers that can be read in only one way. */
    static CellReader of(Stream<String> numbers, char separator) {
        Set<Character> seen = numbers.flatMap(cell ->
                        reading(cell, '.').isPresent() == reading(cell, ',').isPresent()
                                ? Stream.of()
                                : Stream.of(reading(cell, '.').isPresent() ? '.' : ','))
                .collect(Collectors.toSet());
        return new CellReader(seen.size() == 1 ? seen.iterator().next() : seen.isEmpty() && separator == ',' ? '.' : 0);
    }

    private static Optional<Double> reading(String cell, char decimal) {
        String text = Csv.unguarded(cell).replace('−', '-');
        return (decimal == '.' ? POINTED : COMMAED).matcher(text).matches()
                ? Optional.of(Double.valueOf(text.replaceAll("[\\h'’" + (decimal == '.' ? ',' : '.') + "]", "")
                        .replace(',', '.')))
                : Optional.empty();
    }

    /**
     * Null for a blank cell, and {@code old} itself for one that says the same. Throws {@link BadInput}, with no file.
     */
    @Nullable
    Object read(Column column, String cell, @Nullable Object old) {
        if (Csv.unguarded(cell).equals(Csv.trimmed(Column.text(old).replaceAll("\r\n?", "\n")))
                && !(old instanceof Double)) {
            return old;
        } else if (cell.isEmpty()) {
            return null;
        }
        return switch (column.sort()) {
            case NUMBER -> number(cell, old);
            case FLAG -> flag(cell);
            case TEXT -> text(cell);
            case NAMES ->
                Stream.of(text(cell).split("[,;\n]"))
                        .map(Csv::trimmed)
                        .filter(name -> !name.isEmpty())
                        .toList();
        };
    }

    private static String text(String cell) {
        if (cell.matches("#(NAME\\?|REF!|VALUE!|DIV/0!|N/A|NUM!)")) {
            throw new BadInput("", "\"" + cell + "\" is a spreadsheet's error", "Mend the cell's formula");
        }
        return Csv.unguarded(cell);
    }

    private static boolean flag(String cell) {
        String word = cell.toLowerCase(Locale.ROOT);
        if (!YES.contains(word) && !NO.contains(word)) {
            throw new BadInput("", "\"" + cell + "\" is neither true nor false", "Write TRUE or FALSE");
        }
        return YES.contains(word);
    }

    private Object number(String cell, @Nullable Object old) {
        List<Double> readings = Stream.of('.', ',')
                .flatMap(mark -> reading(cell, mark).stream())
                .distinct()
                .toList();
        if (readings.isEmpty()) {
            throw new BadInput("", "\"" + cell + "\" is not a number", "Write one such as 1.5, with no unit");
        } else if (readings.size() > 1 && decimalMark != 0) {
            readings = reading(cell, decimalMark).stream().toList();
        }
        // Spreadsheets keep 15 digits.
        if (old instanceof Number was
                && readings.stream().anyMatch(now -> Math.abs(now - was.doubleValue()) <= 1e-14 * Math.abs(now))) {
            return old;
        } else if (readings.size() > 1) {
            throw new BadInput(
                    "",
                    "\"" + cell + "\" may be " + Column.text(readings.getFirst()) + " or "
                            + Column.text(readings.getLast()),
                    "Write it with no thousands separator, or with a fourth decimal");
        }
        return Schema.plain(readings.getFirst());
    }
}
