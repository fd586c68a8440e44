package dev.sandtable.project;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.tomlj.Toml;

/** Where each table, field and item stands in text that is known to be valid TOML, with line feeds. */
final class TomlLayout {
    enum Form {
        HEADER,
        /** A field on a line of its own. */
        LINE,
        /** A field of an inline table, or an item of an array. */
        INLINE
    }

    /**
     * @param path names, and for items their {@code Integer} places from 1
     * @param depth how much of the path leads to the header, inline table or array that holds it
     */
    record Span(Form form, List<Object> path, int depth, int start, int valueStart, int end) {
        boolean isUnder(List<Object> prefix) {
            return path.size() >= prefix.size()
                    && path.subList(0, prefix.size()).equals(prefix);
        }
    }

    final String text;
    /** In the order in which they start. */
    final List<Span> spans = new ArrayList<>();

    private final Map<List<Object>, Integer> arrayLengths = new HashMap<>();
    private int at;

    TomlLayout(String text) {
        this.text = text;
        List<Object> table = List.of();
        while (skipBlanks()) {
            if (text.charAt(at) == '[') {
                table = header();
            } else {
                field(Form.LINE, table);
            }
        }
    }

    static List<Object> child(List<Object> path, Object step) {
        return Stream.concat(path.stream(), Stream.of(step)).toList();
    }

    Optional<Span> at(List<Object> path) {
        return spans.stream().filter(span -> span.path.equals(path)).findFirst();
    }

    List<Span> under(List<Object> path) {
        return spans.stream().filter(span -> span.isUnder(path)).toList();
    }

    int lineStart(int index) {
        return text.lastIndexOf('\n', index - 1) + 1;
    }

    /** The start of the line after the one that holds an index. */
    int nextLine(int index) {
        int end = text.indexOf('\n', index);
        return end < 0 ? text.length() : end + 1;
    }

    /** The index of the comma that follows a value, past any comments; -1 if none does. */
    int commaAfter(Span span) {
        at = span.end;
        return skipBlanks() && text.charAt(at) == ',' ? at : -1;
    }

    private boolean skipBlanks() {
        while (at < text.length()
                && (Character.isWhitespace(text.charAt(at)) || text.charAt(at) == '#' || text.charAt(at) == '\u00a0')) {
            at = text.charAt(at) == '#' ? nextLine(at) : at + 1;
        }
        return at < text.length();
    }

    private List<Object> header() {
        int start = at;
        int brackets = text.startsWith("[[", at) ? 2 : 1;
        at += brackets;
        List<String> names = key();
        List<Object> path = List.of();
        for (int i = 0; i < names.size(); i++) {
            path = child(path, names.get(i));
            if (brackets == 2 && i == names.size() - 1) {
                arrayLengths.merge(path, 1, Integer::sum);
            }
            path = arrayLengths.get(path) instanceof Integer length ? child(path, length) : path;
        }
        at += brackets;
        spans.add(new Span(Form.HEADER, path, 0, start, start, at));
        return path;
    }

    private List<String> key() {
        var names = new ArrayList<String>();
        do {
            at += names.isEmpty() ? 0 : 1;
            skipBlanks();
            int start = at;
            if (skipString()) {
                names.add(Objects.requireNonNull(
                        Toml.parse("a = " + text.substring(start, at)).getString("a")));
            } else {
                skipUntil(".=] \t\u00a0");
                names.add(text.substring(start, at));
            }
            skipBlanks();
        } while (text.charAt(at) == '.');
        return names;
    }

    private void field(Form form, List<Object> table) {
        int start = at;
        List<Object> path = Stream.concat(table.stream(), key().stream()).toList();
        at++;
        skipBlanks();
        value(form, path, table.size(), start);
    }

    private void value(Form form, List<Object> path, int depth, int start) {
        int index = spans.size();
        int valueStart = at;
        char first = text.charAt(at);
        if (first == '{' || first == '[') {
            at++;
            int items = 0;
            while (skipBlanks() && text.charAt(at) != (first == '{' ? '}' : ']')) {
                if (text.charAt(at) == ',') {
                    at++;
                } else if (first == '{') {
                    field(Form.INLINE, path);
                } else {
                    value(Form.INLINE, child(path, ++items), path.size(), at);
                }
            }
            at++;
        } else if (!skipString()) {
            skipUntil(",]}#\n");
            at = valueStart + text.substring(valueStart, at).stripTrailing().length();
        }
        spans.add(index, new Span(form, path, depth, start, valueStart, at));
    }

    private void skipUntil(String stops) {
        while (at < text.length() && stops.indexOf(text.charAt(at)) < 0) {
            at++;
        }
    }

    private boolean skipString() {
        char mark = text.charAt(at);
        if (mark != '"' && mark != '\'') {
            return false;
        }
        String quote =
                String.valueOf(mark).repeat(text.startsWith(String.valueOf(mark).repeat(3), at) ? 3 : 1);
        at += quote.length();
        while (!text.startsWith(quote, at) && at < text.length()) {
            at += mark == '"' && text.charAt(at) == '\\' ? 2 : 1;
        }
        // Text in three quotes may itself end in one or two.
        while (at < text.length() && text.charAt(at) == mark) {
            at++;
        }
        return true;
    }
}
