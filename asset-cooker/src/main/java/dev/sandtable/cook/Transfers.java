package dev.sandtable.cook;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.Semaphore;
import java.util.function.ToLongFunction;

/** Moves files to or from a store several at a time, which hides its latency, with a bound on the bytes in memory. Any thread. */
final class Transfers {
    private static final int AT_ONCE = 8;

    /** A file larger than this goes alone. */
    private static final int MOST_KIB = 128 << 10;

    interface Move<T, R> {
        R apply(T item) throws IOException;
    }

    private final Semaphore room = new Semaphore(MOST_KIB, true);

    /** The results are in the items' order. No move is still running when it returns or throws. */
    <T, R> List<R> each(Collection<T> items, ToLongFunction<T> bytes, Move<T, R> move)
            throws IOException, InterruptedException {
        try (ExecutorService threads = Executors.newFixedThreadPool(
                AT_ONCE, Thread.ofPlatform().daemon().name("transfer ", 1).factory())) {
            List<Future<R>> moves = items.stream()
                    .map(item -> threads.submit(() -> {
                        int kib = Math.clamp(bytes.applyAsLong(item) >> 10, 0, MOST_KIB);
                        room.acquire(kib);
                        try {
                            return move.apply(item);
                        } finally {
                            room.release(kib);
                        }
                    }))
                    .toList();
            try {
                var results = new ArrayList<R>();
                for (Future<R> result : moves) {
                    results.add(result.get());
                }
                return results;
            } catch (ExecutionException e) {
                switch (e.getCause()) {
                    case IOException failure -> throw failure;
                    case RuntimeException failure -> throw failure;
                    case null, default -> throw new IllegalStateException(e);
                }
            } finally {
                threads.shutdownNow();
            }
        }
    }
}
