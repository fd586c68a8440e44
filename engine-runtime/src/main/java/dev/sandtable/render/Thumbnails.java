package dev.sandtable.render;

import dev.sandtable.asset.Assets;
import dev.sandtable.asset.Bounds;
import dev.sandtable.catalog.Look;
import dev.sandtable.core.Lifetime;
import dev.sandtable.core.schema.Colour;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.gfx.Gfx;
import dev.sandtable.gfx.Pass;
import dev.sandtable.gfx.PassDesc;
import dev.sandtable.gfx.PassDesc.Attachment;
import dev.sandtable.gfx.Sampling;
import dev.sandtable.level.LevelSettings;
import dev.sandtable.render.Instances.Batch;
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
    private static final LevelSettings.Sun SUN =
            new LevelSettings.Sun(205, 45, new Colour(0xfff8ec), 1.1, Fields.EMPTY);

    private final Gfx gfx;
    private final Programs programs;
    private final Textures textures;
    private final ModelDraws models;
    private @Nullable Targets targets;

    Thumbnails(Gfx gfx, Programs programs) {
        this.gfx = gfx;
        this.programs = programs;
        textures = new Textures(gfx, LARGEST_TEXTURE);
        models = new ModelDraws(programs, textures);
    }

    Picture draw(Look look, Assets assets, int side) {
        textures.update(assets);
        if (textures.count() > MOST_TEXTURES) {
            textures.dropIf(_ -> true);
        }
        Targets target = Targets.fitting(targets, gfx, side, side, Quality.FULL);
        targets = target;
        Figure figure = Figure.of(look, false, assets);
        var rig = new Rig(gfx, figure);
        try {
            var instance = new Bytes();
            Instances.place(instance, 0, 0, 0, 0, 1);
            Instances.finish(instance, 0, 0, 0, 0);
            List<Batch> batches =
                    List.of(new Batch(rig, instance.upload(gfx, "thumbnail", Lifetime.FRAME), 0, 1, 0, 0));
            models.load(batches);
            var view = new View(framing(figure, rig.bounds), SUN, target);
            view.castShadowsOn(rig.bounds);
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
        } finally {
            rig.free(gfx);
        }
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
