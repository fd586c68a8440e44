package dev.sandtable.ui.map;

import dev.sandtable.edit.Action;
import dev.sandtable.edit.LevelVerbs;
import dev.sandtable.edit.entity.EntityVerbs;
import dev.sandtable.ui.kit.Dialogs;
import dev.sandtable.ui.kit.Widgets;
import dev.sandtable.ui.model.Session;
import java.util.function.Consumer;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.VBox;
import javafx.stage.Window;
import javafx.util.Duration;

/**
 * What these dialogs need of the window.
 *
 * @param whenSafe runs an action once no unsaved change would be lost
 * @param showAll brings the whole map into view
 */
public record MapWindow(Window owner, Session session, Consumer<Runnable> whenSafe, Runnable showAll) {
    private static final Duration PATIENCE = Duration.millis(400);

    /** Runs an edit of the whole map on the open level, and shows the result. A long one shows that it is working. */
    void change(Action edit) {
        var bar = new ProgressBar();
        bar.setId("working");
        bar.setMaxWidth(Double.MAX_VALUE);
        Dialog<ButtonType> working = Dialogs.frame(
                owner,
                edit.label(),
                new VBox(10, bar, Widgets.note("Working. The largest maps can take half a minute.")));
        var patience = new PauseTransition(PATIENCE);
        // A dialog cannot be shown from within an animation's pulse.
        patience.setOnFinished(_ -> Platform.runLater(() -> {
            if (working.getResult() == null) {
                working.show();
            }
        }));
        patience.play();
        session.run(edit, _ -> showAll.run());
        // Verbs run in order, so this answers once the edit has ended, however it did.
        session.run(new EntityVerbs.Selected(), _ -> working.setResult(ButtonType.OK));
    }

    /** As {@link #change}, on a new level. */
    void changeNew(String name, int size, Action edit) {
        whenSafe.accept(() -> session.run(new LevelVerbs.New(name, size, null), _ -> change(edit)));
    }
}
