package dev.sandtable.trigger;

import dev.sandtable.api.Player;
import dev.sandtable.api.Region;
import dev.sandtable.api.Route;
import dev.sandtable.api.Text;
import dev.sandtable.api.Type;
import dev.sandtable.api.Unit;
import dev.sandtable.api.Vec;
import dev.sandtable.level.CameraPath;
import dev.sandtable.level.Trigger;
import dev.sandtable.level.ValueType;
import java.lang.reflect.ParameterizedType;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/**
 * How a value is passed to a word's method, or comes back from it.
 *
 * @param plain the class, without any {@code Optional} round it
 */
record JavaType(ValueType type, Class<?> plain, boolean optional) {
    static final String ALLOWED =
            "Use int, double, boolean, String, Text, an enum, Unit, List<Unit>, Player, Type, Vec, Region or Route, or an Optional of one";

    private static final Map<Class<?>, ValueType> TYPES = Map.ofEntries(
            Map.entry(int.class, ValueType.NUMBER),
            Map.entry(Integer.class, ValueType.NUMBER),
            Map.entry(double.class, ValueType.NUMBER),
            Map.entry(Double.class, ValueType.NUMBER),
            Map.entry(boolean.class, ValueType.BOOLEAN),
            Map.entry(Boolean.class, ValueType.BOOLEAN),
            Map.entry(String.class, ValueType.TEXT),
            Map.entry(Text.class, ValueType.TEXT),
            Map.entry(Unit.class, ValueType.UNIT),
            Map.entry(Player.class, ValueType.PLAYER),
            Map.entry(Type.class, ValueType.TYPE),
            Map.entry(Vec.class, ValueType.POINT),
            Map.entry(Region.class, ValueType.REGION),
            Map.entry(Route.class, ValueType.ROUTE),
            Map.entry(CameraPath.class, ValueType.CAMERA),
            Map.entry(Trigger.class, ValueType.TRIGGER),
            Map.entry(Timer.class, ValueType.TIMER));

    /** Empty for one that triggers do not have. */
    static Optional<JavaType> of(java.lang.reflect.Type generic) {
        if (generic instanceof ParameterizedType with) {
            java.lang.reflect.Type item = with.getActualTypeArguments()[0];
            if (with.getRawType().equals(Optional.class)) {
                return of(item).filter(inner -> !inner.optional)
                        .map(inner -> new JavaType(inner.type, inner.plain, true));
            }
            return with.getRawType().equals(List.class) && item.equals(Unit.class)
                    ? Optional.of(new JavaType(ValueType.GROUP, List.class, false))
                    : Optional.empty();
        }
        return generic instanceof Class<?> plain
                ? Optional.ofNullable(plain.isEnum() ? ValueType.TEXT : TYPES.get(plain))
                        .map(type -> new JavaType(type, plain, false))
                : Optional.empty();
    }

    /** An enum's constants as levels spell them. Asking the enum for them would run its code. */
    List<String> choices() {
        return Arrays.stream(plain.getDeclaredFields())
                .filter(field -> field.isEnumConstant())
                .map(field -> spelt(field.getName()))
                .toList();
    }

    static String spelt(String constant) {
        return constant.toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
