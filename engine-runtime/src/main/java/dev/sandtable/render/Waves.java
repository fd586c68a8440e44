package dev.sandtable.render;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.Random;

/** The tiling texture of {@code water.frag}: the slope of waves along x and z, their height, and a lace of foam. */
final class Waves {
    static final int SIDE = 256;
    private static final int COUNT = 56;

    private Waves() {}

    static List<ByteBuffer> mips() {
        var sines = new float[SIDE];
        for (int i = 0; i < SIDE; i++) {
            sines[i] = (float) StrictMath.sin(2 * Math.PI * i / SIDE);
        }
        var random = new Random(7);
        var sums = new float[SIDE * SIDE * 4];
        for (int wave = 0; wave < COUNT; wave++) {
            double crests = 4 * StrictMath.pow(9, (double) wave / COUNT);
            double bearing = 0.5 + 0.7 * random.nextGaussian();
            int alongX = (int) Math.round(crests * StrictMath.cos(bearing));
            int alongZ = (int) Math.round(crests * StrictMath.sin(bearing));
            int phase = random.nextInt(SIDE);
            int lacePhase = random.nextInt(SIDE);
            float slope = (float) (0.095 / StrictMath.pow(crests, 1.3));
            float height = (float) (0.3 / crests);
            for (int i = 0; i < SIDE * SIDE; i++) {
                int angle = i % SIDE * alongX + i / SIDE * alongZ;
                float cosine = sines[(angle + phase + SIDE / 4) & (SIDE - 1)];
                sums[4 * i] += slope * alongX * cosine;
                sums[4 * i + 1] += slope * alongZ * cosine;
                sums[4 * i + 2] += height * sines[(angle + phase) & (SIDE - 1)];
                sums[4 * i + 3] += 0.1f * sines[(angle + lacePhase) & (SIDE - 1)];
            }
        }
        var texels = new byte[sums.length];
        for (int i = 0; i < sums.length; i++) {
            // Foam gathers along the lines where its sum crosses zero.
            float value = i % 4 == 3 ? 0.92f - Math.abs(sums[i]) : 0.5f + sums[i];
            texels[i] = (byte) Math.clamp(Math.round(255 * value), 0, 255);
        }
        return Mips.of(texels, SIDE);
    }
}
