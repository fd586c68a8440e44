package dev.sandtable.diff;

import dev.sandtable.catalog.TypeEntry;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Json;
import dev.sandtable.core.schema.Schema;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One value that differs between two field trees. A side that lacks it is null. */
record FieldChange(
        List<String> path,
        @Nullable Object before,
        @Nullable Object after) {
    private static final int LONGEST_VALUE = 60;

    static List<FieldChange> between(Fields before, Fields after) {
        var changes = new ArrayList<FieldChange>();
        compare(List.of(), before, after, changes);
        return changes;
    }

    static List<FieldChange> between(Record before, Record after) {
        return before.equals(after) ? List.of() : between(Schema.full(before), Schema.full(after));
    }

    /** "health 60 → 80, speed 2 → 3". */
    static String told(List<FieldChange> changes) {
        return changes.stream().map(FieldChange::told).collect(Collectors.joining(", "));
    }

    private static void compare(
            List<String> path, @Nullable Object before, @Nullable Object after, List<FieldChange> into) {
        if (Objects.equals(before, after)) {
            return;
        }
        int known = into.size();
        if (table(before) instanceof Fields old
                && table(after) instanceof Fields next
                && !isItem(path, before, after)) {
            Stream.concat(old.asMap().keySet().stream(), next.asMap().keySet().stream())
                    .distinct()
                    .forEach(name -> compare(
                            Stream.concat(path.stream(), Stream.of(name)).toList(),
                            old.get(name),
                            next.get(name),
                            into));
        }
        if (into.size() == known) {
            into.add(new FieldChange(path, before, after));
        }
    }

    /** An item that joins or leaves a list is told whole. */
    private static boolean isItem(List<String> path, @Nullable Object before, @Nullable Object after) {
        return (before == null || after == null) && path.getLast().matches("\".*\"|#\\d+");
    }

    /** A list of tables counts as a table of them, by their names if they have any and otherwise by number. */
    private static @Nullable Fields table(@Nullable Object value) {
        if (value instanceof List<?> items && items.stream().allMatch(Fields.class::isInstance)) {
            var named = new LinkedHashMap<String, Object>();
            for (int i = 0; i < items.size(); i++) {
                String key = ((Fields) items.get(i)).get("name") instanceof String name ? "\"" + name + "\"" : "";
                named.put(key.isEmpty() || named.containsKey(key) ? "#" + (i + 1) : key, items.get(i));
            }
            return Fields.of(named);
        }
        return value == null ? Fields.EMPTY : value instanceof Fields fields ? fields : null;
    }

    /** "sun bearing" for {@code sun.bearing}, and "cost gold" for the game's {@code game.cost.gold}. */
    String name() {
        return path.stream()
                .filter(word -> !word.equals(TypeEntry.GAME) || word.equals(path.getLast()))
                .map(word -> word.startsWith("\"")
                        ? word
                        : word.replaceAll("(?<=[a-z])(?=[A-Z])", " ").toLowerCase(Locale.ROOT))
                .collect(Collectors.joining(" "));
    }

    String told() {
        if (before instanceof Fields || after instanceof Fields) {
            return name() + (before == null ? " added" : after == null ? " removed" : " replaced");
        }
        String old = shown(before);
        String next = shown(after);
        return name() + (old.equals(next) ? " changed" : " " + old + " → " + next);
    }

    static String shown(@Nullable Object value) {
        String text = switch (value) {
            case null -> "none";
            case Double number -> Phrases.number(number);
            case Boolean flag -> flag ? "on" : "off";
            case String word when word.matches("[\\w#./-]+") -> word;
            default -> Json.write(value);
        };
        return text.length() > LONGEST_VALUE ? text.substring(0, LONGEST_VALUE) + "…" : text;
    }
}
