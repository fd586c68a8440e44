package dev.sandtable.render;

import dev.sandtable.asset.Bounds;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.FrustumIntersection;
import org.joml.Matrix4d;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3d;
import org.joml.Vector4d;
import org.joml.Vector4f;
import org.joml.Vector4fc;

/**
 * Fits shadow maps to slices of the camera's view. A map holds the sphere round its slice, and slices depend only on the
 * camera's distance and pitch, so panning and turning change no map's size. Maps move by whole texels.
 */
final class Cascades {
    static final int MOST = 4;
    /** The least distance towards the sun, beyond what the camera sees, at which things cast shadows, in metres. */
    private static final double CASTER_REACH = 120;

    private static final double LEAST_SIDE = 6;
    /** How far from a surface its shadow may be looked up. */
    private static final double MARGIN_TEXELS = 24;
    /** How far from that place the filter reads. */
    private static final int FILTER_TEXELS = 4;
    /** An impostor is drawn a little nearer than it stands, so it can read a cascade from this far beyond its end. */
    private static final double BEYOND = 1.03;

    /** A cascade takes over from this share of the depth at which the one before ends; {@code light.glsl} has the same. */
    private static final double OVERLAP = 1 / 1.125;

    private static final double HALF_VIEW = Math.toRadians(Camera.FIELD_OF_VIEW / 2);
    private static final float NEVER = 1e30f;

    final List<Cascade> all = new ArrayList<>();
    /** What can cast a shadow into any of them. */
    final Matrix4f casting;
    /** The depth at which shadows have faded out. */
    final float end;

    private final Targets targets;
    private final Matrix4d toSun;
    private final Matrix4d toWorld;
    private final Bounds box;
    private final Extent whole = new Extent();
    private final double climb;
    private final double slopeX;
    private final double slopeY = Math.tan(HALF_VIEW);
    private final float[] starts = {0, NEVER, NEVER, NEVER};
    private final List<Matrix4d> toTexture = new ArrayList<>();

    /** A box in the sun's space, whose z points at the sun. */
    private static final class Extent {
        final Vector3d min = new Vector3d(Double.MAX_VALUE);
        final Vector3d max = new Vector3d(-Double.MAX_VALUE);

        void add(Vector3d point) {
            min.min(point);
            max.max(point);
        }

        void keepWithin(Extent other) {
            min.max(other.min);
            max.min(other.max).max(min);
        }
    }

    /**
     * @param box all that receives shadows
     * @param peak the height of the highest thing that may shade it
     */
    Cascades(Camera camera, Matrix4fc sunTurn, Targets targets, Bounds box, float peak) {

        this.targets = targets;
        this.box = box;
        toSun = new Matrix4d(sunTurn).invertAffine();
        toWorld = new Matrix4d(camera.view()).invertAffine();
        slopeX = slopeY * targets.width / targets.height;
        climb = (peak - box.minY()) / sunTurn.m21();
        Matrix4f view = camera.view();
        double farthest = 0;
        for (int i = 0; i < 8; i++) {
            whole.add(new Vector3d(View.corner(box, i)).mulPosition(toSun));
            farthest = Math.max(farthest, -View.corner(box, i).mulPosition(view).z);
        }
        double pitch = Math.toRadians(camera.pitch());
        double eye = toWorld.m31();
        farthest = Math.min(farthest, depthOfFall(eye - box.minY(), pitch - HALF_VIEW));
        double nearest = Math.clamp(depthOfFall(eye - box.maxY(), pitch + HALF_VIEW), 0, farthest);

        double height = camera.distance() * Math.sin(Math.max(pitch, 0.1));
        double ground = depthOfFall(height, Math.max(pitch, 0.1) + HALF_VIEW);
        double limit = targets.cascades == 1
                ? Math.min(1.25 * depthOfFall(height, pitch - HALF_VIEW), camera.distance() * 3 + 30)
                : camera.distance() * 3 * targets.cascades + 40;
        end = (float) limit;
        double reach = 0;
        for (double from = 0; all.size() < targets.cascades && (all.isEmpty() || from * OVERLAP < farthest); ) {
            double to =
                    ground * StrictMath.pow(limit / ground, StrictMath.pow((all.size() + 1.0) / targets.cascades, 1.6));
            starts[all.size()] = (float) from;
            double[] sphere = sphere(from * OVERLAP, to);
            boolean holdsAll = sphere[1] * 2 > Math.max(whole.max.x - whole.min.x, whole.max.y - whole.min.y);
            double last = holdsAll ? farthest : Math.min(to, farthest);
            double first = Math.clamp(from * OVERLAP, Math.min(nearest, last), last);
            // A lone cascade does not fade out, so it shades all that it holds.
            double deepest = targets.cascades == 1 && !holdsAll ? sphere[0] + 2 * sphere[1] : last * BEYOND;
            reach = add(sphere, holdsAll, seen(first, last), from * OVERLAP, deepest);
            from = holdsAll ? Double.MAX_VALUE : to;
        }
        casting = towardsSun(
                seen(Math.min(nearest, limit), Math.min(farthest, limit)),
                all.getLast().texelMetres(),
                reach);
    }

    /** How far ahead of the eye an edge of the view, at this angle below the horizon, has fallen by so many metres. */
    private static double depthOfFall(double metres, double angle) {
        return Math.max(metres, 0) * Math.cos(HALF_VIEW) / Math.max(Math.sin(angle), 1e-6);
    }

    /** The depth of the centre, and the radius, of the least sphere round a slice. */
    private double[] sphere(double from, double to) {
        double spread = slopeX * slopeX + slopeY * slopeY;
        double centre = Math.min(to, (from + to) / 2 * (1 + spread));
        return new double[] {centre, Math.sqrt((to - centre) * (to - centre) + spread * to * to)};
    }

    /** One of the eight of a slice, in the world. */
    private Vector3d corner(int index, double from, double to) {
        return new Vector3d((index & 1) == 0 ? -slopeX : slopeX, (index & 2) == 0 ? -slopeY : slopeY, -1)
                .mul(index < 4 ? from : to)
                .mulPosition(toWorld);
    }

    /** The texels of a map that anything in a slice can read. */
    private Cascade.Patch used(Matrix4d toMap, double from, double to) {
        var slice = new Extent();
        int side = targets.shadowSize;
        for (int i = 0; i < 8; i++) {
            slice.add(corner(i, from, to).mulPosition(toMap).mul(side));
        }
        double margin = MARGIN_TEXELS + FILTER_TEXELS;
        int x = (int) Math.clamp(slice.min.x - margin, 0, side - 1);
        int y = (int) Math.clamp(slice.min.y - margin, 0, side - 1);
        return new Cascade.Patch(x, y, (int) Math.clamp(slice.max.x + margin - x, 1, side - x), (int)
                Math.clamp(slice.max.y + margin - y, 1, side - y));
    }

    /** Where the receivers in a slice can be. */
    private Extent seen(double from, double to) {
        var slice = new Extent();
        var prism = new Extent();
        for (int i = 0; i < 8; i++) {
            Vector3d corner = corner(i, from, to);
            prism.add(new Vector3d(corner.x, box.minY(), corner.z).mulPosition(toSun));
            prism.add(new Vector3d(corner.x, box.maxY(), corner.z).mulPosition(toSun));
            slice.add(corner.mulPosition(toSun));
        }
        slice.keepWithin(prism);
        slice.keepWithin(whole);
        return slice;
    }

    /** Adds the cascade that is read between two depths. Returns how far towards the sun its casters may be. */
    private double add(double[] sphere, boolean holdsAll, Extent seen, double from, double to) {
        Vector3d centre = holdsAll
                ? new Vector3d(whole.min).lerp(whole.max, 0.5)
                : new Vector3d(0, 0, -sphere[0]).mulPosition(toWorld).mulPosition(toSun);
        Vector3d span = new Vector3d(whole.max).sub(whole.min);
        double wanted = holdsAll ? Math.max(span.x, span.y) : Math.max(sphere[1] * 2, Math.min(LEAST_SIDE, span.x));
        double side =
                StrictMath.pow(2, Math.ceil(StrictMath.log(Math.max(wanted, 1e-3) * 1.03) / StrictMath.log(2) * 4) / 4);
        double texel = side / targets.shadowSize;
        double left = Math.rint((centre.x - side / 2) / texel) * texel;
        double bottom = Math.rint((centre.y - side / 2) / texel) * texel;
        double reach = Math.max(Math.min(CASTER_REACH, side * 4), Math.min(climb, side * 8));
        double depth = holdsAll ? Math.max(span.z, side) : side;
        Matrix4d projection = new Matrix4d()
                .setOrtho(
                        left,
                        left + side,
                        bottom,
                        bottom + side,
                        -Math.ceil((centre.z + depth / 2 + reach) / side) * side,
                        -Math.floor((centre.z - depth * 0.6) / side) * side,
                        true)
                .mul(toSun);
        toTexture.add(
                new Matrix4d().translation(0.5, 0.5, 0).scale(0.5, -0.5, 1).mul(projection));
        all.add(new Cascade(
                all.size(),
                new Matrix4f(projection),
                new FrustumIntersection(towardsSun(seen, texel, reach)),
                used(toTexture.getLast(), from, to),
                shading(from, to, texel),
                (float) texel));
        return reach;
    }

    /** The planes of a slice of the view, each swung out to take in what casts a shadow through it. */
    private List<Vector4fc> shading(double from, double to, double texel) {
        Matrix4d toWorldPlane = new Matrix4d(toWorld).invertAffine().transpose();
        Vector3d sun = toSun.positiveZ(new Vector3d());
        return Stream.of(
                        new Vector4d(1, 0, -slopeX, 0),
                        new Vector4d(-1, 0, -slopeX, 0),
                        new Vector4d(0, 1, -slopeY, 0),
                        new Vector4d(0, -1, -slopeY, 0),
                        new Vector4d(0, 0, -1, -from),
                        new Vector4d(0, 0, 1, to))
                .<Vector4fc>map(inView -> {
                    Vector4d plane = inView.normalize3().mul(toWorldPlane);
                    // A shadow ends at the lowest ground, and comes this much farther in for each metre of its fall.
                    double gain = Math.max(-sun.dot(plane.x, plane.y, plane.z), 0) / sun.y;
                    plane.add(0, gain, 0, MARGIN_TEXELS * texel * (1 + gain) - gain * box.minY());
                    return new Vector4f().set(plane.normalize3());
                })
                .toList();
    }

    private Matrix4f towardsSun(Extent seen, double texel, double reach) {
        double margin = texel * MARGIN_TEXELS;
        return new Matrix4f(new Matrix4d()
                .setOrtho(
                        seen.min.x - margin,
                        seen.max.x + margin,
                        seen.min.y - margin,
                        seen.max.y + margin,
                        -seen.max.z - reach,
                        -seen.min.z + margin,
                        true)
                .mul(toSun));
    }

    /** From the world to the first cascade's u, v and depth. */
    Matrix4f toFirst() {
        return new Matrix4f(toTexture.getFirst());
    }

    /** Puts the last five fields of {@code frame.glsl}. */
    void put(ByteBuffer out) {
        for (float start : starts) {
            out.putFloat(start);
        }
        // The filter's radius in texels.
        float radius = targets.quality == Quality.DRAFT ? 1.5f : 2.4f;
        for (int i = 0; i < MOST; i++) {
            out.putFloat(
                    i >= all.size()
                            ? 0
                            : radius
                                    * (all.get(i).texelMetres()
                                            - (i == 0 ? 0 : all.get(i - 1).texelMetres())));
        }
        Matrix4d fromFirst = new Matrix4d(toTexture.getFirst()).invertAffine();
        List<Matrix4d> steps = IntStream.range(0, MOST)
                .mapToObj(i -> new Matrix4d(toTexture.get(Math.min(i, all.size() - 1))).mul(fromFirst))
                .toList();
        steps.forEach(m -> out.putFloat((float) m.m00())
                .putFloat((float) m.m11())
                .putFloat((float) m.m22())
                .putFloat(1f / targets.shadowColumns()));
        steps.forEach(m -> out.putFloat((float) m.m30())
                .putFloat((float) m.m31())
                .putFloat((float) m.m32())
                .putFloat(1f / targets.shadowRows()));
        float side = (float) targets.shadowSize;
        for (int i = 0; i < MOST; i++) {
            Cascade.Patch used = all.get(Math.min(i, all.size() - 1)).used();
            out.putFloat((used.x() + used.width() / 2f) / side)
                    .putFloat((used.y() + used.height() / 2f) / side)
                    .putFloat((used.width() / 2f - FILTER_TEXELS) / side)
                    .putFloat((used.height() / 2f - FILTER_TEXELS) / side);
        }
    }
}
