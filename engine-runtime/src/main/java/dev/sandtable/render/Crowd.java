package dev.sandtable.render;

import dev.sandtable.core.Lifetime;
import dev.sandtable.gfx.Gfx;
import dev.sandtable.gfx.Pass;
import dev.sandtable.gfx.PassDesc;
import dev.sandtable.gfx.PassDesc.Attachment;
import dev.sandtable.ground.Footing;
import dev.sandtable.level.Entity;
import dev.sandtable.level.EntityId;
import dev.sandtable.match.MatchView;
import dev.sandtable.render.Instances.Batch;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Everything that stands on the ground: it chooses what the camera and the sun see, and draws that into each pass. */
final class Crowd {
    private final Gfx gfx;
    private final LookCache<Rig> rigs;
    private final ModelDraws models;
    private final Armies armies;
    private @Nullable Cells cells;
    private List<Batch> seen = List.of();
    private List<Batch> casting = List.of();

    Crowd(Gfx gfx, Programs programs, Textures textures, LookCache<Rig> rigs) {
        this.gfx = gfx;
        this.rigs = rigs;
        models = new ModelDraws(programs, textures);
        armies = new Armies(gfx);
    }

    /** Comes before the first update, and again whenever all that had {@link Lifetime#LEVEL} has been freed. */
    void startLevel(Scene scene) {
        cells = new Cells(gfx, scene.level(), scene.catalog());
    }

    void update(Scene scene) {
        Objects.requireNonNull(cells).update(scene.level(), scene.catalog());
    }

    int uploads() {
        return cells == null ? 0 : cells.uploads();
    }

    /** Comes before the passes of a frame. */
    void cull(Scene scene, @Nullable MatchView match, float fraction, View view) {
        Cells placed = Objects.requireNonNull(cells);
        seen = new ArrayList<>();
        if (match != null) {
            armies.collect(scene, match, fraction, rigs, view, seen);
        }
        casting = new ArrayList<>(seen);
        placed.collect(scene, rigs, view, false, seen);
        placed.collect(scene, rigs, view, true, casting);
        models.load(seen);
        models.load(casting);
    }

    void shadows(Pass pass, View view, Cascade cascade) {
        models.shadows(pass, casting);
    }

    void solid(Pass pass, View view) {
        models.solid(pass, seen, view.targets.quality);
    }

    void rings(Pass pass, View view) {
        models.rings(pass, seen, view.targets.quality);
    }

    void blended(Pass pass, View view) {
        models.blended(pass, seen, view.targets.quality);
    }

    /** Draws placement previews over the output, in a pass of their own. */
    void ghosts(Scene scene, View view) {
        if (scene.overlay().ghosts().isEmpty()) {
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
            models.ghosts(pass, valid, true);
            models.ghosts(pass, invalid, false);
        }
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
