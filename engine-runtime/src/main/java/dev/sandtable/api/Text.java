package dev.sandtable.api;

import java.util.ArrayList;
import java.util.List;

/**
 * Words for a player, which stay untranslated until they are drawn; see {@link Seat#translate}. In the wording, {@code {1}} stands for
 * the first argument, and so on. An argument that has no place in it follows it, after a space.
 *
 * @param phrase the id or the name of a phrase in the level's table; empty for none
 * @param literal the wording, unless the level has that phrase
 */
public record Text(String phrase, String literal, List<Text> arguments) {
    public static final Text EMPTY = of("");

    public Text {
        arguments = List.copyOf(arguments);
    }

    /** The same in every language. */
    public static Text of(String literal) {
        return new Text("", literal, List.of());
    }

    public static Text phrase(String idOrName) {
        return new Text(idOrName, idOrName, List.of());
    }

    /** With more arguments, after those that it has. */
    public Text with(Text... more) {
        var all = new ArrayList<>(arguments);
        all.addAll(List.of(more));
        return new Text(phrase, literal, all);
    }

    public boolean isEmpty() {
        return phrase.isEmpty() && literal.isEmpty() && arguments.isEmpty();
    }
}
