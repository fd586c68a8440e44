package dev.sandtable.tool;

import dev.sandtable.render.Overlay;
import org.jspecify.annotations.Nullable;

/** One way of using the left mouse button. A whole gesture makes at most one step of the history. */
public interface Tool {
    void on(Gesture gesture, Table table);

    /** Adds the tool's marks to {@code base}. {@code pointer} is null while the mouse is elsewhere. */
    Overlay overlay(Overlay base, @Nullable Pointer pointer, Table table);

    /** What the mouse and the modifiers do now. */
    String hint();

    /** Whether a gesture is in progress. */
    boolean busy();
}
