package dev.sandtable.game;

import dev.sandtable.api.Text;
import dev.sandtable.code.Words;
import java.util.ArrayList;

/** Stores a {@link Text} in a match's state. */
public final class Texts {
    private Texts() {}

    public static void write(Text text, Words words) {
        words.putText(text.phrase());
        words.putText(text.literal());
        words.put(text.arguments().size());
        text.arguments().forEach(argument -> write(argument, words));
    }

    public static Text read(Words words) {
        String phrase = words.takeText();
        String literal = words.takeText();
        var arguments = new ArrayList<Text>();
        for (int left = words.take(); left > 0; left--) {
            arguments.add(read(words));
        }
        return new Text(phrase, literal, arguments);
    }
}
