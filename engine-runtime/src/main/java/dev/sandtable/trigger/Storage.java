package dev.sandtable.trigger;

import dev.sandtable.api.Player;
import dev.sandtable.api.Text;
import dev.sandtable.api.Type;
import dev.sandtable.api.Unit;
import dev.sandtable.api.Vec;
import dev.sandtable.code.Codec;
import dev.sandtable.code.Words;
import dev.sandtable.level.Mission;
import dev.sandtable.level.ValueType;
import dev.sandtable.sim.NamedState;
import dev.sandtable.sim.Sheet;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Keeps values in sheets, each after a tag that says what it is. */
final class Storage {
    private static final int NOTHING = -1;
    private static final int TICKET = -2;
    private static final int LOOP = -3;
    private static final int DEEPEST_TEXT = 200;
    private static final List<ValueType> TYPES = List.of(ValueType.values());

    private final Codec.Referents referents;
    private final Values values;

    Storage(Host host, Values values) {
        referents = host.referents();
        this.values = values;
    }

    /** The match's own, or else a new one. A column whose name ends in [] holds lists. Throws {@link BadInput} for other columns. */
    static Sheet sheet(Host host, String name, String... columns) {
        var layout = new LinkedHashMap<String, Boolean>();
        Stream.of(columns).forEach(column -> layout.put(column.replace("[]", ""), column.endsWith("[]")));
        Sheet sheet = host.sim().levers().sheets().get(name);
        if (sheet == null) {
            return host.sim().levers().newSheet(name, layout);
        } else if (!sheet.columnNames().equals(List.copyOf(layout.keySet()))
                || IntStream.range(0, columns.length)
                        .anyMatch(column -> sheet.isList(column) != columns[column].endsWith("[]"))) {
            throw NamedState.damaged("the table \"" + name + "\"");
        }
        return sheet;
    }

    /** Reads a whole cell. Throws {@link BadInput} that names {@code what} if it holds something else. */
    static <T extends @Nullable Object> T parse(
            Sheet sheet, int column, int row, String what, Function<Words, T> reader) {
        int[] cell = IntStream.range(0, sheet.length(column, row))
                .map(at -> sheet.item(column, row, at))
                .toArray();
        var words = new Words(cell, 0);
        try {
            T value = reader.apply(words);
            Objects.checkIndex(cell.length - words.length(), 1);
            return value;
        } catch (IndexOutOfBoundsException _) {
            throw NamedState.damaged(what);
        }
    }

    static void write(@Nullable Object value, Words out) {
        out.put(
                Values.typeOf(value) instanceof ValueType type
                        ? TYPES.indexOf(type)
                        : value instanceof Long ? TICKET : value instanceof Loop ? LOOP : NOTHING);
        switch (value) {
            case Double number -> out.putLong(Double.doubleToLongBits(number));
            case Boolean flag -> out.put(flag ? 1 : 0);
            case Text text -> writeText(text, out);
            case Unit unit -> out.putLong(unit.id());
            case List<?> units -> writeUnits(units, out);
            case Player player -> out.put(player.number());
            case Type type -> out.putText(type.name());
            case Vec place -> {
                out.putLong(Double.doubleToLongBits(place.x()));
                out.putLong(Double.doubleToLongBits(place.z()));
            }
            case Zone zone -> out.putLong(zone.marker.id().value());
            case Stops route -> out.putLong(route.marker().id().value());
            case Mission.Item item -> out.putLong(item.id().value());
            case Timer timer -> out.putLong(timer.id());
            case Long ticket -> out.putLong(ticket);
            case Loop loop -> {
                out.put(loop.limit);
                writeUnits(loop.units, out);
                out.put(loop.pass);
                out.put(loop.taken);
            }
            case null, default -> {}
        }
    }

    private static void writeUnits(List<?> units, Words out) {
        out.put(units.size());
        units.forEach(unit -> out.putLong(((Unit) unit).id()));
    }

    private static void writeText(Text text, Words out) {
        out.putText(text.phrase());
        out.putText(text.literal());
        out.put(text.arguments().size());
        text.arguments().forEach(argument -> writeText(argument, out));
    }

    /** Null too for a thing that the level no longer has. Throws {@link IndexOutOfBoundsException} for damage. */
    @Nullable
    Object read(Words in) {
        int tag = in.take();
        if (tag == NOTHING) {
            return null;
        } else if (tag == TICKET) {
            return in.takeLong();
        } else if (tag == LOOP) {
            var loop = new Loop(in.take(), readUnits(in));
            loop.pass = Objects.checkIndex(in.take(), Integer.MAX_VALUE);
            loop.taken = Objects.checkIndex(in.take(), loop.units.size() + 1);
            return loop;
        }
        ValueType type = TYPES.get(tag);
        return switch (type) {
            case NUMBER -> readNumber(in);
            case BOOLEAN -> in.take() != 0;
            case TEXT -> readText(in, 0);
            case UNIT -> referents.unitOf(in.takeLong());
            case GROUP -> readUnits(in);
            case PLAYER -> referents.playerOf(in.take());
            case TYPE -> referents.typeOf(in.takeText());
            case POINT -> new Vec(readNumber(in), readNumber(in));
            case REGION, ROUTE, CAMERA, TRIGGER -> values.item(type, in.takeLong());
            case TIMER -> new Timer(in.takeLong());
        };
    }

    private static double readNumber(Words in) {
        return Values.number(Double.longBitsToDouble(in.takeLong()));
    }

    private List<Unit> readUnits(Words in) {
        var units = new ArrayList<Unit>();
        for (int left = in.take(); left > 0; left--) {
            units.add(referents.unitOf(in.takeLong()));
        }
        return units;
    }

    private static Text readText(Words in, int depth) {
        Objects.checkIndex(depth, DEEPEST_TEXT);
        String phrase = in.takeText();
        String literal = in.takeText();
        var arguments = new ArrayList<Text>();
        for (int left = in.take(); left > 0; left--) {
            arguments.add(readText(in, depth + 1));
        }
        return new Text(phrase, literal, arguments);
    }
}
