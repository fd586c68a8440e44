package dev.sandtable.render;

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

/**
 * The ground types on one chunk, in coats of up to four over a square of it. Each coat is one draw, and the light of
 * the coats on a square adds up. Small squares mean more draws, but fewer textures read for each pixel.
 *
 * @param weights for each coat, from the top down, a square of samples with a channel for each of its types
 * @param squareSide in metres
 */
record TilePaint(List<Coat> coats, Gfx.Texture weights, int squareSide) {
    static final int LAYERS = 4;
    /** Samples beyond each side of a square, as {@code terrain.frag} expects. */
    static final int BORDER = 2;

    private static final int SAMPLES = TileMesh.SIDE * Paint.SAMPLES_PER_TILE;
    static final int WINDOW = SAMPLES + 2 * BORDER;
    /** A weight this small is lost when weights are sharpened, and is not worth a texture. */
    private static final int FAINTEST = 16;

    /**
     * @param x the square's corner in metres from the chunk's, as is {@code z}
     * @param types indices of the level's grounds
     * @param first whether it is the first on its square
     * @param alone whether it is the only one there
     */
    record Coat(int x, int z, int[] types, boolean first, boolean alone) {}

    /** The samples that a chunk's paint depends on. */
    static int[] window(Ground ground, int chunkX, int chunkZ) {
        var samples = new int[WINDOW * WINDOW];
        ground.readPaint(chunkX * SAMPLES - BORDER, chunkZ * SAMPLES - BORDER, WINDOW, WINDOW, samples);
        return samples;
    }

    static TilePaint build(Gfx gfx, Ground ground, int chunkX, int chunkZ, int squareSide) {
        int[] window = window(ground, chunkX, chunkZ);
        int side = samples(squareSide);
        var square = new int[side * side];
        var texels = new Bytes();
        List<Coat> coats = new ArrayList<>();
        for (int z = 0; z < TileMesh.SIDE; z += squareSide) {
            for (int x = 0; x < TileMesh.SIDE; x += squareSide) {
                for (int row = 0; row < side; row++) {
                    int from = (z * Paint.SAMPLES_PER_TILE + row) * WINDOW + x * Paint.SAMPLES_PER_TILE;
                    System.arraycopy(window, from, square, row * side, side);
                }
                int[] types = typesOn(square);
                for (int first = 0; first < types.length; first += LAYERS) {
                    int[] some = Arrays.copyOfRange(types, first, Math.min(first + LAYERS, types.length));
                    coats.add(new Coat(x, z, some, first == 0, types.length <= LAYERS));
                    putWeights(texels.room(square.length * LAYERS), square, some);
                }
            }
        }
        var desc = TextureDesc.of("ground weights", side, side * coats.size(), Format.RGBA8)
                .withLifetime(Lifetime.LEVEL);
        return new TilePaint(coats, gfx.create(desc, List.of(texels.room(0).flip())), squareSide);
    }

    /** The width of a square's weights, in samples. */
    static int samples(int squareSide) {
        return squareSide * Paint.SAMPLES_PER_TILE + 2 * BORDER;
    }

    private static int[] typesOn(int[] square) {
        var used = new BitSet();
        for (int sample : square) {
            note(used, sample, 0);
            note(used, sample, Paint.firstType(sample));
            note(used, sample, Paint.secondType(sample));
        }
        return used.stream().toArray();
    }

    private static void note(BitSet used, int sample, int type) {
        if (Paint.weightOf(sample, type) > FAINTEST) {
            used.set(type);
        }
    }

    private static void putWeights(ByteBuffer out, int[] square, int[] types) {
        for (int sample : square) {
            for (int layer = 0; layer < LAYERS; layer++) {
                out.put((byte) (layer < types.length ? Paint.weightOf(sample, types[layer]) : 0));
            }
        }
    }
}
