package dev.sandtable.lab;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sandtable.core.AtomicFile;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.Log;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Json;
import dev.sandtable.core.schema.Schema;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.SequenceInputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Enumeration;
import java.util.HexFormat;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.zip.CRC32;

/**
 * The results so far, a line each after one that says of what study. A line counts only if its checksum fits, so a kill loses no
 * finished match. It is locked while it is open.
 */
final class Logbook implements AutoCloseable {
    static final String FILE = "results.log";
    private static final String MAGIC = "sandtable-results ";
    private static final String HEAD = MAGIC + ReportBuilder.VERSION + " ";

    private static final Pattern NUMBER = Pattern.compile("\\w{8} \\{\"match\":(\\d{1,9}),");

    /** The bytes of a line, with the break before it. */
    private record Span(long from, long to) {}

    private final Path file;
    private final FileChannel channel;

    private Logbook(Path file, FileChannel channel) {
        this.file = file;
        this.channel = channel;
    }

    /** Hands over what an earlier run of the study left. Throws {@link BadInput} rather than replace what is not the lab's. */
    static Logbook open(Path folder, Study.Identity study, boolean restart, Consumer<Played> earlier) {
        Path file = folder.resolve(FILE);
        try {
            AtomicFile.createFolder(folder.toAbsolutePath());
            if (!Files.exists(file) || Files.size(file) == 0) {
                for (String name : ReportFiles.NAMES) {
                    if (Files.exists(folder.resolve(name), LinkOption.NOFOLLOW_LINKS)) {
                        throw notOurs(folder.resolve(name));
                    }
                }
            }
            var book = new Logbook(
                    file,
                    FileChannel.open(
                            file, StandardOpenOption.CREATE, StandardOpenOption.READ, StandardOpenOption.WRITE));
            try {
                book.lock(folder);
                book.read(folder, study, restart, earlier);
                return book;
            } catch (IOException | RuntimeException e) {
                book.close();
                throw e;
            }
        } catch (IOException e) {
            throw BadInput.io(file, "written", e);
        }
    }

    private void lock(Path folder) throws IOException {
        boolean locked;
        try {
            locked = channel.tryLock() != null;
        } catch (OverlappingFileLockException _) {
            locked = false;
        }
        if (!locked) {
            throw new BadInput(folder, "another run is writing to it", "Wait for that one, or choose another folder");
        }
    }

    private void read(Path folder, Study.Identity study, boolean restart, Consumer<Played> earlier) throws IOException {
        var magic = ByteBuffer.allocate(MAGIC.length());
        channel.read(magic, 0);
        if (channel.size() > 0 && !new String(magic.array(), UTF_8).equals(MAGIC)) {
            throw notOurs(file);
        }
        var lines = new BufferedReader(new InputStreamReader(Channels.newInputStream(channel), UTF_8));
        String head = HEAD + Json.write(study);
        String found = lines.readLine();
        if (head.equals(found) && !restart) {
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                if (isSealed(line)) {
                    earlier.accept(Played.parse(line.substring(9)));
                }
            }
            channel.position(channel.size());
            return;
        } else if (!restart && found != null && lines.readLine() != null) {
            throw new OtherStudy(folder, difference(found, study));
        }
        for (String name : ReportFiles.NAMES) {
            Files.deleteIfExists(folder.resolve(name));
        }
        channel.truncate(0);
        append(head);
    }

    private static String difference(String head, Study.Identity study) {
        Fields now = Schema.full(study);
        Fields then;
        try {
            then = head.startsWith(HEAD) && Json.parse(head.substring(HEAD.length())) instanceof Fields fields
                    ? fields
                    : Fields.EMPTY;
        } catch (IllegalArgumentException _) {
            then = Fields.EMPTY;
        }
        var causes = new ArrayList<String>();
        if (!Objects.equals(then.get("rules"), now.get("rules"))) {
            return "another version of Sandtable";
        }
        for (String[] part : new String[][] {
            {"level", "another level or version of it"}, {"data", "other data"}, {"code", "other game code"}
        }) {
            if (!Objects.equals(then.get(part[0]), now.get(part[0]))) {
                causes.add(part[1]);
            }
        }
        for (String setting : Schema.full(study.settings()).asMap().keySet()) {
            if (then.get(List.of("settings", setting)) instanceof Object was
                    && !was.equals(now.get(List.of("settings", setting)))) {
                causes.add("other settings (" + setting + " was " + Json.write(was) + ")");
            }
        }
        return String.join(" and ", causes);
    }

    private static BadInput notOurs(Path file) {
        return new BadInput(
                file, "the lab did not write it, and would have to replace it", "Move it, or choose another folder");
    }

    private static boolean isSealed(String line) {
        return line.length() > 9 && line.equals(sealed(line.substring(9)));
    }

    private static String sealed(String json) {
        var sum = new CRC32();
        sum.update(json.getBytes(UTF_8));
        return HexFormat.of().toHexDigits((int) sum.getValue()) + " " + json;
    }

    /** Any thread. The line break comes first, which also ends a line that a kill cut short. */
    void add(List<Played> matches) {
        try {
            append(matches.stream()
                    .map(played -> "\n" + sealed(Json.write(played)))
                    .collect(Collectors.joining()));
        } catch (IOException e) {
            throw BadInput.io(file, "written", e);
        }
    }

    /** Sorts the lines by match and drops the torn ones, so that the file no longer shows how it came about. Nothing may be added after it. */
    void putInOrder() {
        try {
            var spans = new TreeMap<Integer, Span>();
            // In this charset a character is a byte.
            var lines =
                    new BufferedReader(new InputStreamReader(Channels.newInputStream(channel.position(0)), ISO_8859_1));
            boolean ordered = true;
            long end = -1;
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                var span = new Span(Math.max(0, end), end + 1 + line.length());
                Matcher number = NUMBER.matcher(line);
                if (end < 0) {
                    spans.put(0, span);
                } else if (number.lookingAt() && isSealed(new String(line.getBytes(ISO_8859_1), UTF_8))) {
                    int match = Integer.parseInt(number.group(1));
                    ordered &= match > spans.lastKey();
                    spans.put(match, span);
                } else {
                    ordered = false;
                }
                end = span.to;
            }
            // The sizes differ if another program has changed the line breaks.
            if (!ordered && end == channel.size()) {
                rewrite(spans.values().iterator());
            }
        } catch (IOException | UncheckedIOException e) {
            Log.warn(file + " keeps its matches in the order in which they ended (" + e.getMessage() + ")");
        }
    }

    @SuppressWarnings("JdkObsolete") // SequenceInputStream takes nothing newer.
    private void rewrite(Iterator<Span> spans) throws IOException {
        var sorted = new SequenceInputStream(new Enumeration<InputStream>() {
            @Override
            public boolean hasMoreElements() {
                return spans.hasNext();
            }

            @Override
            public InputStream nextElement() {
                Span span = spans.next();
                try {
                    return new ByteArrayInputStream(Channels.newInputStream(channel.position(span.from))
                            .readNBytes((int) (span.to - span.from)));
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
            }
        });
        try (AtomicFile.Draft draft = AtomicFile.draft(file, sorted)) {
            // Windows replaces no file that is open.
            channel.close();
            draft.commit();
        }
    }

    private void append(String text) throws IOException {
        ByteBuffer bytes = ByteBuffer.wrap(text.getBytes(UTF_8));
        synchronized (this) {
            while (bytes.hasRemaining()) {
                channel.write(bytes);
            }
        }
        channel.force(false);
    }

    @Override
    public void close() {
        try {
            channel.close();
        } catch (IOException e) {
            throw BadInput.io(file, "written", e);
        }
    }
}
