package dev.sandtable.ui.model;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Ranks names by how well they fit a few typed letters. */
public final class Fuzzy {
    private static final Pattern GAP = Pattern.compile("[^\\p{L}\\p{N}]+");

    private Fuzzy() {}

    /** Those that every word of the search fits, best first. A word counts for more in the name than in the context. */
    public static <T> List<T> ranked(
            List<T> items, String search, Function<T, String> name, Function<T, String> context) {
        List<String> words = words(search);
        if (words.isEmpty()) {
            return items;
        }
        record Scored<T>(T item, double score) {}
        return items.stream()
                .map(item -> new Scored<>(
                        item,
                        words.stream()
                                        .mapToDouble(word ->
                                                score(word, words(name.apply(item)), words(context.apply(item))))
                                        .sum()
                                - name.apply(item).length() / 100.0))
                .filter(scored -> scored.score() > Double.NEGATIVE_INFINITY)
                .sorted(Comparator.comparingDouble(scored -> -scored.score()))
                .map(Scored::item)
                .toList();
    }

    private static double score(String word, List<String> name, List<String> context) {
        String letters = String.join("", name);
        if (letters.startsWith(word)) {
            return 6;
        } else if (name.stream().anyMatch(own -> own.startsWith(word))) {
            return 5;
        } else if (context.stream().anyMatch(own -> own.startsWith(word))) {
            return 4;
        } else if (inOrder(word, name.stream().map(own -> own.substring(0, 1)).collect(Collectors.joining()))) {
            return 3;
        } else if (letters.contains(word)) {
            return 2;
        }
        return inOrder(word, letters) ? 1 : Double.NEGATIVE_INFINITY;
    }

    private static boolean inOrder(String word, String text) {
        int at = 0;
        for (int i = 0; i < word.length(); i++) {
            at = text.indexOf(word.charAt(i), at) + 1;
            if (at == 0) {
                return false;
            }
        }
        return true;
    }

    private static List<String> words(String text) {
        return GAP.splitAsStream(text.toLowerCase(Locale.ROOT))
                .filter(word -> !word.isEmpty())
                .toList();
    }
}
