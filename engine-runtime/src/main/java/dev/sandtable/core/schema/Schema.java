package dev.sandtable.core.schema;

import dev.sandtable.core.Spelling;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Binds field trees to one record class and back, and describes that class to the inspector. Any thread. */
public final class Schema<R extends Record> {
    private static final ClassValue<Schema<?>> SCHEMAS = new ClassValue<>() {
        @Override
        protected Schema<?> computeValue(Class<?> type) {
            return new Schema<>(type.asSubclass(Record.class));
        }
    };

    private final Constructor<R> constructor;
    private final List<Method> accessors = new ArrayList<>();
    private final Map<String, Field> fields = new LinkedHashMap<>();
    private final boolean keepsRest;

    private Schema(Class<R> type) {
        RecordComponent[] components = type.getRecordComponents();
        keepsRest = components.length > 0 && components[components.length - 1].isAnnotationPresent(Rest.class);
        for (RecordComponent component : components) {
            Method accessor = component.getAccessor();
            accessor.setAccessible(true);
            accessors.add(accessor);
            if (!component.isAnnotationPresent(Rest.class)) {
                Field field = Field.of(component);
                fields.put(field.name(), field);
            }
        }
        try {
            constructor = type.getDeclaredConstructor(
                    Arrays.stream(components).map(RecordComponent::getType).toArray(Class<?>[]::new));
            constructor.setAccessible(true);
        } catch (NoSuchMethodException e) {
            throw new LinkageError(type + " has no canonical constructor", e);
        }
    }

    @SuppressWarnings("unchecked")
    public static <R extends Record> Schema<R> of(Class<R> type) {
        return (Schema<R>) SCHEMAS.get(type);
    }

    /** The declared fields, in order, without the {@link Rest}, which must come last. */
    public List<Field> fields() {
        return List.copyOf(fields.values());
    }

    /** Throws {@link FieldError} for a missing or unfit value. Fields that are not declared are no error here. */
    public R bind(Fields values) {
        @Nullable Object[] arguments = new Object[accessors.size()];
        int next = 0;
        for (Field field : fields.values()) {
            Object value = values.get(field.name());
            if (value != null && !Json.NULL.equals(value)) {
                arguments[next++] = field.bind(value);
            } else if (field.required()) {
                throw new FieldError(List.of(field.name()), "is missing", "Add it");
            } else {
                arguments[next++] = field.fallback();
            }
        }
        if (keepsRest && fields.keySet().containsAll(values.asMap().keySet())) {
            arguments[next] = Fields.EMPTY;
        } else if (keepsRest) {
            var rest = new LinkedHashMap<>(values.asMap());
            rest.keySet().removeAll(fields.keySet());
            arguments[next] = Fields.of(rest);
        }
        try {
            return constructor.newInstance(arguments);
        } catch (ReflectiveOperationException e) {
            throw e.getCause() instanceof RuntimeException refusal ? refusal : new IllegalStateException(e);
        }
    }

    /** Binds, and refuses a field that is not declared. */
    public R bindStrictly(Fields values) {
        List<FieldError> unknown = unknown(values);
        if (!unknown.isEmpty()) {
            throw unknown.getFirst();
        }
        return bind(values);
    }

    /** Every field, at any depth, that is not declared, each with its likely spelling. */
    public List<FieldError> unknown(Fields values) {
        return unknown(values, List.of());
    }

    /** As {@link #unknown(Fields)}, where the names in {@code others} are known too. */
    public List<FieldError> unknown(Fields values, List<String> others) {
        var errors = new ArrayList<FieldError>();
        List<String> unused = Stream.concat(fields.keySet().stream(), others.stream())
                .filter(name -> values.get(name) == null)
                .toList();
        values.asMap().forEach((name, value) -> {
            Field field = fields.get(name);
            if (field == null && !others.contains(name)) {
                errors.add(new FieldError(
                        List.of(name),
                        "is not a known field",
                        Spelling.hint(name, unused.isEmpty() ? fields.keySet() : unused)));
            } else if (field != null && field.nested().orElse(null) instanceof Schema<?> schema) {
                if (value instanceof Fields inner) {
                    schema.unknown(inner).forEach(e -> errors.add(e.under(name)));
                } else if (value instanceof List<?> items && !schema.keepsRest) {
                    for (int i = 0; i < items.size(); i++) {
                        String place = String.valueOf(i + 1);
                        if (items.get(i) instanceof Fields inner) {
                            schema.unknown(inner)
                                    .forEach(e -> errors.add(e.under(place).under(name)));
                        }
                    }
                }
            }
        });
        return errors;
    }

    /** A record's fields without those that equal their default, as files store them. */
    public static Fields brief(Record value) {
        return of(value.getClass()).unbind(value, true);
    }

    /** All of a record's fields but the null ones. */
    public static Fields full(Record value) {
        return of(value.getClass()).unbind(value, false);
    }

    /** Turns records, enums, maps, collections and numbers into tree values. Whole numbers become {@code Long}. */
    public static Object plain(Object value) {
        return switch (value) {
            case String _, Boolean _, Long _, Fields _ -> value;
            case Number number -> {
                double exact = number.doubleValue();
                yield exact == Math.rint(exact) && Math.abs(exact) < 1e15
                        ? (Object) number.longValue()
                        : (Object) exact;
            }
            case Textual _ -> value.toString();
            case Enum<?> constant ->
                Json.NULL.equals(constant)
                        ? value
                        : constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
            case Record tuple
            when tuple instanceof Tuple -> List.copyOf(full(tuple).asMap().values());
            case Record record -> full(record);
            case Collection<?> items -> items.stream().map(Schema::plain).toList();
            case Map<?, ?> map -> {
                var named = new LinkedHashMap<String, Object>();
                map.forEach((name, inner) -> named.put(name.toString(), inner));
                yield Fields.of(named);
            }
            default -> throw new IllegalArgumentException(value.getClass() + " has no place in a field tree");
        };
    }

    private Fields unbind(Record record, boolean brief) {
        var values = new LinkedHashMap<String, Object>();
        int next = 0;
        try {
            for (Field field : fields.values()) {
                Object value = accessors.get(next++).invoke(record);
                if (value != null && !(brief && value.equals(field.fallback()))) {
                    boolean table = value instanceof Record && !(value instanceof Textual || value instanceof Tuple);
                    boolean terse = brief && value instanceof List<?> && Shorthand.class.isAssignableFrom(field.type());
                    values.put(
                            field.name(),
                            terse
                                    ? Shorthand.written((List<?>) value)
                                    : brief && table ? brief((Record) value) : value);
                }
            }
            if (keepsRest) {
                values.putAll(((Fields) accessors.get(next).invoke(record)).asMap());
            }
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
        return Fields.of(values);
    }
}
