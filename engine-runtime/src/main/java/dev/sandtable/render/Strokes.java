package dev.sandtable.render;

import dev.sandtable.core.Lifetime;
import dev.sandtable.gfx.Gfx;
import dev.sandtable.gfx.Pass;
import dev.sandtable.gfx.PassDesc;
import dev.sandtable.gfx.PipelineDesc;
import dev.sandtable.gfx.PipelineDesc.Attribute;
import dev.sandtable.gfx.PipelineDesc.Blend;
import dev.sandtable.gfx.PipelineDesc.Depth;
import dev.sandtable.gfx.PipelineDesc.Encoding;
import java.util.List;

/** The lines that overlays are made of, gathered for one frame. Widths are in the view's points. */
final class Strokes {
    private static final int STRIDE = 44;
    static final PipelineDesc.Stream STREAM = new PipelineDesc.Stream(
            STRIDE,
            true,
            List.of(
                    new Attribute(0, Encoding.FLOAT4, 0),
                    new Attribute(1, Encoding.FLOAT4, 16),
                    new Attribute(2, Encoding.FLOAT2, 32),
                    new Attribute(3, Encoding.UNORM8X4, 40)));

    private static final float IN_WORLD = 0;
    private static final float ON_TOP = 1;
    private static final float IN_CLIP_SPACE = 2;
    /** How strongly a line shows through what hides it. */
    private static final float HIDDEN_OPACITY = 0.22f;

    private final Bytes inWorld = new Bytes();
    private final Bytes onTop = new Bytes();
    private final float[] constants = new float[Gfx.CONSTANTS];
    private float width;
    private int colour;

    /** Sets how the next strokes look. */
    Strokes pen(double points, int rgb, double opacity) {
        width = (float) points;
        colour = Srgb.bytes(rgb, (int) (Math.clamp(opacity, 0, 1) * 255));
        return this;
    }

    void line(double x0, double y0, double z0, double x1, double y1, double z1) {
        end(inWorld, x0, y0, z0, 0);
        end(inWorld, x1, y1, z1, 0);
        style(inWorld, IN_WORLD);
    }

    /** A line that nothing hides. */
    void rod(double x0, double y0, double z0, double x1, double y1, double z1) {
        end(onTop, x0, y0, z0, 0);
        end(onTop, x1, y1, z1, 0);
        style(onTop, ON_TOP);
    }

    /** A level bar at a point of the world, between two distances to its right on screen. */
    void bar(double x, double y, double z, double from, double to) {
        end(onTop, x, y, z, from);
        end(onTop, x, y, z, to);
        style(onTop, ON_TOP);
    }

    /** In fractions of the picture, from its top left. */
    void onScreen(double x0, double y0, double x1, double y1) {
        end(onTop, x0 * 2 - 1, 1 - y0 * 2, 0, 0);
        end(onTop, x1 * 2 - 1, 1 - y1 * 2, 0, 0);
        style(onTop, IN_CLIP_SPACE);
    }

    private static void end(Bytes out, double x, double y, double z, double shift) {
        out.room(16).putFloat((float) x).putFloat((float) y).putFloat((float) z).putFloat((float) shift);
    }

    private void style(Bytes out, float space) {
        out.room(12).putFloat(width).putFloat(space).putInt(colour);
    }

    boolean isEmpty() {
        return inWorld.size() + onTop.size() == 0;
    }

    /** Draws what has been gathered, in a pass of its own, and forgets it. */
    void flush(Gfx gfx, Programs programs, Gfx.Buffer uniforms, PassDesc target) {
        int worldCount = inWorld.size() / STRIDE;
        int topCount = onTop.size() / STRIDE;
        Gfx.Buffer world = inWorld.upload(gfx, "strokes", Lifetime.FRAME);
        Gfx.Buffer top = onTop.upload(gfx, "strokes", Lifetime.FRAME);
        try (Pass pass = gfx.begin(target)) {
            pass.uniforms(uniforms);
            draw(pass, programs, world, worldCount, Depth.IGNORE, HIDDEN_OPACITY);
            draw(pass, programs, world, worldCount, Depth.TEST, 1);
            draw(pass, programs, top, topCount, Depth.IGNORE, 1);
        }
    }

    private void draw(Pass pass, Programs programs, Gfx.Buffer buffer, int count, Depth depth, float opacity) {
        if (count > 0) {
            constants[0] = opacity;
            pass.pipeline(programs.get(Program.STROKE, Targets.OVERLAY, Blend.OVER, depth));
            pass.constants(constants);
            pass.vertices(0, buffer);
            pass.draw(6, 0, count);
        }
    }
}
