package dev.sandtable.ui.viewport;

import dev.sandtable.client.CameraRig;
import dev.sandtable.level.Area;
import dev.sandtable.level.LevelSettings;
import javafx.animation.Transition;
import javafx.util.Duration;

/** Carries the camera to a part of the map, so that the eye can follow where it went. */
final class Glide extends Transition {
    private static final double MARGIN_METRES = 6;

    private final CameraRig rig;
    private final Runnable redraw;
    private final LevelSettings.StartCamera from;
    private final LevelSettings.StartCamera to;

    /** {@code start} is the level's start camera. */
    Glide(CameraRig rig, LevelSettings.StartCamera start, Area place, Runnable redraw) {
        this.rig = rig;
        this.redraw = redraw;
        from = rig.asStartCamera(start);
        rig.frame(
                place.x() + place.width() / 2.0,
                place.z() + place.depth() / 2.0,
                Math.max(place.width(), place.depth()) / 2.0 + MARGIN_METRES);
        to = rig.asStartCamera(start);
        rig.show(from);
        setCycleDuration(Duration.millis(350));
    }

    @Override
    protected void interpolate(double share) {
        rig.show(new LevelSettings.StartCamera(
                from.x() + (to.x() - from.x()) * share,
                from.z() + (to.z() - from.z()) * share,
                to.yaw(),
                to.pitch(),
                from.distance() + (to.distance() - from.distance()) * share,
                to.rest()));
        redraw.run();
    }
}
