package dev.sandtable.rerun;

import dev.sandtable.match.Match;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;

/** Plays a match's orders from tick 0 twice, on a thread each: as they were recorded, and on another level and types. */
public final class Rerun {
    /** Between these it reports, and hears a request to stop. */
    private static final int LEG_TICKS = 30;

    /** {@code match} is the new one, at the tick that was asked for, with any later orders ahead of it. */
    public record Result(Match match, Contrast contrast, Ghosts ghosts) {}

    private final int tick;
    private final AtomicInteger played = new AtomicInteger();
    private final CompletableFuture<Result> result;

    private volatile boolean stopped;

    /**
     * Starts at once.
     *
     * @param before the old match at tick 0, with its orders ahead of it; {@code after} is the new one likewise. Both are its own until it ends.
     * @param length how far the old one had been played
     */
    public Rerun(Match before, Match after, int tick, int length) {
        this.tick = tick;
        result = play(before)
                .thenCombine(
                        play(after),
                        (old, next) -> new Result(next.match, Contrast.of(old, next), new Ghosts(old, length)));
    }

    private CompletableFuture<Witness> play(Match match) {
        return CompletableFuture.supplyAsync(
                () -> {
                    var run = new Witness(match);
                    while (run.match.tick() < tick) {
                        if (stopped) {
                            throw new CancellationException();
                        }
                        int leg = Math.min(LEG_TICKS, tick - run.match.tick());
                        run.match.seek(run.match.tick() + leg);
                        played.addAndGet(leg);
                    }
                    return run;
                },
                task -> Thread.ofPlatform().name("rerun").daemon().start(task));
    }

    /** It fails as {@link Match#step} does. */
    public CompletableFuture<Result> result() {
        return result;
    }

    public int tick() {
        return tick;
    }

    /** From 0 to 1. */
    public double progress() {
        return played.get() / Math.max(1, 2.0 * tick);
    }

    public void cancel() {
        stopped = true;
    }
}
