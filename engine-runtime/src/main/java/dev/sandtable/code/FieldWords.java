package dev.sandtable.code;

import dev.sandtable.core.Spelling;
import dev.sandtable.core.schema.FieldError;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Json;
import dev.sandtable.core.schema.Schema;
import dev.sandtable.level.EntityId;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** Turns field trees, as files and orders hold them, into the words that a match stores, and back. */
public final class FieldWords {
    private final Words out;
    private final boolean limited;

    private FieldWords(Words out, boolean limited) {
        this.out = out;
        this.limited = limited;
    }

    /**
     * Fields that are left out take their defaults, and unknown ones are ignored. Throws {@link FieldError}, under {@code name}.
     *
     * @param limited whether numbers must be within their ranges, as they must from a designer or a player
     */
    public static Words write(String name, Shape shape, Object value, boolean limited) {
        var out = new Words();
        new FieldWords(out, limited).put(Shape.Member.plain(name, shape), shape, value);
        return out;
    }

    /** An empty optional is {@link Json#NULL}. */
    public static Object read(Shape shape, Words in) {
        return switch (shape.kind()) {
            case INT, PLAYER -> (long) in.take();
            case LONG -> in.takeLong();
            case DOUBLE -> Schema.plain(in.takeDouble());
            case BOOLEAN -> in.take() != 0;
            case TEXT, TYPE -> in.takeText();
            case ENUM -> shape.choices().get(in.take());
            case UNIT, ROW -> {
                long id = in.takeLong();
                yield id == 0 ? "" : new EntityId(id).toString();
            }
            case PLACE -> Schema.plain(List.of(in.takeDouble(), in.takeDouble()));
            case OPTIONAL -> in.take() == 0 ? Json.NULL : read(shape.item(), in);
            case LIST ->
                IntStream.range(0, in.takeCount())
                        .mapToObj(_ -> read(shape.item(), in))
                        .toList();
            case RECORD -> {
                var fields = new LinkedHashMap<String, Object>();
                shape.members().forEach(member -> fields.put(member.name(), read(member.shape(), in)));
                yield Fields.of(fields);
            }
        };
    }

    /** Each field, at any depth, that a shape does not have, with its likely spelling. */
    public static List<FieldError> unknown(String name, Shape shape, Object value) {
        if (shape.kind() == Shape.Kind.OPTIONAL) {
            return unknown(name, shape.item(), value);
        } else if (shape.kind() == Shape.Kind.LIST && value instanceof List<?> items) {
            return items.stream()
                    .flatMap(item -> unknown(name, shape.item(), item).stream())
                    .toList();
        }
        var errors = new ArrayList<FieldError>();
        if (shape.kind() == Shape.Kind.RECORD && value instanceof Fields fields) {
            List<String> names =
                    shape.members().stream().map(Shape.Member::name).toList();
            fields.asMap()
                    .forEach((field, inner) -> errors.addAll(
                            names.contains(field)
                                    ? unknown(
                                            field,
                                            shape.members()
                                                    .get(names.indexOf(field))
                                                    .shape(),
                                            inner)
                                    : List.of(new FieldError(
                                            List.of(field), "is not a known field", Spelling.hint(field, names)))));
        }
        return errors.stream().map(error -> error.under(name)).toList();
    }

    private void put(Shape.Member field, Shape shape, Object value) {
        switch (shape.kind()) {
            case INT -> out.put((int) whole(field, value, Integer.MIN_VALUE, Integer.MAX_VALUE));
            case LONG -> out.putLong(whole(field, value, Long.MIN_VALUE, Long.MAX_VALUE));
            case PLAYER -> out.put((int) whole(field, value, 0, dev.sandtable.api.Player.HOSTILE));
            case DOUBLE -> out.putDouble(number(field, value).doubleValue());
            case BOOLEAN -> out.put(as(Boolean.class, field, value, "true or false") ? 1 : 0);
            case TEXT, TYPE -> out.putText(as(String.class, field, value, "text in quotes"));
            case ENUM -> {
                int choice = shape.choices().indexOf(value.toString().strip().toLowerCase(Locale.ROOT));
                if (choice < 0) {
                    throw wrong(field, value, "one of " + String.join(", ", shape.choices()));
                }
                out.put(choice);
            }
            case UNIT, ROW -> out.putLong(id(field, value));
            case PLACE -> {
                if (!(value instanceof List<?> pair && pair.size() == 2)) {
                    throw wrong(field, value, "[x, z]");
                }
                pair.forEach(part -> out.putDouble(number(field, part).doubleValue()));
            }
            case OPTIONAL -> {
                out.put(Json.NULL.equals(value) ? 0 : 1);
                if (!Json.NULL.equals(value)) {
                    put(field, shape.item(), value);
                }
            }
            case LIST -> {
                List<?> items = as(List.class, field, value, "a list in square brackets");
                out.put(items.size());
                items.forEach(item -> put(field, shape.item(), item));
            }
            case RECORD -> putRecord(field.name(), shape, as(Fields.class, field, value, "a table of fields"));
        }
    }

    private void putRecord(String name, Shape shape, Fields fields) {
        try {
            for (Shape.Member member : shape.members()) {
                Object given = fields.get(member.name());
                if (given == null || (Json.NULL.equals(given) && member.shape().kind() != Shape.Kind.OPTIONAL)) {
                    new FieldWords(out, false).put(member, member.shape(), member.fallback());
                } else {
                    put(member, member.shape(), given);
                }
            }
        } catch (FieldError e) {
            throw e.under(name);
        }
    }

    private Number number(Shape.Member field, Object value) {
        boolean quoted = value instanceof String text && text.strip().matches("-?\\d{1,15}(\\.\\d+)?");
        if (!((quoted ? Double.valueOf(value.toString()) : value) instanceof Number number)
                || !Double.isFinite(number.doubleValue())) {
            throw wrong(field, value, "a number");
        }
        if (limited
                && field.limits() instanceof Shape.Limits limits
                && (number.doubleValue() < limits.min() || number.doubleValue() > limits.max())) {
            throw wrong(
                    field, value, "a number from " + Schema.plain(limits.min()) + " to " + Schema.plain(limits.max()));
        }
        return number;
    }

    private long whole(Shape.Member field, Object value, long min, long max) {
        if (Schema.plain(number(field, value)) instanceof Long whole) {
            if (whole < min || whole > max) {
                throw wrong(field, value, "a number from " + min + " to " + max);
            }
            return whole;
        }
        throw wrong(field, value, "a whole number");
    }

    private static long id(Shape.Member field, Object value) {
        try {
            return value.equals("") ? 0 : EntityId.parse(value.toString()).value();
        } catch (IllegalArgumentException e) {
            throw wrong(field, value, String.valueOf(e.getMessage()));
        }
    }

    private static <T> T as(Class<T> type, Shape.Member field, Object value, String wanted) {
        if (!type.isInstance(value)) {
            throw wrong(field, value, wanted);
        }
        return type.cast(value);
    }

    private static FieldError wrong(Shape.Member field, Object value, String wanted) {
        return FieldError.wrong(field.name(), value, wanted);
    }
}
