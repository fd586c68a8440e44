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
    /** One to take the frame, one that waits until it has been painted, and one that begins after that. */
    private static final int PULSES = 3;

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
                if (++pulses == PULSES) {
                    stop();
                    javafx.application.Platform.runLater(then);
                }
            }
        }.start();
    }
}
