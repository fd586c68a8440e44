package dev.sandtable.trigger;

import dev.sandtable.level.ValueType;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * An event, a value or an action. It holds none of a game's classes.
 *
 * @param name as levels spell it
 * @param sentence with each blank's name in braces
 * @param result of a value; null too for the result of a function, which {@link Vocabulary#typeOf} knows
 * @param bodies 1 if it has statements under it, and 2 if it has an "else" too
 * @param provides the names of the values that an event gives its trigger, which start with {@link #OF_EVENT}
 */
public record Word(
        String name,
        Role role,
        String category,
        String sentence,
        String doc,
        List<Blank> blanks,
        @Nullable ValueType result,
        int bodies,
        List<String> provides) {
    public static final String OF_EVENT = "event.";
    static final Pattern BLANK = Pattern.compile("\\{(\\w+)}");

    /** A condition is a value that is true or false. */
    public enum Role {
        EVENT,
        VALUE,
        ACTION
    }

    public Optional<Blank> blank(String blankName) {
        return blanks.stream().filter(blank -> blank.name().equals(blankName)).findFirst();
    }
}
