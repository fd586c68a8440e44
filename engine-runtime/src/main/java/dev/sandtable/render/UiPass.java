package dev.sandtable.render;

import dev.sandtable.asset.Font;
import dev.sandtable.core.Lifetime;
import dev.sandtable.gfx.Format;
import dev.sandtable.gfx.Gfx;
import dev.sandtable.gfx.Pass;
import dev.sandtable.gfx.PassDesc;
import dev.sandtable.gfx.PipelineDesc;
import dev.sandtable.gfx.Sampling;
import dev.sandtable.gfx.TextureDesc;
import java.nio.ByteBuffer;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Draws a {@link Drawing} over a finished picture, at the output's full size even when the world is a smaller draft. */
final class UiPass {
    private static final int STRIDE = Drawing.WORDS * Integer.BYTES;
    private static final Program QUADS = Program.of(
            "ui.vert",
            "ui.frag",
            new PipelineDesc.Stream(
                    STRIDE,
                    true,
                    List.of(
                            new PipelineDesc.Attribute(0, PipelineDesc.Encoding.FLOAT4, 0),
                            new PipelineDesc.Attribute(1, PipelineDesc.Encoding.FLOAT4, 16),
                            new PipelineDesc.Attribute(2, PipelineDesc.Encoding.FLOAT4, 32),
                            new PipelineDesc.Attribute(3, PipelineDesc.Encoding.UNORM8X4, 48),
                            new PipelineDesc.Attribute(4, PipelineDesc.Encoding.UNORM8X4, 52))));
    private static final Program STRETCH = Program.of("screen.vert", "stretch.frag");
    private static final Sampling SAMPLING = Sampling.of(Sampling.Filter.LINEAR, Sampling.Wrap.CLAMP);

    private record Output(int width, int height, Gfx.Texture texture) {}

    private record Atlas(Font font, Gfx.Texture texture) {}

    private final Gfx gfx;
    private final Programs programs;
    final UiImages images;
    private @Nullable Output output;
    private @Nullable Atlas atlas;

    UiPass(Gfx gfx, Programs programs, UiImages images) {
        this.gfx = gfx;
        this.programs = programs;
        this.images = images;
    }

    /** The images must be loaded. {@code stretched} says that the world is smaller than the size given. No world is black. */
    Gfx.Texture draw(Drawing drawing, Gfx.@Nullable Texture world, boolean stretched, int width, int height) {
        gfx.section("Screen");
        Gfx.Texture target = output(width, height);
        Gfx.Texture glyphs = atlas(drawing.font());
        if (world != null && !stretched) {
            gfx.copy(world, target);
        }
        try (Pass pass = gfx.begin(new PassDesc(
                world == null ? PassDesc.Attachment.cleared(target) : PassDesc.Attachment.kept(target), null))) {
            var constants = new float[Gfx.CONSTANTS];
            if (world != null && stretched) {
                constants[0] = 1f / width;
                constants[1] = 1f / height;
                pass.pipeline(
                        programs.get(STRETCH, Targets.FINISH, PipelineDesc.Blend.REPLACE, PipelineDesc.Depth.IGNORE));
                pass.texture(1, world, SAMPLING);
                pass.constants(constants);
                pass.draw(3, 0, 1);
            }
            constants[0] = 2f / drawing.width();
            constants[1] = 2f / drawing.height();
            pass.vertices(0, gfx.create("screen", Lifetime.FRAME, Bytes.of(drawing.quads())));
            int first = 0;
            for (Drawing.Run run : drawing.runs()) {
                // A software driver pays for every sampler that a shader names, so each run has only the one that it
                // needs.
                Drawing.Image image = run.image();
                Gfx.Texture texture = image == null ? glyphs : images.get(image);
                if (texture != null) {
                    pass.pipeline(programs.get(
                            QUADS,
                            Targets.FINISH,
                            PipelineDesc.Blend.OVER,
                            PipelineDesc.Depth.IGNORE,
                            image == null ? 0 : 1));
                    pass.texture(1, texture, SAMPLING);
                    pass.constants(constants);
                    pass.draw(6, first, run.end() - first);
                }
                first = run.end();
            }
        }
        return target;
    }

    private Gfx.Texture output(int width, int height) {
        if (output == null || output.width != width || output.height != height) {
            if (output != null) {
                gfx.destroy(output.texture);
            }
            output = new Output(
                    width, height, gfx.create(TextureDesc.of("screen", width, height, Format.BGRA8), List.of()));
        }
        return output.texture;
    }

    @SuppressWarnings("ReferenceEquality")
    private Gfx.Texture atlas(Font font) {
        if (atlas == null || atlas.font != font) {
            if (atlas != null) {
                gfx.destroy(atlas.texture);
            }
            Font.Atlas field = font.atlas();
            atlas = new Atlas(
                    font,
                    gfx.create(
                            TextureDesc.of("screen font", field.width(), field.height(), Format.R8),
                            List.of(ByteBuffer.wrap(field.distances()))));
        }
        return atlas.texture;
    }
}
