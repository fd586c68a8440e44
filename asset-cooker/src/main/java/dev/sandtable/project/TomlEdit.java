package dev.sandtable.project;

import dev.sandtable.core.schema.Fields;
import dev.sandtable.project.TomlLayout.Form;
import dev.sandtable.project.TomlLayout.Span;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** Changes TOML text one value at a time, each in the style in which its surroundings are written. */
final class TomlEdit {
    private String text;

    TomlEdit(String text) {
        this.text = text.isEmpty() || text.endsWith("\n") ? text : text + "\n";
    }

    String text() {
        return text;
    }

    void change(List<Object> path, Object old, Object value) {
        if (old.equals(value)) {
            return;
        }
        Optional<Span> written = new TomlLayout(text).at(path).filter(span -> span.form() != Form.HEADER);
        if (old instanceof Fields before && value instanceof Fields after) {
            changeTable(path, before, after);
        } else if (old instanceof List<?> before
                && value instanceof List<?> after
                && !before.isEmpty()
                && !after.isEmpty()
                && (written.isPresent() || after.stream().allMatch(Fields.class::isInstance))) {
            changeList(path, before, after);
        } else if (written.orElse(null) instanceof Span span) {
            splice(
                    span.valueStart(),
                    span.end(),
                    span.form() == Form.LINE ? TomlText.block(value) : TomlText.value(value));
        } else {
            remove(path);
            insert(path, value);
        }
    }

    private void changeTable(List<Object> path, Fields before, Fields after) {
        after.asMap().forEach((name, value) -> {
            if (before.get(name) instanceof Object old) {
                change(TomlLayout.child(path, name), old, value);
            } else {
                insert(TomlLayout.child(path, name), value);
            }
        });
        before.asMap().keySet().stream()
                .filter(name -> after.get(name) == null)
                .forEach(name -> remove(TomlLayout.child(path, name)));
        if (after.isEmpty()
                && !path.isEmpty()
                && new TomlLayout(text).under(path).isEmpty()) {
            insert(path, after);
        }
    }

    /** Items that are the same at either end keep their text. */
    private void changeList(List<Object> path, List<?> before, List<?> after) {
        int oldEnd = before.size();
        int newEnd = after.size();
        while (oldEnd > 0 && newEnd > 0 && before.get(oldEnd - 1).equals(after.get(newEnd - 1))) {
            oldEnd--;
            newEnd--;
        }
        for (int i = 0; i < newEnd; i++) {
            if (i < oldEnd) {
                change(TomlLayout.child(path, i + 1), before.get(i), after.get(i));
            } else {
                insertItem(path, i + 1, after.get(i));
            }
        }
        for (int place = oldEnd; place > newEnd; place--) {
            remove(TomlLayout.child(path, place));
        }
    }

    private void remove(List<Object> path) {
        List<Span> own = new TomlLayout(text)
                .under(path).stream()
                        .filter(span -> span.depth() < path.size() || span.form() == Form.LINE)
                        .toList();
        for (Span span : own.reversed()) {
            var layout = new TomlLayout(text);
            int line = layout.lineStart(span.start());
            int comma = span.form() == Form.INLINE ? layout.commaAfter(span) : -1;
            int end = comma < 0 ? span.end() : comma + 1;
            String rest = text.substring(end, layout.nextLine(end)).strip();
            if (text.substring(line, span.start()).isBlank() && (rest.isEmpty() || rest.startsWith("#"))) {
                splice(
                        span.form() == Form.HEADER && text.startsWith("\n\n", line - 2) ? line - 1 : line,
                        layout.nextLine(end),
                        "");
            } else if (comma >= 0) {
                splice(span.start(), text.charAt(end) == ' ' ? end + 1 : end, "");
            } else {
                splice(
                        line
                                + text.substring(line, span.start())
                                        .replaceFirst(",?\\s*$", "")
                                        .length(),
                        end,
                        "");
            }
        }
    }

    private void insert(List<Object> path, Object value) {
        var layout = new TomlLayout(text);
        List<Object> table = path.subList(0, path.size() - 1);
        for (int depth = table.size(); depth > 0; depth--) {
            if (layout.at(table.subList(0, depth)).orElse(null) instanceof Span holder
                    && holder.form() != Form.HEADER) {
                append(layout, holder, TomlText.key(path.subList(depth, path.size())) + " = " + TomlText.value(value));
                return;
            }
        }
        List<Span> within = layout.under(table);
        Span sibling = within.stream()
                .filter(span -> span.form() == Form.LINE && span.depth() <= table.size())
                .reduce((_, last) -> last)
                .orElse(null);
        boolean dotted = sibling != null && sibling.depth() < table.size();
        Span header = layout.at(table).orElse(null);
        if (value instanceof Fields inner && !dotted) {
            section(layout, table, TomlText.table(path, inner));
        } else if (sibling != null) {
            line(layout.nextLine(sibling.end()), path.subList(sibling.depth(), path.size()), value);
        } else if (header != null || table.isEmpty()) {
            line(header == null ? 0 : layout.nextLine(header.end()), List.of(path.getLast()), value);
        } else {
            section(
                    layout,
                    table,
                    TomlText.table(table, Fields.of(path.getLast().toString(), value)));
        }
    }

    private void line(int at, List<Object> key, Object value) {
        splice(at, at, TomlText.key(key) + " = " + TomlText.block(value) + "\n");
    }

    /** After the last section that belongs to a table, or to the nearest above it that has one. */
    private void section(TomlLayout layout, List<Object> table, String section) {
        List<Span> within = layout.under(table);
        if (!table.isEmpty() && within.stream().noneMatch(span -> span.form() == Form.HEADER)) {
            section(layout, table.subList(0, table.size() - 1), section);
            return;
        }
        int at = table.isEmpty()
                ? text.length()
                : layout.nextLine(within.stream().mapToInt(Span::end).max().orElseThrow());
        splice(at, at, text.startsWith("\n\n", at - 2) ? section.substring(1) : section);
    }

    private void insertItem(List<Object> list, int place, Object value) {
        var layout = new TomlLayout(text);
        Span next = layout.at(TomlLayout.child(list, place)).orElse(null);
        if (layout.at(list).orElse(null) instanceof Span array) {
            if (next == null) {
                append(layout, array, TomlText.value(value));
            } else {
                splice(next.start(), next.start(), TomlText.value(value) + "," + gapBefore(layout, next));
            }
            return;
        }
        String section = TomlText.table(TomlLayout.child(list, place), (Fields) value);
        if (place > 1) {
            section(layout, TomlLayout.child(list, place - 1), section);
        } else {
            int at = layout.lineStart(Objects.requireNonNull(next).start());
            splice(at, at, section.substring(1) + "\n");
        }
    }

    /** Adds to the end of an inline table or an array. */
    private void append(TomlLayout layout, Span holder, String entry) {
        Span last = layout.under(holder.path()).stream()
                .filter(span -> span.depth() == holder.path().size())
                .reduce((_, later) -> later)
                .orElse(null);
        if (last == null) {
            splice(holder.valueStart() + 1, holder.end() - 1, " " + entry + " ");
            return;
        }
        String gap = gapBefore(layout, last);
        int comma = layout.commaAfter(last);
        int lineEnd = layout.nextLine(Math.max(comma, last.end())) - 1;
        if (gap.equals(" ") || lineEnd >= holder.end()) {
            splice(last.end(), last.end(), "," + gap + entry);
        } else {
            splice(lineEnd, lineEnd, gap + entry + (comma < 0 ? "" : ","));
            splice(last.end(), last.end(), comma < 0 ? "," : "");
        }
    }

    /** A new line with its indentation if it starts a line, and otherwise a space. */
    private String gapBefore(TomlLayout layout, Span span) {
        String before = text.substring(layout.lineStart(span.start()), span.start());
        return before.isBlank() ? "\n" + before : " ";
    }

    private void splice(int from, int to, String with) {
        text = text.substring(0, from) + with + text.substring(to);
    }
}
