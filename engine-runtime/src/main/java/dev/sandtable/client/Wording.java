package dev.sandtable.client;

import dev.sandtable.api.Text;
import dev.sandtable.level.Level;
import java.util.BitSet;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Puts a {@link Text} into a player's language, from a level's phrases. */
final class Wording {
    private static final Pattern PLACE = Pattern.compile("\\{([1-9]\\d?)}");

    private Wording() {}

    static String of(Text text, Level level, String language) {
        String wording = level.mission().phrases().stream()
                .filter(phrase -> !text.phrase().isEmpty()
                        && (phrase.name().equals(text.phrase())
                                || phrase.id().toString().equals(text.phrase())))
                .findFirst()
                .map(phrase -> phrase.in(language))
                .orElse(text.literal());
        List<String> arguments =
                text.arguments().stream().map(each -> of(each, level, language)).toList();
        var placed = new BitSet();
        var said = new StringBuilder(PLACE.matcher(wording).replaceAll(place -> {
            int index = Integer.parseInt(place.group(1)) - 1;
            placed.set(index);
            return Matcher.quoteReplacement(index < arguments.size() ? arguments.get(index) : place.group());
        }));
        for (int index = placed.nextClearBit(0); index < arguments.size(); index = placed.nextClearBit(index + 1)) {
            said.append(said.isEmpty() ? "" : " ").append(arguments.get(index));
        }
        return said.toString();
    }
}
