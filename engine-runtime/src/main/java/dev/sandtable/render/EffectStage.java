package dev.sandtable.render;

import dev.sandtable.asset.Assets;
import dev.sandtable.asset.Bounds;
import dev.sandtable.catalog.EffectType;
import dev.sandtable.gfx.Format;
import dev.sandtable.gfx.Gfx;
import dev.sandtable.gfx.Pass;
import dev.sandtable.gfx.PassDesc;
import dev.sandtable.gfx.PipelineDesc;
import dev.sandtable.level.Level;
import dev.sandtable.level.Terrain;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Draws rehearsals, with targets and textures of its own so that the level's picture is left alone. */
final class EffectStage {
    private static final Program FLOOR = Program.of("screen.vert", "stage.frag");
    private static final PipelineDesc.Target TARGET = new PipelineDesc.Target(Format.RGBA16F, Format.DEPTH32, 1);
    private static final Level LEVEL = Level.flat(Terrain.MIN_SIZE, "");
    private static final double PAUSE_SECONDS = 0.6;

    private final Gfx gfx;
    private final Programs programs;
    private final Textures textures;
    private final EffectDraws draws;
    private @Nullable Targets targets;

    EffectStage(Gfx gfx, Programs programs) {
        this.gfx = gfx;
        this.programs = programs;
        textures = new Textures(gfx, 1024);
        draws = new EffectDraws(gfx, programs, textures);
    }

    Picture draw(Rehearsal rehearsal, Assets assets, int side) {
        EffectType effect = rehearsal.effect();
        programs.update(assets);
        textures.update(assets);
        textures.dropIf(key -> EffectDraws.textureKeys(effect).noneMatch(key::equals));
        Targets target = Targets.fitting(targets, gfx, side, side, Quality.FULL);
        targets = target;

        var sources = new Sources(effect);
        var source = new Sources.Source();
        source.once = rehearsal.once();
        double period = Math.max(effect.seconds(), 1) + PAUSE_SECONDS;
        source.seconds =
                (float) (source.once ? rehearsal.seconds() % period : rehearsal.seconds() + Emissions.HEAD_START);
        source.seed = source.once ? (int) (rehearsal.seconds() / period) : 0;
        source.place.y = source.once ? Flight.CHEST : 0;

        double radius = Math.max(0.55 * sources.reach, 0.5);
        double height = effect.emitters().isEmpty() ? 0 : source.once ? Flight.CHEST : 0.7 * radius;
        double distance = radius / Math.tan(Math.toRadians(Camera.FIELD_OF_VIEW / 2)) / rehearsal.zoom();
        var view = new View(new Camera(0, height, 0, rehearsal.yaw(), rehearsal.pitch(), distance), LEVEL, 0, target);
        view.castShadowsOn(new Bounds(-1, 0, -1, 1, 1, 1), 1);
        view.upload(gfx, false);
        try (Pass pass = gfx.begin(
                new PassDesc(PassDesc.Attachment.cleared(target.light), PassDesc.Attachment.cleared(target.depth)))) {
            pass.uniforms(view.uniforms());
            pass.pipeline(programs.get(FLOOR, TARGET, PipelineDesc.Blend.REPLACE, PipelineDesc.Depth.WRITE));
            pass.draw(3, 0, 1);
        }
        sources.add(source, view);
        draws.draw(List.of(sources), new Bytes(), view);
        Renderer.finish(gfx, programs, target, view.uniforms(), false);
        return Picture.read(gfx, target.world, side, side);
    }
}
