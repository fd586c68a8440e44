package dev.sandtable.level;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** An immutable square of a layer's samples. Versions of a level share the chunks that did not change. */
public final class Chunk {
    public static final int SHIFT = 5;
    /** Samples a side. */
    public static final int SIDE = 1 << SHIFT;

    public static final int AREA = SIDE * SIDE;

    final int[] samples;
    private final int min;
    private final int max;

    /** Takes ownership of the samples, which run in rows. */
    Chunk(int[] samples) {
        int low = samples[0];
        int high = low;
        for (int sample : samples) {
            low = Math.min(low, sample);
            high = Math.max(high, sample);
        }
        this.samples = samples;
        this.min = low;
        this.max = high;
    }

    static Chunk filled(int value) {
        int[] samples = new int[AREA];
        Arrays.fill(samples, value);
        return new Chunk(samples);
    }

    /** Where a layer's sample lies within its chunk. */
    static int index(int x, int z) {
        return ((z & (SIDE - 1)) << SHIFT) | (x & (SIDE - 1));
    }

    /** By its place in the rows. */
    public int get(int index) {
        return samples[index];
    }

    /** A copy, in rows. */
    public int[] samples() {
        return samples.clone();
    }

    public int min() {
        return min;
    }

    public int max() {
        return max;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Chunk chunk && Arrays.equals(samples, chunk.samples);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(samples);
    }
}
