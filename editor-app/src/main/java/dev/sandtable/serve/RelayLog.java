package dev.sandtable.serve;

import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;

/** Writes timed lines to standard error on a thread of its own. If their reader stalls, lines are lost and counted, and no turn is late. */
public final class RelayLog implements Consumer<String>, AutoCloseable {
    private static final int MOST_WAITING = 4096;

    private final Consumer<String> out;
    private final AtomicLong lost = new AtomicLong();
    private final ExecutorService writer = new ThreadPoolExecutor(
            1,
            1,
            0,
            TimeUnit.SECONDS,
            new ArrayBlockingQueue<>(MOST_WAITING),
            Thread.ofPlatform().name("relay log").daemon().factory(),
            (_, _) -> lost.incrementAndGet());

    public RelayLog() {
        this(System.err::println);
    }

    RelayLog(Consumer<String> out) {
        this.out = out;
    }

    @Override
    public void accept(String line) {
        Instant now = Instant.now().truncatedTo(ChronoUnit.SECONDS);
        writer.execute(() -> out.accept(now + " " + line));
    }

    public long lost() {
        return lost.get();
    }

    /** Gives the lines that wait a moment to be written. */
    @Override
    public void close() {
        writer.shutdown();
        try {
            writer.awaitTermination(2, TimeUnit.SECONDS);
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
        }
    }
}
