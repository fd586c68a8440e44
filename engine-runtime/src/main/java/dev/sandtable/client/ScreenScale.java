package dev.sandtable.client;

import dev.sandtable.api.Rect;
import dev.sandtable.api.Shell.Option;

/** How large the points of a game's screen are. */
final class ScreenScale {
    private static final double LEAST_WIDTH = 960;
    private static final double LEAST_HEIGHT = 540;
    /** On a taller picture the screen grows with it. */
    private static final double TALLEST = 864;

    private final CameraRig rig;
    private final Profile profile;
    private double pixelsPerUnit = 1;
    private double displayScale = 1;

    ScreenScale(CameraRig rig, Profile profile) {
        this.rig = rig;
        this.profile = profile;
    }

    /** See {@link Client#setDensity}. */
    void setDensity(double pixels, double unitsInDesktopPoint) {
        pixelsPerUnit = pixels;
        displayScale = unitsInDesktopPoint;
    }

    double unitsPerPoint() {
        double wanted = Math.max(displayScale, rig.height() / TALLEST) * profile.get(Option.UI_SCALE);
        return Math.min(wanted, Math.min(rig.width() / LEAST_WIDTH, rig.height() / LEAST_HEIGHT));
    }

    double pixelsPerPoint() {
        return unitsPerPoint() * pixelsPerUnit;
    }

    /** In points. */
    Rect bounds() {
        return new Rect(
                0,
                0,
                Math.max(LEAST_WIDTH, rig.width() / unitsPerPoint()),
                Math.max(LEAST_HEIGHT, rig.height() / unitsPerPoint()));
    }
}
