package dev.sandtable.core.schema;

import dev.sandtable.core.Problem;
import java.util.List;
import java.util.stream.Stream;

/** A field tree does not fit its record. Whoever knows the file turns it into a {@link Problem}. */
public final class FieldError extends RuntimeException {
    private final transient List<String> path;
    private final String fault;
    private final String fix;

    /** {@code fault} continues a sentence that starts with the field's name. */
    public FieldError(List<String> path, String fault, String fix) {
        super("\"" + String.join(".", path) + "\" " + fault);
        this.path = path;
        this.fault = fault;
        this.fix = fix;
    }

    /** {@code wanted} continues "Give". */
    public static FieldError wrong(String name, Object value, String wanted) {
        String shown = Json.write(value);
        return new FieldError(
                List.of(name), "is " + (shown.length() > 60 ? shown.substring(0, 60) + "…" : shown), "Give " + wanted);
    }

    public FieldError under(String name) {
        return new FieldError(Stream.concat(Stream.of(name), path.stream()).toList(), fault, fix);
    }

    public List<String> path() {
        return path;
    }

    public Problem in(Object file, int line) {
        return new Problem(file.toString(), line, "\"" + String.join(".", path) + "\" " + fault, fix);
    }
}
