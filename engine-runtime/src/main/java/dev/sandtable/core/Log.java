package dev.sandtable.core;

import java.time.Instant;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The process's log. Each host decides where entries go: standard error, or the Console panel. Any thread. */
public final class Log {
    public enum Severity {
        INFO,
        WARNING,
        ERROR
    }

    public record Entry(
            Instant time,
            Severity severity,
            String text,
            @Nullable Throwable failure) {}

    private static final List<Consumer<Entry>> SINKS = new CopyOnWriteArrayList<>();

    private static final ThreadLocal<Boolean> MUTED = ThreadLocal.withInitial(() -> false);

    private Log() {}

    /** Drops what this thread logs meanwhile, for work that repeats what the user hears of anyway. */
    public static void muted(Runnable work) {
        boolean before = MUTED.get();
        MUTED.set(true);
        try {
            work.run();
        } finally {
            MUTED.set(before);
        }
    }

    /** The sink runs on the thread that logs. Returns what removes it. */
    public static Runnable listen(Consumer<Entry> sink) {
        SINKS.add(sink);
        return () -> SINKS.remove(sink);
    }

    public static void info(String text) {
        add(Severity.INFO, text, null);
    }

    public static void warn(String text) {
        add(Severity.WARNING, text, null);
    }

    public static void error(String text) {
        add(Severity.ERROR, text, null);
    }

    /** For faults of the program itself; the trace is shown only on request. */
    public static void error(String text, Throwable failure) {
        add(Severity.ERROR, text, failure);
    }

    private static void add(Severity severity, String text, @Nullable Throwable failure) {
        if (MUTED.get()) {
            return;
        }
        var entry = new Entry(Instant.now(), severity, text, failure);
        SINKS.forEach(sink -> sink.accept(entry));
    }
}
