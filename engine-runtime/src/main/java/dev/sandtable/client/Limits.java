package dev.sandtable.client;

import dev.sandtable.ground.Ground;
import dev.sandtable.level.Area;
import dev.sandtable.level.Level;
import dev.sandtable.level.LevelSettings;
import dev.sandtable.render.Camera;

/** Where the point looked at may be, and from how steeply and how far it may be seen. */
record Limits(Area area, double lowestPitch, double highestPitch, double nearest, double furthest) {
    static Limits editing(Ground ground) {
        return new Limits(new Area(0, 0, ground.size(), ground.size()), 5, 90, 2, CameraRig.furthest(ground));
    }

    /** A player's, widened to take in the level's start camera. */
    static Limits playing(Level level) {
        LevelSettings.StartCamera start = level.settings().camera();
        return new Limits(
                level.playable(),
                Math.min(25, start.pitch()),
                Math.max(75, start.pitch()),
                Math.min(8, start.distance()),
                Math.max(100, start.distance()));
    }

    double pitch(double wanted) {
        return Math.clamp(wanted, lowestPitch, highestPitch);
    }

    double distance(double wanted) {
        return Math.clamp(wanted, nearest, furthest);
    }

    Camera applied(Camera view) {
        return new Camera(
                Math.clamp(view.x(), area.x(), area.right()),
                view.y(),
                Math.clamp(view.z(), area.z(), area.bottom()),
                Math.IEEEremainder(view.yaw(), 360),
                pitch(view.pitch()),
                distance(view.distance()));
    }
}
