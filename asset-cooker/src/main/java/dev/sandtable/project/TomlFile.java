package dev.sandtable.project;

import dev.sandtable.core.BadInput;
import dev.sandtable.core.Problem;
import dev.sandtable.core.TextFile;
import dev.sandtable.core.schema.FieldError;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Schema;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.tomlj.Toml;
import org.tomlj.TomlArray;
import org.tomlj.TomlParseError;
import org.tomlj.TomlParseResult;
import org.tomlj.TomlTable;

/** A TOML file as a field tree that can still say which line a field came from. */
public final class TomlFile {
    private static final long LIMIT_BYTES = 1 << 20;

    /** By text. Play and Save read every type again, and parsing them all would be most of what Play costs. */
    private static final Map<String, TomlParseResult> PARSED = new ConcurrentHashMap<>();

    private static final int MOST_PARSED = 2048;
    private static final int LONGEST_PARSED = 8192;

    private final Object shown;
    private final String text;
    private final TomlParseResult table;

    private TomlFile(Object shown, String text, TomlParseResult table) {
        this.shown = shown;
        this.text = text;
        this.table = table;
    }

    /** Throws {@link BadInput} that names {@code shown} and the line. */
    public static TomlFile read(Path file, Object shown) {
        return parse(TextFile.read(file, shown, LIMIT_BYTES), shown);
    }

    public static TomlFile parse(byte[] file, Object shown) {
        return parse(TextFile.of(file, shown, LIMIT_BYTES), shown);
    }

    public static TomlFile parse(String text, Object shown) {
        if (PARSED.get(text) instanceof TomlParseResult known) {
            return new TomlFile(shown, text, known);
        }
        String plain = text.replaceAll("\r\n?", "\n");
        TomlDepth.check(plain, shown);
        TomlParseResult table;
        try {
            table = Toml.parse(plain);
        } catch (StackOverflowError _) {
            // A stray quotation mark can hide brackets from the count.
            throw TomlDepth.refusal(shown, 0);
        }
        if (table.hasErrors() && text.indexOf('\u00a0') >= 0) {
            // Text copied from a web page has no-break spaces where TOML wants plain ones.
            return parse(text.replace('\u00a0', ' '), shown);
        } else if (table.hasErrors()) {
            TomlParseError error = table.errors().getFirst();
            throw TextFile.conflictIn(text, shown)
                    .orElseGet(() -> new BadInput(
                            shown,
                            error.position().line(),
                            "this is not valid TOML (" + error.getMessage() + ")",
                            "Write each field as name = value, with text in straight quotes and a point in decimals"));
        } else if (TomlDepth.of(table) > TomlDepth.DEEPEST + 1) {
            throw TomlDepth.refusal(shown, 0);
        }
        if (PARSED.size() >= MOST_PARSED) {
            PARSED.clear();
        }
        if (text.length() <= LONGEST_PARSED) {
            PARSED.put(text, table);
        }
        return new TomlFile(shown, text, table);
    }

    public String text() {
        return text;
    }

    /** As they are written. */
    public Fields fields() {
        return fieldsOf(table);
    }

    /** As the present project format has them. */
    public Fields current() {
        return ProjectSettings.VERSIONS.from(1, shown, 0).apply(fields());
    }

    public <R extends Record> R bind(Class<R> type) {
        try {
            return Schema.of(type).bind(current());
        } catch (FieldError e) {
            throw new BadInput(problem(e));
        }
    }

    public Problem problem(FieldError error) {
        return error.in(shown, lineOf(error.path()));
    }

    /** From 1. For a field that is not there, it is that of the nearest table above it, or 0. */
    public int lineOf(List<String> path) {
        var layout = new TomlLayout(text.replaceAll("\r\n?", "\n"));
        int best = 0;
        int start = -1;
        for (TomlLayout.Span span : layout.spans) {
            int shared = 0;
            for (Object step : span.path()) {
                if (shared < path.size() && step.toString().equals(path.get(shared))) {
                    shared++;
                } else if (!(step instanceof Integer)
                        || (shared < path.size() && path.get(shared).matches("\\d+"))) {
                    break;
                }
            }
            if (shared > best) {
                best = shared;
                start = span.start();
            }
        }
        return start < 0
                ? 0
                : 1
                        + (int) layout.text
                                .chars()
                                .limit(start)
                                .filter(c -> c == '\n')
                                .count();
    }

    private static Fields fieldsOf(TomlTable table) {
        var values = new LinkedHashMap<String, Object>();
        table.entrySet().forEach(entry -> values.put(entry.getKey(), valueOf(entry.getValue())));
        return Fields.of(values);
    }

    private static Object valueOf(Object value) {
        return switch (value) {
            case TomlTable inner -> fieldsOf(inner);
            case TomlArray items ->
                items.toList().stream().map(TomlFile::valueOf).toList();
            case String _, Number _, Boolean _ -> value;
            default -> value.toString();
        };
    }
}
