package dev.sandtable.render;

import dev.sandtable.asset.Texture;
import dev.sandtable.core.Lifetime;
import dev.sandtable.gfx.Format;
import dev.sandtable.gfx.Gfx;
import dev.sandtable.gfx.TextureDesc;
import dev.sandtable.ground.Ground;
import dev.sandtable.level.Paint;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The ground types on one chunk, in coats of up to four. Each coat is one draw, and their light adds up. */
record TilePaint(List<Coat> coats) {
    static final int LAYERS = 4;
    /** Samples of each neighbour, as {@code terrain.frag} expects. */
    private static final int BORDER = 2;

    private static final int SAMPLES = TileMesh.SIDE * Paint.SAMPLES_PER_TILE;
    private static final int WINDOW = SAMPLES + 2 * BORDER;

    /**
     * @param types indices of the level's grounds
     * @param weights a channel for each type; null where the chunk has only one
     */
    record Coat(int[] types, Gfx.@Nullable Texture weights) {}

    /** The samples that a chunk's paint depends on. */
    static int[] window(Ground ground, int chunkX, int chunkZ) {
        var samples = new int[WINDOW * WINDOW];
        for (int i = 0; i < samples.length; i++) {
            samples[i] = ground.paint(chunkX * SAMPLES + i % WINDOW - BORDER, chunkZ * SAMPLES + i / WINDOW - BORDER);
        }
        return samples;
    }

    static TilePaint build(Gfx gfx, Ground ground, int chunkX, int chunkZ) {
        int[] window = window(ground, chunkX, chunkZ);
        var used = new BitSet();
        for (int sample : window) {
            note(used, sample, 0);
            note(used, sample, Paint.firstType(sample));
            note(used, sample, Paint.secondType(sample));
        }
        int[] types = used.stream().toArray();
        if (types.length == 1) {
            return new TilePaint(List.of(new Coat(types, null)));
        }
        List<Coat> coats = new ArrayList<>();
        for (int first = 0; first < types.length; first += LAYERS) {
            int[] some = Arrays.copyOfRange(types, first, Math.min(first + LAYERS, types.length));
            var texels = new byte[window.length * LAYERS];
            for (int i = 0; i < window.length; i++) {
                for (int layer = 0; layer < some.length; layer++) {
                    texels[i * LAYERS + layer] = (byte) Paint.weightOf(window[i], some[layer]);
                }
            }
            var desc = TextureDesc.of("ground weights", WINDOW, WINDOW, Format.RGBA8).withLifetime(Lifetime.LEVEL);
            coats.add(new Coat(some, gfx.create(desc, List.of(ByteBuffer.wrap(texels)))));
        }
        return new TilePaint(coats);
    }

    private static void note(BitSet used, int sample, int type) {
        if (Paint.weightOf(sample, type) > 0) {
            used.set(type);
        }
    }

    void free(Gfx gfx) {
        coats.stream().map(Coat::weights).filter(Objects::nonNull).forEach(gfx::destroy);
    }
}
