package dev.sandtable.code;

import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Json;
import dev.sandtable.core.schema.Schema;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * What a value of a game's record is made of, with no reference to its class, so that it can be shown and stored without running
 * the game's code.
 *
 * @param members of a record; or the one item of a list or an optional
 * @param choices an enum's constants, as files spell them
 */
public record Shape(Kind kind, List<Member> members, List<String> choices) {
    /** In a field tree the last five are a type's name, a unit's or a row's id, a player's number, and {@code [x, z]}. */
    public enum Kind {
        INT,
        LONG,
        DOUBLE,
        BOOLEAN,
        TEXT,
        ENUM,
        RECORD,
        LIST,
        OPTIONAL,
        TYPE,
        UNIT,
        ROW,
        PLAYER,
        PLACE
    }

    /** Of a number, with its {@code unit} as the inspector shows it. */
    public record Limits(double min, double max, String unit) {}

    /**
     * One field.
     *
     * @param fallback a tree value
     * @param having components, of which a type that it names must have one; empty for any type
     */
    public record Member(
            String name,
            Shape shape,
            Object fallback,
            String doc,
            @Nullable Limits limits,
            List<String> having) {
        static Member plain(String name, Shape shape) {
            return new Member(name, shape, shape.zero(), "", null, List.of());
        }
    }

    static Shape of(Kind kind, List<Member> members) {
        return new Shape(kind, members, List.of());
    }

    /** Of a list or an optional. */
    public Shape item() {
        return members.getFirst().shape();
    }

    public boolean isOneWord() {
        return kind == Kind.INT || kind == Kind.BOOLEAN || kind == Kind.ENUM || kind == Kind.PLAYER;
    }

    /** The index just past the words of a value that starts at {@code at}. */
    public int end(int[] words, int at) {
        return switch (kind) {
            case INT, BOOLEAN, ENUM, PLAYER -> at + 1;
            case LONG, DOUBLE, UNIT, ROW -> at + 2;
            case PLACE -> at + 4;
            case TEXT, TYPE -> at + 1 + words[at];
            case LIST, OPTIONAL -> {
                int end = at + 1;
                for (int left = words[at]; left > 0; left--) {
                    end = item().end(words, end);
                }
                yield end;
            }
            case RECORD -> {
                int end = at;
                for (Member member : members) {
                    end = member.shape.end(words, end);
                }
                yield end;
            }
        };
    }

    /** The tree value of a field that has no default. */
    public Object zero() {
        return switch (kind) {
            case INT, LONG, DOUBLE, PLAYER -> 0L;
            case BOOLEAN -> false;
            case TEXT, TYPE, UNIT, ROW -> "";
            case ENUM -> choices.getFirst();
            case RECORD -> Fields.EMPTY;
            case LIST -> List.of();
            case OPTIONAL -> Json.NULL;
            case PLACE -> List.of(0L, 0L);
        };
    }

    /** All that decides how a value is stored, as a tree value: a kind's name, {@code [kind, …]}, or a record's fields. */
    public Object layout() {
        return switch (kind) {
            case RECORD -> {
                var fields = new ArrayList<>();
                members.forEach(member -> fields.add(List.of(member.name, member.shape.layout())));
                yield List.of(Schema.plain(kind), List.copyOf(fields));
            }
            case LIST, OPTIONAL -> List.of(Schema.plain(kind), item().layout());
            case ENUM -> List.of(Schema.plain(kind), choices);
            default -> Schema.plain(kind);
        };
    }

    /** Throws {@link IllegalArgumentException} for anything that {@link #layout} did not give. */
    public static Shape ofLayout(Object layout) {
        if (!(layout instanceof List<?> pair && pair.size() == 2)) {
            Kind kind = kindOf(layout);
            if (EnumSet.range(Kind.ENUM, Kind.OPTIONAL).contains(kind)) {
                throw new IllegalArgumentException("a layout lacks its parts");
            }
            return of(kind, List.of());
        }
        Kind kind = kindOf(pair.getFirst());
        if (kind == Kind.LIST || kind == Kind.OPTIONAL) {
            return of(kind, List.of(Member.plain("", ofLayout(pair.getLast()))));
        } else if (kind == Kind.ENUM && pair.getLast() instanceof List<?> names && !names.isEmpty()) {
            return new Shape(
                    kind, List.of(), names.stream().map(Object::toString).toList());
        } else if (kind == Kind.RECORD && pair.getLast() instanceof List<?> fields) {
            return of(kind, fields.stream().map(Shape::memberOf).toList());
        }
        throw new IllegalArgumentException("a layout has the wrong parts");
    }

    private static Member memberOf(Object field) {
        if (field instanceof List<?> pair && pair.size() == 2) {
            return Member.plain(pair.getFirst().toString(), ofLayout(pair.getLast()));
        }
        throw new IllegalArgumentException("a field has no name");
    }

    private static Kind kindOf(Object word) {
        return Kind.valueOf(word.toString().toUpperCase(Locale.ROOT));
    }
}
