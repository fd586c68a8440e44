package dev.sandtable.render;

import dev.sandtable.asset.Assets;
import dev.sandtable.asset.Bounds;
import dev.sandtable.catalog.Decal;
import dev.sandtable.catalog.EffectType;
import dev.sandtable.catalog.Particles;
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

    Picture draw(Rehearsal rehearsal, Assets assets, int width, int height) {
        EffectType effect = rehearsal.effect();
        programs.update(assets);
        textures.update(assets);
        textures.dropIf(key -> EffectDraws.textureKeys(effect).noneMatch(key::equals));
        Targets target = Targets.fitting(targets, gfx, width, height, Quality.FULL);
        targets = target;

        var sources = new Sources(effect);
        var source = new Sources.Source();
        source.once = rehearsal.once();
        double period = Math.max(effect.seconds(), 1) + PAUSE_SECONDS;
        source.seconds =
                (float) (source.once ? rehearsal.seconds() % period : rehearsal.seconds() + Emissions.HEAD_START);
        source.seed = source.once ? (int) (rehearsal.seconds() / period) : 0;
        source.place.y = source.once ? Flight.CHEST : 0;

        var view = new View(camera(rehearsal, source.place.y), LEVEL, 0, target);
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
        return Picture.read(gfx, target.world, width, height);
    }

    /** Frames the decals, and a typical particle of each emitter over the part of its life in which it shows most. */
    private static Camera camera(Rehearsal rehearsal, double sourceHeight) {
        double side = 0.4;
        double top = 0;
        for (Decal decal : rehearsal.effect().decals()) {
            side = Math.max(side, 0.6 * Math.max(decal.width(), decal.depth()));
        }
        for (Particles emitter : rehearsal.effect().emitters()) {
            Particles.Motion motion = emitter.motion();
            double age = 0.45 * emitter.lifetime() * (1 - 0.4 * emitter.variety());
            double coast = Math.min(age, 1 / Math.max(motion.drag(), 1e-3));
            double way = motion.speed() * (1 - emitter.variety() / 2) * coast;
            double stray = Math.sin(Math.toRadians(Math.min(motion.spread(), 90)) / 2);
            boolean outwards = emitter.source().shape() == Particles.Volume.RING;
            double half = (emitter.life().size() + emitter.life().endSize()) / 4;
            side = Math.max(side, emitter.source().radius() + way * (outwards ? 1 : stray) + half);
            double climb = Math.max(0, way * (outwards ? stray : 1) - motion.gravity() * age * coast / 2);
            top = Math.max(top, sourceHeight + emitter.source().height() + climb + half);
        }
        double radius = Math.max(side, 0.7 * top);
        double distance = radius / Math.tan(Math.toRadians(Camera.FIELD_OF_VIEW / 2)) / rehearsal.zoom();
        // Zooming in closes on the source.
        double aim = sourceHeight + (0.45 * top - sourceHeight) / Math.max(rehearsal.zoom(), 1);
        return new Camera(0, top == 0 ? 0 : aim, 0, rehearsal.yaw(), rehearsal.pitch(), distance);
    }
}
