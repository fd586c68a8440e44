package dev.sandtable.ui.model;

import dev.sandtable.catalog.Catalog;
import dev.sandtable.catalog.Kind;
import dev.sandtable.core.BadInput;
import dev.sandtable.edit.Action;
import dev.sandtable.edit.Play;
import dev.sandtable.edit.State;
import dev.sandtable.edit.play.PlayVerbs;
import dev.sandtable.history.Document;
import dev.sandtable.level.Entity;
import dev.sandtable.match.MatchRunner;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;

/** Whether the mouse and keys command a match's units or work the editor's tools. */
public final class LiveEditing {
    private final Session session;
    private final BooleanProperty editing = new SimpleBooleanProperty();
    private final BooleanProperty commanding = new SimpleBooleanProperty();
    private final BooleanProperty possible = new SimpleBooleanProperty();

    LiveEditing(Session session) {
        this.session = session;
    }

    /** Whether a match is running, and the tools are in use on it. */
    public ObservableValue<Boolean> editing() {
        return editing;
    }

    ObservableValue<Boolean> commanding() {
        return commanding;
    }

    /** Whether a match is running that takes edits, which a replay does not. */
    public ObservableValue<Boolean> possible() {
        return possible;
    }

    /** Throws {@link BadInput} if no match takes edits. */
    public void set(boolean tools) {
        if (!possible.get()) {
            throw new BadInput(
                    "", "no match is running that can be edited", "Press Play; a replay keeps its own level");
        }
        editing.set(tools);
        commanding.set(!tools);
    }

    /** For whatever needs the mouse or the camera. False while a replay has them. */
    public boolean toTools() {
        if (possible.get()) {
            set(true);
        }
        return !commanding.get();
    }

    void follow(State before, State now) {
        possible.set(now.play().filter(play -> play.replay().isEmpty()).isPresent());
        boolean rerun = now.reruns().last().isPresent();
        if (!rerun && !now.play().map(Play::runner).equals(before.play().map(Play::runner))) {
            editing.set(false);
            commanding.set(now.play().isPresent());
        }
    }

    /** Units come and go only in a tick, so a paused match takes one after the window has edited them. */
    void showEditSince(Document before) {
        Document now = session.document();
        if (possible.get()
                && session.state()
                        .getValue()
                        .play()
                        .orElseThrow()
                        .runner()
                        .views()
                        .era()
                        .unmoved()
                        .isEmpty()
                && now.level().entities().changedSince(before.level().entities()).stream()
                        .flatMap(change ->
                                Stream.concat(Stream.ofNullable(change.before()), Stream.ofNullable(change.after())))
                        .anyMatch(entity -> isBody(now.catalog(), entity))) {
            if (isPausedInThePast()) {
                session.announce("The edit waits. Re-run keeps the orders ahead, and playing on drops them.");
            } else {
                stepIfPaused();
            }
        }
    }

    /** Runs a test order, and shows what it did even in a paused match. */
    public void test(Action order) {
        session.run(order, _ -> stepIfPaused());
    }

    private boolean isPausedInThePast() {
        Play play = session.state().getValue().play().orElseThrow();
        MatchRunner.Status status = play.runner().status();
        return status.paused() && status.tick() < play.timeline().last();
    }

    private void stepIfPaused() {
        if (session.match().getValue() instanceof MatchRunner.Status status
                && status.paused()
                && status.fault().isEmpty()) {
            session.run(new PlayVerbs.StepTicks(1));
        }
    }

    /** Whether a match makes a unit or building of it. */
    public static boolean isBody(Catalog catalog, Entity entity) {
        return catalog.entry(entity.type())
                .filter(type -> type.kind() == Kind.UNIT || type.kind() == Kind.BUILDING)
                .isPresent();
    }
}
