package dev.sandtable.ui.map;

import dev.sandtable.edit.Action;
import dev.sandtable.edit.LevelVerbs;
import dev.sandtable.ui.model.Session;
import java.util.function.Consumer;
import javafx.stage.Window;

/**
 * What these dialogs need of the window.
 *
 * @param whenSafe runs an action once no unsaved change would be lost
 * @param showAll brings the whole map into view
 */
public record MapWindow(Window owner, Session session, Consumer<Runnable> whenSafe, Runnable showAll) {
    /** Runs an edit of the whole map on the open level, and shows the result. */
    void change(Action edit) {
        session.run(edit, _ -> showAll.run());
    }

    /** As {@link #change}, on a new level. */
    void changeNew(String name, int size, Action edit) {
        whenSafe.accept(() -> session.run(new LevelVerbs.New(name, size, null), _ -> change(edit)));
    }
}
