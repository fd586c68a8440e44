package dev.sandtable.code;

/** Stops an endless loop, since a thread cannot be stopped. The compiler makes every loop and method of a game spend from it. */
public final class Budget {
    /** For one call from the engine. */
    public static final long STEPS = 20_000_000;

    /** An error, so that a game's {@code catch (Exception e)} lets it by. */
    static final class Spent extends Error {}

    private static final ThreadLocal<long[]> LEFT = ThreadLocal.withInitial(() -> new long[] {Long.MAX_VALUE});

    private Budget() {}

    public static void spend() {
        spend(1);
    }

    /** For the engine's work on a game's behalf. */
    public static void spend(int steps) {
        long[] left = LEFT.get();
        left[0] -= steps;
        if (left[0] < 0) {
            throw new Spent();
        }
    }

    /** Outside such a call, nothing is counted. */
    static void limit(Runnable call) {
        long[] left = LEFT.get();
        long before = left[0];
        left[0] = STEPS;
        try {
            call.run();
        } finally {
            left[0] = before;
        }
    }
}
