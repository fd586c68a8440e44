package dev.sandtable.lab;

import dev.sandtable.catalog.Catalog;
import dev.sandtable.catalog.Overrides;
import dev.sandtable.catalog.TypeEntry;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.Spelling;
import dev.sandtable.core.schema.FieldError;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Schema;
import dev.sandtable.level.Level;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** One field of one type at several values: {@code sword.damage=8,12,16}, or {@code sword.damage=8..16:4}. */
final class Sweep {
    private static final int MOST_VALUES = 32;
    private static final String NUMBER = "(-?\\d{1,12}(?:\\.\\d{1,6})?)";
    private static final Pattern RANGE = Pattern.compile(NUMBER + "\\.\\." + NUMBER + "(?::" + NUMBER + ")?");

    /** The level with the value as an override, so that it also wins over the level's own. */
    record Variant(String value, Level level) {}

    private Sweep() {}

    /** With no sweep, the level alone. Throws {@link BadInput}. */
    static List<Variant> variants(String sweep, Level level, Catalog catalog) {
        if (sweep.isEmpty()) {
            return List.of(new Variant("", level));
        }
        String[] sides = sweep.split("=", 2);
        List<String> path = List.of(sides[0].strip().split("\\.", -1));
        if (sides.length < 2 || path.size() < 2) {
            throw refusal(
                    sweep, "it is not TYPE.FIELD=VALUES", "Write it as sword.damage=8,12,16 or sword.damage=8..16:4");
        }
        Catalog types = catalog.on(level);
        TypeEntry type = types.all().get(types.current(path.getFirst()));
        if (type == null) {
            throw refusal(
                    sweep,
                    "there is no type \"" + path.getFirst() + "\"",
                    Spelling.hint(path.getFirst(), types.all().keySet()));
        }
        Fields whole = type.fields().patched(Schema.full(type.value()));
        var variants = new ArrayList<Variant>();
        for (String value : values(sweep, sides[1].strip())) {
            var change = (Fields) changed(sweep, whole, path.subList(1, path.size()), value, false);
            try {
                Overrides.with(types, type.name(), change);
            } catch (FieldError e) {
                throw refusal(sweep, "with " + value + ", " + e.getMessage(), "Give values that fit the field");
            }
            Fields overrides = level.settings().overrides().patched(Fields.of(type.name(), change));
            variants.add(new Variant(value, level.withSettings(level.settings().with("overrides", overrides))));
        }
        return variants;
    }

    private static List<String> values(String sweep, String text) {
        Matcher range = RANGE.matcher(text);
        List<String> values;
        if (range.matches()) {
            var last = new BigDecimal(range.group(2));
            var step = new BigDecimal(Objects.requireNonNullElse(range.group(3), "1"));
            values = Stream.iterate(
                            new BigDecimal(range.group(1)),
                            at -> step.signum() > 0 && at.compareTo(last) <= 0,
                            step::add)
                    .limit(MOST_VALUES + 1)
                    .map(at -> at.stripTrailingZeros().toPlainString())
                    .toList();
        } else {
            values = Arrays.stream(text.split(",", -1))
                    .map(String::strip)
                    .filter(value -> !value.isEmpty())
                    .distinct()
                    .toList();
        }
        if (values.isEmpty() || values.size() > MOST_VALUES) {
            throw refusal(
                    sweep,
                    values.isEmpty() ? "it has no values" : "it has over " + MOST_VALUES + " values",
                    "Give a list such as 8,12,16, or a rising range with its step such as 8..16:4");
        }
        return values;
    }

    /** The change alone, except within a list, which an override replaces whole. */
    private static Object changed(String sweep, Object now, List<String> path, String value, boolean inList) {
        if (path.isEmpty()) {
            return like(sweep, now, value);
        }
        String step = path.getFirst();
        List<String> rest = path.subList(1, path.size());
        if (now instanceof Fields table && table.get(step) instanceof Object inner) {
            return (inList ? table : Fields.EMPTY).with(step, changed(sweep, inner, rest, value, inList));
        } else if (now instanceof List<?> items
                && step.matches("[1-9]\\d{0,5}")
                && Integer.parseInt(step) <= items.size()) {
            var next = new ArrayList<Object>(items);
            int index = Integer.parseInt(step) - 1;
            next.set(index, changed(sweep, next.get(index), rest, value, true));
            return next;
        }
        throw refusal(
                sweep,
                "there is no field \"" + step + "\"",
                switch (now) {
                    case Fields table -> Spelling.hint(step, table.asMap().keySet());
                    case List<?> items -> "Give a place in the list, from 1 to " + items.size();
                    default -> "Leave it out";
                });
    }

    private static Object like(String sweep, Object now, String value) {
        return switch (now) {
            case String _ -> value;
            case Number _ when value.matches(NUMBER) -> Schema.plain(Double.parseDouble(value));
            case Number _ ->
                throw refusal(sweep, "\"" + value + "\" is not a number", "Give numbers, as the field holds one");
            case Boolean _ when value.matches("true|false") -> Boolean.parseBoolean(value);
            case Boolean _ -> throw refusal(sweep, "\"" + value + "\" is neither true nor false", "Give true,false");
            default ->
                throw refusal(
                        sweep,
                        "the field is a table or a list",
                        "Name one value in it, as in archer.game.cost.price.1.amount");
        };
    }

    private static BadInput refusal(String sweep, String cause, String fix) {
        return new BadInput("", "the sweep \"" + sweep + "\" will not do: " + cause, fix);
    }
}
