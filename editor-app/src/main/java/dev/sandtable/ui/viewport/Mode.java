package dev.sandtable.ui.viewport;

import dev.sandtable.client.Input;

/** What the viewport is for at the moment: editing, walking or playing. */
sealed interface Mode permits Editing, Walking, Playing {
    /** Returns whether the input was used. */
    boolean on(Input input, Input.Modifiers modifiers);

    /** What to draw, given the level as it is being edited. */
    dev.sandtable.render.Scene scene(dev.sandtable.render.Scene edited);

    String hint();

    /** Moves on whatever the mode animates, and returns whether it needs another frame. */
    boolean advance(double seconds);
}
