package dev.sandtable.render;

import dev.sandtable.ground.Ground;
import dev.sandtable.level.Paint;
import java.nio.ByteBuffer;
import java.util.List;

/**
 * Blends a chunk's ground types into one small texture, by the rule of {@code terrain.frag}. Distant chunks and drafts
 * are drawn from it, with one read a pixel however many types they have.
 */
final class TileBake {

    private final int[] window;
    private final float[] weights = new float[256];
    private final int[] present = new int[12];
    private int count;

    private TileBake(int[] window) {
        this.window = window;
    }

    /** Texels hold the square root of the albedo. The outer ones lie on the chunk's border, so neighbours agree there. */
    static ByteBuffer texels(
            Ground ground, int chunkX, int chunkZ, int side, List<GroundLook> looks, Textures textures) {
        var bake = new TileBake(TilePaint.window(ground, chunkX, chunkZ));
        var swatches = new GroundLook.Swatch[looks.size()];
        var texels = new byte[side * side * 4];
        var noise = new float[4];
        float step = (float) TileMesh.SIDE / (side - 1);
        var wavesX = new float[side];
        var wavesZ = new float[side];
        for (int i = 0; i < side; i++) {
            wavesX[i] = GroundNoise.waveX(chunkZ * TileMesh.SIDE + i * step);
            wavesZ[i] = GroundNoise.waveZ(chunkX * TileMesh.SIDE + i * step);
        }
        for (int i = 0; i < side * side; i++) {
            int row = i / side;
            float localX = (i % side) * step;
            float localZ = row * step;
            float x = chunkX * TileMesh.SIDE + localX;
            float z = chunkZ * TileMesh.SIDE + localZ;
            GroundNoise.sample(x, z, wavesX[row], wavesZ[i % side], noise);
            int patch = (int) (noise[3] * 9 + 5);
            bake.clear();
            bake.weigh(
                    localX * Paint.SAMPLES_PER_TILE + noise[1] * 1.4f,
                    localZ * Paint.SAMPLES_PER_TILE + noise[2] * 1.4f);
            float red = 0;
            float green = 0;
            float blue = 0;
            float total = 1e-20f;
            for (int n = 0; n < bake.count; n++) {
                int type = Math.min(bake.present[n], swatches.length - 1);
                GroundLook look = looks.get(type);
                if (swatches[type] == null) {
                    swatches[type] = look.swatch((double) side / TileMesh.SIDE, textures);
                }
                GroundLook.Swatch swatch = swatches[type];
                float repeats = 1 / (float) look.type.repeat();
                int shift = look.type.shuffle() ? patch : 0;
                int u = (int) ((x * repeats + 0.7549f * shift) * swatch.width()) % swatch.width();
                int v = (int) ((z * repeats + 0.5698f * shift) * swatch.height()) % swatch.height();
                int at = 4 * (v * swatch.width() + u);
                float[] rgb = swatch.texels();
                float weight = bake.weights[bake.present[n]] * (0.12f + rgb[at + 3]);
                weight *= weight;
                weight *= weight;
                red += rgb[at] * weight;
                green += rgb[at + 1] * weight;
                blue += rgb[at + 2] * weight;
                total += weight;
            }
            texels[i * 4] = root(red / total * (1 + noise[0] * 0.6f));
            texels[i * 4 + 1] = root(green / total * (1 + noise[0] * 0.45f));
            texels[i * 4 + 2] = root(blue / total * (1 + noise[0] * 0.2f));
        }
        return ByteBuffer.wrap(texels);
    }

    static byte root(float value) {
        return (byte) Math.min((int) (Math.sqrt(value) * 255 + 0.5), 255);
    }

    private void clear() {
        while (count > 0) {
            weights[present[--count]] = 0;
        }
    }

    /** Finds the types and weights at a place counted in paint samples from the chunk's corner. */
    private void weigh(float x, float z) {
        float column = x + TilePaint.BORDER - 0.5f;
        float row = z + TilePaint.BORDER - 0.5f;
        float across = column - (int) column;
        float down = row - (int) row;
        for (int corner = 0; corner < 4; corner++) {
            int sample = window[((int) row + (corner >> 1)) * TilePaint.WINDOW + (int) column + (corner & 1)];
            addSample(sample, ((corner & 1) == 0 ? 1 - across : across) * (corner < 2 ? 1 - down : down));
        }
    }

    private void addSample(int sample, float share) {
        add(Paint.firstType(sample), share * Paint.firstWeight(sample));
        add(Paint.secondType(sample), share * Paint.secondWeight(sample));
        add(0, share * (Paint.FULL - Paint.firstWeight(sample) - Paint.secondWeight(sample)));
    }

    private void add(int type, float weight) {
        if (weight > 0) {
            if (weights[type] == 0) {
                present[count++] = type;
            }
            weights[type] += weight;
        }
    }
}
