package dev.sandtable.ui.viewport;

import javafx.geometry.Point2D;
import javafx.scene.layout.Region;
import javafx.scene.robot.Robot;
import org.jspecify.annotations.Nullable;

/** Turns the mouse's movement into angles. JavaFX cannot lock the pointer, so it is put back in the middle when it strays. */
final class MouseLook {
    private static final double DEGREES_A_PIXEL = 0.16;

    private final Region pane;
    private @Nullable Point2D last;
    private boolean returning;
    double yaw;
    double pitch;

    MouseLook(Region pane) {
        this.pane = pane;
    }

    /** The pointer's next place is no movement. */
    void forget() {
        last = null;
        returning = false;
    }

    void moved(double x, double y) {
        var middle = new Point2D(pane.getWidth() / 2, pane.getHeight() / 2);
        var at = new Point2D(x, y);
        if (last != null) {
            // Moves that were made before the pointer was put back may still be on their way.
            boolean back = returning && at.distance(middle) < at.distance(last);
            Point2D by = at.subtract(back ? middle : last);
            returning &= !back;
            yaw = Math.IEEEremainder(yaw - by.getX() * DEGREES_A_PIXEL, 360);
            pitch = Math.clamp(pitch + by.getY() * DEGREES_A_PIXEL, -40, 75);
        }
        last = at;
        if (!returning && at.distance(middle) > Math.min(middle.getX(), middle.getY()) / 3) {
            recentre();
        }
    }

    void recentre() {
        returning = true;
        new Robot().mouseMove(pane.localToScreen(pane.getWidth() / 2, pane.getHeight() / 2));
    }
}
