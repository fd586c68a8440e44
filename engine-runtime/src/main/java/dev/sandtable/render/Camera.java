package dev.sandtable.render;

import dev.sandtable.ground.Ground;
import dev.sandtable.level.Level;
import dev.sandtable.level.LevelSettings;
import java.util.Optional;
import org.joml.Matrix4f;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * A camera that orbits a point. Pixels count from the top left corner, in any unit that the given size shares.
 *
 * @param x the point looked at, in metres, as are {@code y} and {@code z}
 * @param yaw degrees anticlockwise seen from above; 0 looks north, along -z, with +x to the right
 * @param pitch degrees below the horizon; 90 looks straight down
 * @param distance metres from the eye to the point looked at
 */
public record Camera(double x, double y, double z, double yaw, double pitch, double distance) {
    /** From the top of the picture to the bottom, in degrees. */
    public static final double FIELD_OF_VIEW = 35;

    /** A half line; {@code direction} has length one. */
    public record Ray(Vector3fc origin, Vector3fc direction) {
        public Vector3f at(float metres) {
            return new Vector3f(direction).mul(metres).add(origin);
        }
    }

    /** The level's start camera, looking at the ground. */
    public static Camera start(Level level) {
        LevelSettings.StartCamera start = level.settings().camera();
        double y = Ground.of(level).heightAt(start.x(), start.z());
        return new Camera(start.x(), y, start.z(), start.yaw(), start.pitch(), start.distance());
    }

    public Camera lookingAt(double newX, double newY, double newZ) {
        return new Camera(newX, newY, newZ, yaw, pitch, distance);
    }

    public Camera withAngles(double newYaw, double newPitch) {
        return new Camera(x, y, z, newYaw, newPitch, distance);
    }

    public Camera withDistance(double metres) {
        return new Camera(x, y, z, yaw, pitch, metres);
    }

    /** Slides over the ground plane, by metres towards the picture's right and towards its top. */
    public Camera panned(double right, double ahead) {
        double sin = Math.sin(Math.toRadians(yaw));
        double cos = Math.cos(Math.toRadians(yaw));
        return lookingAt(x + right * cos - ahead * sin, y, z - right * sin - ahead * cos);
    }

    public Vector3f eye() {
        return orientation()
                .transformDirection(new Vector3f(0, 0, (float) distance))
                .add((float) x, (float) y, (float) z);
    }

    /** From the world to the eye's space, which looks along -z with y up. */
    public Matrix4f view() {
        return orientation().setTranslation(eye()).invertAffine();
    }

    /** From the eye's space to clip space, which is y-up with depth from 0 (near) to 1 (far). */
    public Matrix4f projection(double aspect) {
        return new Matrix4f().perspective((float) Math.toRadians(FIELD_OF_VIEW), (float) aspect, near(), far(), true);
    }

    public Matrix4f viewProjection(double aspect) {
        return projection(aspect).mul(view());
    }

    public Ray ray(double pixelX, double pixelY, double width, double height) {
        double perPixel = metresPerPixel(1, height);
        var direction =
                new Vector3f((float) ((pixelX - width / 2) * perPixel), (float) ((height / 2 - pixelY) * perPixel), -1);
        return new Ray(eye(), orientation().transformDirection(direction).normalize());
    }

    /** Where a point of the world is drawn, which may be outside the picture; empty when it is behind the eye. */
    public Optional<Vector2f> toPixel(double worldX, double worldY, double worldZ, double width, double height) {
        Vector3f seen = view().transformPosition(new Vector3f((float) worldX, (float) worldY, (float) worldZ));
        if (seen.z >= 0) {
            return Optional.empty();
        }
        double perPixel = metresPerPixel(-seen.z, height);
        return Optional.of(
                new Vector2f((float) (width / 2 + seen.x / perPixel), (float) (height / 2 - seen.y / perPixel)));
    }

    /** The size of one pixel of a picture {@code height} pixels high, at {@code depth} metres from the eye. */
    public static double metresPerPixel(double depth, double height) {
        return 2 * depth * Math.tan(Math.toRadians(FIELD_OF_VIEW / 2)) / height;
    }

    float near() {
        return (float) (distance / 50);
    }

    float far() {
        return (float) (distance * 12 + 400);
    }

    private Matrix4f orientation() {
        return new Matrix4f().rotationY((float) Math.toRadians(yaw)).rotateX((float) Math.toRadians(-pitch));
    }
}
