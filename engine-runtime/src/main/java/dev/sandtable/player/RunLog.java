package dev.sandtable.player;

import dev.sandtable.core.Log;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The files of one run of a shipped game: its log, the replay of its last match, and a mark that lasts while it runs.
 * Where they cannot be written the game goes on without them. Any thread.
 */
final class RunLog implements AutoCloseable {
    static final int RUNS_KEPT = 10;
    static final int MOST_BYTES = 1 << 20;

    private static final int LONGEST_ENTRY = 32 << 10;
    private static final String LOG = ".log";
    private static final String REPLAY = ".replay";
    private static final String MARK = ".running";
    private static final Pattern RUN = Pattern.compile("\\d{4}-\\d\\d-\\d\\dT\\d{6}Z-(\\d+)");

    private final Path folder;
    private final String name;
    private @Nullable OutputStream out;
    private @Nullable FileChannel mark;
    private long written;

    RunLog(Path folder, Instant start, long process) {
        this.folder = folder;
        name = start.truncatedTo(ChronoUnit.SECONDS).toString().replace(":", "") + "-" + process;
        try {
            Files.createDirectories(folder);
            out = new FileOutputStream(folder.resolve(name + LOG).toFile());
            // The system lifts the lock however the process ends. It is taken before another run can see the mark.
            Path unseen = folder.resolve(name + ".starting");
            mark = FileChannel.open(unseen, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
            var _ = mark.tryLock();
            Files.move(unseen, folder.resolve(name + MARK));
        } catch (IOException _) {
            // A home that cannot be written is no fault of the game's.
        }
    }

    /** Empty where nothing can be written. */
    synchronized Optional<Path> replay() {
        return out == null ? Optional.empty() : Optional.of(folder.resolve(name + REPLAY));
    }

    /** Those of this run's files that exist. */
    List<Path> files() {
        return filesOf(name);
    }

    /** Drops the entry once the log is full. */
    synchronized void add(Log.Entry entry) {
        if (written < MOST_BYTES) {
            insist(entry);
        }
    }

    synchronized void insist(Log.Entry entry) {
        var text = new StringWriter();
        text.append(entry.time().truncatedTo(ChronoUnit.MILLIS) + " " + entry.severity() + " " + entry.text() + "\n");
        if (entry.failure() != null) {
            entry.failure().printStackTrace(new PrintWriter(text));
        }
        String whole = text.toString();
        byte[] bytes = (whole.length() > LONGEST_ENTRY ? whole.substring(0, LONGEST_ENTRY) + "\n" : whole)
                .getBytes(StandardCharsets.UTF_8);
        written += bytes.length;
        try {
            if (out != null) {
                out.write(bytes);
            }
        } catch (IOException _) {
            written = MOST_BYTES;
        }
    }

    /** Deletes the files of old runs, and returns those of the last run that never closed, once. */
    List<Path> sweep() {
        List<Path> lost = List.of();
        try (Stream<Path> listed = Files.list(folder)) {
            List<String> others = listed.map(
                            file -> file.getFileName().toString().split("\\.", 2)[0])
                    .filter(run -> RUN.matcher(run).matches() && !run.equals(name))
                    .distinct()
                    .sorted()
                    .toList();
            for (int i = 0; i < others.size(); i++) {
                String run = others.get(i);
                Path itsMark = folder.resolve(run + MARK);
                if (isHeld(itsMark)) {
                    continue;
                }
                boolean neverClosed = Files.deleteIfExists(itsMark);
                if (i <= others.size() - RUNS_KEPT) {
                    for (Path file : filesOf(run)) {
                        Files.delete(file);
                    }
                } else if (neverClosed) {
                    lost = filesOf(run);
                }
            }
        } catch (IOException | UncheckedIOException _) {
            // What could not be tidied is tried again by the next run.
        }
        return lost;
    }

    private static boolean isHeld(Path mark) throws IOException {
        try (FileChannel channel = FileChannel.open(mark, StandardOpenOption.WRITE)) {
            return channel.tryLock() == null;
        } catch (NoSuchFileException _) {
            return false;
        }
    }

    /** The launcher has Java write its report of a native crash under the number of the process. */
    private List<Path> filesOf(String run) {
        return Stream.of(run + LOG, run + REPLAY, "native-" + run.substring(run.lastIndexOf('-') + 1) + LOG)
                .map(folder::resolve)
                .filter(Files::exists)
                .toList();
    }

    @Override
    public synchronized void close() {
        try (OutputStream _ = out;
                FileChannel _ = mark) {
            Files.deleteIfExists(folder.resolve(name + MARK));
        } catch (IOException _) {
            // At worst the next run says that this one was cut short.
        }
        out = null;
        mark = null;
    }
}
