package dev.sandtable.render;

import dev.sandtable.level.Paint;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Random;

/** Tiling noise with a texel for each paint sample: broad patches in red, a value for each texel in green and blue, and smooth swells in alpha. */
final class GroundNoise {
    static final int SIDE = 256;
    private static final byte[] TEXELS = generate();

    private GroundNoise() {}

    static ByteBuffer texels() {
        return ByteBuffer.wrap(TEXELS).asReadOnlyBuffer();
    }

    /** The slow wave along x that {@code terrain.vert} bends the noise by, at a z in metres. */
    static float waveX(float z) {
        return (float) (StrictMath.sin(z * 0.0113) + 0.5 * StrictMath.sin(z * 0.0271));
    }

    static float waveZ(float x) {
        return (float) (StrictMath.sin(x * 0.0097) + 0.5 * StrictMath.sin(x * 0.0233));
    }

    /** As {@code terrain.frag} reads it, from about -0.5 to 0.5, at a place in metres where the waves are as given. */
    static void sample(float x, float z, float waveX, float waveZ, float[] rgba) {
        float u = (x + 19 * waveX) * Paint.SAMPLES_PER_TILE + SIDE - 0.5f;
        float v = (z + 19 * waveZ) * Paint.SAMPLES_PER_TILE + SIDE - 0.5f;
        float across = u - (int) u;
        float down = v - (int) v;
        Arrays.fill(rgba, -0.5f);
        rgba[0] += 0.1f * waveX * waveZ;
        for (int corner = 0; corner < 4; corner++) {
            int at = (((int) v + (corner >> 1)) % SIDE * SIDE + ((int) u + (corner & 1)) % SIDE) * 4;
            float share = ((corner & 1) == 0 ? 1 - across : across) * (corner < 2 ? 1 - down : down) / 255;
            for (int channel = 0; channel < 4; channel++) {
                rgba[channel] += (TEXELS[at + channel] & 255) * share;
            }
        }
    }

    private static byte[] generate() {
        var random = new Random(1);
        var texels = new byte[SIDE * SIDE * 4];
        random.nextBytes(texels);
        double[] lattice = random.doubles(SIDE * SIDE, -1, 1).toArray();
        for (int i = 0; i < lattice.length; i++) {
            int x = i % SIDE;
            int y = i / SIDE;
            double value = 0.45 * blend(lattice, x, y, 32)
                    + 0.3 * blend(lattice, y, x, 16)
                    + 0.15 * blend(lattice, x, y, 4)
                    + 0.08 * lattice[i];
            texels[i * 4] = (byte) Math.round(127.5 + 127 * value);
            texels[i * 4 + 3] = (byte) Math.round(127.5 + 127 * blend(lattice, (x + 8) % SIDE, (y + 104) % SIDE, 16));
        }
        return texels;
    }

    private static double blend(double[] lattice, int x, int y, int cell) {
        double sum = 0;
        for (int corner = 0; corner < 4; corner++) {
            int cornerX = (x / cell + (corner & 1)) * cell;
            int cornerY = (y / cell + (corner >> 1)) * cell;
            sum += lattice[cornerY % SIDE * SIDE + cornerX % SIDE]
                    * ease(1 - (double) Math.abs(x - cornerX) / cell)
                    * ease(1 - (double) Math.abs(y - cornerY) / cell);
        }
        return sum;
    }

    private static double ease(double t) {
        return t * t * (3 - 2 * t);
    }
}
