package dev.sandtable.edit;

import dev.sandtable.code.GameFault;
import dev.sandtable.code.GameModule;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.Log;
import dev.sandtable.core.Problem;
import dev.sandtable.history.Document;
import dev.sandtable.level.Level;
import dev.sandtable.match.Amendment;
import dev.sandtable.match.Match;
import dev.sandtable.match.MatchRunner;
import dev.sandtable.match.Replay;
import dev.sandtable.match.Timeline;
import dev.sandtable.trigger.Breakpoint;
import java.time.Duration;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The match that is running, and the recording of the last one. Document thread only. */
public final class Matches {
    private static final Duration PATIENCE = Duration.ofSeconds(10);
    private static final int LEG_TICKS = 120;

    private final Set<Breakpoint> breakpoints = new LinkedHashSet<>();
    private final Runnable onStop;
    private @Nullable Play current;
    private @Nullable Replay last;
    private @Nullable Runnable watcher;
    private GameModule offeredCode = GameModule.NONE;
    private @Nullable Amendment offered;
    private int megabytes = Timeline.USUAL_MEGABYTES;

    Matches(Runnable onStop) {
        this.onStop = onStop;
    }

    /** Lets matches run in real time; {@code onTick} hears of each new view, on the match's thread. */
    void watch(Runnable onTick) {
        watcher = onTick;
    }

    public boolean isLive() {
        return watcher != null;
    }

    public Optional<Play> current() {
        return Optional.ofNullable(current);
    }

    boolean hasRecording() {
        return current != null || last != null;
    }

    /** Starts paused, in place of any match that is running. */
    public void start(Match match, Optional<Replay> replay, Vantage vantage) {
        start(match, timelineOf(match), replay, vantage);
    }

    Timeline timelineOf(Match unplayed) {
        return new Timeline(unplayed, megabytes);
    }

    private void start(Match match, Timeline timeline, Optional<Replay> replay, Vantage vantage) {
        stop();
        match.setBreakpoints(breakpoints);
        offeredCode = match.module();
        offered = new Amendment(match.level(), match.catalog());
        match.allowTests();
        match.views().showFog(replay.isEmpty());

        replay.ifPresent(timeline::open);
        replay.filter(_ -> isLive()).ifPresent(whole -> timeline.readAhead(match, whole));
        var runner = new MatchRunner(
                match,
                replay.map(Replay::ticks).orElse(Match.MOST_TICKS),
                Objects.requireNonNullElse(watcher, () -> {}));
        current = new Play(runner, replay, replay.isEmpty(), Optional.empty(), timeline, vantage);
    }

    /** Drops the future. A watcher takes a side, and a replay of the {@code open} level goes on to take its edits. */
    public void takeOver(@Nullable Integer player, Level open) {
        Play play = play();
        Vantage vantage = play.vantage();
        if (player != null) {
            Vantage.requirePlayer(player, play.level());
        }
        if (player != null || vantage.watching()) {
            vantage = new Vantage(
                    player != null ? player : Math.max(1, play.runner().views().player()),
                    false,
                    true,
                    Optional.empty());
        }
        play.runner().dropGoal();
        Amendment era = ask(match -> {
            match.takeOver();
            return match.coming();
        });
        play.runner().runOn();
        if (!vantage.equals(play.vantage())) {
            play.runner().submit(vantage.seating());
        }
        Optional<Replay> foreign = play.replay().filter(replay -> !era.level().equals(open) && !endsOn(replay, open));
        offered = play.replay().isPresent() ? new Amendment(era.level(), era.catalog()) : offered;
        current = new Play(play.runner(), foreign, play.fog(), play.refusal(), play.timeline(), vantage);
    }

    private static boolean endsOn(Replay replay, Level level) {
        return replay.orders().reversed().stream()
                .flatMap(entry -> Stream.ofNullable(entry.amendment()))
                .limit(1)
                .anyMatch(edit -> edit.level().equals(level));
    }

    public void limitMemory(int most) {
        megabytes = most;
        current().ifPresent(play -> play.timeline().limitMemory(most));
    }

    /** Goes on with another match, paused, and shown as the running one is. */
    void replace(Match match, Timeline timeline) {
        Play old = current().orElseThrow();
        timeline.succeed(old.timeline());
        start(
                match,
                timeline,
                Optional.empty(),
                new Vantage(old.runner().views().player(), old.vantage().watching(), true, Optional.empty()));
        runner().setSpeed(old.runner().status().speed());
        showFog(old.fog());
    }

    /** Whether the running match has yet to be offered this level or these types. */
    boolean lacks(Document document) {
        return isBehind(offeredCode, document);
    }

    /** A replay never is, as it plays on its own level and types. */
    boolean isBehind(GameModule code, Document document) {
        return current != null
                && current.replay().isEmpty()
                && !(code.equals(offeredCode) && new Amendment(document.level(), document.catalog()).equals(offered));
    }

    /** Whether the running match has yet to be offered this level. */
    boolean lacks(Level level) {
        return current != null
                && current.replay().isEmpty()
                && offered != null
                && !offered.level().equals(level);
    }

    /**
     * Brings the match up to the code and the document, between two ticks. If a fault had paused it, it goes on.
     *
     * @param unmoved see {@link Amendment#unmoved}
     */
    void update(GameModule code, Document document, Set<Long> unmoved) {
        if (!(current instanceof Play play) || !isBehind(code, document)) {
            return;
        } else if (document.level().size() != play.level().size()) {
            stopBecause("the map was resized");
            return;
        }
        var edit = new Amendment(document.level(), document.catalog(), unmoved);
        boolean edited =
                offered == null || !edit.isLike(offered) || play.refusal().isPresent();
        offeredCode = code;
        offered = new Amendment(edit.level(), edit.catalog());
        boolean faulted = play.runner().status().fault().isPresent();
        Optional<Problem> refusal = Optional.empty();
        try {
            if (ask(match -> Swap.into(match, code, document.catalog(), edit, edited)) && faulted && isLive()) {
                play.runner().setPaused(false);
            }
        } catch (GameFault fault) {
            Log.error(fault.problem().toString());
        } catch (BadInput e) {
            refusal = Optional.of(e.problem());
            Log.warn(e.problem().toString());
        }
        current = new Play(play.runner(), play.replay(), play.fog(), refusal, play.timeline(), play.vantage());
    }

    public Set<Breakpoint> breakpoints() {
        return Collections.unmodifiableSet(breakpoints);
    }

    public void setBreakpoint(Breakpoint at, boolean on) {
        if ((on ? breakpoints.add(at) : breakpoints.remove(at)) && current != null) {
            ask(match -> {
                match.setBreakpoints(breakpoints);
                return match;
            });
        }
    }

    public void showFog(boolean on) {
        runner().views().showFog(on);
        Play play = current().orElseThrow();
        current = new Play(play.runner(), play.replay(), on, play.refusal(), play.timeline(), play.vantage());
    }

    void stopBecause(String reason) {
        if (current != null) {
            Log.warn("The match has stopped, because " + reason + ". Play starts a new one.");
            stop();
        }
    }

    public void stop() {
        if (current != null) {
            current.timeline().close();
            current.runner().dropGoal();
            last = recording();
            ask(match -> {
                match.stop();
                return match;
            });
            current.runner().close();
            onStop.run();
            current = null;
        }
    }

    private Play play() {
        return current().orElseThrow(() -> new BadInput("", "no match is running", "Start one with play.start"));
    }

    public MatchRunner runner() {
        return play().runner();
    }

    public Timeline timeline() {
        return play().timeline();
    }

    public void resume() {
        if (watcher == null) {
            throw new BadInput("", "in a script a match does not run by itself", "Advance it with play.step");
        }
        runner().setPaused(false);
    }

    /** In the editor it goes in legs, and gives up before the user does. */
    public void step(int ticks) {
        boolean watched = isLive();
        runner().dropGoal();
        ask(match -> {
            long tick = (long) match.tick() + ticks;
            long start = System.nanoTime();
            while (watched && tick <= Match.MOST_TICKS && tick - match.tick() > LEG_TICKS) {
                if (System.nanoTime() - start > PATIENCE.toNanos()) {
                    throw tooSlow(match);
                }
                match.step(LEG_TICKS);
                if (match.isAtBreakpoint()) {
                    return match;
                }
            }
            match.step((int) (tick - match.tick()));
            return match;
        });
    }

    /** Goes to the tick that {@code aim} makes of the current one, and gives up likewise. */
    public void seek(IntUnaryOperator aim) {
        boolean watched = isLive();
        runner().dropGoal();
        ask(match -> {
            int tick = aim.applyAsInt(match.tick());
            if (watched) {
                match.seek(tick, PATIENCE);
            } else {
                match.seek(tick);
            }
            if (match.tick() != tick) {
                throw tooSlow(match);
            }
            return match;
        });
    }

    private static BadInput tooSlow(Match match) {
        return new BadInput(
                "",
                "the match had kept the editor busy for " + PATIENCE.toSeconds() + " s, and got as far as tick "
                        + match.tick(),
                "Ask again for the rest");
    }

    /** Runs on the match's thread, between two ticks, and waits. */
    public <T> T ask(Function<Match, T> question) {
        return Workspace.await(runner().call(question));
    }

    /** Of the running match so far, or else of the last. */
    public Replay recording() {
        if (current != null) {
            Replay replay = current.isReplay() ? current.replay().orElseThrow() : ask(Match::replay);
            return replay.withBookmarks(current.timeline().bookmarks().stream()
                    .filter(bookmark -> bookmark.tick() <= replay.ticks())
                    .toList());
        }
        return Optional.ofNullable(last)
                .orElseThrow(() -> new BadInput("", "no match has been played", "Play one first"));
    }
}
