package dev.sandtable.render;

import dev.sandtable.gfx.Compute;
import dev.sandtable.gfx.Format;
import dev.sandtable.gfx.Gfx;
import dev.sandtable.gfx.Pass;
import dev.sandtable.gfx.PassDesc;
import dev.sandtable.gfx.PipelineDesc;
import dev.sandtable.gfx.Sampling;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The passes that work on the whole picture once the scene is lit. */
final class Filters {
    private static final Program OCCLUSION = Program.compute("occlusion.comp");
    private static final Program SOFTEN = Program.compute("soften.comp");
    private static final Program DARKEN = Program.of("screen.vert", "darken.frag");
    private static final Program BLOOM = Program.of("screen.vert", "bloom.frag");
    private static final Program DEBUG = Program.of("screen.vert", "debug.frag");
    private static final PipelineDesc.Target LIGHT = new PipelineDesc.Target(Format.RGBA16F, null, 1);

    private static final Sampling LINEAR = Sampling.of(Sampling.Filter.LINEAR, Sampling.Wrap.CLAMP);

    private final Gfx gfx;
    private final Programs programs;
    private final Targets targets;
    private final Gfx.Buffer uniforms;

    Filters(Gfx gfx, Programs programs, Targets targets, Gfx.Buffer uniforms) {
        this.gfx = gfx;
        this.programs = programs;
        this.targets = targets;
        this.uniforms = uniforms;
    }

    /** Darkens creases and the ground round what stands on it. */
    void occlude() {
        if (targets.occlusion.isEmpty()) {
            return;
        }
        gfx.section("Occlusion");
        Gfx.Buffer rough = targets.occlusion.getFirst();
        Gfx.Buffer between = targets.occlusion.getLast();
        int shrink = targets.occlusionShrink();
        int width = Math.ceilDiv(targets.width, shrink);
        int height = Math.ceilDiv(targets.height, shrink);
        float[] size = {(float) width, (float) height};
        List<Gfx.Pipeline> steps = List.of(
                programs.compute(OCCLUSION, shrink == 1 ? 16 : 8, shrink),
                programs.compute(SOFTEN, 0),
                programs.compute(SOFTEN, 1));
        try (Compute compute = gfx.compute()) {
            compute.uniforms(uniforms);
            compute.texture(1, targets.depth, Sampling.EXACT);
            compute.constants(size);
            for (int i = 0; i < steps.size(); i++) {
                compute.storage(Gfx.STORAGE, i == 1 ? rough : between);
                compute.storage(Gfx.STORAGE + 1, i == 1 ? between : rough);
                compute.pipeline(steps.get(i));
                compute.dispatch(Math.ceilDiv(width, 16), Math.ceilDiv(height, 4), 1);
            }
        }
        try (Pass pass = gfx.begin(new PassDesc(PassDesc.Attachment.kept(targets.light), null))) {
            pass.storage(Gfx.STORAGE, rough);
            pass.constants(size);
            pass.pipeline(pipeline(DARKEN, LIGHT, PipelineDesc.Blend.MULTIPLY, shrink));
            pass.draw(3, 0, 1);
        }
    }

    /** Spreads what is very bright, for {@link #finish} to add. Returns false if these targets have no bloom. */
    boolean bloom() {
        List<Gfx.Texture> steps = targets.bloom;
        if (steps.isEmpty()) {
            return false;
        }
        gfx.section("Bloom");
        for (int i = 0; i < steps.size(); i++) {
            run(
                    pipeline(BLOOM, LIGHT, PipelineDesc.Blend.REPLACE, i == 0 ? 1 : 0),
                    i == 0 ? targets.light : steps.get(i - 1),
                    LINEAR,
                    steps.get(i));
        }
        for (int i = steps.size() - 1; i > 0; i--) {
            run(pipeline(BLOOM, LIGHT, PipelineDesc.Blend.ADD, 0), steps.get(i), LINEAR, steps.get(i - 1));
        }
        return true;
    }

    /** Turns the targets' light into their finished world. */
    void finish(boolean transparent, boolean bloomed, @Nullable Shroud shroud) {
        try (Pass pass = gfx.begin(new PassDesc(PassDesc.Attachment.kept(targets.world), null))) {
            if (shroud != null) {
                shroud.bind(pass, targets);
            }
            if (bloomed) {
                pass.texture(2, targets.bloom.getFirst(), LINEAR);
            }
            draw(
                    pass,
                    pipeline(
                            Program.FINISH,
                            Targets.FINISH,
                            PipelineDesc.Blend.REPLACE,
                            transparent ? 1 : 0,
                            bloomed ? 1 : 0,
                            shroud == null ? 0 : 1),
                    targets.light,
                    Sampling.EXACT);
        }
    }

    void finishDebugView(Display.Shading shading) {
        run(
                pipeline(
                        DEBUG,
                        Targets.FINISH,
                        PipelineDesc.Blend.REPLACE,
                        shading == Display.Shading.OVERDRAW ? 1 : 0,
                        shading == Display.Shading.NORMALS ? 1 : 0),
                targets.light,
                Sampling.EXACT,
                targets.world);
    }

    private Gfx.Pipeline pipeline(
            Program program, PipelineDesc.Target target, PipelineDesc.Blend blend, Integer... options) {
        return programs.get(program, target, blend, PipelineDesc.Depth.IGNORE, options);
    }

    private void run(Gfx.Pipeline pipeline, Gfx.Texture from, Sampling sampling, Gfx.Texture to) {
        try (Pass pass = gfx.begin(new PassDesc(PassDesc.Attachment.kept(to), null))) {
            draw(pass, pipeline, from, sampling);
        }
    }

    private void draw(Pass pass, Gfx.Pipeline pipeline, Gfx.Texture from, Sampling sampling) {
        pass.uniforms(uniforms);
        pass.texture(1, from, sampling);
        pass.pipeline(pipeline);
        pass.draw(3, 0, 1);
    }
}
