package dev.sandtable.code;

import dev.sandtable.api.Default;
import dev.sandtable.api.Doc;
import dev.sandtable.api.Having;
import dev.sandtable.api.Player;
import dev.sandtable.api.Range;
import dev.sandtable.api.Row;
import dev.sandtable.api.Type;
import dev.sandtable.api.Unit;
import dev.sandtable.api.Vec;
import dev.sandtable.core.schema.FieldError;
import dev.sandtable.core.schema.Json;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Turns the values of one of a game's classes into words, and back. Making one runs none of the game's code. */
public final class Codec {
    /** What ids, numbers and names stand for in a match. */
    public interface Referents {
        Unit unitOf(long id);

        Row rowOf(long id);

        Player playerOf(int number);

        Type typeOf(String name);
    }

    private static final int DEEPEST = 12;
    private static final Map<Class<?>, Shape.Kind> LEAVES = Map.ofEntries(
            Map.entry(int.class, Shape.Kind.INT),
            Map.entry(Integer.class, Shape.Kind.INT),
            Map.entry(long.class, Shape.Kind.LONG),
            Map.entry(Long.class, Shape.Kind.LONG),
            Map.entry(double.class, Shape.Kind.DOUBLE),
            Map.entry(Double.class, Shape.Kind.DOUBLE),
            Map.entry(boolean.class, Shape.Kind.BOOLEAN),
            Map.entry(Boolean.class, Shape.Kind.BOOLEAN),
            Map.entry(String.class, Shape.Kind.TEXT),
            Map.entry(Type.class, Shape.Kind.TYPE),
            Map.entry(Unit.class, Shape.Kind.UNIT),
            Map.entry(Row.class, Shape.Kind.ROW),
            Map.entry(Player.class, Shape.Kind.PLAYER),
            Map.entry(Vec.class, Shape.Kind.PLACE));

    private final String label;
    private final Class<?> type;
    private final Shape shape;
    private final List<Codec> parts = new ArrayList<>();
    private final List<Method> accessors = new ArrayList<>();
    private @Nullable Constructor<?> constructor;
    private Object @Nullable [] constants;

    /** Throws {@link IllegalArgumentException}, which names the field, for one that cannot be stored. */
    static Codec of(Class<?> record) {
        return new Codec(record.getSimpleName(), record, 0);
    }

    /** As files spell a component or an order. */
    public static String nameOf(Class<?> record) {
        String name = record.getSimpleName();
        return Character.toLowerCase(name.charAt(0)) + name.substring(1);
    }

    private Codec(String label, java.lang.reflect.Type generic, int depth) {
        this.label = label;
        java.lang.reflect.Type raw = generic instanceof ParameterizedType with ? with.getRawType() : generic;
        type = raw instanceof Class<?> plain ? plain : Object.class;
        if (depth > DEEPEST) {
            throw new IllegalArgumentException(label + " holds a record of its own class");
        } else if (LEAVES.get(type) instanceof Shape.Kind kind) {
            shape = Shape.of(kind, List.of());
        } else if (generic instanceof ParameterizedType with && (type == List.class || type == Optional.class)) {
            var item = new Codec(label, with.getActualTypeArguments()[0], depth + 1);
            parts.add(item);
            shape = Shape.of(
                    type == List.class ? Shape.Kind.LIST : Shape.Kind.OPTIONAL,
                    List.of(Shape.Member.plain("", item.shape)));
        } else if (type.isEnum() && !choices(type).isEmpty()) {
            shape = new Shape(Shape.Kind.ENUM, List.of(), choices(type));
        } else if (type.isRecord()) {
            shape = Shape.of(
                    Shape.Kind.RECORD,
                    Arrays.stream(type.getRecordComponents())
                            .map(field -> member(field, depth))
                            .toList());
        } else {
            throw new IllegalArgumentException(
                    label + " is a " + generic.getTypeName() + ", which a match cannot store");
        }
    }

    /** Asking an enum for its constants would run its code. */
    private static List<String> choices(Class<?> type) {
        return Arrays.stream(type.getDeclaredFields())
                .filter(field -> field.isEnumConstant())
                .map(field -> field.getName().toLowerCase(Locale.ROOT).replace('_', '-'))
                .toList();
    }

    private Shape.Member member(RecordComponent field, int depth) {
        var part = new Codec(type.getSimpleName() + "." + field.getName(), field.getGenericType(), depth + 1);
        parts.add(part);
        Method accessor = field.getAccessor();
        accessor.setAccessible(true);
        accessors.add(accessor);
        return new Shape.Member(
                field.getName(),
                part.shape,
                field.getAnnotation(Default.class) instanceof Default given
                        ? part.parse(given.value())
                        : part.shape.zero(),
                field.getAnnotation(Doc.class) instanceof Doc doc ? doc.value() : "",
                field.getAnnotation(Range.class) instanceof Range range
                        ? new Shape.Limits(range.min(), range.max(), range.unit())
                        : null,
                field.getAnnotation(Having.class) instanceof Having having
                        ? Arrays.stream(having.value()).map(Codec::nameOf).toList()
                        : List.of());
    }

    private Object parse(String fallback) {
        Shape.Kind kind = shape.kind() == Shape.Kind.OPTIONAL ? shape.item().kind() : shape.kind();
        try {
            Object value = kind == Shape.Kind.TEXT || kind == Shape.Kind.TYPE
                    ? fallback
                    : kind == Shape.Kind.ENUM ? fallback.replace('_', '-') : Json.parse(fallback);
            return FieldWords.read(
                    shape, FieldWords.write(label, shape, value, false).written());
        } catch (FieldError | IllegalArgumentException e) {
            throw new IllegalArgumentException("the default of " + label + " does not fit it: " + fallback, e);
        }
    }

    public Shape shape() {
        return shape;
    }

    /** Throws {@link IllegalArgumentException} for a null or a number that is not finite. */
    public void write(@Nullable Object value, Words out) {
        if (value == null) {
            throw new IllegalArgumentException(label + " is null; make it an Optional");
        }
        switch (shape.kind()) {
            case INT -> out.put((Integer) value);
            case LONG -> out.putLong((Long) value);
            case DOUBLE -> out.putDouble(finite((Double) value));
            case BOOLEAN -> out.put((Boolean) value ? 1 : 0);
            case TEXT -> out.putText((String) value);
            case ENUM -> out.put(Arrays.asList(constants()).indexOf(value));
            case TYPE -> out.putText(((Type) value).name());
            case UNIT -> out.putLong(((Unit) value).id());
            case ROW -> out.putLong(((Row) value).id());
            case PLAYER -> out.put(((Player) value).number());
            case PLACE -> {
                out.putDouble(finite(((Vec) value).x()));
                out.putDouble(finite(((Vec) value).z()));
            }
            case OPTIONAL -> {
                Optional<?> maybe = (Optional<?>) value;
                out.put(maybe.isPresent() ? 1 : 0);
                maybe.ifPresent(item -> parts.getFirst().write(item, out));
            }
            case LIST -> {
                out.put(((List<?>) value).size());
                for (Object item : (List<?>) value) {
                    parts.getFirst().write(item, out);
                }
            }
            case RECORD -> {
                for (int field = 0; field < parts.size(); field++) {
                    try {
                        parts.get(field).write(accessors.get(field).invoke(value), out);
                    } catch (ReflectiveOperationException e) {
                        throw thrownBy(e);
                    }
                }
            }
        }
    }

    public Object read(Words in, Referents match) {
        return switch (shape.kind()) {
            case INT -> in.take();
            case LONG -> in.takeLong();
            case DOUBLE -> in.takeDouble();
            case BOOLEAN -> in.take() != 0;
            case TEXT -> in.takeText();
            case ENUM -> constants()[in.take()];
            case TYPE -> match.typeOf(in.takeText());
            case UNIT -> match.unitOf(in.takeLong());
            case ROW -> match.rowOf(in.takeLong());
            case PLAYER -> match.playerOf(in.take());
            case PLACE -> new Vec(in.takeDouble(), in.takeDouble());
            case OPTIONAL ->
                in.take() == 0 ? Optional.empty() : Optional.of(parts.getFirst().read(in, match));
            case LIST -> {
                var items = new Object[in.takeCount()];
                for (int i = 0; i < items.length; i++) {
                    items[i] = parts.getFirst().read(in, match);
                }
                yield List.of(items);
            }
            case RECORD -> {
                var fields = new Object[parts.size()];
                for (int i = 0; i < fields.length; i++) {
                    fields[i] = parts.get(i).read(in, match);
                }
                yield make(fields);
            }
        };
    }

    private Object make(Object[] fields) {
        try {
            Constructor<?> canonical = constructor;
            if (canonical == null) {
                canonical = type.getDeclaredConstructor(
                        accessors.stream().map(Method::getReturnType).toArray(Class<?>[]::new));
                canonical.setAccessible(true);
                constructor = canonical;
            }
            return canonical.newInstance(fields);
        } catch (ReflectiveOperationException e) {
            throw thrownBy(e);
        }
    }

    /** What the game's own code threw, so that its line is found. */
    public static RuntimeException thrownBy(ReflectiveOperationException failure) {
        if (failure.getCause() instanceof Error error) {
            throw error;
        }
        return failure.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(failure);
    }

    private synchronized Object[] constants() {
        if (constants == null) {
            constants = Objects.requireNonNull(type.getEnumConstants());
        }
        return constants;
    }

    private double finite(double number) {
        if (!Double.isFinite(number)) {
            throw new IllegalArgumentException(label + " is " + number);
        }
        return number;
    }
}
