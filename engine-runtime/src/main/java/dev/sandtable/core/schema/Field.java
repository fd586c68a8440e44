package dev.sandtable.core.schema;

import dev.sandtable.api.Default;
import dev.sandtable.api.Doc;
import dev.sandtable.api.Range;
import dev.sandtable.core.Spelling;
import java.lang.reflect.Method;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One component of a record, as the schema sees it.
 *
 * @param type the component's class, or its items' class if it is a list
 * @param fallback the bound value of a field that is left out; null if it is required or nullable
 */
public record Field(
        String name,
        Class<?> type,
        boolean list,
        boolean nullable,
        @Nullable Object fallback,
        String doc,
        @Nullable Range range,
        Names.@Nullable Subject names) {

    private static final ClassValue<Method> PARSERS = new ClassValue<>() {
        @Override
        protected Method computeValue(Class<?> textual) {
            try {
                return textual.getMethod("parse", String.class);
            } catch (NoSuchMethodException e) {
                throw new LinkageError(textual + " needs a public static parse(String)", e);
            }
        }
    };

    static Field of(RecordComponent component) {
        boolean list = component.getType() == List.class;
        Type type = list
                ? ((ParameterizedType) component.getGenericType()).getActualTypeArguments()[0]
                : component.getType();
        Doc doc = component.getAnnotation(Doc.class);
        Names names = component.getAnnotation(Names.class);
        var field = new Field(
                // A trailing underscore lets a field have a keyword for its name.
                component.getName().endsWith("_")
                        ? component.getName().substring(0, component.getName().length() - 1)
                        : component.getName(),
                (Class<?>) type,
                list,
                component.getAnnotatedType().isAnnotationPresent(Nullable.class),
                null,
                doc == null ? "" : doc.value(),
                component.getAnnotation(Range.class),
                names == null ? null : names.value());
        Default fallback = component.getAnnotation(Default.class);
        return fallback == null ? field : field.withFallback(fallback.value());
    }

    private Field withFallback(String text) {
        Object value = bind(isText() && !list ? text : Json.parse(text));
        return new Field(name, type, list, nullable, value, doc, range, names);
    }

    public boolean required() {
        return fallback == null && !nullable;
    }

    public boolean isText() {
        return type == String.class || type.isEnum() || Textual.class.isAssignableFrom(type);
    }

    public boolean isWhole() {
        return type == int.class || type == Integer.class || type == long.class || type == Long.class;
    }

    public boolean isNumber() {
        return isWhole() || type == double.class || type == Double.class;
    }

    public boolean isFlag() {
        return type == boolean.class || type == Boolean.class;
    }

    /** The schema of a nested record or tuple. */
    public Optional<Schema<?>> nested() {
        return type.isRecord() && !isText() ? Optional.of(Schema.of(type.asSubclass(Record.class))) : Optional.empty();
    }

    /** The stored names of an enum's constants; empty for other types. */
    public List<String> choices() {
        return type.isEnum()
                ? Arrays.stream(type.getEnumConstants())
                        .map(constant -> Schema.plain(constant).toString())
                        .toList()
                : List.of();
    }

    /** "hiddenNodes" as "Hidden nodes". */
    public String label() {
        String words = name.replaceAll("([A-Z])", " $1").toLowerCase(Locale.ROOT);
        return Character.toUpperCase(words.charAt(0)) + words.substring(1);
    }

    Object bind(Object value) {
        if (!list) {
            return bindOne(value, 0);
        }
        if (value instanceof List<?> items) {
            var bound = new ArrayList<>();
            for (Object item : items) {
                bound.add(bindOne(item, bound.size() + 1));
            }
            return List.copyOf(bound);
        }
        if (Shorthand.class.isAssignableFrom(type)) {
            return value.equals("") ? List.of() : List.of(bindOne(value, 0));
        }
        throw wrong(value, "a list in square brackets");
    }

    /** {@code place} counts from 1 in a list, and is 0 outside one. */
    private Object bindOne(Object value, int place) {
        if (isNumber()) {
            return bindNumber(value);
        }
        if (isText()) {
            if (value instanceof String text) {
                return bindText(text);
            }
            throw wrong(value, "text in quotes");
        }
        if (isFlag()) {
            if (value instanceof Boolean) {
                return value;
            }
            throw wrong(value, "true or false");
        }
        if (Tuple.class.isAssignableFrom(type) && !(value instanceof Fields)) {
            value = spreadTuple(value);
        }
        if (Shorthand.class.isAssignableFrom(type) && value instanceof String) {
            value = Fields.of(nested().orElseThrow().fields().getFirst().name(), value);
        }
        if (!(value instanceof Fields fields)) {
            throw wrong(value, "a table of fields");
        }
        try {
            return nested().<Object>map(schema -> schema.bind(fields)).orElse(fields);
        } catch (FieldError e) {
            throw (place == 0 || Tuple.class.isAssignableFrom(type) ? e : e.under(String.valueOf(place))).under(name);
        }
    }

    private Fields spreadTuple(Object value) {
        List<String> parts =
                nested().orElseThrow().fields().stream().map(Field::name).toList();
        if (!(value instanceof List<?> items) || items.size() != parts.size()) {
            throw wrong(value, parts.toString());
        }
        var values = new HashMap<String, Object>();
        for (int i = 0; i < parts.size(); i++) {
            values.put(parts.get(i), items.get(i));
        }
        return Fields.of(values);
    }

    private Object bindNumber(Object value) {
        boolean quoted = value instanceof String text && text.strip().matches("-?\\d{1,15}(\\.\\d+)?");
        if (!((quoted ? Double.valueOf(value.toString()) : value) instanceof Number number)
                || !Double.isFinite(number.doubleValue())) {
            throw wrong(value, "a number");
        }
        double exact = number.doubleValue();
        if (range != null && (exact < range.min() || exact > range.max())) {
            throw wrong(value, "a number from " + Schema.plain(range.min()) + " to " + Schema.plain(range.max()));
        }
        if (!isWhole()) {
            return exact + 0.0; // Turns -0.0 into 0.0, which is what a file gives back.
        }
        boolean wide = type == long.class || type == Long.class;
        if (exact != (wide ? (double) number.longValue() : (double) number.intValue())) {
            throw wrong(value, "a whole number");
        }
        if (wide) {
            return number.longValue();
        }
        return number.intValue();
    }

    private Object bindText(String text) {
        if (type == String.class) {
            return text;
        }
        if (type.isEnum()) {
            int index = choices().indexOf(text.strip().toLowerCase(Locale.ROOT));
            if (index < 0) {
                String hint = Spelling.hint(text, choices());
                throw wrong(
                        text,
                        "one of " + String.join(", ", choices()) + (hint.startsWith("Perhaps") ? ". " + hint : ""));
            }
            return type.getEnumConstants()[index];
        }
        try {
            return PARSERS.get(type).invoke(null, text);
        } catch (ReflectiveOperationException e) {
            if (e.getCause() instanceof IllegalArgumentException refusal) {
                throw wrong(text, String.valueOf(refusal.getMessage()));
            }
            throw new IllegalStateException(e);
        }
    }

    private FieldError wrong(Object value, String wanted) {
        return FieldError.wrong(name, value, wanted);
    }
}
