package dev.sandtable.client;

import dev.sandtable.ground.Ground;
import dev.sandtable.render.Camera;
import org.joml.Vector3f;

/** Moves of a camera that turns about its own eye. */
final class Flight {
    private static final double STEEPEST_CLIMB = -80;
    private static final double EYE_CLEARANCE = 1;
    private static final double NEAREST_FOCUS = 24;

    private Flight() {}

    static Camera looking(Camera camera, Ground ground, double yaw, double pitch) {
        return from(camera.eye(), ground, Math.IEEEremainder(yaw, 360), Math.clamp(pitch, STEEPEST_CLIMB, 90));
    }

    /** By metres to the picture's right, along the line of sight, and straight up. */
    static Camera moved(Camera camera, Ground ground, double right, double ahead, double up) {
        double pitch = Math.toRadians(camera.pitch());
        Vector3f eye =
                camera.panned(right, ahead * Math.cos(pitch)).eye().add(0, (float) (up - ahead * Math.sin(pitch)), 0);
        return from(eye, ground, camera.yaw(), camera.pitch());
    }

    /** Metres a second: slow near the ground, and fast high above it. */
    static double speed(Camera camera, Ground ground) {
        return 10 + 0.8 * altitude(camera.eye(), ground);
    }

    /** The point looked at keeps a distance that suits the altitude, since clipping and shadows are fitted to it. */
    private static Camera from(Vector3f wanted, Ground ground, double yaw, double pitch) {
        float reach = (float) CameraRig.furthest(ground);
        var eye = new Vector3f(
                Math.clamp(wanted.x, -reach, ground.size() + reach),
                wanted.y,
                Math.clamp(wanted.z, -reach, ground.size() + reach));
        eye.y += (float) (Math.clamp(altitude(eye, ground), EYE_CLEARANCE, reach) - altitude(eye, ground));
        var camera = new Camera(0, 0, 0, yaw, pitch, NEAREST_FOCUS + 1.5 * altitude(eye, ground));
        Vector3f back = camera.eye();
        return camera.lookingAt((double) eye.x - back.x, (double) eye.y - back.y, (double) eye.z - back.z);
    }

    private static double altitude(Vector3f eye, Ground ground) {
        return eye.y - ground.heightAt(eye.x, eye.z);
    }
}
