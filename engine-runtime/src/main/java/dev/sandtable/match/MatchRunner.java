package dev.sandtable.match;

import dev.sandtable.code.GameFault;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.Log;
import dev.sandtable.core.Problem;
import dev.sandtable.sim.Order;
import dev.sandtable.sim.Sim;
import dev.sandtable.trigger.Report;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Plays a match in real time on a thread of its own, which sleeps while the match is paused. Any thread may call it,
 * and only {@link #close} waits.
 */
public final class MatchRunner implements AutoCloseable {
    public static final double SLOWEST = 0.5;
    public static final double FASTEST = 4;

    private static final int NOWHERE = -1;

    /** A long seek shows where it has got to, and hears of a newer goal, this often. */
    private static final Duration SLICE = Duration.ofMillis(100);

    /**
     * The match as of its newest view.
     *
     * @param tickMillisMean over the last 60 ticks, as is {@code tickMillisWorst}
     * @param ended whether the match is at its last tick, or a tick has failed
     * @param fault what the rules did wrong in the tick that it is paused before
     * @param runaways the triggers that have been stopped for passing a limit
     */
    public record Status(
            int tick,
            int units,
            boolean paused,
            double speed,
            double tickMillisMean,
            double tickMillisWorst,
            boolean ended,
            boolean failed,
            Optional<Problem> fault,
            List<Report.Fault> runaways) {}

    /** So many ticks between two views are a jump, of which nothing is heard. */
    private static final int LEAP_TICKS = Sim.TICKS_PER_SECOND / 2 + 1;

    private static final int MOST_FED_AT_ONCE = 8;

    private final Match match;
    private final @Nullable Feed feed;
    private volatile int lastTick;
    private final Runnable onPublish;
    private final Thread thread;
    private final Queue<Runnable> commands = new ConcurrentLinkedQueue<>();
    private final TickClock clock = new TickClock();
    private boolean closed;
    private boolean heldAtStart;
    private volatile int goal = NOWHERE;

    // Guarded by this, for status().
    private final long[] tickNanos = new long[Sim.TICKS_PER_SECOND];
    private int ticksTimed;
    private int tick;
    private int units;

    private volatile boolean paused = true;
    private volatile boolean failed;
    private volatile Optional<Problem> fault = Optional.empty();
    private volatile List<Report.Fault> runaways;
    private volatile double speed = 1;

    /**
     * Starts paused. From now until it is closed, the match is the runner's alone.
     *
     * @param lastTick where it stops: a replay's length, or {@link Match#MOST_TICKS}
     * @param onPublish runs on the match's thread after each new view; it must be quick
     */
    public MatchRunner(Match match, int lastTick, Runnable onPublish) {
        this(match, lastTick, onPublish, null);
    }

    /** With a feed, it plays when that says so, a pause is everybody's, and it ignores speeds, steps and goals. */
    public MatchRunner(Match match, int lastTick, Runnable onPublish, @Nullable Feed feed) {
        this.match = match;
        this.feed = feed;
        this.lastTick = lastTick;
        this.onPublish = onPublish;
        heldAtStart = match.isAtBreakpoint();
        tick = match.tick();
        units = match.units();
        runaways = match.triggerFaults();
        thread = Thread.ofPlatform().name("match").daemon().unstarted(this::run);
        match.views().onNewViewer(() -> {
            commands.add(() -> publish(System.nanoTime()));
            LockSupport.unpark(thread);
        });
        if (feed != null) {
            feed.onChange(() -> LockSupport.unpark(thread));
        }
        thread.start();
    }

    public MatchViews views() {
        return match.views();
    }

    public void submit(Order order) {
        post(() -> {
            goal = order.kind().changesTheMatch() ? NOWHERE : goal;
            match.submit(order);
        });
    }

    /** Pauses, and sets out for the tick that {@code aim} makes of the {@link #goal}, kept within the match. The newest goal wins. */
    public void headFor(IntUnaryOperator aim) {
        postIfAlone(() -> {
            paused = true;
            goal = failed
                    ? NOWHERE
                    : Math.clamp(aim.applyAsInt(goal == NOWHERE ? match.tick() : goal), match.firstTick(), lastTick);
        });
    }

    /** Stays at the tick that it has got to. */
    public void dropGoal() {
        post(() -> goal = NOWHERE);
    }

    /** The tick that it is heading for, or else is at. */
    public synchronized int goal() {
        int wanted = goal;
        return wanted == NOWHERE ? tick : wanted;
    }

    /** Lets a replay run on beyond its end. */
    public void runOn() {
        lastTick = Match.MOST_TICKS;
    }

    public void setPaused(boolean value) {
        if (feed != null) {
            feed.pause(value);
        }
        postIfAlone(() -> {
            if (paused && !value) {
                clock.resume(System.nanoTime());
            }
            // A breakpoint in the start holds the first request to run.
            paused = value || failed || heldAtStart;
            heldAtStart = false;
            if (paused) {
                publish(0);
            }
        });
    }

    /** Pauses, and runs one tick. */
    public void step() {
        postIfAlone(() -> {
            paused = true;
            if (goal != NOWHERE) {
                goal = Math.min(goal + 1, lastTick);
                return;
            }
            advance(1);
            publish(0);
        });
    }

    /** A multiple of real time, kept from {@link #SLOWEST} to {@link #FASTEST}. */
    public void setSpeed(double value) {
        double clamped = feed == null ? Math.clamp(value, SLOWEST, FASTEST) : 1;
        speed = clamped;
        post(() -> clock.setSpeed(clamped));
    }

    /** Runs something on the match between two ticks, such as a seek or {@link Match#replay}, and then publishes. */
    public <T> CompletableFuture<T> call(Function<Match, T> action) {
        return CompletableFuture.supplyAsync(
                () -> {
                    try {
                        return action.apply(match);
                    } catch (GameFault e) {
                        fault = Optional.of(e.problem());
                        paused = true;
                        throw e;
                    } finally {
                        publish(System.nanoTime());
                    }
                },
                this::post);
    }

    /** As {@link #call}, for something that changes nothing. */
    public <T> CompletableFuture<T> peek(Function<Match, T> question) {
        return CompletableFuture.supplyAsync(() -> question.apply(match), this::post);
    }

    public synchronized Status status() {
        int timed = Math.clamp(ticksTimed, 1, tickNanos.length);
        double mean = Arrays.stream(tickNanos).sum() / 1e6 / timed;
        double worst = Arrays.stream(tickNanos).max().orElse(0) / 1e6;
        return new Status(tick, units, paused, speed, mean, worst, failed || tick >= lastTick, failed, fault, runaways);
    }

    /** Finishes what it was asked before, and hands the match back. Later requests throw. */
    @Override
    public void close() {
        synchronized (this) {
            closed = true;
        }
        LockSupport.unpark(thread);
        try {
            thread.join();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void postIfAlone(Runnable command) {
        if (feed == null) {
            post(command);
        }
    }

    private synchronized void post(Runnable command) {
        if (closed) {
            throw new IllegalStateException("The match has been stopped");
        }
        commands.add(command);
        LockSupport.unpark(thread);
    }

    public synchronized boolean isClosed() {
        return closed;
    }

    private synchronized boolean isFinished() {
        return closed && commands.isEmpty();
    }

    private void run() {
        while (!isFinished()) {
            Runnable command = commands.poll();
            if (command != null) {
                command.run();
            } else if (feed != null) {
                follow(feed);
            } else if (goal != NOWHERE) {
                approach();
            } else if (paused) {
                LockSupport.park();
            } else {
                long now = System.nanoTime();
                int due = clock.takeDueTicks(now);
                if (due > 0) {
                    advance(due);
                    publish(now);
                } else {
                    LockSupport.parkNanos(clock.nanosUntilDue(System.nanoTime()));
                }
            }
        }
    }

    private void follow(Feed from) {
        long now = System.nanoTime();
        int due = Math.min(from.dueTicks(now), failed ? 0 : lastTick - match.tick());
        if (due > 0) {
            attempt(() -> takeFrom(from, due, now));
            // The others have gone past the fault, or never will.
            failed |= fault.isPresent();
        }
        boolean over = failed || match.tick() >= lastTick;
        boolean wasPaused = paused;
        paused = over || from.isPaused();
        if (due > 0 || paused != wasPaused) {
            publish(now);
        } else {
            LockSupport.parkNanos(over ? Long.MAX_VALUE : from.nanosUntilDue() - (System.nanoTime() - now));
        }
    }

    private void takeFrom(Feed from, int due, long since) {
        boolean leaps = from.isCatchingUp();
        for (int i = 0; i < due; i++) {
            long start = System.nanoTime();
            if ((leaps ? i >= LEAP_TICKS && start - since > SLICE.toNanos() : i == MOST_FED_AT_ONCE) || !from.step()) {
                break;
            }
            timeTick(start);
        }
    }

    private synchronized void timeTick(long start) {
        tickNanos[ticksTimed++ % tickNanos.length] = System.nanoTime() - start;
    }

    private void approach() {
        int wanted = Math.max(goal, match.firstTick());
        attempt(() -> match.seek(wanted, SLICE));
        boolean over = match.tick() == wanted || failed || fault.isPresent();
        long now = System.nanoTime();
        clock.resume(now);
        synchronized (this) {
            tick = match.tick();
            goal = over ? NOWHERE : wanted;
        }
        publish(now);
    }

    private void advance(int ticks) {
        attempt(() -> {
            for (int i = 0; i < ticks && match.tick() < lastTick && !failed; i++) {
                long start = System.nanoTime();
                match.step(1);
                timeTick(start);
                if (match.isAtBreakpoint()) {
                    paused = true;
                    break;
                }
            }
        });
    }

    private void attempt(Runnable ticks) {
        fault = Optional.empty();
        try {
            ticks.run();
        } catch (GameFault e) {
            Log.error(e.problem() + " The match is paused at tick " + match.tick() + ", before the fault.", e);
            fault = Optional.of(e.problem());
            paused = true;
        } catch (BadInput e) {
            Log.error(e.problem().toString());
            fault = Optional.of(e.problem());
            failed = true;
        } catch (RuntimeException e) {
            Log.error("The match failed at tick " + match.tick() + ": " + e, e);
            failed = true;
        }
        if (failed || match.tick() >= lastTick) {
            paused = true;
        }
    }

    private void publish(long nowNanos) {
        if (paused || (feed != null && feed.isCatchingUp())) {
            match.publish();
        } else if (feed != null) {
            match.publish(feed.fraction(), nowNanos, feed.ticksPerNano());
        } else {
            match.publish(clock.fraction(), nowNanos, clock.ticksPerNano());
        }
        runaways = match.triggerFaults();
        int living = match.units();
        synchronized (this) {
            tick = match.tick();
            units = living;
        }
        onPublish.run();
    }
}
