package dev.sandtable.audio;

import dev.sandtable.render.Camera;

/**
 * Hears from the point that the camera looks at, since from its eye everything would be equally far. What is in the
 * picture is at full strength, and all of it grows fainter as the camera draws back.
 */
record Ear(double x, double z, double rightX, double rightZ, double viewMetres, double nearness) {
    /** Half the width of a 16:9 picture, for each metre of the camera's distance. */
    private static final double VIEW = Math.tan(Math.toRadians(Camera.FIELD_OF_VIEW / 2)) * 16 / 9;

    private static final double FULL_WITHIN_METRES = 40;
    /** A sound in one ear alone is tiring on headphones. */
    private static final double WIDEST_PAN = 0.9;

    static Ear of(Camera camera) {
        double yaw = Math.toRadians(camera.yaw());
        return new Ear(
                camera.x(),
                camera.z(),
                Math.cos(yaw),
                -Math.sin(yaw),
                camera.distance() * VIEW,
                Math.min(1, Math.sqrt(FULL_WITHIN_METRES / camera.distance())));
    }

    double gain(double atX, double atZ, double range) {
        double beyond = Math.sqrt((atX - x) * (atX - x) + (atZ - z) * (atZ - z)) - viewMetres;
        double left = Math.clamp(1 - beyond / range, 0, 1);
        return nearness * left * left;
    }

    double pan(double atX, double atZ) {
        return WIDEST_PAN * Math.clamp(((atX - x) * rightX + (atZ - z) * rightZ) / viewMetres, -1, 1);
    }
}
