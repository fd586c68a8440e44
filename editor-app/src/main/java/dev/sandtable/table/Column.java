package dev.sandtable.table;

import dev.sandtable.catalog.TypeEntry;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Json;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * One value of each type.
 *
 * @param tally where the path leads to a list of names with numbers, the item that it shows
 */
public record Column(List<String> path, Sort sort, @Nullable Tally tally) {
    public static final Column NAME = of("name", Sort.TEXT);
    public static final Column KIND = of("kind", Sort.TEXT);
    public static final Column PARENT = of(TypeEntry.EXTENDS, Sort.TEXT);
    public static final Column DAMAGE_RATE = of("damagePerSecond", Sort.NUMBER);

    /** What its cells hold. */
    public enum Sort {
        NUMBER,
        FLAG,
        TEXT,
        /** A list of text, with commas between. */
        NAMES
    }

    /** Of {@code [{resource = "gold", amount = 50}]}: "resource", "amount" and "gold". */
    public record Tally(String keyField, String valueField, String key) {
        boolean picks(Object item) {
            return item instanceof Fields fields && key.equals(fields.get(keyField));
        }
    }

    static Column of(String name, Sort sort) {
        return new Column(List.of(name), sort, null);
    }

    /** As a CSV file heads it, such as {@code game.cost.price.gold}. */
    public String name() {
        return String.join(".", path) + (tally == null ? "" : "." + tally.key);
    }

    public boolean isEditable() {
        return !List.of(NAME, KIND, DAMAGE_RATE).contains(this);
    }

    public @Nullable Object in(Fields fields) {
        Object value = fields.get(path);
        if (tally == null) {
            return Json.NULL.equals(value) ? null : value;
        }
        return value instanceof List<?> items
                ? items.stream()
                        .filter(tally::picks)
                        .findFirst()
                        .map(item -> ((Fields) item).get(tally.valueField))
                        .orElse(null)
                : null;
    }

    /** The change that gives a type with these resolved fields a value, or with null takes its own away. */
    Fields patch(Fields fields, @Nullable Object value) {
        if (tally == null) {
            return Fields.at(path, value == null ? Json.NULL : value);
        }
        var items = new ArrayList<Object>(fields.get(path) instanceof List<?> old ? old : List.of());
        if (value == null) {
            items.removeIf(tally::picks);
        } else if (items.stream().anyMatch(tally::picks)) {
            items.replaceAll(item -> tally.picks(item) ? ((Fields) item).with(tally.valueField, value) : item);
        } else {
            items.add(Fields.of(tally.keyField, tally.key).with(tally.valueField, value));
        }
        return Fields.at(path, items);
    }

    /** A value as a cell shows it, with a point in decimals. */
    public static String text(@Nullable Object value) {
        return switch (value) {
            case null -> "";
            case Double number ->
                BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
            case Boolean flag -> flag ? "TRUE" : "FALSE";
            case List<?> items -> items.stream().map(Column::text).collect(Collectors.joining(", "));
            default -> value.toString();
        };
    }
}
