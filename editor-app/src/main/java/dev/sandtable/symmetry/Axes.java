package dev.sandtable.symmetry;

import dev.sandtable.level.Level;
import dev.sandtable.level.Point;
import dev.sandtable.level.Turn;

/** The lines and the centre on which a thing is its own image, and so is placed once. */
public final class Axes {
    private Axes() {}

    /** Moves a point on to each axis, and the centre, that lies within {@code reach} metres of it. */
    public static Point snapped(Level level, Point point, double reach) {
        Point at = point;
        for (Turn turn : level.settings().symmetry().turns()) {
            Point image = turn.of(at, level.size(), level.size());
            // A quarter turn has only the centre, which the half turn that comes with it finds.
            if (turn != Turn.QUARTER
                    && turn != Turn.THREE_QUARTERS
                    && !image.equals(at)
                    && image.distanceTo(at) <= 2 * reach) {
                at = new Point(
                        Point.toMillimetre((at.x() + image.x()) / 2), Point.toMillimetre((at.z() + image.z()) / 2));
            }
        }
        return at;
    }

    /** Whether a point lies on an axis or the centre. */
    public static boolean hold(Level level, Point point) {
        return level.settings().symmetry().turns().stream()
                .skip(1)
                .anyMatch(turn -> turn.of(point, level.size(), level.size()).distanceTo(point) <= EntityThings.NEAR);
    }
}
