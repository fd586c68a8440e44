package dev.sandtable.render;

import dev.sandtable.asset.AssetKey;
import dev.sandtable.asset.Assets;
import dev.sandtable.asset.Bounds;
import dev.sandtable.catalog.Look;
import dev.sandtable.catalog.Role;
import dev.sandtable.core.Lifetime;
import dev.sandtable.core.schema.Colour;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Schema;
import dev.sandtable.gfx.Gfx;
import dev.sandtable.gfx.Pass;
import dev.sandtable.level.Level;
import dev.sandtable.level.Terrain;
import dev.sandtable.render.Instances.Batch;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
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
    private List<AssetKey> studiedTextures = List.of();
    private @Nullable Rig person;
    private @Nullable Rig ground;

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

    /** {@code unit} gives a placeholder a face. */
    Picture draw(Look look, boolean unit, @Nullable Colour owner, Assets assets, int side) {
        Figure figure = Figure.of(look, unit, assets);
        var rig = new Rig(gfx, figure);
        try {
            return draw(
                    List.of(placed(rig, new Vector3f(), 1, 0, owner == null ? 0 : Srgb.bytes(owner.rgb(), 255))),
                    rig.bounds,
                    framing(figure, rig.bounds),
                    0,
                    assets,
                    side);
        } finally {
            rig.free(gfx);
        }
    }

    /** Keeps the model on the GPU, since the next study is nearly always of the same one. */
    Picture draw(Study study, Assets assets, int side) {
        Object wanted = versionOf(study, assets);
        if (studied == null || !wanted.equals(studiedVersion)) {
            if (studied != null) {
                studied.free(gfx);
            }
            Figure figure = Figure.of(study.look(), study.stage(), false, assets);
            studied = new Rig(gfx, figure);
            studiedTextures = figure.teamTextures().toList();
            studiedVersion = versionOf(study, assets);
        }
        if (person == null) {
            person = rigOf(
                    Fields.of(
                            "placeholder",
                            Fields.of("shape", "capsule").with("width", 0.55).with("height", Study.PERSON_METRES)),
                    assets);
        }
        Bounds box = studied.bounds;
        Poses poses = studied.poses;
        List<Poses.Span> deaths =
                poses == null || study.stage() != Look.Stage.CORPSE ? List.of() : poses.spans(Role.DEATH);
        int row = !deaths.isEmpty() ? deaths.getFirst().at(1) : poses == null ? 0 : poses.idle.looped(study.seconds());
        int owner = study.owner() == null ? 0 : Srgb.bytes(study.owner().rgb(), 255);
        var batches = new ArrayList<>(List.of(placed(studied, new Vector3f(0, -study.sunk(box), 0), 1, row, owner)));
        if (study.sunk(box) > 0) {
            if (ground == null) {
                ground = rigOf(
                        Fields.of("placeholder", Fields.of("colour", "#6b5d48").with("height", 0.4)), assets);
            }
            float width = 1.1f * Math.max(box.height(), Math.max(box.width(), box.depth()));
            batches.add(placed(
                    ground,
                    new Vector3f(box.minX() + box.width() / 2, -0.4f * width, box.minZ() + box.depth() / 2),
                    width,
                    0,
                    0));
        }
        if (study.withPerson()) {
            float x = box.maxX() + 0.6f;
            batches.add(placed(person, new Vector3f(x, 0, 0), 1, 0, 0));
            box = box.union(new Bounds(x, 0, -0.3f, x + 0.3f, (float) Study.PERSON_METRES, 0.3f));
        }
        return draw(batches, box, study.orbit().round(box), study.seconds(), assets, side);
    }

    private Object versionOf(Study study, Assets assets) {
        return List.of(
                study.look(),
                study.stage(),
                Stream.concat(Figure.keysOf(study.look()), studiedTextures.stream())
                        .map(assets::hash)
                        .toList());
    }

    private Picture draw(List<Batch> batches, Bounds box, Camera camera, double seconds, Assets assets, int side) {
        textures.update(assets);
        if (textures.count() > MOST_TEXTURES) {
            textures.dropIf(_ -> true);
        }
        Targets target = Targets.fitting(targets, gfx, side, side, Quality.FULL);
        targets = target;
        models.load(batches);
        var view = new View(camera, STAGE, seconds, target);
        view.castShadowsOn(box, box.maxY());
        view.upload(gfx, false);
        view.drawShadows(gfx, (pass, _) -> models.shadows(pass, batches));
        try (Pass pass = gfx.begin(target.scenePass)) {
            view.bind(pass);
            models.solid(pass, batches, Quality.FULL);
            models.blended(pass, batches, Quality.FULL);
        }
        Renderer.finish(gfx, programs, target, view.uniforms(), true);
        return Picture.read(gfx, target.world, side, side);
    }

    private Rig rigOf(Fields look, Assets assets) {
        return new Rig(gfx, Figure.of(Schema.of(Look.class).bind(look), false, assets));
    }

    private Batch placed(Rig rig, Vector3f at, float scale, int poseRow, int owner) {
        var instance = new Bytes();
        Instances.place(instance, at.x, at.y, at.z, 0, scale);
        Instances.finish(instance, poseRow, 0, 0, owner);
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
