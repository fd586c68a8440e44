package dev.sandtable.ui.viewport;

import dev.sandtable.level.Point;
import java.util.Optional;
import javafx.geometry.Point2D;

/**
 * A right click without a drag, or the menu key, while the tools have the viewport.
 *
 * @param onThing whether it is for the selection, which by now holds what was clicked
 * @param ground empty off the map
 */
public record MenuRequest(Point2D screen, boolean onThing, Optional<Point> ground) {}
