package dev.sandtable.client;

import dev.sandtable.core.schema.Fields;
import dev.sandtable.ground.Ground;
import dev.sandtable.level.CameraPath;
import dev.sandtable.render.Camera;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.joml.Vector3f;

/** Where a camera path has the camera at any moment. A pure function, so scrubbing and playing agree. */
public final class Dolly {
    private static final double EYE_CLEARANCE = 0.5;

    private Dolly() {}

    /** Holds the first key before its time and the last after it. A path with no keys looks at the middle of the map. */
    public static Camera at(CameraPath path, double seconds, Ground ground) {
        List<CameraPath.Key> keys = path.keys();
        if (keys.isEmpty()) {
            double middle = ground.size() / 2.0;
            return aboveGround(new Camera(middle, ground.heightAt(middle, middle), middle, 0, 48, 40), ground);
        }
        int from = 0;
        while (from + 1 < keys.size() && keys.get(from + 1).seconds() <= seconds) {
            from++;
        }
        if (seconds <= keys.get(from).seconds() || !travels(keys, from)) {
            return at(keys.get(from), ground);
        }
        var leg = new Leg(keys, from, seconds);
        return aboveGround(
                new Camera(
                        leg.value(CameraPath.Key::x, false),
                        leg.value(key -> ground.heightAt(key.x(), key.z()) + key.height(), false),
                        leg.value(CameraPath.Key::z, false),
                        Math.IEEEremainder(leg.value(CameraPath.Key::yaw, true), 360),
                        leg.value(CameraPath.Key::pitch, false),
                        // A zoom looks steady when the distance changes by the same factor each second.
                        Math.exp(leg.value(key -> Math.log(key.distance()), false))),
                ground);
    }

    public static Camera at(CameraPath.Key key, Ground ground) {
        return aboveGround(
                new Camera(
                        key.x(),
                        ground.heightAt(key.x(), key.z()) + key.height(),
                        key.z(),
                        key.yaw(),
                        key.pitch(),
                        key.distance()),
                ground);
    }

    /** The fields of a key that shows what a camera does, to a hundredth. */
    public static Fields pose(Camera camera, Ground ground) {
        return Fields.of("x", rounded(camera.x()))
                .with("z", rounded(camera.z()))
                .with("yaw", rounded(Math.IEEEremainder(camera.yaw(), 360)))
                .with("pitch", rounded(camera.pitch()))
                .with("distance", rounded(Math.clamp(camera.distance(), 2, 20_000)))
                .with("height", rounded(camera.y() - ground.heightAt(camera.x(), camera.z())));
    }

    private static double rounded(double value) {
        return Math.rint(value * 100) / 100 + 0.0;
    }

    /** Whether the camera moves from this key to the next. */
    private static boolean travels(List<CameraPath.Key> keys, int from) {
        return from >= 0
                && from + 1 < keys.size()
                && !keys.get(from + 1).cut()
                && keys.get(from + 1).seconds() > keys.get(from).seconds();
    }

    private static Camera aboveGround(Camera view, Ground ground) {
        Vector3f eye = view.eye();
        double buried = ground.heightAt(eye.x, eye.z) + Math.max(EYE_CLEARANCE, view.distance() / 40) - eye.y;
        return buried > 0 ? view.lookingAt(view.x(), view.y() + buried, view.z()) : view;
    }

    /** A monotone cubic between two keys: it has no kink at a key, and never swings past one. */
    private record Leg(List<CameraPath.Key> keys, int from, double seconds) {
        double value(ToDoubleFunction<CameraPath.Key> field, boolean turns) {
            double length = length(from);
            double t = (seconds - keys.get(from).seconds()) / length;
            return field.applyAsDouble(keys.get(from))
                    + length
                            * t
                            * (pace(from, field, turns) * t * (3 - 2 * t)
                                    + paceAt(from, field, turns) * (1 - t) * (1 - t)
                                    - paceAt(from + 1, field, turns) * t * (1 - t));
        }

        private double length(int leg) {
            return keys.get(leg + 1).seconds() - keys.get(leg).seconds();
        }

        private double pace(int leg, ToDoubleFunction<CameraPath.Key> field, boolean turns) {
            double change = field.applyAsDouble(keys.get(leg + 1)) - field.applyAsDouble(keys.get(leg));
            return (turns ? Math.IEEEremainder(change, 360) : change) / length(leg);
        }

        private double paceAt(int key, ToDoubleFunction<CameraPath.Key> field, boolean turns) {
            if (keys.get(key).ease()) {
                return 0;
            }
            double in = pace(travels(keys, key - 1) ? key - 1 : key, field, turns);
            double out = pace(travels(keys, key) ? key : key - 1, field, turns);
            return in * out <= 0 ? 0 : 2 * in * out / (in + out);
        }
    }
}
