package dev.sandtable.core.profile;

import java.lang.management.ManagementFactory;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** Reads the memory in use ten times a second, on a thread that exists only while it does. */
final class Gauges {
    private static final long PERIOD_NANOS = 100_000_000;
    private static final int MOST = 6000;

    volatile long videoBytes;
    private final Deque<Capture.Memory> readings = new ArrayDeque<>();
    private volatile @Nullable Thread reader;

    /** A class of its own, as a game's runtime lacks its module. */
    private static final class Allocations {
        static LongSupplier total() {
            return ((com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean())
                    ::getTotalThreadAllocatedBytes;
        }
    }

    void run(boolean on) {
        if (!on) {
            reader = null;
        } else if (reader == null) {
            Thread thread = Thread.ofPlatform().daemon().name("profiler").unstarted(this::sample);
            reader = thread;
            thread.start();
        }
    }

    private void sample() {
        LongSupplier total =
                ModuleLayer.boot().findModule("jdk.management").isPresent() ? Allocations.total() : () -> 0;
        long before = System.nanoTime();
        long allocated = total.getAsLong();
        LockSupport.parkNanos(PERIOD_NANOS);
        while (Thread.currentThread().equals(reader)) {
            long now = System.nanoTime();
            long more = Math.max(0, total.getAsLong() - allocated);
            Runtime runtime = Runtime.getRuntime();
            var reading = new Capture.Memory(
                    now,
                    (long) (more * 1e9 / (now - before)),
                    runtime.totalMemory() - runtime.freeMemory(),
                    videoBytes);
            before = now;
            allocated += more;
            if (Profiler.isRecording()) {
                keep(reading);
            }
            if (Profiler.isFlying()) {
                Flight.report(reading);
            }
            LockSupport.parkNanos(PERIOD_NANOS);
        }
    }

    private synchronized void keep(Capture.Memory reading) {
        if (readings.size() == MOST) {
            readings.removeFirst();
        }
        readings.addLast(reading);
    }

    synchronized List<Capture.Memory> read(long since, int most) {
        return readings.stream()
                .skip(Math.max(0, readings.size() - most))
                .filter(each -> each.at() - since >= 0)
                .map(each -> new Capture.Memory(
                        each.at() - since, each.allocatedPerSecond(), each.heapBytes(), each.videoBytes()))
                .toList();
    }
}
