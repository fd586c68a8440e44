package dev.sandtable.render;

import dev.sandtable.gfx.Format;
import dev.sandtable.gfx.Gfx;
import dev.sandtable.gfx.PassDesc;
import dev.sandtable.gfx.PassDesc.Attachment;
import dev.sandtable.match.MatchView;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Draws what the editor and the game lay over a finished world. */
final class Overlays {
    private final Gfx gfx;
    private final Programs programs;
    private final LookCache<Rig> rigs;
    private final Crowd crowd;
    private final Tints tints;
    private final Scratch silhouettes;
    private final Strokes strokes = new Strokes();
    private final Zones zones = new Zones();
    private final Lettering lettering = new Lettering();
    private final NameTags nameTags = new NameTags();

    Overlays(Gfx gfx, Programs programs, LookCache<Rig> rigs, Crowd crowd) {
        this.gfx = gfx;
        this.programs = programs;
        this.rigs = rigs;
        this.crowd = crowd;
        tints = new Tints(gfx, programs);
        silhouettes = new Scratch(gfx, "silhouettes", Format.DEPTH16);
    }

    /** Returns the picture to show. {@code tiles} are the chunks in view. */
    Gfx.Texture draw(Scene scene, @Nullable MatchView match, float fraction, View view, List<Tile> tiles) {
        Targets target = view.targets;
        tints.load(scene.overlay().tint(), tiles);
        var marks = new Marks(scene, view, rigs, strokes, zones, lettering);
        marks.sketch(match, fraction, tiles);
        int units = match == null ? 0 : match.units.count;
        if (scene.overlay().names()) {
            nameTags.of(scene, view, rigs).forEach(label -> lettering.write(label, view));
        }
        if (units == 0
                && marks.selection.isEmpty()
                && marks.hover.isEmpty()
                && strokes.isEmpty()
                && zones.isEmpty()
                && lettering.isEmpty()
                && tints.isEmpty()
                && scene.overlay().sketches().isEmpty()
                && scene.overlay().ghosts().isEmpty()) {
            return target.world;
        }
        Gfx.Buffer uniforms = view.uniforms(gfx, false);
        gfx.copy(target.world, target.output);
        tints.draw(view, uniforms);
        zones.flush(gfx, programs, uniforms, view);
        crowd.ghosts(scene, view);
        strokes.flush(
                gfx, programs, uniforms, new PassDesc(Attachment.kept(target.output), Attachment.kept(target.depth)));
        marks.hover.draw(gfx, programs, scene, view, crowd, silhouettes);
        marks.selection.draw(gfx, programs, scene, view, crowd, silhouettes);
        if (units > 0) {
            HealthBars.draw(gfx, programs, view, crowd.heads(), units, marks.noticed);
        }
        lettering.flush(gfx, programs, uniforms, target.output);
        return target.output;
    }
}
