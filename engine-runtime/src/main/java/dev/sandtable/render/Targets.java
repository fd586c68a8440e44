package dev.sandtable.render;

import dev.sandtable.gfx.Format;
import dev.sandtable.gfx.Gfx;
import dev.sandtable.gfx.PassDesc;
import dev.sandtable.gfx.PassDesc.Attachment;
import dev.sandtable.gfx.PipelineDesc;
import dev.sandtable.gfx.TextureDesc;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The textures that pictures of one size and quality are drawn to. */
final class Targets {
    static final PipelineDesc.Target SHADOW = new PipelineDesc.Target(null, Format.DEPTH16, 1);
    static final PipelineDesc.Target FINISH = new PipelineDesc.Target(Format.BGRA8, null, 1);
    static final PipelineDesc.Target OVERLAY = new PipelineDesc.Target(Format.BGRA8, Format.DEPTH32, 1);

    final int width;
    final int height;
    final Quality quality;
    final int shadowSize;
    final Gfx.Texture shadow;
    final Gfx.Texture light;
    final Gfx.Texture depth;
    /** The finished world. It outlasts the frame, with its depth, so that an overlay can change alone. */
    final Gfx.Texture world;
    /** The world with its overlay. */
    final Gfx.Texture output;

    final Gfx.Texture ghostDepth;
    final PassDesc scenePass;

    private final Gfx gfx;
    private final List<Gfx.Texture> all = new ArrayList<>();

    Targets(Gfx gfx, int width, int height, Quality quality) {
        this.gfx = gfx;
        this.width = width;
        this.height = height;
        this.quality = quality;
        int most = quality == Quality.DRAFT ? 1024 : gfx.device().software() ? 2048 : 4096;
        shadowSize = Math.clamp(Integer.highestOneBit(Math.max(width, height)) * 4L, 256, most);
        shadow = add(TextureDesc.of("shadow map", shadowSize, shadowSize, Format.DEPTH16));
        light = add("light", Format.RGBA16F, 1);
        depth = add("depth", Format.DEPTH32, 1);
        world = add("world", Format.BGRA8, 1);
        output = add("output", Format.BGRA8, 1);
        ghostDepth = add("ghost depth", Format.DEPTH32, 1);
        int samples = quality.samples();
        scenePass = samples == 1
                ? new PassDesc(Attachment.cleared(light), Attachment.cleared(depth))
                : new PassDesc(
                        new Attachment(add("light samples", Format.RGBA16F, samples), true, light),
                        new Attachment(add("depth samples", Format.DEPTH32, samples), true, depth));
    }

    /** Returns {@code old} if it has this size, or else frees it and makes others. */
    static Targets fitting(@Nullable Targets old, Gfx gfx, int width, int height, Quality quality) {
        if (old != null && old.width == width && old.height == height) {
            return old;
        }
        if (old != null) {
            old.all.forEach(gfx::destroy);
        }
        return new Targets(gfx, width, height, quality);
    }

    private Gfx.Texture add(String label, Format format, int samples) {
        return add(TextureDesc.of(label, width, height, format).withSamples(samples));
    }

    private Gfx.Texture add(TextureDesc desc) {
        all.add(gfx.create(desc, List.of()));
        return all.getLast();
    }
}
