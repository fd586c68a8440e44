package dev.sandtable.net.relay;

import dev.sandtable.net.wire.Reason;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumMap;
import java.util.Map;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.LongSupplier;

/** Counts what the relay does, for any thread to read, and writes its log. */
final class Meter {
    final AtomicInteger rooms = new AtomicInteger();
    final AtomicInteger clients = new AtomicInteger();
    final AtomicLong memory = new AtomicLong();
    final AtomicLong orders = new AtomicLong();
    final AtomicLong bytesIn = new AtomicLong();
    final AtomicLong bytesOut = new AtomicLong();
    final AtomicLong halts = new AtomicLong();

    private final Consumer<String> log;
    private final Executor endpoint;
    private final LongSupplier rateClock;
    private final Map<Reason, Long> drops = new EnumMap<>(Reason.class);
    private final long[] delays = new long[Stats.Delay.BOUNDS_MILLIS.size() + 1];
    private double delayMillis;

    Meter(Consumer<String> log, Executor endpoint, LongSupplier rateClock) {
        this.rateClock = rateClock;
        this.endpoint = endpoint;
        this.log = log;
        Arrays.stream(Reason.values()).forEach(reason -> drops.put(reason, 0L));
    }

    Allowance allowance(int perSecond, Reason reason, String what) {
        return new Allowance(perSecond, reason, what, rateClock);
    }

    void log(String line) {
        log.accept(line);
    }

    synchronized void dropped(Reason reason) {
        drops.merge(reason, 1L, Long::sum);
    }

    void turnClosed(long due) {
        // The turn's datagrams wait in the same queue, so they have been written when this runs.
        endpoint.execute(() -> turnSent(System.nanoTime() - due));
    }

    private synchronized void turnSent(long lateNanos) {
        double millis = Math.max(0, lateNanos) / 1e6;
        int found = Collections.binarySearch(Stats.Delay.BOUNDS_MILLIS, millis);
        delays[found < 0 ? -found - 1 : found]++;
        delayMillis += millis;
    }

    synchronized Stats stats() {
        var delay = new Stats.Delay(Arrays.stream(delays).boxed().toList(), delayMillis);
        return new Stats(
                rooms.get(),
                clients.get(),
                memory.get(),
                delay.count(),
                orders.get(),
                bytesIn.get(),
                bytesOut.get(),
                halts.get(),
                Collections.unmodifiableMap(new EnumMap<>(drops)),
                delay);
    }
}
