package dev.sandtable.trigger.check;

import dev.sandtable.catalog.Kind;
import dev.sandtable.catalog.TypeEntry;
import dev.sandtable.code.Shape;
import dev.sandtable.core.Log;
import dev.sandtable.core.Spelling;
import dev.sandtable.core.schema.Schema;
import dev.sandtable.level.Level;
import dev.sandtable.level.Player;
import dev.sandtable.level.Trigger;
import dev.sandtable.level.Value;
import dev.sandtable.level.ValueType;
import dev.sandtable.trigger.Blank;
import dev.sandtable.trigger.Sentences;
import dev.sandtable.trigger.Vocabulary;
import dev.sandtable.trigger.Word;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Judges whether one value suits one blank. The words within the value are {@link TriggerCheck}'s to judge. */
final class BlankCheck {
    private final Sentences sentences;
    private final Vocabulary vocabulary;
    private final Level level;
    private final TriggerCheck.Outside outside;
    private final Map<String, String> hints = new HashMap<>();

    BlankCheck(Sentences sentences, TriggerCheck.Outside outside) {
        this.sentences = sentences;
        this.outside = outside;
        vocabulary = sentences.vocabulary();
        level = sentences.level();
    }

    /** Such as "a region". */
    static String spoken(@Nullable ValueType type) {
        return switch (type) {
            case null -> "nothing";
            case BOOLEAN -> "true or false";
            case TEXT -> "text";
            case CAMERA -> "a camera path";
            default -> "a " + Schema.plain(type);
        };
    }

    /** The fix for a word that is unknown. */
    String nearest(String word) {
        return hints.computeIfAbsent(word, _ -> {
            String hint = Spelling.hint(
                    word, vocabulary.words().stream().map(Word::name).toList());
            return hint.startsWith("Perhaps") ? hint : "Choose another, or put its method back in the game's code";
        });
    }

    /** It has no spot. */
    Optional<TriggerCheck.Fault> fault(Trigger owner, Blank blank, @Nullable Value value) {
        String name = blank.label().contains(" ") ? blank.label() : "\"" + blank.label() + "\"";
        if (value == null) {
            return blank.optional() ? Optional.empty() : error(name + " is empty", "Fill it in");
        } else if (value instanceof Value.Ref ref && sentences.find(owner, ref).isEmpty()) {
            boolean place = ref.kind() == Value.Ref.Kind.MARKER
                    && List.of(ValueType.REGION, ValueType.ROUTE).contains(blank.type());
            return error(
                    name + " names "
                            + (blank.takes() == Blank.Takes.FUNCTION
                                    ? "a deleted function"
                                    : place ? "a deleted " + Schema.plain(blank.type()) : sentences.name(owner, ref)),
                    "Choose another, or bring it back");
        }
        Trigger named = value instanceof Value.Ref ref && ref.kind() == Value.Ref.Kind.TRIGGER
                ? level.mission().trigger(ref.id())
                : null;
        if (named != null && named.disabled() && (named.function() || blank.takes() != Blank.Takes.FUNCTION)) {
            return Optional.of(new TriggerCheck.Fault(
                    Log.Severity.WARNING,
                    "\"" + named.name() + "\" is disabled, so it is not in the match",
                    "Enable it, or disable this too",
                    null));
        }
        return switch (blank.takes()) {
            case VARIABLE ->
                value instanceof Value.Ref ref && ref.kind() == Value.Ref.Kind.VARIABLE
                        ? Optional.empty()
                        : error(name + " is not a variable", "Choose one");
            case FUNCTION ->
                named != null && named.function() ? Optional.empty() : error(name + " is not a function", "Choose one");
            case CHOICE ->
                value instanceof Value.Literal(String choice) && blank.choices().contains(choice)
                        ? Optional.empty()
                        : error(
                                name + " is not one of its choices",
                                Spelling.hint(
                                        value instanceof Value.Literal(String choice) ? choice : "", blank.choices()));
            case VALUE -> typed(owner, name, blank, value);
        };
    }

    private Optional<TriggerCheck.Fault> typed(Trigger owner, String name, Blank blank, Value value) {
        if (value instanceof Value.Call call
                && vocabulary
                        .word(call.word())
                        .filter(word -> word.role() != Word.Role.VALUE)
                        .isPresent()) {
            return error(name + " holds an event or an action, not a value", "Choose " + spoken(blank.type()));
        }
        Optional<ValueType> given = vocabulary.typeOf(value, level.mission(), owner);
        if (given.isPresent() && !vocabulary.fits(value, blank.type(), level.mission(), owner)) {
            return error(
                    name + " takes " + spoken(blank.type()) + ", not " + spoken(given.get()),
                    "Choose " + spoken(blank.type()));
        }
        return switch (value) {
            case Value.Literal(String text) ->
                blank.type() == ValueType.TYPE ? type(name, blank, text) : file(blank, text);
            case Value.Literal(Number number) -> number(name, blank, number);
            case Value.At at
            when Math.min(at.x(), at.z()) < 0 || Math.max(at.x(), at.z()) > level.size() ->
                error(name + " is off the map", "Pick a point on it");
            default -> Optional.empty();
        };
    }

    private Optional<TriggerCheck.Fault> number(String name, Blank blank, Number number) {
        if (blank.type() == ValueType.PLAYER) {
            return number instanceof Long player
                            && player >= 0
                            && (player <= level.players().size() || player == Player.HOSTILE)
                    ? Optional.empty()
                    : error("the level has no player " + number, "Choose another, or add that player");
        } else if (blank.limits() instanceof Shape.Limits limits
                && (number.doubleValue() < limits.min() || number.doubleValue() > limits.max())) {
            return error(
                    name + " is " + number,
                    "Give a number from " + Schema.plain(limits.min()) + " to " + Schema.plain(limits.max()));
        }
        return Optional.empty();
    }

    private Optional<TriggerCheck.Fault> type(String name, Blank blank, String text) {
        Predicate<Kind> wanted =
                kind -> blank.kinds().isEmpty() || blank.kinds().contains(kind.word());
        TypeEntry type = outside.catalog().entry(text).orElse(null);
        if (type == null) {
            return error(
                    "there is no type \"" + text + "\"",
                    hints.computeIfAbsent(
                            blank.kinds() + text,
                            _ -> Spelling.hint(text, outside.catalog().names(wanted))));
        } else if (type.isTemplate()) {
            return error(text + " is a template", "Use a type that extends it");
        } else if (!wanted.test(type.kind())) {
            return error(
                    name + " takes a type of " + String.join(" or ", blank.kinds()) + ", not of "
                            + type.kind().word(),
                    "Choose another type");
        } else if (!blank.having().isEmpty()
                && blank.having().stream()
                        .allMatch(component -> type.components().get(component) == null)) {
            return error(
                    text + " has no " + String.join(" or ", blank.having()) + " component",
                    "Choose another type, or give it one");
        }
        return Optional.empty();
    }

    private Optional<TriggerCheck.Fault> file(Blank blank, String text) {
        return text.isEmpty()
                        || blank.kinds().isEmpty()
                        || blank.kinds().stream()
                                .anyMatch(kind -> outside.exists().test(kind, text))
                ? Optional.empty()
                : error("there is no " + String.join(" or ", blank.kinds()) + " \"" + text + "\"", "Choose another");
    }

    private static Optional<TriggerCheck.Fault> error(String cause, String fix) {
        return Optional.of(new TriggerCheck.Fault(Log.Severity.ERROR, cause, fix, null));
    }
}
