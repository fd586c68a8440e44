package dev.sandtable.trigger;

import dev.sandtable.catalog.TypeEntry;
import dev.sandtable.core.schema.Schema;
import dev.sandtable.level.Block;
import dev.sandtable.level.CameraPath;
import dev.sandtable.level.Level;
import dev.sandtable.level.Marker;
import dev.sandtable.level.Mission;
import dev.sandtable.level.Phrase;
import dev.sandtable.level.Player;
import dev.sandtable.level.Trigger;
import dev.sandtable.level.Value;
import dev.sandtable.level.ValueType;
import dev.sandtable.level.Variable;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Statements and values as a designer reads them, with the names that things have in a level now. Any thread. */
public record Sentences(Vocabulary vocabulary, Level level) {
    /** A part of a sentence. */
    public sealed interface Piece {
        String text();
    }

    /** Words that cannot be changed. */
    public record Plain(String text) implements Piece {}

    /**
     * A blank.
     *
     * @param path the names of the blanks that lead to it from the statement, its own last
     * @param value null unless the statement gives one
     * @param text all that it reads as; its label if it is empty
     * @param inner the pieces of the word that fills it, if one does
     */
    public record Slot(
            List<String> path, Blank blank, @Nullable Value value, Fill fill, String text, List<Piece> inner)
            implements Piece {}

    /** How a blank stands. */
    public enum Fill {
        GIVEN,
        /** Empty, and free to stay so. */
        DEFAULT,
        EMPTY,
        /** It names something that is gone, or a word that is unknown. */
        LOST
    }

    private static final int LONGEST_QUOTE = 120;

    /** A word that is unknown reads as its name and its blanks. */
    public List<Piece> pieces(Trigger owner, Block block) {
        var pieces = new ArrayList<>(pieces(owner, block.word(), block.with(), List.of()));
        if (vocabulary.word(block.word()).isPresent() && pieces.getFirst() instanceof Plain(String text)) {
            pieces.set(0, new Plain(Character.toUpperCase(text.charAt(0)) + text.substring(1)));
        }
        return pieces;
    }

    /** An empty blank is its label in square brackets. */
    public String text(Trigger owner, Block block) {
        return joined(pieces(owner, block));
    }

    /** A value as it reads in a blank of that type. */
    public String text(Trigger owner, Value value, ValueType type) {
        return slot(owner, Blank.of("", type, Blank.Takes.VALUE, null), value, List.of(), false).text;
    }

    /** Such as "a deleted variable", if it is gone. */
    public String name(Trigger owner, Value.Ref ref) {
        return find(owner, ref)
                .orElseGet(() -> "a deleted "
                        + switch (ref.kind()) {
                            case ENTITY -> "unit";
                            case MARKER -> "place";
                            case CAMERA -> "camera path";
                            case VARIABLE, TRIGGER, PHRASE -> ref.kind().word();
                        });
    }

    /** Such as: the region "Ford". */
    public static String naming(Mission.Item item) {
        String kind = switch (item) {
            case Marker marker ->
                marker.shape().isRegion()
                        ? "region"
                        : Schema.plain(marker.shape()).toString();
            case CameraPath _ -> "camera path";
            case Trigger trigger when trigger.function() -> "function";
            case Trigger _, Variable _, Phrase _ -> item.ref().kind().word();
        };
        return "the " + kind + " \"" + item.name() + "\"";
    }

    /** The name of what is still there. */
    public Optional<String> find(Trigger owner, Value.Ref ref) {
        if (ref.kind() == Value.Ref.Kind.ENTITY) {
            return Optional.ofNullable(level.entities().get(ref.id()))
                    .map(entity -> !entity.name().isEmpty()
                            ? entity.name()
                            : TypeEntry.title(entity.type()) + " at " + Math.round(entity.x()) + ", "
                                    + Math.round(entity.z()));
        }
        return Optional.ofNullable(level.mission().get(ref))
                .or(() -> owner.variables().stream()
                        .filter(variable -> variable.ref().equals(ref))
                        .findFirst())
                .map(Mission.Item::name);
    }

    private List<Piece> pieces(Trigger owner, String name, Map<String, Value> with, List<String> path) {
        Word word = vocabulary.word(name).orElse(null);
        var left = new LinkedHashMap<String, Blank>();
        vocabulary.blanks(name, with, level.mission(), owner).forEach(blank -> left.put(blank.name(), blank));
        var pieces = new ArrayList<Piece>();
        if (word == null) {
            pieces.add(new Plain(name));
            with.keySet().forEach(key -> left.put(key, Blank.of(key, ValueType.TEXT, Blank.Takes.VALUE, null)));
        } else {
            boolean brackets = word.role() == Word.Role.VALUE;
            Matcher found = Word.BLANK.matcher(word.sentence());
            int from = 0;
            for (; found.find(); from = found.end()) {
                String before = word.sentence().substring(from, found.start());
                Blank blank = left.remove(found.group(1));
                plain(blank == null ? before.stripTrailing() : before, pieces);
                if (blank != null) {
                    pieces.add(slot(owner, blank, with.get(blank.name()), path, brackets));
                }
            }
            plain(word.sentence().substring(from), pieces);
        }
        String lead = " with ";
        for (Blank blank : left.values()) {
            pieces.add(new Plain(lead + blank.label() + ": "));
            pieces.add(slot(owner, blank, with.get(blank.name()), path, true));
            lead = ", ";
        }
        return pieces;
    }

    /** With {@code brackets}, a word such as "{a} and {b}" is set off from those round it. */
    private Slot slot(Trigger owner, Blank blank, @Nullable Value value, List<String> above, boolean brackets) {
        List<String> path =
                Stream.concat(above.stream(), Stream.of(blank.name())).toList();
        Value shown = value != null ? value : blank.fallback();
        Fill fill = value != null ? Fill.GIVEN : blank.optional() ? Fill.DEFAULT : Fill.EMPTY;
        var inner = new ArrayList<Piece>();
        String text = switch (shown) {
            case null -> Objects.requireNonNullElse(blank.unset(), blank.label());
            case Value.Literal literal -> literal(literal.value(), blank);
            case Value.At at -> "(" + rounded(at.x()) + ", " + rounded(at.z()) + ")";
            case Value.Ref ref -> {
                fill = find(owner, ref).isPresent() ? fill : Fill.LOST;
                yield level.mission().get(ref) instanceof Phrase phrase
                                && !phrase.text().isBlank()
                        ? quoted(phrase.text())
                        : name(owner, ref);
            }
            case Value.Call call -> {
                fill = vocabulary.word(call.word()).isPresent() ? fill : Fill.LOST;
                inner.addAll(pieces(owner, call.word(), call.with(), path));
                if (brackets
                        && inner.size() > 1
                        && inner.getFirst() instanceof Slot
                        && inner.getLast() instanceof Slot) {
                    inner.addFirst(new Plain("("));
                    inner.add(new Plain(")"));
                }
                yield joined(inner);
            }
        };
        return new Slot(path, blank, value, fill, text, List.copyOf(inner));
    }

    private String literal(Object value, Blank blank) {
        if (value instanceof String text) {
            return blank.takes() == Blank.Takes.CHOICE
                    ? text.replace('-', ' ')
                    : blank.type() == ValueType.TYPE && !text.isBlank() ? TypeEntry.title(text) : quoted(text);
        } else if (value instanceof Long number && blank.type() == ValueType.PLAYER) {
            return number < 0 || number > Player.HOSTILE
                    ? "player " + number
                    : number == 0 || number == Player.HOSTILE
                            ? level.player(number.intValue()).name()
                            : "player " + number + " ("
                                    + level.player(number.intValue()).name() + ")";
        }
        return value instanceof Double number
                ? BigDecimal.valueOf(number).stripTrailingZeros().toPlainString()
                : value.toString();
    }

    private static String quoted(String text) {
        String line = text.replace('\n', ' ').replace('\r', ' ');
        return "“"
                + (line.length() > LONGEST_QUOTE
                        ? line.substring(0, line.offsetByCodePoints(LONGEST_QUOTE, -1)) + "…"
                        : line)
                + "”";
    }

    private static Object rounded(double metres) {
        return Schema.plain(Math.round(metres * 10) / 10.0);
    }

    private static void plain(String text, List<Piece> pieces) {
        if (!text.isEmpty()) {
            boolean one = !pieces.isEmpty() && pieces.getLast().text().equals("1");
            pieces.add(new Plain(
                    one
                            ? text.replaceFirst("^ seconds have", " second has")
                                    .replaceFirst("^ (second|metre|time)s\\b", " $1")
                            : text));
        }
    }

    private static String joined(List<Piece> pieces) {
        return pieces.stream()
                .map(piece ->
                        piece instanceof Slot slot && slot.fill == Fill.EMPTY ? "[" + slot.text + "]" : piece.text())
                .collect(Collectors.joining());
    }
}
