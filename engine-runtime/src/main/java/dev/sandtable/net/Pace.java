package dev.sandtable.net;

import dev.sandtable.net.wire.Turn;
import java.util.Arrays;

/**
 * Turns the uneven arrival of turns into an even clock. It plays each turn as late after its closing as nearly all recent ones took to arrive, and
 * drifts to that by changing speed. It is told the time, and so runs on any clock.
 */
final class Pace {
    private static final double TICK_NANOS = (double) Turn.NANOS / Turn.TICKS;
    private static final int REMEMBERED_TURNS = 256;

    /** So many of the remembered turns may have been later than the buffer allows for. */
    private static final int TOLERATED = 2;

    private static final int RECENT_TURNS = 10;
    private static final long MARGIN_NANOS = 4_000_000;
    private static final long MOST_BUFFER_NANOS = 3 * Turn.NANOS;
    private static final double SLOWEST = 0.97;
    private static final double FASTEST = 1.25;

    /** A lag of so many ticks would double the speed. */
    private static final double EASING_TICKS = 90;

    /** Further behind than this, it jumps. */
    static final int MOST_LAG_TICKS = 60;

    /** For each turn, when it arrived less when it would have closed, had the first closed at time 0. */
    private final long[] lateness = new long[REMEMBERED_TURNS];

    private long offset;
    private long buffer = Turn.NANOS;
    private int closed;
    private boolean held;

    /** From a start or a pause until the first turn after it. */
    private boolean awaitsTurn = true;

    /** From then until the buffer is full. */
    private boolean filling;

    private double position;
    private double speed = 1;
    private long lastNanos;
    private double playingNanos;
    private double stalledNanos;

    /** So many turns are closed now. While {@code standing}, the relay closes no more. */
    void hear(int closedTurns, boolean standing, long nowNanos) {
        advance(nowNanos);
        held = standing;
        awaitsTurn |= held;
        if (closedTurns <= closed) {
            return;
        }
        if (awaitsTurn) {
            Arrays.fill(lateness, nowNanos - (closedTurns - 1) * Turn.NANOS + buffer - MARGIN_NANOS);
            filling = !held;
            awaitsTurn = held;
        }
        for (int turn = Math.max(closed, closedTurns - RECENT_TURNS); turn < closedTurns; turn++) {
            lateness[turn % REMEMBERED_TURNS] = nowNanos - turn * Turn.NANOS;
        }
        closed = closedTurns;
        long promptest = Long.MAX_VALUE;
        for (int turn = Math.max(0, closed - RECENT_TURNS); turn < closed; turn++) {
            promptest = Math.min(promptest, lateness[turn % REMEMBERED_TURNS]);
        }
        long[] sorted = lateness.clone();
        Arrays.sort(sorted);
        long wanted =
                Math.clamp(sorted[REMEMBERED_TURNS - 1 - TOLERATED] - promptest + MARGIN_NANOS, 0, MOST_BUFFER_NANOS);
        offset = promptest + wanted;
        buffer = held ? buffer : wanted;
    }

    /** Moves the clock on, and returns how many ticks should have run by now. */
    int advance(long nowNanos) {
        long elapsed = Math.max(0, nowNanos - lastNanos);
        lastNanos = closed == 0 ? nowNanos : lastNanos + elapsed;
        int end = closed * Turn.TICKS;
        double aim = (nowNanos - offset) / TICK_NANOS;
        if (closed == 0 || (filling && aim < position)) {
            return (int) Math.ceil(position);
        }
        double before = position;
        position = Math.min(end, filling ? aim : position + speed * elapsed / TICK_NANOS);
        if (!awaitsTurn && !filling) {
            playingNanos += (double) elapsed;
            stalledNanos += Math.max(0, (double) elapsed - (position - before) * TICK_NANOS);
        }
        filling = false;
        if (Math.min(aim, end) - position > MOST_LAG_TICKS) {
            position = Math.min(aim, end);
        }
        speed = awaitsTurn ? 1 : Math.clamp(1 + (aim - position) / EASING_TICKS, SLOWEST, FASTEST);
        return Math.min(end, (int) position + 1);
    }

    /** How far the clock is through the time of the tick that ran last, with so many run. */
    float fraction(int ticks) {
        return (float) Math.clamp(position - (ticks - 1), 0, 1);
    }

    /** {@link Long#MAX_VALUE} if that depends on a turn yet to come. */
    long nanosUntilDue(int ticks) {
        if (ticks >= closed * Turn.TICKS) {
            return Long.MAX_VALUE;
        }
        double left = filling
                ? (double) (offset - lastNanos) + position * TICK_NANOS
                : (ticks - position) * TICK_NANOS / speed;
        return Math.max(0, (long) Math.ceil(left));
    }

    double ticksPerNano() {
        return speed / TICK_NANOS;
    }

    long bufferNanos() {
        return buffer;
    }

    /** The real time since the start, without pauses. */
    long playingNanos() {
        return (long) playingNanos;
    }

    /** What the clock has lost of that, by standing or by running slow. Running fast wins none of it back. */
    long stalledNanos() {
        return (long) stalledNanos;
    }
}
