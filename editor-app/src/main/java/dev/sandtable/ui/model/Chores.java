package dev.sandtable.ui.model;

import dev.sandtable.edit.Workspace;
import java.util.ArrayDeque;
import java.util.Deque;
import javafx.application.Platform;

/** Parts of the window that can wait until the level is on screen. JavaFX thread only. */
public final class Chores {
    private final Workspace workspace;
    private final Deque<Runnable> waiting = new ArrayDeque<>();

    Chores(Workspace workspace) {
        this.workspace = workspace;
    }

    /** Runs it at once, unless the workspace is in a {@link Workspace#hurry}. */
    public void add(Runnable chore) {
        if (workspace.relaxed().isDone()) {
            chore.run();
            return;
        }
        if (waiting.isEmpty()) {
            var _ = workspace.relaxed().thenRunAsync(this::next, Platform::runLater);
        }
        waiting.add(chore);
    }

    /** One in each turn, so that the window answers in between. */
    private void next() {
        if (waiting.poll() instanceof Runnable chore) {
            Platform.runLater(this::next);
            chore.run();
        }
    }

    /** Ends the hurry, and leaves none undone. */
    void finish() {
        workspace.relax();
        while (waiting.poll() instanceof Runnable chore) {
            chore.run();
        }
    }

    void drop() {
        waiting.clear();
    }
}
