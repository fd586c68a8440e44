package dev.sandtable.render;

import dev.sandtable.asset.AssetKey;
import dev.sandtable.asset.Assets;
import dev.sandtable.asset.Bounds;
import dev.sandtable.asset.Usage;
import dev.sandtable.catalog.Look;
import dev.sandtable.core.Lifetime;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Schema;
import dev.sandtable.gfx.Gfx;
import dev.sandtable.gfx.Pass;
import dev.sandtable.gfx.PassDesc;
import dev.sandtable.gfx.PassDesc.Attachment;
import dev.sandtable.gfx.Sampling;
import dev.sandtable.level.Level;
import dev.sandtable.level.Terrain;
import dev.sandtable.render.Instances.Batch;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.joml.Matrix4f;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** Draws looks one at a time. It keeps only a few small textures, so browsing a large project costs no memory. */
final class Thumbnails {
    private static final int LARGEST_TEXTURE = 512;
    private static final int MOST_TEXTURES = 16;
    private static final Level STAGE = stage();

    private final Gfx gfx;
    private final Programs programs;
    private final Textures textures;
    private final ModelDraws models;
    private @Nullable Targets targets;
    private @Nullable Rig studied;
    private Object studiedVersion = "";
    private @Nullable Rig person;

    Thumbnails(Gfx gfx, Programs programs) {
        this.gfx = gfx;
        this.programs = programs;
        textures = new Textures(gfx, LARGEST_TEXTURE);
        models = new ModelDraws(programs, textures);
    }

    private static Level stage() {
        Level level = Level.flat(Terrain.MIN_SIZE, "");
        Fields sun = Fields.of("bearing", 205)
                .with("elevation", 45)
                .with("colour", "#fff8ec")
                .with("strength", 1.1);
        return level.withSettings(level.settings().with("sun", sun));
    }

    Picture draw(Look look, Assets assets, int side) {
        Figure figure = Figure.of(look, false, assets);
        var rig = new Rig(gfx, figure);
        try {
            return draw(List.of(standing(rig, 0, 0)), rig.bounds, framing(figure, rig.bounds), assets, side);
        } finally {
            rig.free(gfx);
        }
    }

    /** Keeps the model on the GPU, since the next study is nearly always of the same one. */
    Picture draw(Study study, Assets assets, int side) {
        Object wanted = List.of(study.clip(), assets.hash(new AssetKey(study.model(), Usage.MODEL)));
        if (studied == null || !wanted.equals(studiedVersion)) {
            if (studied != null) {
                studied.free(gfx);
            }
            studied = rigOf(
                    Fields.of("model", study.model().text()).with("clips", Fields.of("idle", study.clip())), assets);
            studiedVersion = wanted;
        }
        if (person == null) {
            person = rigOf(
                    Fields.of(
                            "placeholder",
                            Fields.of("shape", "capsule").with("width", 0.55).with("height", Study.PERSON_METRES)),
                    assets);
        }
        Bounds box = studied.bounds;
        var batches = new ArrayList<>(
                List.of(standing(studied, 0, studied.poses == null ? 0 : studied.poses.idle.looped(study.seconds()))));
        if (study.withPerson()) {
            float x = box.maxX() + 0.6f;
            batches.add(standing(person, x, 0));
            box = box.union(new Bounds(x, 0, -0.3f, x + 0.3f, (float) Study.PERSON_METRES, 0.3f));
        }
        Vector3f centre = View.corner(box, 0).lerp(View.corner(box, 7), 0.5f);
        double distance = 0.9
                * centre.distance(View.corner(box, 7))
                / Math.sin(Math.toRadians(Camera.FIELD_OF_VIEW / 2))
                / study.zoom();
        return draw(
                batches,
                box,
                new Camera(centre.x, centre.y, centre.z, study.yaw(), study.pitch(), distance),
                assets,
                side);
    }

    private Picture draw(List<Batch> batches, Bounds box, Camera camera, Assets assets, int side) {
        textures.update(assets);
        if (textures.count() > MOST_TEXTURES) {
            textures.dropIf(_ -> true);
        }
        Targets target = Targets.fitting(targets, gfx, side, side, Quality.FULL);
        targets = target;
        models.load(batches);
        var view = new View(camera, STAGE, 0, target);
        view.castShadowsOn(box, box.maxY());
        Gfx.Buffer sunUniforms = view.sunUniforms(gfx);
        Gfx.Buffer uniforms = view.uniforms(gfx, false);
        try (Pass pass = gfx.begin(new PassDesc(null, Attachment.cleared(target.shadow)))) {
            pass.uniforms(sunUniforms);
            models.shadows(pass, batches);
        }
        try (Pass pass = gfx.begin(target.scenePass)) {
            pass.uniforms(uniforms);
            pass.texture(Renderer.SHADOW_SLOT, target.shadow, Sampling.SHADOW);
            models.solid(pass, batches, Quality.FULL);
            models.blended(pass, batches, Quality.FULL);
        }
        Renderer.finish(gfx, programs, target, uniforms, true);
        return Picture.read(gfx, target.world, side, side);
    }

    private Rig rigOf(Fields look, Assets assets) {
        return new Rig(gfx, Figure.of(Schema.of(Look.class).bind(look), false, assets));
    }

    private Batch standing(Rig rig, double x, int poseRow) {
        var instance = new Bytes();
        Instances.place(instance, x, 0, 0, 0, 1);
        Instances.finish(instance, poseRow, 0, 0, 0);
        return new Batch(rig, instance.upload(gfx, "thumbnail", Lifetime.FRAME), 0, 1, 0, 0);
    }

    /** From the front and a little to one side, as near as leaves every vertex in the picture. */
    private static Camera framing(Figure figure, Bounds box) {
        var camera = new Camera(0, 0, 0, 30, 24, 0);
        Matrix4f view = camera.view();
        float slope = (float) Camera.metresPerPixel(1, 2) * 0.92f;
        // Where the four sides of the frustum must lie: an eye at (x, y, z) needs x + slope * z >= most.x, and so on.
        var most = new Vector2f(-Float.MAX_VALUE);
        var least = new Vector2f(Float.MAX_VALUE);
        Consumer<Vector3f> include = point -> {
            point.mulPosition(view);
            most.max(new Vector2f(point.x + slope * point.z, point.y + slope * point.z));
            least.min(new Vector2f(point.x - slope * point.z, point.y - slope * point.z));
        };
        figure.standing(include);
        Vector3f centre = View.corner(box, 0).lerp(View.corner(box, 7), 0.5f);
        include.accept(centre);
        float eyeZ = Math.max(most.x - least.x, most.y - least.y) / (2 * slope);
        var target =
                new Vector3f((most.x + least.x) / 2, (most.y + least.y) / 2, centre.z).mulPosition(view.invertAffine());
        return camera.lookingAt(target.x, target.y, target.z).withDistance(Math.max(eyeZ - centre.z, 1e-3));
    }
}
