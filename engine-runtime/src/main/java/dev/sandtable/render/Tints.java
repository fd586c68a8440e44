package dev.sandtable.render;

import dev.sandtable.core.schema.Colour;
import dev.sandtable.gfx.Format;
import dev.sandtable.gfx.Gfx;
import dev.sandtable.gfx.Pass;
import dev.sandtable.gfx.PassDesc;
import dev.sandtable.gfx.PassDesc.Attachment;
import dev.sandtable.gfx.PipelineDesc.Blend;
import dev.sandtable.gfx.PipelineDesc.Depth;
import dev.sandtable.gfx.Sampling;
import dev.sandtable.gfx.TextureDesc;
import dev.sandtable.level.Chunk;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Lays an overlay's {@link Tint} over the finished picture, with a small texture for each chunk in view. */
final class Tints {
    private static final int SIDE = Chunk.SIDE;
    /** How far above its chunk's ground and water a bridge's deck is still tinted, in metres. */
    private static final float HEADROOM = 8;

    private static final Sampling COLOURS = Sampling.of(Sampling.Filter.LINEAR, Sampling.Wrap.CLAMP);

    @SuppressWarnings("ArrayRecordComponent")
    private record Loaded(int[] source, Gfx.Texture texture) {}

    private final Gfx gfx;
    private final Programs programs;
    private final float[] constants = new float[Gfx.CONSTANTS];
    private Map<Tile, Loaded> loaded = Map.of();

    Tints(Gfx gfx, Programs programs) {
        this.gfx = gfx;
        this.programs = programs;
    }

    /** Uploads what has changed or come into view, and frees the rest. */
    @SuppressWarnings("ReferenceEquality")
    void load(@Nullable Tint tint, List<Tile> seen) {
        Map<Tile, Loaded> unused = new HashMap<>(loaded);
        Map<Tile, Loaded> next = new LinkedHashMap<>();
        for (Tile tile : tint == null ? List.<Tile>of() : Tile.chunks(seen)) {
            int[] colours = Objects.requireNonNull(tint).chunk(tile.x, tile.z);
            if (colours != null) {
                Loaded old = unused.get(tile);
                next.put(tile, old != null && old.source == colours ? unused.remove(tile) : upload(colours));
            }
        }
        unused.values().forEach(old -> gfx.destroy(old.texture));
        loaded = next;
    }

    private Loaded upload(int[] colours) {
        var texels = new int[colours.length];
        Arrays.setAll(texels, i -> {
            var colour = new Colour(colours[i] & 0xffffff);
            int alpha = colours[i] >>> 24;
            return colour.red() * alpha / 255
                    | (colour.green() * alpha / 255) << 8
                    | (colour.blue() * alpha / 255) << 16
                    | alpha << 24;
        });
        return new Loaded(
                colours, gfx.create(TextureDesc.of("tint", SIDE, SIDE, Format.RGBA8), List.of(Bytes.of(texels))));
    }

    boolean isEmpty() {
        return loaded.isEmpty();
    }

    void draw(View view, Gfx.Buffer uniforms) {
        if (isEmpty()) {
            return;
        }
        Targets target = view.targets;
        try (Pass pass = gfx.begin(new PassDesc(Attachment.kept(target.output), null))) {
            pass.uniforms(uniforms);
            pass.pipeline(programs.get(Program.TINT, Targets.FINISH, Blend.OVER, Depth.IGNORE));
            pass.bothSides(false);
            pass.texture(2, target.depth, Sampling.EXACT);
            pass.texture(3, target.light, Sampling.EXACT);
            constants[3] = view.projection.m22();
            constants[7] = view.projection.m32();
            loaded.forEach((tile, colours) -> {
                constants[0] = (float) (tile.x * SIDE);
                constants[1] = tile.low - 1;
                constants[2] = (float) (tile.z * SIDE);
                constants[4] = constants[0] + SIDE;
                constants[5] = tile.top() + HEADROOM;
                constants[6] = constants[2] + SIDE;
                pass.texture(1, colours.texture, COLOURS);
                pass.constants(constants);
                pass.draw(36, 0, 1);
            });
        }
    }
}
