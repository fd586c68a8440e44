package dev.sandtable.farm;

import dev.sandtable.core.Log;
import java.time.Duration;

/** A bounded wait for a server that is away, which warns once. */
final class OutageWait {
    private static final Duration LONGEST = Duration.ofMinutes(10);

    private final long start = System.nanoTime();
    private final String server;
    private boolean told;

    OutageWait(String server) {
        this.server = server;
    }

    /** Returns when it is time to ask again, or throws the failure. */
    <E extends Exception> void pause(E failure) throws E, InterruptedException {
        if (Thread.interrupted()) {
            throw new InterruptedException();
        } else if (System.nanoTime() - start > LONGEST.toNanos()) {
            throw failure;
        } else if (!told) {
            told = true;
            Log.warn(server + " does not answer. Waiting for it");
        }
        Thread.sleep(500);
    }
}
