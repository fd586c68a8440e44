package dev.sandtable.client;

import dev.sandtable.ground.Ground;
import dev.sandtable.match.MatchView;
import dev.sandtable.render.Camera;
import dev.sandtable.render.Overlay;
import java.util.stream.IntStream;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.joml.Vector4f;

/** Finds the living units and buildings under the pointer or in a box, taking each for an upright cylinder. */
public final class UnitPicker {
    /** A model's true height is the renderer's to know; this many radii suit a figure, and a building. */
    private static final float UNIT_HEIGHT = 4;

    private static final float BUILDING_HEIGHT = 1.6f;

    /** From afar a unit is a few pixels wide, and would be hard to hit. */
    private static final double SMALLEST_RADIUS_PIXELS = 7;

    private final Ground ground;

    public UnitPicker(Ground ground) {
        this.ground = ground;
    }

    /** The row whose axis the pixel's ray passes nearest, units before buildings; -1 for none. */
    public int at(MatchView.Units units, Camera.Ray ray, double pictureHeight) {
        Vector3fc eye = ray.origin();
        Vector3fc along = ray.direction();
        float level = along.x() * along.x() + along.z() * along.z();
        int best = -1;
        double least = Double.MAX_VALUE;
        for (int row = 0; row < units.count; row++) {
            if (units.health[row] <= 0 || !units.seen[row]) {
                continue;
            }
            float dx = units.x[row] - eye.x();
            float dz = units.z[row] - eye.z();
            float foot = foot(units, row) - eye.y();
            // The point of the axis that is nearest the ray, and then the point of the ray that is nearest that.
            float flat = dx * along.x() + dz * along.z();
            float dy = Math.clamp(level > 1e-6f ? flat / level * along.y() : foot, foot, foot + height(units, row));
            float depth = flat + dy * along.y();
            double miss = Vector3f.length(dx - depth * along.x(), dy - depth * along.y(), dz - depth * along.z());
            double radius =
                    Math.max(units.radius[row], SMALLEST_RADIUS_PIXELS * Camera.metresPerPixel(depth, pictureHeight));
            double score = miss / radius + (units.building[row] ? 1 : 0);
            if (depth > 0 && miss <= radius && score < least) {
                least = score;
                best = row;
            }
        }
        return best;
    }

    /** The rows whose foot or middle is drawn in a box. */
    public IntStream within(MatchView.Units units, Camera camera, double aspect, Overlay.Box box) {
        Matrix4f toClip = camera.viewProjection(aspect);
        Vector4f up = toClip.getColumn(1, new Vector4f());
        var point = new Vector4f();
        return IntStream.range(0, units.count)
                .filter(row -> units.health[row] > 0
                        && (holds(
                                        box,
                                        point.set(units.x[row], foot(units, row), units.z[row], 1)
                                                .mul(toClip))
                                || holds(box, point.fma(height(units, row) / 2, up))));
    }

    private static boolean holds(Overlay.Box box, Vector4f clip) {
        double x = (1 + clip.x / clip.w) / 2;
        double y = (1 - clip.y / clip.w) / 2;
        return clip.w > 0 && (x - box.x0()) * (x - box.x1()) <= 0 && (y - box.y0()) * (y - box.y1()) <= 0;
    }

    private float foot(MatchView.Units units, int row) {
        return units.foot(row, ground.heightAt(units.x[row], units.z[row]));
    }

    private static float height(MatchView.Units units, int row) {
        return units.radius[row] * (units.building[row] ? BUILDING_HEIGHT : UNIT_HEIGHT * units.scale[row]);
    }
}
