package dev.sandtable.edit;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Splits artists' names, such as "1H_Melee_AttackChop.001", into lower-case words. */
public final class NameWords {
    private static final Pattern GAP = Pattern.compile("[^\\p{L}]+|(?<=\\p{Ll})(?=\\p{Lu})");

    private NameWords() {}

    public static List<String> of(String name) {
        return GAP.splitAsStream(name)
                .filter(word -> !word.isEmpty())
                .map(word -> word.toLowerCase(Locale.ROOT))
                .toList();
    }

    /** Whether a word of the name is one of the space-separated {@code wanted}, or its plural or "-ing" form. */
    public static boolean has(String name, String wanted) {
        var forms = Pattern.compile("(" + wanted.replace(' ', '|') + ")(e?s|.?ing)?");
        return of(name).stream().anyMatch(forms.asMatchPredicate());
    }
}
