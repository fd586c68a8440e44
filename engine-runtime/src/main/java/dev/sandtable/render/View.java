package dev.sandtable.render;

import dev.sandtable.asset.Bounds;
import dev.sandtable.core.Lifetime;
import dev.sandtable.gfx.Gfx;
import dev.sandtable.gfx.Pass;
import dev.sandtable.gfx.PassDesc;
import dev.sandtable.gfx.Sampling;
import dev.sandtable.level.Area;
import dev.sandtable.level.Level;
import dev.sandtable.level.LevelSettings;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import org.joml.FrustumIntersection;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** The camera and the sun for one frame: what each can see, and the uniforms of {@code frame.glsl}. */
final class View {
    private static final float EXPOSURE = 0.72f;
    private static final float SUN = 1.15f;

    private static final Vector3fc GROUND_LIGHT = new Vector3f(0.24f, 0.22f, 0.17f);
    private static final Vector3fc LUMINANCE = new Vector3f(0.2126f, 0.7152f, 0.0722f);
    /** The sky and the haze are brighter than white paper, so that they come out of the tone mapping as chosen. */
    private static final float SKY = 1.22f;
    /** Nothing is drawn this many times beyond where the haze hides half, as too little of it would show. */
    private static final float LOST_IN_HAZE = 4;
    /** The least distance towards the sun, beyond what the camera sees, at which things cast shadows, in metres. */
    private static final float CASTER_REACH = 120;

    final Camera camera;
    final Vector3f eye;
    final Vector3f toSun;
    final FrustumIntersection seen;
    /** What can cast a shadow into the picture; set by {@link #castShadowsOn}. */
    final FrustumIntersection casting = new FrustumIntersection();

    final Targets targets;

    final Matrix4f projection;
    private final Level level;
    private final LevelSettings.Sun sun;
    final double seconds;
    private final float hazeStart;
    private final float hazeRate;
    final Matrix4f viewProjection;
    /** Nearest first; set by {@link #castShadowsOn}. */
    final List<Cascade> cascades = new ArrayList<>();

    private Gfx.@Nullable Buffer uploaded;
    private final Matrix4f sunProjection = new Matrix4f();
    private float shadowMetres;

    /** {@code seconds} moves the water. */
    View(Camera camera, Level level, double seconds, Targets targets) {
        this.camera = camera;
        this.level = level;
        this.seconds = seconds;
        this.targets = targets;
        sun = level.settings().sun();
        eye = camera.eye();
        float distance = (float) camera.distance();
        float size = (float) level.size();
        float density = (float) level.settings().fog().density();
        hazeStart = distance * (0.7f + 0.5f / Math.max(density, 1));
        hazeRate = density / (distance * 4 + 150 + size / 2);
        float farthestCorner =
                Vector3f.length(Math.max(eye.x, size - eye.x), Math.abs(eye.y) + 200, Math.max(eye.z, size - eye.z));
        float far = Math.max(camera.far(), Math.min(farthestCorner, hazeStart + LOST_IN_HAZE / hazeRate));
        projection = new Matrix4f()
                .perspective(
                        (float) Math.toRadians(Camera.FIELD_OF_VIEW),
                        (float) targets.width / targets.height,
                        camera.near(),
                        far,
                        true);
        viewProjection = new Matrix4f(projection).mul(camera.view());
        seen = new FrustumIntersection(viewProjection);
        toSun = sunTurn().transformDirection(new Vector3f(0, 0, 1));
    }

    private Matrix4f sunTurn() {
        return new Matrix4f()
                .rotationY((float) Math.toRadians(180 - sun.bearing()))
                .rotateX((float) Math.toRadians(-sun.elevation()));
    }

    /**
     * Fits the shadow map to the part of a box that the camera sees. Its size moves in steps and its place by whole
     * texels, so that shadows keep still under a moving camera.
     *
     * @param peak the height of the highest thing that may shade it
     */
    void castShadowsOn(Bounds box, float peak) {
        Matrix4f toSunSpace = sunTurn().invertAffine();
        var min = new Vector3f(Float.MAX_VALUE);
        var max = new Vector3f(-Float.MAX_VALUE);
        var seenMin = new Vector3f(Float.MAX_VALUE);
        var seenMax = new Vector3f(-Float.MAX_VALUE);
        float farthest = (float) camera.distance() * 3 + 30;
        for (int i = 0; i < 8; i++) {
            Vector3f corner = corner(box, i).mulPosition(toSunSpace);
            min.min(corner);
            max.max(corner);
            Camera.Ray ray =
                    camera.ray((i & 1) * targets.width, (i >> 1 & 1) * targets.height, targets.width, targets.height);
            float fall = Math.max(-ray.direction().y(), 1e-4f);
            float metres = Math.clamp((eye.y - (i < 4 ? box.minY() : box.maxY())) / fall, 0, farthest);
            Vector3f point = ray.at(metres).mulPosition(toSunSpace);
            seenMin.min(point);
            seenMax.max(point);
        }
        min.max(seenMin);
        max.min(seenMax);
        float side = Math.max(Math.max(max.x - min.x, max.y - min.y) * 1.02f, (float) camera.distance() / 100);
        side = (float) StrictMath.pow(2, Math.ceil(StrictMath.log(side) / StrictMath.log(2) * 4) / 4);
        shadowMetres = side / targets.shadowSize;
        float left = Math.round((min.x + max.x - side) / 2 / shadowMetres) * shadowMetres;
        float bottom = Math.round((min.y + max.y - side) / 2 / shadowMetres) * shadowMetres;
        float near =
                -max.z - Math.max(Math.min(CASTER_REACH, side * 4), Math.min((peak - box.minY()) / toSun.y, side * 8));
        sunProjection
                .setOrtho(left, left + side, bottom, bottom + side, near, Math.max(-min.z, -max.z) + side, true)
                .mul(toSunSpace);
        casting.set(sunProjection);
        cascades.add(new Cascade(0, sunProjection, casting, shadowMetres));
    }

    static Vector3f corner(Bounds box, int index) {
        return new Vector3f(
                (index & 1) == 0 ? box.minX() : box.maxX(),
                (index & 2) == 0 ? box.minY() : box.maxY(),
                (index & 4) == 0 ? box.minZ() : box.maxZ());
    }

    /** The size of a pixel at a point, in metres. */
    double pixelAt(float x, float y, float z) {
        return Camera.metresPerPixel(eye.distance(x, y, z), targets.height);
    }

    Gfx.Buffer uniforms(Gfx gfx, boolean grid) {
        return uniforms(gfx, viewProjection, grid);
    }

    /** Comes after {@link #castShadowsOn} and before the passes. What it makes lasts for this frame. */
    void upload(Gfx gfx, boolean grid) {
        uploaded = uniforms(gfx, grid);
    }

    Gfx.Buffer uniforms() {
        return Objects.requireNonNull(uploaded);
    }

    /** Gives a pass all that {@code light.glsl} reads. */
    void bind(Pass pass) {
        pass.uniforms(uniforms());
        pass.texture(Renderer.SHADOW_SLOT, targets.shadow, Sampling.SHADOW);
    }

    void drawShadows(Gfx gfx, BiConsumer<Pass, Cascade> casters) {
        Gfx.Buffer uniforms = sunUniforms(gfx);
        try (Pass pass = gfx.begin(new PassDesc(null, PassDesc.Attachment.cleared(targets.shadow)))) {
            pass.uniforms(uniforms);
            casters.accept(pass, cascades.getFirst());
        }
    }

    Gfx.Buffer sunUniforms(Gfx gfx) {
        return uniforms(gfx, sunProjection, false);
    }

    private Gfx.Buffer uniforms(Gfx gfx, Matrix4f toClip, boolean grid) {
        var matrices = new float[32];
        toClip.get(matrices);
        new Matrix4f()
                .translation(0.5f, 0.5f, 0)
                .scale(0.5f, -0.5f, 1)
                .mul(sunProjection)
                .get(matrices, 16);
        ByteBuffer out = Bytes.allocate(304);
        for (float value : matrices) {
            out.putFloat(value);
        }
        // The sky dims with the sun, but never so far that a night level cannot be edited.
        float daylight = 0.25f + 0.75f * (float) Math.min(sun.strength(), 1);
        LevelSettings.Sky sky = level.settings().sky();
        Vector3f zenith = Srgb.linear(sky.colour().rgb());
        // Light from the whole sky is much paler than its colour overhead, and a dark sky still gives some.
        float brightness = zenith.dot(LUMINANCE);
        Vector3f skyLight = new Vector3f(0.18f + 0.33f * brightness).fma(0.12f / (brightness + 0.1f), zenith);
        float ambient = (0.6f + 0.4f * daylight) * (float) sky.strength();
        float halfHeight = (float) Camera.metresPerPixel(1, 2);
        Matrix4f view = camera.view();
        put(out, eye, EXPOSURE);
        put(out, toSun, shadowMetres);
        put(out, Srgb.linear(sun.colour().rgb()).mul(SUN * (float) sun.strength()), 1f / targets.shadowSize);
        put(out, skyLight.mul(ambient), hazeStart);
        put(out, new Vector3f(GROUND_LIGHT).mul(ambient), hazeRate);
        put(out, Srgb.linear(level.settings().fog().colour().rgb()).mul(SKY * daylight), grid ? 1 : 0);
        put(out, view.positiveX(new Vector3f()).mul(halfHeight * targets.width / targets.height), (float)
                targets.width);
        put(out, view.positiveY(new Vector3f()).mul(halfHeight), (float) targets.height);
        put(out, view.positiveZ(new Vector3f()).negate(), point());
        put(out, zenith.mul(SKY * daylight), (float) seconds);
        // What overhangs an edge that has no border is not dimmed.
        Area playable = level.playable();
        out.putFloat(playable.x() == 0 ? -Float.MAX_VALUE : (float) playable.x())
                .putFloat(playable.z() == 0 ? -Float.MAX_VALUE : (float) playable.z())
                .putFloat(playable.right() == level.size() ? Float.MAX_VALUE : (float) playable.right())
                .putFloat(playable.bottom() == level.size() ? Float.MAX_VALUE : (float) playable.bottom());
        return gfx.create("frame uniforms", Lifetime.FRAME, out.flip());
    }

    /** Pixels in the unit that overlays are measured in, so that they look alike at any resolution. */
    float point() {
        return Math.max(targets.height / 720f, 0.5f);
    }

    private static void put(ByteBuffer out, Vector3fc vector, float last) {
        out.putFloat(vector.x()).putFloat(vector.y()).putFloat(vector.z()).putFloat(last);
    }
}
