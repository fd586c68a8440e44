package dev.sandtable.core;

import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.stream.Collectors;

/** Suggests what a mistyped name was meant to be. */
public final class Spelling {
    private static final int MOST_LISTED = 12;

    private Spelling() {}

    /** A fix for a {@link Problem}: the nearest of {@code known} if one is near, else a list of them. */
    public static String hint(String typed, Collection<String> known) {
        if (known.isEmpty()) {
            return "There are none to choose from";
        }
        int allowed = Math.clamp(typed.length() / 3, 1, 4);
        return known.stream()
                .filter(name -> Math.abs(name.length() - typed.length()) <= allowed && distance(typed, name) <= allowed)
                .min(Comparator.comparingInt(name -> distance(typed, name)))
                .map(name -> "Perhaps you meant \"" + name + "\"")
                .orElseGet(() -> known.stream()
                        .limit(MOST_LISTED)
                        .collect(Collectors.joining(
                                ", ", "Use one of ", known.size() > MOST_LISTED ? " and so on" : "")));
    }

    /** Insertions, deletions, replacements and swaps of neighbours, ignoring case. */
    private static int distance(String first, String second) {
        char[] a = first.toLowerCase(Locale.ROOT).toCharArray();
        char[] b = second.toLowerCase(Locale.ROOT).toCharArray();
        int[][] cost = new int[a.length + 1][b.length + 1];
        for (int i = 0; i <= a.length; i++) {
            for (int j = 0; j <= b.length; j++) {
                if (i == 0 || j == 0) {
                    cost[i][j] = i + j;
                    continue;
                }
                int best = Math.min(cost[i - 1][j], cost[i][j - 1]) + 1;
                best = Math.min(best, cost[i - 1][j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1));
                boolean swapped = i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1];
                cost[i][j] = swapped ? Math.min(best, cost[i - 2][j - 2] + 1) : best;
            }
        }
        return cost[a.length][b.length];
    }
}
