package dev.sandtable.ui;

import dev.sandtable.asset.Assets;
import dev.sandtable.edit.Art;
import dev.sandtable.ui.model.Session;
import dev.sandtable.ui.viewport.ViewportPane;
import java.util.concurrent.CompletableFuture;
import javafx.animation.AnimationTimer;
import javafx.beans.value.ObservableValue;
import javafx.util.Subscription;

/** Follows a start until the level is on screen. JavaFX thread only. */
final class FirstFrame {
    /** One hands the frame over, one waits until it has been painted, and in the rest it reaches the display. */
    private static final int PULSES = 4;

    private FirstFrame() {}

    /** Any frame ends the workspace's hurry, as a failure to draw does. */
    static void follow(Workbench workbench, EditorWindow.Outcome outcome) {
        Session session = workbench.session();
        ViewportPane viewport = workbench.viewport();
        ObservableValue<Assets> drawn = viewport.shownArt();
        var whole = new CompletableFuture<Boolean>();
        Runnable judge = () -> {
            Art.Status art = session.art().getValue();
            if (!art.isBusy()
                    && viewport.frames().getValue().longValue() > 0
                    && drawn.getValue().changedSince(art.assets()).isEmpty()) {
                whole.complete(true);
            }
        };
        Subscription listening =
                Subscription.combine(session.art().subscribe((_, _) -> judge.run()), drawn.subscribe((_, _) -> {
                    judge.run();
                    whenPainted(session.workspace()::relax);
                }));
        viewport.failure().thenRun(() -> whole.complete(false));
        var _ = whole.thenAccept(shown -> {
            listening.unsubscribe();
            whenPainted(() -> {
                outcome.known(session, shown);
                session.workspace().relax();
            });
        });
    }

    private static void whenPainted(Runnable then) {
        new AnimationTimer() {
            private int pulses;

            @Override
            public void handle(long now) {
                // Pulses go on while the painting thread is busy, but a snapshot waits its turn there.
                new javafx.scene.shape.Rectangle(1, 1).snapshot(null, null);
                if (++pulses == PULSES) {
                    stop();
                    javafx.application.Platform.runLater(then);
                }
            }
        }.start();
    }
}
