package dev.sandtable.recovery;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sandtable.core.AtomicFile;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.Log;
import dev.sandtable.history.History;
import dev.sandtable.level.Level;
import dev.sandtable.project.Installation;
import dev.sandtable.project.Project;
import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes a report, fit to attach to a bug, for each unexpected failure that is logged. Any thread. */
public final class Reports implements AutoCloseable {
    static final int MOST_KEPT = 20;
    static final int MOST_A_MINUTE = 3;
    private static final int MOST_LOG_LINES = 100;
    private static final int MOST_STEPS = 30;

    private final Path folder;
    private final Supplier<History> history;
    private final Consumer<Path> written;
    private final Deque<Log.Entry> log = new ArrayDeque<>();
    private final Deque<Instant> times = new ArrayDeque<>();
    private final Set<String> reported = new HashSet<>();
    private final Runnable stop;

    /** {@code written} gets each report's file, on the thread that failed. */
    public Reports(Project project, Supplier<History> history, Consumer<Path> written) {
        this.folder = project.workFolder().resolve("reports");
        this.history = history;
        this.written = written;
        stop = Log.listen(this::logged);
    }

    /** Whether it is a fault of the program, rather than of its input or the disk. */
    public static boolean isUnexpected(Log.Entry entry) {
        return entry.failure() != null
                && !(entry.failure() instanceof BadInput || entry.failure() instanceof IOException);
    }

    private synchronized void logged(Log.Entry entry) {
        log.add(entry);
        if (log.size() > MOST_LOG_LINES) {
            log.remove();
        }
        times.removeIf(time -> time.plusSeconds(60).isBefore(entry.time()));
        if (entry.failure() instanceof Throwable failure
                && isUnexpected(entry)
                && times.size() < MOST_A_MINUTE
                && reported.add(origin(failure))) {
            times.add(entry.time());
            write(entry, failure);
        }
    }

    /** The same for each time that one fault strikes. */
    private static String origin(Throwable failure) {
        return failure.getClass()
                + Arrays.stream(failure.getStackTrace()).limit(5).toList().toString();
    }

    private void write(Log.Entry entry, Throwable failure) {
        Path file = folder.resolve("report-" + entry.time().toString().replaceAll("[:.]", "-") + ".txt");
        try {
            AtomicFile.write(file, text(entry, failure).getBytes(UTF_8));
            written.accept(file);
            try (Stream<Path> files = Files.list(folder)) {
                for (Path old : files.filter(
                                one -> String.valueOf(one.getFileName()).matches("report-.*\\.txt")
                                        && Files.isRegularFile(one))
                        .sorted(Comparator.reverseOrder())
                        .skip(MOST_KEPT)
                        .toList()) {
                    Files.deleteIfExists(old);
                }
            }
        } catch (IOException e) {
            Log.warn(BadInput.io(folder, "written", e).problem().toString());
        }
    }

    private String text(Log.Entry entry, Throwable failure) {
        var text = new StringWriter();
        var out = new PrintWriter(text);
        History now = history.get();
        Level level = now.document().level();
        out.println(entry.text() + "\n");
        out.println("Time: " + entry.time());
        out.println("Sandtable: " + version());
        out.println("System: "
                + Stream.of("os.name", "os.version", "os.arch")
                        .map(System::getProperty)
                        .collect(Collectors.joining(" "))
                + ", " + Runtime.getRuntime().availableProcessors() + " processors, "
                + (Runtime.getRuntime().maxMemory() >> 20) + " MiB of heap");
        out.println("Java: " + Runtime.version() + " from " + System.getProperty("java.vendor"));
        out.println(
                "Level: " + level.size() + " tiles a side, " + level.entities().size() + " entities\n");
        failure.printStackTrace(out);
        out.println("\nRecent steps:");
        now.steps()
                .subList(Math.max(0, now.position() + 1 - MOST_STEPS), now.position() + 1)
                .forEach(step -> out.println(step.time() + " " + step.source() + " " + step.label()));
        out.println("\nRecent log:");
        log.forEach(line -> out.println(line.time() + " " + line.severity() + " " + line.text()));
        return text.toString().replace(System.getProperty("user.home") + File.separator, "~" + File.separator);
    }

    /** The project's version, and the commit where the installation is a git checkout. */
    private static String version() {
        String version = "unknown";
        try {
            Path home = Installation.home();
            version = Installation.version();
            String head = Files.readString(home.resolve(".git/HEAD")).strip();
            return version + ", commit "
                    + (head.startsWith("ref: ")
                            ? Files.readString(home.resolve(".git").resolve(head.substring("ref: ".length())))
                                    .strip()
                            : head);
        } catch (IOException | BadInput _) {
            return version;
        }
    }

    @Override
    public void close() {
        stop.run();
    }
}
