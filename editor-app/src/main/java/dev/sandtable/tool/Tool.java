package dev.sandtable.tool;

import dev.sandtable.render.Overlay;
import java.util.List;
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

    /** Those that its marks or its hint depend on. */
    default List<Setting<?>> settings() {
        return List.of();
    }

    /** Takes a key such as ENTER, DELETE or ESCAPE before the editor does, and says whether it used it. */
    default boolean key(String name, Table table) {
        return false;
    }

    /** Its shortcut was pressed while it was in hand, which goes on to its next mode. */
    default void again() {}

    /** Makes its brush larger or smaller, if it has one. */
    default void scale(double factor) {}

    /** Turns what it is about to put down, and says whether there is such a thing. */
    default boolean turn(double degrees) {
        return false;
    }
}
