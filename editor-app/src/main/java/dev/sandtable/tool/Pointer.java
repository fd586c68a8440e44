package dev.sandtable.tool;

import dev.sandtable.level.Point;
import org.jspecify.annotations.Nullable;

/**
 * The mouse over the viewport.
 *
 * @param x pixels from the left, as {@code y} is from the top
 * @param ground the point of the map under it, on the terrain as it was before the gesture; null off the map
 * @param control Ctrl, or Command on macOS
 */
public record Pointer(double x, double y, @Nullable Point ground, boolean shift, boolean control) {
    private static final double CLICK_PIXELS = 4;

    /** Whether the mouse has gone far enough from {@code start} to be a drag and no longer a click. */
    boolean draggedFrom(Pointer start) {
        return Math.hypot(x - start.x, y - start.y) > CLICK_PIXELS;
    }
}
