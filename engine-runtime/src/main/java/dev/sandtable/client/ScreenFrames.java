package dev.sandtable.client;

import dev.sandtable.asset.Assets;
import dev.sandtable.catalog.Catalog;
import dev.sandtable.match.MatchRunner;
import dev.sandtable.render.Camera;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/** The host's end of a game's screen: it hands the match's thread one {@link Turn} at a time, and keeps the last {@link Shown}. */
final class ScreenFrames {
    private record Pending(Turn turn, CompletableFuture<Shown> result) {}

    private final Venue venue;
    private final MatchRunner runner;
    private final Client.Role role;
    private final PlayControls controls;
    private final ScreenScale scale;
    private final Deque<PlayControls.Command> aims = new ArrayDeque<>();
    private final Poller poller = new Poller();
    private final Deque<PlayControls.Command> rightClicks = new ArrayDeque<>();
    /** Input from a click that came before the screen had answered the last key or button, such as "build, here". */
    private final Deque<Input> early = new ArrayDeque<>();

    private int framesToAnswer;
    private boolean keysWait;
    private Shown shown = Shown.NOTHING;
    private @Nullable Pending pending;
    private List<Object> drawnFrom = List.of();
    private boolean unsettled = true;
    private final double startedSeconds;
    private Optional<String> failure = Optional.empty();
    private Optional<String> pasted = Optional.empty();
    /** The match's thread alone uses it. */
    private @Nullable ScreenRun screen;

    ScreenFrames(Venue venue, MatchRunner runner, Client.Role role, PlayControls controls, ScreenScale scale) {
        this.venue = venue;
        this.runner = runner;
        this.role = role;
        this.controls = controls;
        this.scale = scale;
        startedSeconds = venue.clock().getAsDouble();
    }

    Shown shown() {
        return shown;
    }

    /** Returns false if the input has to wait for the screen's answer, after which the client gets it again. */
    boolean offer(Input input) {
        if (!early.isEmpty()
                || (framesToAnswer > 0
                        && (input instanceof Input.Pressed || (keysWait && input instanceof Input.KeyDown)))) {
            early.add(input);
            return false;
        }
        poller.add(input);
        return true;
    }

    /** A screen has the first say. */
    void rightClick(PlayControls.Command command) {
        if (shown.live()) {
            rightClicks.add(command);
        } else {
            controls.carryOut(command, Set.of());
        }
    }

    void aim(PlayControls.Command command) {
        aims.add(command);
    }

    void tell(String problem) {
        failure = Optional.of(problem);
    }

    void paste(String line) {
        pasted = Optional.of(line);
        unsettled = true;
    }

    /** One frame takes the input, and the next shows what follows from it. */
    void awaitAnswer() {
        framesToAnswer = pending == null ? 2 : 3;
        keysWait = false;
    }

    /** One of the screen's keys may open a field, so the keys that follow it wait too. */
    void awaitAnswerToKey() {
        awaitAnswer();
        keysWait = true;
    }

    /** Starts a frame unless one is running. In the editor, it also takes a change to what the last was drawn from. */
    void postIfDue(long viewSerial, Catalog catalog, Assets assets, Bindings bindings, Camera camera) {
        MatchRunner.Status status = runner.status();
        List<Object> from = List.of(
                viewSerial,
                status.paused(),
                status.speed(),
                catalog,
                assets,
                bindings,
                camera,
                scale.bounds(),
                scale.pixelsPerPoint());
        if (pending == null
                && (unsettled
                        || framesToAnswer > 0
                        || poller.hasNews()
                        || failure.isPresent()
                        || !from.equals(drawnFrom)
                        || !venue.editor())) {
            drawnFrom = from;
            post(status, catalog, assets, bindings, camera);
        }
    }

    private void post(MatchRunner.Status status, Catalog catalog, Assets assets, Bindings bindings, Camera camera) {
        Pointing pointer = controls.pointer();
        boolean wasShowing = !shown.equals(Shown.NOTHING);
        var turn = new Turn(
                poller.poll(scale.unitsPerPoint()),
                scale.bounds(),
                scale.pixelsPerPoint(),
                venue.clock().getAsDouble() - startedSeconds,
                catalog,
                assets,
                bindings,
                camera,
                controls.player(),
                controls.selection(),
                Optional.ofNullable(shown.live() ? pointer.spot() : null).map(Pointing.Spot::id),
                pointer.ground(),
                Optional.ofNullable(rightClicks.poll()),
                Optional.ofNullable(aims.poll()),
                status,
                failure,
                pasted,
                new ArrayList<>());
        pasted = Optional.empty();
        failure = Optional.empty();
        CompletableFuture<Shown> result = runner.peek(match -> {
            if (screen == null) {
                screen = new ScreenRun(venue, match, role, turn);
            }
            return screen.frame(turn);
        });
        pending = new Pending(turn, result);
        var _ = result.whenComplete((next, _) -> {
            if (!Shown.NOTHING.equals(next) || wasShowing) {
                venue.wake().run();
            }
        });
    }

    void await(int millis) {
        if (pending != null) {
            try {
                pending.result.get(millis, TimeUnit.MILLISECONDS);
            } catch (TimeoutException | ExecutionException _) {
                // It is collected, or its failure thrown, once it is done.
            } catch (InterruptedException _) {
                Thread.currentThread().interrupt();
            }
        }
    }

    /** If the frame is ready, shows it and has the client do what it asks. */
    void collect(Client client) {
        if (pending instanceof Pending(Turn turn, CompletableFuture<Shown> result) && result.isDone()) {
            pending = null;
            Shown next = result.join();
            Poll poll = turn.poll();
            // A widget's effect on what was drawn before it shows only in the next frame.
            unsettled = !next.equals(shown)
                    || !rightClicks.isEmpty()
                    || !aims.isEmpty()
                    || !poll.presses().isEmpty()
                    || !poll.released().isEmpty();
            shown = next;
            turn.requests().forEach(request -> request.accept(client));
            framesToAnswer = Math.max(0, framesToAnswer - 1);
            List<Input> late = List.copyOf(early);
            early.clear();
            late.forEach(client::on);
            if (!poll.held().contains(Poll.LEFT)) {
                client.keepOptions();
            }
        }
    }

    /** Whether or not the runner has been closed. */
    void stop() {
        Runnable stop = () -> Optional.ofNullable(screen).ifPresent(ScreenRun::stop);
        try {
            var _ = runner.peek(_ -> {
                stop.run();
                return true;
            });
        } catch (IllegalStateException _) {
            runner.close();
            stop.run();
        }
    }
}
