package dev.sandtable.ui;

import static dev.sandtable.ui.EditorDriver.fx;

import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import javafx.application.Platform;

/**
 * Tells a frozen JavaFX thread from a starved one. While a ping is unanswered, only the time that the thread computes or
 * waits for another counts against it, and not the time that it lacks a processor.
 */
final class SoakPulse {
    static final Duration BEAT = Duration.ofMillis(100);

    /** A thread that is stuck in native code looks starved, so that counts too, but this many times less. */
    private static final int LENIENCE = 10;

    private final Thread thread = fx(Thread::currentThread);
    private CompletableFuture<?> ping = CompletableFuture.completedFuture(true);
    private long computed;
    private long stalled;
    private long longest;

    /** To be called once a {@link #BEAT}. Gives how long the thread has been at one thing. */
    Duration beat() {
        long now = ManagementFactory.getThreadMXBean().getThreadCpuTime(thread.threadId());
        if (ping.isDone()) {
            stalled = 0;
            ping = CompletableFuture.runAsync(() -> {}, Platform::runLater);
        } else if (thread.getState() == Thread.State.RUNNABLE) {
            stalled += Math.max(now - computed, BEAT.toNanos() / LENIENCE);
        } else {
            stalled += BEAT.toNanos();
        }
        computed = now;
        longest = Math.max(longest, stalled);
        return Duration.ofNanos(stalled);
    }

    Duration longest() {
        return Duration.ofNanos(longest);
    }

    Throwable whereItIs() {
        var place = new Throwable("the JavaFX thread is here");
        place.setStackTrace(thread.getStackTrace());
        return place;
    }
}
