package dev.sandtable.ui;

import dev.sandtable.asset.Assets;
import dev.sandtable.edit.Art;
import dev.sandtable.ui.model.Session;
import java.util.concurrent.CompletableFuture;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import javafx.util.Subscription;

/** Follows a start until the level is on screen. JavaFX thread only. */
final class FirstFrame {
    /** One to take the frame, one that waits until it has been painted, and one that begins after that. */
    private static final int PULSES = 3;

    private FirstFrame() {}

    /** Any frame ends the workspace's hurry. {@code shown} runs once one with all of the project's art has been painted. */
    static void follow(Workbench workbench, Runnable shown) {
        Session session = workbench.session();
        ObservableValue<Assets> drawn = workbench.viewport().shownArt();
        var whole = new CompletableFuture<Boolean>();
        Runnable judge = () -> {
            Art.Status art = session.art().getValue();
            if (!art.isBusy()
                    && workbench.viewport().frames().getValue().longValue() > 0
                    && drawn.getValue().changedSince(art.assets()).isEmpty()) {
                whole.complete(true);
            }
        };
        Subscription listening = Subscription.combine(
                session.art().subscribe((_, _) -> judge.run()),
                drawn.subscribe(_ -> judge.run()),
                drawn.subscribe((_, _) -> whenPainted(session.workspace()::relax)));
        var _ = whole.thenRun(() -> {
            listening.unsubscribe();
            whenPainted(() -> {
                shown.run();
                session.workspace().relax();
            });
        });
    }

    private static void whenPainted(Runnable then) {
        new AnimationTimer() {
            private int pulses;

            @Override
            public void handle(long now) {
                if (++pulses == PULSES) {
                    stop();
                    Platform.runLater(then);
                }
            }
        }.start();
    }
}
