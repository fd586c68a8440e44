package dev.sandtable.recovery;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sandtable.catalog.Catalog;
import dev.sandtable.catalog.TypeEntry;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.Versions;
import dev.sandtable.core.schema.FieldError;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Json;
import dev.sandtable.core.schema.Schema;
import dev.sandtable.history.Document;
import dev.sandtable.level.LevelFile;
import dev.sandtable.level.LevelPatches;
import dev.sandtable.project.ProjectSettings;
import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.DateTimeException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.zip.CRC32C;

/**
 * A journal's bytes: a line with the version, then records, each a length, a CRC-32C and that many bytes of UTF-8. A
 * record is a line of JSON and a body. The first holds the saved document whole, and each other a patch.
 */
public final class JournalFile {
    /** What a journal holds, without the work itself. */
    public record Summary(String level, int steps, String last, Instant time) {}

    private record Entry(Fields head, String body) {}

    /** A step takes and gives one record's text. */
    static final Versions<String> VERSIONS = Versions.first("journal");

    static final String SUFFIX = ".journal";
    private static final String MAGIC = "sandtable-journal ";
    private static final int LONGEST_VERSION_LINE = 32;

    private final LevelPatches patches;
    private Document written;

    /** Starts to write one. */
    JournalFile(Document base) {
        patches = new LevelPatches(base.level());
        written = base;
    }

    /** The start of the file; {@code levelText} is the base's level as a file. */
    byte[] opening(Work work, byte[] levelText) {
        var out = new ByteArrayOutputStream();
        out.writeBytes((MAGIC + VERSIONS.current() + "\n").getBytes(UTF_8));
        out.writeBytes(record(
                Fields.of("level", work.level())
                        .with("new", work.neverSaved())
                        .with("settings", Schema.brief(written.settings()))
                        .with("types", changedTypes(Catalog.EMPTY, written.catalog())),
                levelText));
        return out.toByteArray();
    }

    /** The record that leads from the last one to this work. */
    byte[] next(Work work) {
        Document next = work.document();
        Fields head = Fields.of("time", work.time().toString())
                .with("steps", work.steps())
                .with("last", work.last())
                .with("settings", next.settings().equals(written.settings()) ? null : Schema.brief(next.settings()))
                .with("types", changedTypes(written.catalog(), next.catalog()));
        written = next;
        return record(head, patches.write(next.level()).getBytes(UTF_8));
    }

    private static Fields changedTypes(Catalog before, Catalog after) {
        var types = new TreeMap<String, Fields>();
        before.all().keySet().stream()
                .filter(name -> !after.all().containsKey(name))
                .forEach(name -> types.put(name, Fields.EMPTY));
        after.all().values().stream()
                .filter(type -> !type.equals(before.all().get(type.name())))
                .forEach(type -> types.put(
                        type.name(),
                        Fields.of("own", type.own())
                                .with("all", type.fields().equals(type.own()) ? null : type.fields())));
        return Fields.of(types);
    }

    private static byte[] record(Fields head, byte[] body) {
        byte[] line = (head + "\n").getBytes(UTF_8);
        var crc = new CRC32C();
        crc.update(line);
        crc.update(body);
        return ByteBuffer.allocate(2 * Integer.BYTES + line.length + body.length)
                .putInt(line.length + body.length)
                .putInt((int) crc.getValue())
                .put(line)
                .put(body)
                .array();
    }

    /** Throws {@link BadInput} for a file that has no work to give. */
    public static Summary summary(Path file) {
        return reading(file, JournalFile::summary);
    }

    private static Summary summary(List<Entry> entries) {
        Fields last = entries.getLast().head;
        return new Summary(
                need(entries.getFirst().head, "level", String.class),
                need(last, "steps", Long.class).intValue(),
                need(last, "last", String.class),
                Instant.parse(need(last, "time", String.class)));
    }

    /** The work up to the first record that is torn. Throws as {@link #summary} does. */
    public static Work read(Path file) {
        return reading(file, entries -> {
            Entry first = entries.getFirst();
            var base = new Document(
                    LevelFile.read(first.body, file), types(Catalog.EMPTY, first.head), settings(first.head));
            var patches = new LevelPatches(base.level());
            Document now = base;
            for (Entry entry : entries.subList(1, entries.size())) {
                patches.read(entry.body, file);
                now = now.withCatalog(types(now.catalog(), entry.head));
                now = entry.head.get("settings") == null ? now : now.withSettings(settings(entry.head));
            }
            Summary about = summary(entries);
            return new Work(
                    about.level,
                    need(first.head, "new", Boolean.class),
                    base,
                    now.withLevel(patches.result(file)),
                    about.steps,
                    about.last,
                    about.time);
        });
    }

    private static ProjectSettings settings(Fields head) {
        return Schema.of(ProjectSettings.class).bind(need(head, "settings", Fields.class));
    }

    private static Catalog types(Catalog before, Fields head) {
        var all = new TreeMap<>(before.all());
        need(head, "types", Fields.class).asMap().forEach((name, value) -> {
            if (value instanceof Fields type && type.get("own") instanceof Fields own) {
                TypeEntry whole = TypeEntry.of(name, type.get("all") instanceof Fields fields ? fields : own);
                all.put(name, new TypeEntry(name, whole.kind(), own, whole.fields(), whole.value()));
            } else {
                all.remove(name);
            }
        });
        return Catalog.of(all.values());
    }

    private static <T> T need(Fields head, String name, Class<T> type) {
        if (head.get(name) instanceof Object value && type.isInstance(value)) {
            return type.cast(value);
        }
        throw new IllegalArgumentException("a record lacks \"" + name + "\"");
    }

    private static <T> T reading(Path file, Function<List<Entry>, T> use) {
        try (var in = new DataInputStream(new BufferedInputStream(Files.newInputStream(file)))) {
            String version = version(in, file);
            UnaryOperator<String> upgrade = VERSIONS.from(Integer.parseInt(version), file, 0);
            long left = Files.size(file) - (MAGIC + version + "\n").length();
            var entries = new ArrayList<Entry>();
            while (left > 2 * Integer.BYTES) {
                int length = in.readInt();
                int checksum = in.readInt();
                left -= 2L * Integer.BYTES + length;
                if (length <= 0 || left < 0) {
                    break;
                }
                byte[] bytes = in.readNBytes(length);
                var crc = new CRC32C();
                crc.update(bytes);
                if ((int) crc.getValue() != checksum) {
                    break;
                }
                String text = upgrade.apply(new String(bytes, UTF_8));
                int end = text.indexOf('\n');
                entries.add(new Entry((Fields) Json.parse(text.substring(0, end)), text.substring(end + 1)));
            }
            if (entries.size() < 2) {
                throw new IllegalArgumentException("it holds no whole change");
            }
            return use.apply(entries);
        } catch (IOException e) {
            throw BadInput.io(file, "read", e);
        } catch (IllegalArgumentException
                | IndexOutOfBoundsException
                | ClassCastException
                | DateTimeException
                | FieldError e) {
            throw new BadInput(file, "this journal is damaged (" + e.getMessage() + ")", "Restore a backup instead");
        }
    }

    private static String version(InputStream in, Path file) throws IOException {
        var line = new StringBuilder();
        for (int next = in.read(); next > '\n' && line.length() < LONGEST_VERSION_LINE; next = in.read()) {
            line.append((char) next);
        }
        if (!line.toString().matches(MAGIC + "\\d{1,9}")) {
            throw new BadInput(file, "it is not a Sandtable journal", "Move it out of that folder");
        }
        return line.substring(MAGIC.length());
    }
}
