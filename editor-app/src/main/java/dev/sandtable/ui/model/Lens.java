package dev.sandtable.ui.model;

import dev.sandtable.edit.State;
import dev.sandtable.render.Overlay;
import javafx.beans.value.ObservableValue;

/** Shows the map as the game will see it. */
public final class Lens implements AutoCloseable {
    Lens(ObservableValue<State> state, Toolbox tools) {}

    public Overlay over(Overlay base) {
        return base;
    }

    /** {@code action} runs on the JavaFX thread when there is something new to show. */
    public void onChange(Runnable action) {}

    @Override
    public void close() {}
}
