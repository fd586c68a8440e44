package dev.sandtable.render;

import dev.sandtable.core.Lifetime;
import dev.sandtable.gfx.Gfx;
import dev.sandtable.gfx.Pass;
import dev.sandtable.gfx.PassDesc;
import dev.sandtable.gfx.PassDesc.Attachment;
import dev.sandtable.gfx.PipelineDesc.Blend;
import dev.sandtable.gfx.PipelineDesc.Depth;
import dev.sandtable.ground.Footing;
import dev.sandtable.level.Entity;
import dev.sandtable.level.EntityId;
import dev.sandtable.match.MatchView;
import dev.sandtable.render.Instances.Batch;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Everything that stands on the ground: it chooses what the camera and the sun see, and draws that into each pass. */
final class Crowd {
    private static final Program RING = Program.of("ring.vert", "ring.frag");
    private static final Program IMPOSTOR = Program.of("impostor.vert", "impostor.frag");
    private static final Program IMPOSTOR_SHADOW = Program.of("impostor.vert", "impostor_shadow.frag");

    /** With a radius of fewer pixels than this, a model is not drawn, or casts no shadow. */
    private static final float LEAST_PIXELS = 0.5f;

    private static final float LEAST_CASTER_PIXELS = 2;
    /** A draft chooses detail as if its pixels were this much wider. */
    private static final float DRAFT_COARSENESS = 1.4f;

    /** What one viewpoint sees of the level's entities, and of the match's. */
    private record Watcher(Culler placed, Culler playing) {
        List<Culler> both() {
            return List.of(playing, placed);
        }

        List<Batch> batches() {
            return Stream.concat(playing.batches().stream(), placed.batches().stream())
                    .toList();
        }
    }

    /** All that is freed with the level. */
    private record Stage(Cells cells, Armies armies, Watcher camera, Watcher outlines, List<Watcher> cascades) {}

    private final Gfx gfx;
    private final Programs programs;
    private final LookCache<Rig> rigs;
    private final ModelDraws models;
    final Impostors impostors;
    private final Bytes scratch = new Bytes();
    private @Nullable Stage stage;
    private boolean culling = true;
    private List<Batch> puppets = List.of();

    Crowd(Gfx gfx, Programs programs, Textures textures, LookCache<Rig> rigs) {
        this.gfx = gfx;
        this.programs = programs;
        this.rigs = rigs;
        models = new ModelDraws(programs, textures);
        impostors = new Impostors(gfx, programs, models);
    }

    /** Comes before the first update, and again whenever all that had {@link Lifetime#LEVEL} has been freed. */
    void startLevel(Scene scene) {
        stage = new Stage(
                new Cells(gfx, scene.level(), scene.catalog()),
                new Armies(gfx, programs, rigs),
                watcher(),
                watcher(),
                new ArrayList<>());
    }

    private Watcher watcher() {
        return new Watcher(new Culler(gfx, programs), new Culler(gfx, programs));
    }

    private Stage stage() {
        return Objects.requireNonNull(stage);
    }

    void update(Scene scene) {
        stage().cells.update(scene.level(), scene.catalog());
        impostors.update(scene, rigs);
    }

    int uploads() {
        return stage == null ? 0 : stage.cells.uploads();
    }

    /** Off, everything is drawn into every pass at full detail, as a benchmark's baseline. */
    void culling(boolean on) {
        culling = on;
    }

    /** Comes before the passes of a frame. */
    void cull(Scene scene, @Nullable MatchView match, float fraction, View view) {
        Stage now = stage();
        float pixel = pixelAtOneMetre(view) * (view.targets.quality == Quality.DRAFT ? DRAFT_COARSENESS : 1);
        impostors.lookFrom(view, culling ? pixel : 0);
        Herd.Tables placed = upload(now.cells.herd(scene, rigs, impostors));
        Herd.Tables playing = match == null ? null : upload(now.armies.pose(scene, match, fraction, impostors));
        cull(
                now.camera,
                placed,
                playing,
                new Culler.Sight(culling ? view.planes() : List.of(), view.eye, pixel, 0, LEAST_PIXELS));
        for (Cascade cascade : view.cascades) {
            if (cascade.index() == now.cascades.size()) {
                now.cascades.add(watcher());
            }
            cull(
                    now.cascades.get(cascade.index()),
                    placed,
                    playing,
                    new Culler.Sight(
                            culling ? cascade.planes() : List.of(),
                            view.eye,
                            pixel,
                            cascade.texelMetres(),
                            LEAST_CASTER_PIXELS));
        }
        puppets = scene.overlay().puppet() instanceof Puppet puppet
                ? List.of(puppet.batch(gfx, rigs.get(puppet.unit().type()), scene.level()))
                : List.of();
        models.load(batches(now.camera));
    }

    private List<Batch> batches(Watcher watcher) {
        return Stream.concat(watcher.batches().stream(), puppets.stream()).toList();
    }

    private static void cull(
            Watcher watcher, Herd.@Nullable Tables placed, Herd.@Nullable Tables playing, Culler.Sight sight) {
        watcher.placed.cull(placed, sight);
        watcher.playing.cull(playing, sight);
    }

    private Herd.@Nullable Tables upload(Herd herd) {
        return herd.groups().isEmpty() ? null : herd.upload(gfx, scratch);
    }

    private static float pixelAtOneMetre(View view) {
        return (float) Camera.metresPerPixel(1, view.targets.height);
    }

    void shadows(Pass pass, View view, Cascade cascade) {
        Watcher sun = stage().cascades.get(cascade.index());
        models.shadows(pass, batches(sun));
        drawImpostors(
                pass,
                sun,
                view,
                cascade.texelMetres(),
                () -> programs.get(IMPOSTOR_SHADOW, Targets.SHADOW, Blend.KEEP, Depth.WRITE, 0, 1));
    }

    void solid(Pass pass, View view) {
        Quality quality = view.targets.quality;
        models.solid(pass, batches(stage().camera), quality);
        drawImpostors(
                pass,
                stage().camera,
                view,
                0,
                () -> programs.get(
                        IMPOSTOR,
                        quality.target(),
                        Blend.REPLACE,
                        Depth.WRITE,
                        quality.detail(),
                        0,
                        quality.target().samples()));
    }

    private static void drawImpostors(
            Pass pass, Watcher watcher, View view, float shadowTexel, Supplier<Gfx.Pipeline> pipeline) {
        for (Culler culler : watcher.both()) {
            culler.impostors(pass, group -> {
                Impostor impostor = group.impostor();
                if (impostor != null) {
                    pass.pipeline(pipeline.get());
                    impostor.bind(pass, group.idleSeconds(), pixelAtOneMetre(view), shadowTexel);
                }
                return impostor != null;
            });
        }
    }

    void rings(Pass pass, View view) {
        for (Culler culler : stage().camera.both()) {
            culler.rings(pass, group -> {
                if (group.ring() > 0) {
                    pass.pipeline(programs.get(RING, view.targets.quality.target(), Blend.OVER, Depth.TEST));
                    pass.constants(new float[] {group.ring()});
                }
                return group.ring() > 0;
            });
        }
    }

    void blended(Pass pass, View view) {
        models.blended(pass, batches(stage().camera), view.targets.quality);
    }

    /** Clears a {@code DEPTH16} texture, and draws into it the entities and units with these ids as they were last culled. */
    void silhouettes(Scene scene, View view, Set<Long> ids, Gfx.Texture depth) {
        Stage now = stage();
        cull(
                now.outlines,
                upload(now.cells.only(scene, rigs, ids)),
                scene.match() == null ? null : upload(now.armies.only(ids)),
                new Culler.Sight(view.planes(), view.eye, pixelAtOneMetre(view), 0, LEAST_PIXELS));
        Gfx.Buffer uniforms = view.uniforms(gfx, false);
        try (Pass pass = gfx.begin(new PassDesc(null, Attachment.cleared(depth)))) {
            pass.uniforms(uniforms);
            models.shadows(pass, now.outlines.batches());
        }
    }

    /**
     * Two vectors for each row of the match that was last culled. The first is where its feet are, and its health. The second is its
     * model's height, its radius, the bits of its owner's sRGB colour, and 1 if it is alive.
     */
    Gfx.Buffer heads() {
        return stage().armies.heads();
    }

    /** Ends the frame, and counts what the camera last saw at each level of detail, and then as impostors. */
    int[] count() {
        int[] counts = stage().camera.placed.count();
        int[] playing = stage().camera.playing.count();
        Arrays.setAll(counts, i -> counts[i] + playing[i]);
        return counts;
    }

    /** Draws placement previews and phantoms over the output, in a pass of their own. */
    void ghosts(Scene scene, View view) {
        List<Batch> phantoms = phantoms(scene, view);
        if (scene.overlay().ghosts().isEmpty() && phantoms.isEmpty()) {
            return;
        }
        List<Batch> valid = ghosts(scene, true);
        List<Batch> invalid = ghosts(scene, false);
        Targets target = view.targets;
        Gfx.Buffer uniforms = view.uniforms(gfx, false);
        // With a depth of their own, ghosts show even inside what blocks them.
        try (Pass pass =
                gfx.begin(new PassDesc(Attachment.kept(target.output), Attachment.cleared(target.ghostDepth)))) {
            pass.uniforms(uniforms);
            models.ghosts(pass, valid, ModelDraws.Ghostly.VALID);
            models.ghosts(pass, invalid, ModelDraws.Ghostly.INVALID);
            models.ghosts(pass, phantoms, ModelDraws.Ghostly.PHANTOM);
        }
    }

    /** There may be an army of them, so each type is one batch. */
    private List<Batch> phantoms(Scene scene, View view) {
        Map<String, Bytes> byType = new TreeMap<>();
        Footing footing = Footing.of(scene.level(), scene.catalog());
        for (Sketch sketch : scene.overlay().sketches()) {
            if (sketch
                    instanceof
                    Sketch.Phantom(String type, double x, double z, double facing, double scale, int player)) {
                double y = footing.heightOf(Entity.of(new EntityId(0), type, x, z, player));
                if (view.seen.testSphere((float) x, (float) y, (float) z, rigs.get(type).reach * (float) scale)) {
                    Bytes bytes = byType.computeIfAbsent(type, _ -> new Bytes());
                    Instances.place(bytes, x, y, z, facing, scale);
                    Instances.finish(bytes, 0, 0, 0, Instances.owner(scene.level(), player));
                }
            }
        }
        List<Batch> batches = new ArrayList<>();
        byType.forEach((type, bytes) -> {
            int count = bytes.size() / Instances.STRIDE;
            batches.add(new Batch(rigs.get(type), bytes.upload(gfx, "phantoms", Lifetime.FRAME), 0, count, 0, 0));
        });
        models.load(batches);
        return batches;
    }

    private List<Batch> ghosts(Scene scene, boolean valid) {
        Footing footing = Footing.of(scene.level(), scene.catalog());
        var bytes = new Bytes();
        List<Batch> batches = new ArrayList<>();
        for (Overlay.Ghost ghost : scene.overlay().ghosts()) {
            if (ghost.valid() == valid) {
                Entity placed = Entity.of(new EntityId(0), ghost.type(), ghost.x(), ghost.z(), ghost.player())
                        .turnedTo(ghost.facing())
                        .scaledTo(ghost.scale())
                        .liftedTo(ghost.lift());
                Instances.place(bytes, ghost.x(), footing.heightOf(placed), ghost.z(), ghost.facing(), ghost.scale());
                Instances.finish(bytes, 0, 0, 0, Instances.owner(scene.level(), ghost.player()));
                batches.add(new Batch(rigs.get(ghost.type()), bytes.upload(gfx, "ghost", Lifetime.FRAME), 0, 1, 0, 0));
            }
        }
        models.load(batches);
        return batches;
    }
}
