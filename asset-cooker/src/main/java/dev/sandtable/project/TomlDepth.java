package dev.sandtable.project;

import dev.sandtable.core.BadInput;
import org.tomlj.TomlArray;
import org.tomlj.TomlTable;

/** Refuses TOML that nests too deeply, before a parser recurses into it. */
final class TomlDepth {
    /** Well within what JSON may have, since packs and replays hold the types as that. */
    static final int DEEPEST = 32;

    private TomlDepth() {}

    /** Counts open brackets, and the dots of a key. Lines must end in a line feed alone. */
    static void check(String text, Object shown) {
        int brackets = 0;
        int dots = 0;
        for (int at = 0; at < text.length(); at++) {
            switch (text.charAt(at)) {
                case '"', '\'' -> at = endOfQuote(text, at);
                case '#' -> at = text.indexOf('\n', at) < 0 ? text.length() : text.indexOf('\n', at) - 1;
                case '[', '{' -> brackets++;
                case ']', '}' -> brackets = Math.max(0, brackets - 1);
                case '.' -> dots++;
                case ',', '=', '\n' -> dots = 0;
                default -> {}
            }
            if (brackets + dots > DEEPEST) {
                throw refusal(shown, (int) text.substring(0, at + 1).lines().count());
            }
        }
    }

    static BadInput refusal(Object shown, int line) {
        return new BadInput(
                shown,
                line,
                "its tables and lists nest too deeply, past " + DEEPEST + " levels",
                "Check that it is the right file");
    }

    private static int endOfQuote(String text, int start) {
        String mark = text.substring(start, start + 1);
        String quote = text.startsWith(mark.repeat(3), start) ? mark.repeat(3) : mark;
        int at = start + quote.length();
        while (at < text.length() && !text.startsWith(quote, at) && (quote.length() > 1 || text.charAt(at) != '\n')) {
            at += text.charAt(at) == '\\' && mark.equals("\"") ? 2 : 1;
        }
        return at + quote.length() - 1;
    }

    /** Of what was parsed, where headings and keys add up. */
    static int of(Object value) {
        return switch (value) {
            case TomlTable table ->
                1
                        + table.entrySet().stream()
                                .mapToInt(entry -> of(entry.getValue()))
                                .max()
                                .orElse(0);
            case TomlArray items ->
                1 + items.toList().stream().mapToInt(TomlDepth::of).max().orElse(0);
            default -> 0;
        };
    }
}
