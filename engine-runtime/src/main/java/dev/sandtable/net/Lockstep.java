package dev.sandtable.net;

import dev.sandtable.match.Feed;
import dev.sandtable.match.Match;
import dev.sandtable.net.wire.ClientLogs;
import dev.sandtable.net.wire.Limits;
import dev.sandtable.net.wire.Message;
import dev.sandtable.net.wire.Turn;
import dev.sandtable.sim.Order;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;

/**
 * Plays a match on a room's closed turns, and sends the room its orders and checksums. A {@link MatchRunner} takes it as its feed; without one,
 * {@link #playWhile} plays on the caller's thread.
 */
public final class Lockstep implements Feed {
    /** One who is catching up is done when no more than this are owed. */
    private static final int CAUGHT_UP_TICKS = 2 * Turn.TICKS;

    /** A wait for a turn is worth showing once it is this long. */
    private static final long NOTICED_NANOS = 500_000_000;

    /**
     * How the match keeps up with its room.
     *
     * @param closedTick the last that it could play
     * @param progress of catching up, from 0 to 1
     * @param stalled whether it has waited half a second for a turn that should have come
     * @param delayMillis about how long an order takes to take effect
     * @param playing the real time since its first turn, without pauses
     * @param lost how much of that went on waiting for turns or playing slowly
     */
    public record Status(
            int tick,
            int closedTick,
            boolean catchingUp,
            double progress,
            boolean stalled,
            int delayMillis,
            Duration playing,
            Duration lost) {}

    private final Guest guest;
    private final Match match;
    private final ChecksumSender audit;
    private volatile Runnable listener = () -> {};

    // Guarded by this.
    private final Pace pace = new Pace();
    private int tick;
    private int closedTick;
    private long lastTurnNanos = System.nanoTime();
    private boolean standing;
    private boolean ended;
    private int haltTick = Integer.MAX_VALUE;
    private boolean catchingUp;
    private int catchingUpFrom;

    /** The match must be the room's, at tick 0. From now on its orders go to the room: see {@link Match#share}. */
    public Lockstep(Guest guest, Match match) {
        this.guest = guest;
        this.match = match;
        audit = new ChecksumSender(guest, match);
        match.share(guest::order);
        guest.onChange(this::hear);
        hear();
        guest.played(0);
    }

    /** Returns false if the room halts or is lost first. */
    public boolean playUntil(int lastTick) throws InterruptedException {
        return playWhile(played -> played.tick() < lastTick);
    }

    /** Asks before each tick, and at least once a turn while it waits. Returns false if the room halts or is lost first. Throws as {@link Match#step} does. */
    public boolean playWhile(Predicate<Match> goesOn) throws InterruptedException {
        while (goesOn.test(match)) {
            if (Thread.interrupted()) {
                throw new InterruptedException();
            } else if (dueTicks(System.nanoTime()) > 0) {
                step();
            } else if (isOver()) {
                audit.poll();
                return false;
            } else {
                await();
            }
        }
        return true;
    }

    public synchronized Status status() {
        return new Status(
                tick,
                closedTick,
                catchingUp,
                catchingUp ? (double) (tick - catchingUpFrom) / (closedTick - catchingUpFrom) : 1,
                !standing && tick == closedTick && System.nanoTime() - lastTurnNanos > NOTICED_NANOS,
                (int) (Math.max(ClientLogs.LEAST_LEAD * Turn.NANOS, guest.roundTripNanos() + pace.bufferNanos())
                        / 1_000_000),
                Duration.ofNanos(pace.playingNanos()),
                Duration.ofNanos(pace.stalledNanos()));
    }

    @Override
    public void onChange(Runnable wake) {
        listener = wake;
    }

    @Override
    public int dueTicks(long nowNanos) {
        audit.poll();
        return owed(nowNanos);
    }

    private synchronized int owed(long nowNanos) {
        int due = Math.max(0, Math.min(pace.advance(nowNanos), haltTick) - tick);
        catchingUpFrom = catchingUp ? catchingUpFrom : tick;
        catchingUp = due > (catchingUp ? CAUGHT_UP_TICKS : Pace.MOST_LAG_TICKS);
        return due;
    }

    @Override
    public boolean step() {
        if (isOver()) {
            return false;
        }
        List<Order> orders = List.of();
        if (match.tick() % Turn.TICKS == 0) {
            Turn turn = Objects.requireNonNull(guest.nextTurn());
            orders = turn.orders();
            guest.played(turn.number() + 1);
        }
        match.stepShared(orders, isCatchingUp());
        if (match.tick() % Limits.CHECKSUM_TICKS == 0) {
            audit.keep();
        }
        synchronized (this) {
            tick = match.tick();
        }
        return true;
    }

    @Override
    public synchronized boolean isCatchingUp() {
        return catchingUp;
    }

    @Override
    public synchronized long nanosUntilDue() {
        return isOver() ? Long.MAX_VALUE : pace.nanosUntilDue(tick);
    }

    @Override
    public synchronized float fraction() {
        return pace.fraction(tick);
    }

    @Override
    public synchronized double ticksPerNano() {
        return pace.ticksPerNano();
    }

    @Override
    public synchronized boolean isPaused() {
        return isOver() || (standing && tick == closedTick);
    }

    @Override
    public void pause(boolean paused) {
        guest.pause(paused);
    }

    /** The turns that came before the end are still played, up to the tick of a halt. */
    private synchronized boolean isOver() {
        return ended && tick >= Math.min(closedTick, haltTick);
    }

    private synchronized void await() throws InterruptedException {
        TimeUnit.NANOSECONDS.timedWait(this, Math.min(nanosUntilDue(), Turn.NANOS));
    }

    private void hear() {
        synchronized (this) {
            long now = System.nanoTime();
            Guest.State state = guest.state();
            int closed = guest.closedTurns();
            lastTurnNanos = standing || closed * Turn.TICKS > closedTick ? now : lastTurnNanos;
            closedTick = closed * Turn.TICKS;
            haltTick = state.halt().map(Message.Halt::tick).orElse(haltTick);
            ended = state.phase() == Guest.Phase.HALTED || state.phase() == Guest.Phase.CLOSED;
            standing = ended || !state.roster().running();
            pace.hear(closed, standing, now);
            notifyAll();
        }
        listener.run();
    }
}
