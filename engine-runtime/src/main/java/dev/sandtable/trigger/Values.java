package dev.sandtable.trigger;

import dev.sandtable.api.Player;
import dev.sandtable.api.Region;
import dev.sandtable.api.Route;
import dev.sandtable.api.Text;
import dev.sandtable.api.Type;
import dev.sandtable.api.Unit;
import dev.sandtable.api.Vec;
import dev.sandtable.level.CameraPath;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Marker;
import dev.sandtable.level.Mission;
import dev.sandtable.level.Phrase;
import dev.sandtable.level.Trigger;
import dev.sandtable.level.ValueType;
import dev.sandtable.level.Variable;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A trigger's values: a {@code Double}, a {@link Text}, a {@code List<Unit>} and so on, one class for each {@link ValueType}. */
final class Values {
    /** In characters, of which each nested part counts as {@link #PART}. */
    static final int LONGEST_TEXT = 20_000;

    private static final int PART = 100;
    private static final Pattern ARGUMENT = Pattern.compile("\\{([1-9])}");

    private final Host host;
    private final Mission mission;
    private final Map<Long, Zone> zones = new LinkedHashMap<>();

    Values(Host host) {
        this.host = host;
        mission = host.level().mission();
        mission.markers().stream()
                .filter(marker -> marker.shape().isRegion())
                .forEach(marker -> zones.put(marker.id().value(), new Zone(marker)));
    }

    Collection<Zone> zones() {
        return zones.values();
    }

    /** Null if the level has no such thing. */
    @Nullable
    Object item(ValueType type, long id) {
        var key = new EntityId(id);
        Marker marker = mission.marker(key);
        return switch (type) {
            case REGION -> zones.get(id);
            case ROUTE -> marker == null ? null : new Stops(marker);
            case POINT -> marker == null ? null : new Stops(marker).stops().getFirst();
            case CAMERA -> mission.camera(key);
            case TRIGGER -> mission.trigger(key);
            case TEXT -> mission.phrase(key) == null ? null : Text.phrase(key.toString());
            default -> null;
        };
    }

    static @Nullable Object zero(ValueType type) {
        return switch (type) {
            case NUMBER -> 0.0;
            case BOOLEAN -> false;
            case TEXT -> Text.EMPTY;
            case GROUP -> List.of();
            default -> null;
        };
    }

    static @Nullable ValueType typeOf(@Nullable Object value) {
        return switch (value) {
            case Double _ -> ValueType.NUMBER;
            case Boolean _ -> ValueType.BOOLEAN;
            case Text _ -> ValueType.TEXT;
            case Unit _ -> ValueType.UNIT;
            case List<?> _ -> ValueType.GROUP;
            case Player _ -> ValueType.PLAYER;
            case Type _ -> ValueType.TYPE;
            case Vec _ -> ValueType.POINT;
            case Zone _ -> ValueType.REGION;
            case Stops _ -> ValueType.ROUTE;
            case CameraPath _ -> ValueType.CAMERA;
            case Trigger _ -> ValueType.TRIGGER;
            case Timer _ -> ValueType.TIMER;
            case null, default -> null;
        };
    }

    /** What is not finite becomes 0, and so does minus zero. */
    static double number(double value) {
        return Double.isFinite(value) ? value + 0.0 : 0;
    }

    /** Whether it is alive, or still lies dead. */
    boolean exists(Unit unit) {
        return unit.isAlive() || host.sim().levers().rowOf(unit.id()) >= 0;
    }

    static List<Unit> living(@Nullable Object group) {
        var living = new ArrayList<Unit>();
        for (Object item : group instanceof List<?> items ? items : List.of()) {
            if (item instanceof Unit unit && unit.isAlive()) {
                living.add(unit);
            }
        }
        return Collections.unmodifiableList(living);
    }

    /** For a value of another type that {@link Vocabulary#fits} this one. */
    @Nullable
    Object convert(@Nullable Object value, ValueType wanted) {
        return switch (wanted) {
            case TEXT -> value instanceof Text ? value : Text.of(describe(value));
            case GROUP -> value == null ? List.of() : List.of(value);
            default ->
                value instanceof Region region
                        ? region.centre()
                        : value instanceof Unit unit && exists(unit) ? unit.position() : null;
        };
    }

    /** What a word's method gave. Throws {@link Skip} for too long a text. */
    static @Nullable Object fromJava(@Nullable Object value) {
        return switch (value) {
            case Optional<?> maybe -> fromJava(maybe.orElse(null));
            case Number number -> number(number.doubleValue());
            case String text -> bounded(Text.of(text));
            case Text text -> bounded(text);
            case Enum<?> choice -> Text.of(JavaType.spelt(choice.name()));
            case Vec place -> new Vec(number(place.x()), number(place.z()));
            case List<?> units ->
                units.stream().filter(Unit.class::isInstance).distinct().toList();
            case null, default -> typeOf(value) == null ? null : value;
        };
    }

    static Text bounded(Text text) {
        if (weight(text) > LONGEST_TEXT) {
            throw new Skip("its text would be too long");
        }
        return text;
    }

    static int weight(Text text) {
        int weight = PART + text.literal().length();
        for (Text argument : text.arguments()) {
            weight += weight(argument);
        }
        return weight;
    }

    /** In the level's own language. */
    String describe(@Nullable Object value) {
        return switch (value) {
            case Double number ->
                BigDecimal.valueOf(number)
                        .setScale(2, RoundingMode.HALF_UP)
                        .stripTrailingZeros()
                        .toPlainString();
            case Text text -> plain(text);
            case Unit unit ->
                !exists(unit) ? "nothing" : unit.name().isEmpty() ? unit.type().title() : unit.name();
            case List<?> group ->
                living(group).size() == 1 ? "1 unit" : living(group).size() + " units";
            case Player player -> player.name();
            case Type type -> type.title();
            case Vec place -> describe(place.x()) + ", " + describe(place.z());
            case Region region -> region.name();
            case Route route -> route.name();
            case Mission.Item item -> item.name();
            case Timer timer ->
                mission.variable(new EntityId(timer.id())) instanceof Variable variable ? variable.name() : "a timer";
            case null -> "nothing";
            default -> value.toString();
        };
    }

    private String plain(Text text) {
        Phrase phrase = text.phrase().matches("[0-7][0-9a-f]{15}")
                ? mission.phrase(new EntityId(HexFormat.fromHexDigitsToLong(text.phrase())))
                : mission.phrase(text.phrase());
        String wording = phrase == null ? text.literal() : phrase.text();
        List<String> arguments = text.arguments().stream().map(this::plain).toList();
        var filled = new StringBuilder();
        Matcher found = ARGUMENT.matcher(wording);
        while (filled.length() < LONGEST_TEXT && found.find()) {
            int index = Integer.parseInt(found.group(1)) - 1;
            found.appendReplacement(
                    filled, Matcher.quoteReplacement(index < arguments.size() ? arguments.get(index) : found.group()));
        }
        return found.appendTail(filled).toString();
    }
}
