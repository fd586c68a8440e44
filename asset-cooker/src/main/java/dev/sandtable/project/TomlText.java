package dev.sandtable.project;

import dev.sandtable.core.BadInput;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Json;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes field trees as TOML, and changes a hand-written file without disturbing its comments or order. */
public final class TomlText {
    private TomlText() {}

    public static String write(Fields fields) {
        var out = new StringBuilder();
        writeTable(out, List.of(), fields);
        return out.toString();
    }

    /**
     * The text of {@code file}, changed line by line to hold {@code wanted}. Where its layout defeats that, as a change
     * inside an inline table does, it is written afresh under its comment lines.
     */
    public static String update(TomlFile file, Fields wanted) {
        String text = file.text().replaceAll("\r\n?", "\n");
        try {
            text = updateTable(text, List.of(), file.fields(), wanted);
        } catch (BadInput _) {
            text = "";
        }
        if (!parsed(text).equals(Optional.of(wanted))) {
            text = file.text()
                            .lines()
                            .filter(line -> line.strip().startsWith("#"))
                            .map(line -> line + "\n")
                            .collect(Collectors.joining())
                    + write(wanted);
        }
        return file.text().contains("\r\n") ? text.replace("\n", "\r\n") : text;
    }

    private static String updateTable(String original, List<String> table, Fields before, Fields after) {
        String text = original;
        var names = new LinkedHashSet<>(before.asMap().keySet());
        names.addAll(after.asMap().keySet());
        for (String name : names) {
            Object old = before.get(name);
            Object value = after.get(name);
            if (old instanceof Fields oldTable && value instanceof Fields newTable) {
                text = updateTable(text, child(table, name), oldTable, newTable);
            } else if (old == null && value != null) {
                text = insert(text, table, name, value);
            } else if (!Objects.equals(old, value)) {
                text = replace(text, child(table, name), value);
            }
        }
        return text;
    }

    private static String insert(String text, List<String> table, String name, Object value) {
        if (value instanceof Fields inner) {
            var out = new StringBuilder(text.stripTrailing()).append('\n');
            writeTable(out, child(table, name), inner);
            return out.toString();
        }
        var file = TomlFile.parse(text, "");
        var lines = new ArrayList<>(text.lines().toList());
        int after = table.isEmpty() ? 0 : file.lineOf(table);
        if (file.fields().get(table) instanceof Fields siblings) {
            for (var sibling : siblings.asMap().entrySet()) {
                if (!(sibling.getValue() instanceof Fields)) {
                    after = Math.max(after, endOfField(lines, file.lineOf(child(table, sibling.getKey())) - 1));
                }
            }
        }
        lines.add(after, key(name) + " = " + value(value));
        return String.join("\n", lines) + "\n";
    }

    private static String replace(String text, List<String> path, @Nullable Object value) {
        var lines = new ArrayList<>(text.lines().toList());
        int start = Math.max(0, TomlFile.parse(text, "").lineOf(path) - 1);
        List<String> field = lines.subList(start, endOfField(lines, start));
        String old = String.join("\n", field);
        field.clear();
        if (value != null) {
            field.add(old.substring(0, old.indexOf('=') + 1) + " " + value(value) + trailingComment(old));
        }
        return String.join("\n", lines) + "\n";
    }

    /** The index after the last line of the field that starts at {@code start}. */
    private static int endOfField(List<String> lines, int start) {
        int end = start + 1;
        while (end < lines.size()
                && parsed(String.join("\n", lines.subList(start, end))).isEmpty()) {
            end++;
        }
        return end;
    }

    private static String trailingComment(String field) {
        for (int at = field.indexOf('#'); at >= 0; at = field.indexOf('#', at + 1)) {
            if (parsed(field.substring(0, at)).isPresent()) {
                return field.substring(field.substring(0, at).stripTrailing().length());
            }
        }
        return "";
    }

    private static Optional<Fields> parsed(String text) {
        try {
            return Optional.of(TomlFile.parse(text, "").fields());
        } catch (BadInput _) {
            return Optional.empty();
        }
    }

    private static void writeTable(StringBuilder out, List<String> path, Fields fields) {
        if (!path.isEmpty()) {
            out.append(path.stream().map(TomlText::key).collect(Collectors.joining(".", "\n[", "]\n")));
        }
        fields.asMap().forEach((name, value) -> {
            if (!(value instanceof Fields)) {
                out.append(key(name)).append(" = ").append(value(value)).append('\n');
            }
        });
        fields.asMap().forEach((name, value) -> {
            if (value instanceof Fields inner) {
                writeTable(out, child(path, name), inner);
            }
        });
    }

    private static String key(String name) {
        return name.matches("[A-Za-z0-9_-]+") ? name : value(name);
    }

    private static String value(Object value) {
        return switch (value) {
            case List<?> items -> items.stream().map(TomlText::value).collect(Collectors.joining(", ", "[", "]"));
            case Fields fields ->
                fields.asMap().entrySet().stream()
                        .map(field -> key(field.getKey()) + " = " + value(field.getValue()))
                        .collect(Collectors.joining(", ", "{ ", " }"));
            // JSON's strings, numbers and booleans are also TOML's, but for a raw delete character.
            default -> Json.write(value).replace("\u007f", "\\u007F");
        };
    }

    private static List<String> child(List<String> path, String name) {
        return Stream.concat(path.stream(), Stream.of(name)).toList();
    }
}
