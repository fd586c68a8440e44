package dev.sandtable.core;

/** The PCG32 random number generator (XSH RR), as functions of a state that the caller keeps. */
public final class Pcg32 {
    private static final long MULTIPLIER = 6364136223846793005L;

    /** Stream 54, for which the algorithm's author publishes test values. */
    private static final long INCREMENT = 54 << 1 | 1;

    private Pcg32() {}

    /** The first state. */
    public static long seed(long seed) {
        return advance(advance(0) + seed);
    }

    public static long advance(long state) {
        return state * MULTIPLIER + INCREMENT;
    }

    /** The 32 random bits of a state. */
    public static int output(long state) {
        return Integer.rotateRight((int) (((state >>> 18) ^ state) >>> 27), (int) (state >>> 59));
    }

    /**
     * A number from 0 to {@code bound - 1} that depends only on the state and the key, so that many rows can draw from
     * one state in any order.
     */
    public static int draw(long state, int key, int bound) {
        long own = advance(advance(state ^ (key * 0x9E3779B97F4A7C15L)));
        return (int) ((Integer.toUnsignedLong(output(own)) * bound) >>> 32);
    }
}
