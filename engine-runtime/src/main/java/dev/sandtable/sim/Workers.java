package dev.sandtable.sim;

import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * Threads that share the tasks of a pass with whoever calls for it. Who does which task never changes a result. While
 * they are busy for one caller, another does its own tasks alone.
 */
public final class Workers implements AutoCloseable {
    public static final int MOST = 8;

    /** With fewer units than this, waking a thread costs more than it saves. */
    private static final int FEWEST_UNITS = 2048;
    /** About the serial part of a large tick, so that a thread sleeps only between ticks. */
    private static final int SPINS = 8192;

    interface Job {
        /** No two tasks that run at once have the same {@code worker}, which is below {@link #MOST}. */
        void run(int task, int worker);
    }

    private static final class Shared {
        static final Workers WORKERS = Integer.getInteger("sandtable.workers") instanceof Integer asked
                ? exactly(asked)
                : new Workers(Runtime.getRuntime().availableProcessors(), FEWEST_UNITS);
    }

    private final int fewestUnits;
    private final Thread[] threads;
    private final AtomicBoolean busy = new AtomicBoolean();
    private final AtomicInteger unclaimed = new AtomicInteger();
    private final AtomicInteger unfinished = new AtomicInteger();
    private volatile Job job = (_, _) -> {};
    private volatile int tasks;
    private volatile @Nullable Throwable failure;
    private volatile boolean closed;

    private Workers(int count, int fewestUnits) {
        this.fewestUnits = fewestUnits;
        threads = new Thread[Math.clamp(count, 1, MOST) - 1];
        for (int i = 0; i < threads.length; i++) {
            int worker = i + 1;
            threads[i] = Thread.ofPlatform().name("sim " + worker).daemon().start(() -> serve(worker));
        }
    }

    /** One for each processor, or as many as the system property {@code sandtable.workers} says. Never close these. */
    public static Workers shared() {
        return Shared.WORKERS;
    }

    /** This many, the caller included, however small the match. */
    public static Workers exactly(int count) {
        return new Workers(count, 0);
    }

    void run(Job next, int count, int units) {
        if (units < fewestUnits || !busy.compareAndSet(false, true)) {
            for (int task = 0; task < count; task++) {
                next.run(task, 0);
            }
            return;
        }
        job = next;
        tasks = count;
        unfinished.set(count);
        unclaimed.set(count);
        for (Thread thread : threads) {
            LockSupport.unpark(thread);
        }
        work(0);
        for (int spins = 0; unfinished.get() > 0; spins++) {
            if (spins < SPINS) {
                Thread.onSpinWait();
            } else {
                LockSupport.parkNanos(1);
            }
        }
        Throwable failed = failure;
        failure = null;
        busy.set(false);
        if (failed != null) {
            throw new IllegalStateException(failed.toString(), failed);
        }
    }

    private void work(int worker) {
        for (int left = unclaimed.get(); left > 0; left = unclaimed.get()) {
            if (unclaimed.compareAndSet(left, left - 1)) {
                try {
                    job.run(tasks - left, worker);
                } catch (RuntimeException | Error e) {
                    failure = e;
                }
                unfinished.decrementAndGet();
            }
        }
    }

    private void serve(int worker) {
        while (!closed) {
            work(worker);
            for (int spins = 0; spins < SPINS && unclaimed.get() == 0; spins++) {
                Thread.onSpinWait();
            }
            if (unclaimed.get() == 0) {
                LockSupport.park();
            }
        }
    }

    @Override
    public void close() {
        closed = true;
        for (Thread thread : threads) {
            LockSupport.unpark(thread);
        }
    }
}
