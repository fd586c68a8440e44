package dev.sandtable.client;

import dev.sandtable.asset.Font;
import java.text.Bidi;
import java.text.BreakIterator;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Breaks text into kerned lines of one font. Lengths are in ems. */
final class Typesetter {
    private static final int MOST_KEPT = 2000;

    /** Its characters from left to right, and where each starts; the last pen is its width. */
    @SuppressWarnings("ArrayRecordComponent")
    record Line(int[] points, float[] pens) {
        float width() {
            return pens[points.length];
        }
    }

    private record Key(String text, float width, int mostLines) {}

    final Font font;
    private final BreakIterator breaks = BreakIterator.getLineInstance(Locale.ROOT);
    private final Map<Key, List<Line>> kept = new HashMap<>();

    Typesetter(Font font) {
        this.font = font;
    }

    List<Line> lines(String text, double width, int mostLines) {
        if (kept.size() > MOST_KEPT) {
            kept.clear();
        }
        // The slack lets a text fit the very width that it was measured at.
        return kept.computeIfAbsent(new Key(text, (float) width + 0.01f, mostLines), this::set);
    }

    private List<Line> set(Key key) {
        var lines = new ArrayList<String>();
        for (String paragraph : key.text.split("\n", -1)) {
            String rest = paragraph;
            do {
                int end = fitting(rest, key.width);
                lines.add(rest.substring(0, end) + (end == rest.length() ? " " : ""));
                rest = rest.substring(end);
            } while (!rest.isEmpty() && lines.size() <= key.mostLines);
        }
        if (lines.size() > key.mostLines) {
            String last = lines.get(key.mostLines - 1) + lines.get(key.mostLines);
            String dots = font.glyph('…').isPresent() ? "…" : "...";
            lines.subList(key.mostLines - 1, lines.size()).clear();
            lines.add(last.substring(0, reach(last, key.width - line(dots).width()))
                            .stripTrailing()
                    + dots);
        }
        return lines.stream().map(String::stripTrailing).map(this::line).toList();
    }

    /** Where the first line ends: at the last break that fits, or else within its word. */
    private int fitting(String text, float width) {
        int end = reach(text, width);
        while (end < text.length() && text.charAt(end) == ' ') {
            end++;
        }
        if (end == text.length()) {
            return end;
        }
        breaks.setText(text);
        int before = breaks.isBoundary(end) ? end : breaks.preceding(end);
        return before > 0 ? before : Math.max(end, text.offsetByCodePoints(0, 1));
    }

    private int reach(String text, float width) {
        int[] points = text.codePoints().toArray();
        float[] pens = font.pens(points);
        int count = 0;
        while (count < points.length && pens[count + 1] <= width) {
            count++;
        }
        return text.offsetByCodePoints(0, count);
    }

    private Line line(String text) {
        int[] points = fromLeftToRight(text).codePoints().toArray();
        return new Line(points, font.pens(points));
    }

    private static String fromLeftToRight(String text) {
        if (!Bidi.requiresBidi(text.toCharArray(), 0, text.length())) {
            return text;
        }
        var bidi = new Bidi(text, Bidi.DIRECTION_DEFAULT_LEFT_TO_RIGHT);
        var runs = new String[bidi.getRunCount()];
        var levels = new byte[runs.length];
        for (int i = 0; i < runs.length; i++) {
            levels[i] = (byte) bidi.getRunLevel(i);
            var run = new StringBuilder(text.substring(bidi.getRunStart(i), bidi.getRunLimit(i)));
            runs[i] = (levels[i] % 2 == 0 ? run : run.reverse()).toString();
        }
        Bidi.reorderVisually(levels, 0, runs, 0, runs.length);
        return String.join("", runs);
    }
}
