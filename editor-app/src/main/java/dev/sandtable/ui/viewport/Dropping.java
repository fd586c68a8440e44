package dev.sandtable.ui.viewport;

import dev.sandtable.client.Input;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.edit.window.DropVerbs;
import dev.sandtable.edit.window.WindowAction;
import dev.sandtable.history.Source;
import dev.sandtable.physics.Course;
import dev.sandtable.physics.Fall;
import dev.sandtable.physics.Physics;
import dev.sandtable.ui.kit.Numbers;
import dev.sandtable.ui.model.Mailbox;
import dev.sandtable.ui.model.Session;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.locks.LockSupport;
import javafx.application.Platform;
import javafx.geometry.Pos;
import javafx.scene.input.KeyCode;
import org.jspecify.annotations.Nullable;

/** Shows a fall as it happens, as a preview, and commits it once it is still. The physics has a thread of its own. */
public final class Dropping {
    private static final long STEP_NANOS = (long) (Physics.STEP * 1e9);

    private record Lot(DropVerbs verb, dev.sandtable.edit.State state) {}

    private static final class Run {
        final Queue<Lot> lots = new ConcurrentLinkedQueue<>();
        final CompletableFuture<Fields> answer = new CompletableFuture<>();
        volatile boolean hurried;
        boolean committing;
    }

    private final Session session;
    private final Mailbox<Runnable> previews = new Mailbox<>(Runnable::run);
    final Banner banner = new Banner(Pos.TOP_LEFT);
    private @Nullable Run run;

    Dropping(Session session) {
        this.session = session;
        banner.setId("drop-keys");
        banner.setMaxWidth(Banner.USE_PREF_SIZE);
        session.state().subscribe((before, now) -> {
            if (!now.document().level().equals(before.document().level())) {
                cancel();
            }
        });
    }

    /** What is let go during a fall joins it. */
    public Object run(DropVerbs verb) {
        Physics.require();
        if (!session.live().toTools()) {
            throw new BadInput("", "props cannot fall during a replay", "Stop it first");
        }
        var lot = new Lot(verb, session.state().getValue());
        if (run != null) {
            run.lots.add(lot);
            return new WindowAction.Pending(run.answer);
        }
        var next = new Run();
        next.lots.add(lot);
        run = next;
        var course = new Course(
                session.document().level(),
                session.document().catalog(),
                session.art().getValue().assets());
        Thread.ofPlatform().name("physics").daemon().start(() -> simulate(next, course, verb.seed()));
        banner.setText("Falling · Enter: settle at once · Esc: cancel");
        return new WindowAction.Pending(next.answer);
    }

    private void simulate(Run mine, Course course, long seed) {
        try (var fall = new Fall(course, seed)) {
            long due = System.nanoTime();
            boolean moving = true;
            while ((moving || !mine.lots.isEmpty()) && !mine.answer.isDone()) {
                if (mine.lots.poll() instanceof Lot lot) {
                    lot.verb.release(fall, lot.state);
                    due = System.nanoTime();
                }
                moving = fall.step();
                due += STEP_NANOS;
                if (!mine.hurried) {
                    var settle = new DropVerbs.Settle(fall.outcome());
                    previews.accept(() -> {
                        if (mine.equals(run) && !mine.committing) {
                            session.workspace().preview(settle);
                        }
                    });
                    LockSupport.parkNanos(due - System.nanoTime());
                }
            }
            Fall.Outcome outcome = fall.outcome();
            Platform.runLater(() -> commit(mine, outcome));
        } catch (RuntimeException e) {
            Platform.runLater(() -> fail(mine, e));
        }
    }

    private void commit(Run mine, Fall.Outcome outcome) {
        if (mine.equals(run)) {
            mine.committing = true;
            var _ = session.workspace()
                    .submit(new DropVerbs.Settle(outcome), Source.MOUSE)
                    .whenComplete((answer, failure) -> Platform.runLater(() -> {
                        if (failure != null) {
                            fail(mine, failure);
                            return;
                        }
                        end(mine);
                        session.announce(Numbers.count(outcome.props().size(), "prop") + " dropped."
                                + (outcome.lost() > 0
                                        ? " " + outcome.lost() + " fell off the map, and changed nothing."
                                        : "")
                                + (outcome.moving() > 0
                                        ? " " + outcome.moving() + " still moved after " + Fall.SECONDS + " s."
                                        : ""));
                        mine.answer.complete((Fields) answer);
                    }));
        }
    }

    private void fail(Run mine, Throwable failure) {
        end(mine);
        Session.report(failure);
        mine.answer.completeExceptionally(failure);
    }

    private void end(Run mine) {
        if (mine.equals(run)) {
            run = null;
            banner.setText("");
            session.workspace().discardPreview();
        }
    }

    /** Returns whether the input was used. */
    boolean on(Input input) {
        if (run != null && input instanceof Input.KeyDown(String key, var _)) {
            if (key.equals(KeyCode.ESCAPE.name())) {
                cancel();
                return true;
            }
            if (key.equals(KeyCode.ENTER.name())) {
                run.hurried = true;
                return true;
            }
        }
        return false;
    }

    void cancel() {
        if (run instanceof Run mine && !mine.committing) {
            end(mine);
            mine.answer.completeExceptionally(
                    new BadInput("", "the fall was cancelled", "Leave the level alone until the props lie still"));
        }
    }
}
