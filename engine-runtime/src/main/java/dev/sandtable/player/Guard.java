package dev.sandtable.player;

import dev.sandtable.code.GameFault;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.Log;
import dev.sandtable.match.Match;
import dev.sandtable.match.MatchRunner;
import dev.sandtable.match.Recorder;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CompletionException;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.IntSupplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Runs a shipped game so that whatever ends it leaves a log and a replay, and the player is told where they are. */
public final class Guard implements Witness {
    /** The log gives the time of this line and the next. */
    public static final String SCREEN_SHOWN = "The menu is on show.";

    public static final String LEVEL_SHOWN = "The level is on show.";

    private static final int FAILED = 1;

    private final String title;
    private final RunLog log;
    private final Consumer<String> tell;
    private final AtomicReference<@Nullable Throwable> trouble = new AtomicReference<>();
    private @Nullable Runnable whenStarted;
    private @Nullable Recorder recorder;
    private boolean tickFailed;
    private boolean hurried;

    /**
     * @param tell shows the player a message
     * @param whenStarted runs once, when the first level is on show
     */
    Guard(String title, Path logs, Consumer<String> tell, Runnable whenStarted) {
        this.title = title;
        this.tell = tell;
        this.whenStarted = whenStarted;
        log = new RunLog(logs, Instant.now(), ProcessHandle.current().pid());
    }

    /** Others are waiting, so an earlier crash is logged, and holds nothing up. */
    void hurry() {
        hurried = true;
    }

    /** Returns the exit code. */
    int run(IntSupplier game) {
        Runnable stopListening = Log.listen(this::hear);
        Thread.setDefaultUncaughtExceptionHandler((_, failure) -> fail(failure));
        // Being asked to stop, as when the user logs out, is no crash.
        Runtime.getRuntime().addShutdownHook(new Thread(log::close));
        note(title + " on " + System.getProperty("os.name") + " " + System.getProperty("os.arch") + ", Java "
                + System.getProperty("java.version") + " (" + System.getProperty("java.vm.info") + ")");
        List<Path> lost = log.sweep();
        if (!lost.isEmpty()) {
            String text = title + " did not close properly last time." + whereToLook(lost);
            Log.warn(text);
            if (!hurried) {
                tell.accept(text);
            }
        }
        int code = FAILED;
        try {
            code = game.getAsInt();
        } catch (RuntimeException | Error failure) {
            fail(failure instanceof CompletionException && failure.getCause() != null ? failure.getCause() : failure);
        }
        stopListening.run();
        if (trouble.get() instanceof Throwable failure) {
            report(failure);
            return FAILED;
        }
        log.close();
        return code;
    }

    /** Ends the game at its next frame. The first failure is the one reported. Any thread. */
    void fail(Throwable failure) {
        if (trouble.compareAndSet(null, failure)) {
            log.insist(new Log.Entry(
                    Instant.now(),
                    Log.Severity.ERROR,
                    "On thread " + Thread.currentThread().getName() + ":",
                    failure));
        }
    }

    private void hear(Log.Entry entry) {
        if (entry.failure() != null && trouble.compareAndSet(null, entry.failure())) {
            log.insist(entry);
        } else {
            log.add(entry);
        }
    }

    private void report(Throwable failure) {
        boolean mendable = failure instanceof BadInput && !(failure instanceof GameFault);
        String text = title
                + (mendable ? " cannot run.\n\n" : " has crashed.\n\n")
                + (failure instanceof BadInput bad ? sentence(bad) : failure.toString())
                + whereToLook(log.files());
        log.close();
        Log.error(text, failure);
        tell.accept(text);
    }

    static String sentence(BadInput failure) {
        String text = failure.problem().toString();
        return failure.problem().file().isEmpty()
                ? text.substring(0, 1).toUpperCase(Locale.ROOT) + text.substring(1)
                : text;
    }

    private static String whereToLook(List<Path> files) {
        return files.isEmpty()
                ? ""
                : "\n\nIf you report this, send"
                        + files.stream()
                                .map(file -> file.getFileName().toString())
                                .collect(Collectors.joining("\n    ", "\n    ", ""))
                        + "\nfrom the folder\n    " + files.getFirst().getParent();
    }

    /** For the log alone. */
    void note(String text) {
        log.add(new Log.Entry(Instant.now(), Log.Severity.INFO, text, null));
    }

    @Override
    public void record(Match match) {
        try {
            recorder = log.replay().map(file -> new Recorder(file, match)).orElse(null);
        } catch (BadInput e) {
            Log.warn(e.getMessage() + " The match goes on unrecorded.");
        }
    }

    @Override
    public void stopped(MatchRunner.Status status) {
        tickFailed = status.failed() || status.fault().isPresent();
    }

    @Override
    public void left(Match match) {
        try {
            if (recorder != null) {
                recorder.close();
            }
            if (tickFailed) {
                log.replay().ifPresent(file -> Recorder.writeThroughFailure(file, match));
            }
        } catch (RuntimeException e) {
            Log.warn("The replay could not be finished: " + e.getMessage());
        }
        recorder = null;
    }

    @Override
    public void screenShown() {
        note(SCREEN_SHOWN);
    }

    @Override
    public void levelShown() {
        note(LEVEL_SHOWN);
        if (whenStarted != null && trouble.get() == null) {
            whenStarted.run();
            whenStarted = null;
        }
    }

    @Override
    public void check(MatchRunner.Status status) {
        status.fault().map(BadInput::new).ifPresent(this::fail);
        if (trouble.get() != null) {
            throw new IllegalStateException("The game has failed", trouble.get());
        }
    }
}
