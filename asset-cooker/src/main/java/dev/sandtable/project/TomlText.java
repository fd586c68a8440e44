package dev.sandtable.project;

import dev.sandtable.core.BadInput;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Json;
import java.util.List;
import java.util.stream.Collectors;

/** Writes field trees as TOML, and changes a hand-written file without disturbing its comments or order. */
public final class TomlText {
    private static final int WIDEST_LIST = 90;

    private TomlText() {}

    public static String write(Fields fields) {
        return table(List.of(), fields);
    }

    /** The text of {@code file}, changed no more than it must be to hold {@code wanted}. */
    public static String update(TomlFile file, Fields wanted) {
        if (file.fields().equals(wanted)) {
            return file.text();
        }
        var edit = new TomlEdit(file.text().replaceAll("\r\n?", "\n"));
        edit.change(List.of(), file.fields(), wanted);
        String text = edit.text();
        if (!holds(text, wanted)) {
            // The values matter more than the layout.
            text = file.text()
                            .lines()
                            .filter(line -> line.strip().startsWith("#"))
                            .map(line -> line + "\n")
                            .collect(Collectors.joining())
                    + write(wanted);
        }
        return file.text().contains("\r\n") ? text.replace("\n", "\r\n") : text;
    }

    private static boolean holds(String text, Fields wanted) {
        try {
            return TomlFile.parse(text, "").fields().equals(wanted);
        } catch (BadInput _) {
            return false;
        }
    }

    /** A section and those within it, each after a blank line. A path that ends in a number is that of an array's item. */
    static String table(List<Object> path, Fields fields) {
        var lines = new StringBuilder();
        var inner = new StringBuilder();
        fields.asMap().forEach((name, value) -> {
            if (value instanceof Fields table) {
                inner.append(table(TomlLayout.child(path, name), table));
            } else {
                lines.append(key(List.of(name)))
                        .append(" = ")
                        .append(block(value))
                        .append('\n');
            }
        });
        boolean item = !path.isEmpty() && path.getLast() instanceof Integer;
        boolean implied = path.isEmpty() || (lines.isEmpty() && !inner.isEmpty());
        return (item ? "\n[[" + key(path) + "]]\n" : implied ? "" : "\n[" + key(path) + "]\n") + lines + inner;
    }

    static String key(List<Object> path) {
        return path.stream()
                .filter(String.class::isInstance)
                .map(name -> name.toString().matches("[A-Za-z0-9_-]+") ? name.toString() : value(name))
                .collect(Collectors.joining("."));
    }

    /** As {@link #value}, but a long list has a line for each item. */
    static String block(Object value) {
        String line = value(value);
        return line.length() > WIDEST_LIST && value instanceof List<?> items
                ? items.stream().map(item -> "    " + value(item) + ",\n").collect(Collectors.joining("", "[\n", "]"))
                : line;
    }

    static String value(Object value) {
        return switch (value) {
            case List<?> items -> items.stream().map(TomlText::value).collect(Collectors.joining(", ", "[", "]"));
            case Fields fields when fields.isEmpty() -> "{}";
            case Fields fields ->
                fields.asMap().entrySet().stream()
                        .map(field -> key(List.of(field.getKey())) + " = " + value(field.getValue()))
                        .collect(Collectors.joining(", ", "{ ", " }"));
            // JSON's strings, numbers and booleans are also TOML's, but for a raw delete character.
            default -> Json.write(value).replace("\u007f", "\\u007F");
        };
    }
}
