package dev.sandtable.project;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sandtable.core.AtomicFile;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.Log;
import dev.sandtable.core.TextFile;
import dev.sandtable.core.Versions;
import dev.sandtable.core.schema.FieldError;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Json;
import dev.sandtable.core.schema.Schema;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Small JSON files in which the editor remembers things, such as how it was left. A missing or damaged one costs only the memory. */
public final class Memory {
    /** They share one version, so a step must leave alone the fields that it does not know. */
    public static final Versions<Fields> VERSIONS = Versions.first("memory");

    private static final int LIMIT_BYTES = 64 << 20;

    private Memory() {}

    /** {@code type} must have a default for every field. */
    public static <R extends Record> R recall(Path file, Class<R> type) {
        Schema<R> schema = Schema.of(type);
        try {
            if (Files.exists(file)
                    && Json.parse(TextFile.read(file, file, LIMIT_BYTES)) instanceof Fields fields
                    && fields.get("version") instanceof Number version) {
                return schema.bind(VERSIONS.from(version.intValue(), file, 0).apply(fields));
            }
        } catch (BadInput | FieldError | IllegalArgumentException e) {
            Log.info(file + " is ignored: " + e.getMessage());
        }
        return schema.bind(Fields.EMPTY);
    }

    public static void keep(Path file, Record value) {
        try {
            AtomicFile.write(
                    file,
                    (Fields.of("version", (long) VERSIONS.current()).patched(Schema.full(value)) + "\n")
                            .getBytes(UTF_8));
        } catch (IOException e) {
            Log.info(BadInput.io(file, "written", e).problem().toString());
        }
    }
}
