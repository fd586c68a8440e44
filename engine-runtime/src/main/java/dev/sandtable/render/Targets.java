package dev.sandtable.render;

import dev.sandtable.core.Lifetime;
import dev.sandtable.gfx.Format;
import dev.sandtable.gfx.Gfx;
import dev.sandtable.gfx.PassDesc;
import dev.sandtable.gfx.PassDesc.Attachment;
import dev.sandtable.gfx.PassDesc.Start;
import dev.sandtable.gfx.PipelineDesc;
import dev.sandtable.gfx.TextureDesc;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The textures that pictures of one size and quality are drawn to. */
final class Targets {
    static final PipelineDesc.Target SHADOW = new PipelineDesc.Target(null, Format.DEPTH16, 1);
    static final PipelineDesc.Target FINISH = new PipelineDesc.Target(Format.BGRA8, null, 1);
    static final PipelineDesc.Target OVERLAY = new PipelineDesc.Target(Format.BGRA8, Format.DEPTH32, 1);

    private static final int BLOOM_STEPS = 4;

    final int width;
    final int height;
    final Quality quality;
    final Display.Grade grade;
    final int cascades;
    /** The side of one cascade, in texels. */
    final int shadowSize;
    /** The cascades, two to a row. */
    final Gfx.Texture shadow;

    final Gfx.Texture light;
    final Gfx.Texture depth;
    /** The finished world. It outlasts the frame, with its depth, so that an overlay can change alone. */
    final Gfx.Texture world;
    /** The world with its overlay. */
    final Gfx.Texture output;

    final Gfx.Texture ghostDepth;
    /** Two to blur between, or none. */
    final List<Gfx.Buffer> occlusion = new ArrayList<>();
    /** Each is half the size of the one before; there may be none. */
    final List<Gfx.Texture> bloom = new ArrayList<>();

    final PassDesc scenePass;

    private final Gfx gfx;
    private final List<Gfx.Texture> all = new ArrayList<>();

    private Targets(Gfx gfx, int width, int height, Display.Grade grade) {
        this.gfx = gfx;
        this.width = width;
        this.height = height;
        this.grade = grade;
        quality = grade == Display.Grade.LOW ? Quality.DRAFT : Quality.FULL;
        cascades = switch (grade) {
            case LOW -> 1;
            case MEDIUM -> 2;
            case HIGH -> 3;
            case HIGHEST, AUTOMATIC -> Cascades.MOST;
        };
        int most = switch (grade) {
            case LOW -> height < 500 ? 640 : 1024;
            case MEDIUM -> 1536;
            case HIGH -> 2048;
            case HIGHEST, AUTOMATIC -> 3072;
        };
        shadowSize = Math.clamp(Integer.highestOneBit(Math.max(width, height)) * 4L, 256, most);
        shadow = add(
                TextureDesc.of("shadow map", shadowSize * shadowColumns(), shadowSize * shadowRows(), Format.DEPTH16));
        if (grade.compareTo(Display.Grade.HIGH) >= 0) {
            int bytes =
                    Math.ceilDiv(width, occlusionShrink()) * Math.ceilDiv(height, occlusionShrink()) * Integer.BYTES;
            occlusion.add(gfx.create("occlusion", Lifetime.PROCESS, bytes));
            occlusion.add(gfx.create("blurred occlusion", Lifetime.PROCESS, bytes));
            for (int step = 0; step < BLOOM_STEPS; step++) {
                bloom.add(shrunk("bloom", Format.RGBA16F, 4 << step));
            }
        }
        light = add("light", Format.RGBA16F, 1);
        depth = add("depth", Format.DEPTH32, 1);
        world = add("world", Format.BGRA8, 1);
        output = add("output", Format.BGRA8, 1);
        ghostDepth = add("ghost depth", Format.DEPTH32, 1);
        int samples = quality.samples();
        scenePass = samples == 1
                ? new PassDesc(Attachment.cleared(light), Attachment.cleared(depth))
                : new PassDesc(
                        new Attachment(add("light samples", Format.RGBA16F, samples), Start.CLEARED, light),
                        new Attachment(add("depth samples", Format.DEPTH32, samples), Start.CLEARED, depth));
    }

    /** For a picture of one model: a draft, or the full picture without occlusion or bloom. */
    static Targets fitting(@Nullable Targets old, Gfx gfx, int width, int height, Quality quality) {
        return fitting(old, gfx, width, height, quality == Quality.DRAFT ? Display.Grade.LOW : Display.Grade.MEDIUM);
    }

    /** Returns {@code old} if it has this size and grade, or else frees it and makes others. */
    static Targets fitting(@Nullable Targets old, Gfx gfx, int width, int height, Display.Grade grade) {
        if (old != null && old.width == width && old.height == height && old.grade == grade) {
            return old;
        }
        if (old != null) {
            old.all.forEach(gfx::destroy);
            old.occlusion.forEach(gfx::destroy);
        }
        return new Targets(gfx, width, height, grade);
    }

    /** The scene's pass for a picture with a sky, which fills whatever nothing else does. */
    PassDesc scenePassUnderSky() {
        return new PassDesc(Objects.requireNonNull(scenePass.colour()).undefined(), scenePass.depth());
    }

    int shadowColumns() {
        return Math.min(cascades, 2);
    }

    int shadowRows() {
        return Math.ceilDiv(cascades, 2);
    }

    /** The picture's pixels to one of occlusion, each way. */
    int occlusionShrink() {
        return grade == Display.Grade.HIGHEST ? 1 : 2;
    }

    private Gfx.Texture shrunk(String label, Format format, int times) {
        return add(TextureDesc.of(label, Math.ceilDiv(width, times), Math.ceilDiv(height, times), format));
    }

    private Gfx.Texture add(String label, Format format, int samples) {
        return add(TextureDesc.of(label, width, height, format).withSamples(samples));
    }

    private Gfx.Texture add(TextureDesc desc) {
        all.add(gfx.create(desc, List.of()));
        return all.getLast();
    }
}
