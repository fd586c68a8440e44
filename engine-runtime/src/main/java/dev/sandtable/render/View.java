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
import java.util.stream.IntStream;
import org.joml.FrustumIntersection;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.joml.Vector4f;
import org.joml.Vector4fc;
import org.jspecify.annotations.Nullable;

/** The camera and the sun for one frame: what each can see, and the uniforms of {@code frame.glsl}. */
final class View {
    private static final float EXPOSURE = 0.72f;
    private static final float BLOOM = 0.09f;
    private static final int UNIFORM_BYTES = 560;
    private static final int SHADOW_SLOT = 1;
    private static final int LAMP_LISTS_SLOT = 29;
    private static final int LAMPS_SLOT = 30;
    /** Nothing is drawn this many times beyond where the haze hides half, as too little of it would show. */
    private static final float LOST_IN_HAZE = 4;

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
    private @Nullable Cascades fitted;
    private LampGrid.@Nullable Buffers lamps;

    /** {@code seconds} moves water, wind and clouds. */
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
     * Fits the cascades to the part of a box that the camera sees.
     *
     * @param peak the height of the highest thing that may shade it
     */
    void castShadowsOn(Bounds box, float peak) {
        fitted = new Cascades(camera, sunTurn(), targets, box, peak);
        casting.set(fitted.casting);
        cascades.addAll(fitted.all);
    }

    static Vector3f corner(Bounds box, int index) {
        return new Vector3f(
                (index & 1) == 0 ? box.minX() : box.maxX(),
                (index & 2) == 0 ? box.minY() : box.maxY(),
                (index & 4) == 0 ? box.minZ() : box.maxZ());
    }

    /** The six that bound what the camera sees, facing inward. */
    List<Vector4fc> planes() {
        return IntStream.range(0, 6)
                .<Vector4fc>mapToObj(side -> viewProjection.frustumPlane(side, new Vector4f()))
                .toList();
    }

    /** The size of a pixel at a point, in metres. */
    double pixelAt(float x, float y, float z) {
        return Camera.metresPerPixel(eye.distance(x, y, z), targets.height);
    }

    Gfx.Buffer uniforms(Gfx gfx, boolean grid) {
        return uniforms(gfx, viewProjection, grid);
    }

    /** Comes before {@link #upload}. */
    void lightWith(LampGrid.@Nullable Buffers value) {
        lamps = value;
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
        pass.texture(SHADOW_SLOT, targets.shadow, Sampling.SHADOW);
        if (lamps != null) {
            pass.storage(LAMP_LISTS_SLOT, lamps.lists());
            pass.storage(LAMPS_SLOT, lamps.lamps());
        }
    }

    void drawShadows(Gfx gfx, BiConsumer<Pass, Cascade> casters) {
        int side = targets.shadowSize;
        var atlas = PassDesc.Attachment.cleared(targets.shadow);
        boolean whole = targets.cascades == 1;
        try (Pass pass = gfx.begin(new PassDesc(null, whole ? atlas : atlas.undefined()))) {
            for (Cascade cascade : cascades) {
                int left = cascade.index() % 2 * side;
                int top = cascade.index() / 2 * side;
                pass.viewport(left, top, side, side);
                if (!whole) {
                    Cascade.Patch used = cascade.used();
                    pass.clearAndClip(left + used.x(), top + used.y(), used.width(), used.height());
                }
                pass.uniforms(uniforms(gfx, cascade.projection(), false));
                casters.accept(pass, cascade);
            }
        }
    }

    private Gfx.Buffer uniforms(Gfx gfx, Matrix4fc toClip, boolean grid) {
        Cascades shadows = Objects.requireNonNull(fitted);
        var matrices = new float[32];
        toClip.get(matrices);
        shadows.toFirst().get(matrices, 16);
        ByteBuffer out = Bytes.allocate(UNIFORM_BYTES);
        for (float value : matrices) {
            out.putFloat(value);
        }
        Atmosphere air = Atmosphere.of(level.settings());
        LevelSettings.Film film = level.settings().film();
        float halfHeight = (float) Camera.metresPerPixel(1, 2);
        Matrix4f view = camera.view();
        put(out, eye, EXPOSURE * (float) StrictMath.pow(2, film.exposure()));
        put(out, toSun, shadows.end);
        put(out, air.sunLight(), BLOOM * (float) film.bloom());
        put(out, air.skyLight(), hazeStart);
        put(out, air.groundLight(), hazeRate);
        put(out, air.horizon(), grid ? 1 : 0);
        put(out, view.positiveX(new Vector3f()).mul(halfHeight * targets.width / targets.height), (float)
                targets.width);
        put(out, view.positiveY(new Vector3f()).mul(halfHeight), (float) targets.height);
        put(out, view.positiveZ(new Vector3f()).negate(), point());
        put(out, air.zenith(), (float) seconds);
        // What overhangs an edge that has no border is not dimmed.
        Area playable = level.playable();
        out.putFloat(playable.x() == 0 ? -Float.MAX_VALUE : (float) playable.x())
                .putFloat(playable.z() == 0 ? -Float.MAX_VALUE : (float) playable.z())
                .putFloat(playable.right() == level.size() ? Float.MAX_VALUE : (float) playable.right())
                .putFloat(playable.bottom() == level.size() ? Float.MAX_VALUE : (float) playable.bottom());
        put(out, air.glow(), 0);
        out.putFloat(projection.m22()).putFloat(projection.m32());
        out.putFloat(lamps == null ? 0 : (float) LampGrid.COLUMNS / targets.width)
                .putFloat(lamps == null ? 0 : (float) LampGrid.ROWS / targets.height);
        shadows.put(out);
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
