package dev.sandtable.match;

import dev.sandtable.sim.Sim;

/** Turns real time into ticks. After a stall the match falls behind the clock, rather than racing to catch up. */
final class TickClock {
    private static final long LONGEST_GAP_NANOS = 250_000_000;
    private static final int MOST_TICKS_AT_ONCE = 8;

    private double speed = 1;
    private double owed;
    private long lastNanos;

    /** A tick is due at once, so the picture goes on from where it stood. */
    void resume(long nowNanos) {
        lastNanos = nowNanos;
        owed = 1;
    }

    void setSpeed(double value) {
        speed = value;
    }

    int takeDueTicks(long nowNanos) {
        owed += Math.min(nowNanos - lastNanos, LONGEST_GAP_NANOS) * ticksPerNano();
        lastNanos = nowNanos;
        int due = (int) owed;
        owed -= due;
        return Math.min(due, MOST_TICKS_AT_ONCE);
    }

    /** How much of the next tick's time had passed at the last {@link #takeDueTicks}. */
    float fraction() {
        return (float) owed;
    }

    long nanosUntilDue(long nowNanos) {
        return (long) Math.ceil((1 - owed) / ticksPerNano()) - (nowNanos - lastNanos);
    }

    double ticksPerNano() {
        return speed * Sim.TICKS_PER_SECOND / 1e9;
    }
}
