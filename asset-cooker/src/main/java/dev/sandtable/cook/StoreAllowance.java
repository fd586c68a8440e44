package dev.sandtable.cook;

import java.time.Duration;

/**
 * How much longer a store is worth waiting for. Waiting uses it up, and each answer and byte gives back about what cooking
 * would have cost, so one rule catches a store that hangs and one that is merely slower than cooking. Any thread.
 */
final class StoreAllowance {
    private static final long NANOS_FOR_AN_ANSWER = 50_000_000;
    /** Two megabytes a second. */
    private static final long NANOS_FOR_A_BYTE = 500;
    /** A longer gap is this machine's doing, such as its sleep. */
    private static final long LONGEST_STEP_NANOS = 500_000_000;

    private final long most;
    private long spent;
    private long lookedAt = System.nanoTime();

    StoreAllowance(Duration most) {
        this.most = most.toNanos();
    }

    synchronized void renew() {
        spent = 0;
        lookedAt = System.nanoTime();
    }

    synchronized void answered() {
        spent = Math.max(0, spent - NANOS_FOR_AN_ANSWER);
    }

    synchronized void moved(int bytes) {
        spent = Math.max(0, spent - bytes * NANOS_FOR_A_BYTE);
    }

    /** Counts the time since the last call as waiting. */
    synchronized boolean hasRunOut() {
        long now = System.nanoTime();
        spent += Math.min(now - lookedAt, LONGEST_STEP_NANOS);
        lookedAt = now;
        return spent > most;
    }
}
