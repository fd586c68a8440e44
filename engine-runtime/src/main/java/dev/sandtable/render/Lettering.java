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
import org.joml.Vector4f;
import org.jspecify.annotations.Nullable;

/** The text of one frame's overlay, in the standard font. Sizes are in the view's points. */
final class Lettering {
    private static final int STRIDE = 32;
    private static final Program TEXT = Program.of(
            "text.vert",
            "text.frag",
            new PipelineDesc.Stream(
                    STRIDE,
                    true,
                    List.of(
                            new PipelineDesc.Attribute(0, PipelineDesc.Encoding.FLOAT3, 0),
                            new PipelineDesc.Attribute(1, PipelineDesc.Encoding.FLOAT4, 12),
                            new PipelineDesc.Attribute(2, PipelineDesc.Encoding.UNORM8X4, 28))));

    /** Half the height of a capital, in ems. */
    private static final float MIDDLE = 0.36f;

    private static final int LONGEST = 200;

    /** Text smaller than this many pixels to the em cannot be read. */
    private static final float LEAST_SIZE = 9;

    /** Unpacked when the first text is written. */
    private static final class Standard {
        static final Font FONT = Font.standard();
    }

    private final Bytes glyphs = new Bytes();
    private Gfx.@Nullable Texture atlas;

    void write(Sketch.Label label, View view) {
        var clip = new Vector4f((float) label.x(), (float) label.y(), (float) label.z(), 1).mul(view.viewProjection);
        if (clip.w > 0) {
            double above = (label.size() * 0.6 + 6) * view.point() / view.targets.height;
            write(
                    new Sketch.Caption(
                            label.text(),
                            0.5 + 0.5 * clip.x / clip.w,
                            0.5 - 0.5 * clip.y / clip.w - above,
                            label.colour(),
                            label.size()),
                    view);
        }
    }

    void write(Sketch.Caption caption, View view) {
        Font font = Standard.FONT;
        int[] points = caption.text().codePoints().limit(LONGEST).toArray();
        float[] pens = font.pens(points);
        float size = Math.max((float) caption.size() * view.point(), LEAST_SIZE);
        // On whole pixels, text is sharper and does not shimmer as the camera moves.
        float left = (float) Math.rint(caption.x() * view.targets.width - pens[points.length] * size / 2);
        float baseline = (float) Math.rint(caption.y() * view.targets.height + MIDDLE * size);
        for (int i = 0; i < points.length; i++) {
            Font.Glyph glyph = font.glyphOrStandIn(points[i]);
            glyphs.room(STRIDE)
                    .putFloat(left + (pens[i] + glyph.left()) * size)
                    .putFloat(baseline + glyph.top() * size)
                    .putFloat(size / font.atlas().em())
                    .putFloat((float) glyph.x())
                    .putFloat((float) glyph.y())
                    .putFloat((float) glyph.width())
                    .putFloat((float) glyph.height())
                    .putInt(Srgb.bytes(caption.colour(), 255));
        }
    }

    boolean isEmpty() {
        return glyphs.size() == 0;
    }

    /** Draws what has been written, in a pass of its own, and forgets it. */
    void flush(Gfx gfx, Programs programs, Gfx.Buffer uniforms, Gfx.Texture output) {
        if (isEmpty()) {
            return;
        }
        if (atlas == null) {
            Font.Atlas field = Standard.FONT.atlas();
            atlas = gfx.create(
                    TextureDesc.of("font", field.width(), field.height(), Format.R8),
                    List.of(ByteBuffer.wrap(field.distances())));
        }
        int count = glyphs.size() / STRIDE;
        try (Pass pass = gfx.begin(new PassDesc(PassDesc.Attachment.kept(output), null))) {
            pass.uniforms(uniforms);
            pass.texture(1, atlas, Sampling.of(Sampling.Filter.LINEAR, Sampling.Wrap.CLAMP));
            pass.vertices(0, glyphs.upload(gfx, "text", Lifetime.FRAME));
            pass.pipeline(programs.get(TEXT, Targets.FINISH, PipelineDesc.Blend.OVER, PipelineDesc.Depth.IGNORE));
            // Every outline comes before any letter, so that none cuts into its neighbour.
            var constants = new float[Gfx.CONSTANTS];
            for (int filled = 0; filled < 2; filled++) {
                constants[0] = (float) filled;
                constants[1] = (float) Standard.FONT.atlas().spread();
                pass.constants(constants);
                pass.draw(6, 0, count);
            }
        }
    }
}
