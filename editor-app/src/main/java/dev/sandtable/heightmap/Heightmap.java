package dev.sandtable.heightmap;

import dev.sandtable.level.Layer;
import dev.sandtable.level.Terrain;
import org.jspecify.annotations.Nullable;

/** A picture of heights, in rows, on the scale of the height layer: 0 to 65,535. Immutable. */
public final class Heightmap {
    /** How a picture that is not square meets a square level. */
    public enum Fit {
        STRETCH,
        /** Keeps its proportions, and takes the square in its middle. */
        CROP
    }

    /** Where the picture's lowest and highest samples go, in metres. */
    public record Span(double low, double high) {}

    /** The mean slope, as rise over run, of ground that looks mountainous and has valleys to walk in. */
    private static final double NATURAL_SLOPE = 0.7;

    private static final double TALLEST_METRES = 127;

    private final int width;
    private final int depth;
    private final int bits;
    private final float[] samples;
    private final float min;
    private final float max;

    /** Takes ownership of the samples, and smooths away the steps of those that had fewer than 16 bits. */
    Heightmap(int width, int depth, int bits, float[] samples) {
        this.width = width;
        this.depth = depth;
        this.bits = bits;
        this.samples = samples;
        float low = samples[0];
        float high = low;
        for (float sample : samples) {
            low = Math.min(low, sample);
            high = Math.max(high, sample);
        }
        min = low;
        max = high;
        if (bits < 16) {
            Terraces.smooth(samples, width, Terrain.MAX_HEIGHT / ((1 << bits) - 1f), min, max);
        }
    }

    public int width() {
        return width;
    }

    public int depth() {
        return depth;
    }

    /** Of one sample in the file. */
    public int bits() {
        return bits;
    }

    /** The heights that its samples have when they are taken as they are. */
    public Span exactSpan() {
        return new Span(metres(min), metres(max));
    }

    /** The level size that gives each sample a corner of its own, as nearly as the limits allow. */
    public int fittingSize() {
        return Math.clamp(Math.min(width, depth) - 1L, Terrain.MIN_SIZE, Terrain.MAX_SIZE);
    }

    /** A span in whole metres that gives a level of this size natural slopes. */
    public Span naturalSpan(int size) {
        int stride = Math.max(1, Math.min(width, depth) / 256);
        double rises = 0;
        int count = 0;
        for (int z = 0; z + stride < depth; z += stride) {
            for (int x = 0; x + stride < width; x += stride) {
                float here = samples[z * width + x];
                rises += Math.hypot(samples[z * width + x + stride] - here, samples[(z + stride) * width + x] - here);
                count++;
            }
        }
        double run = (double) stride * size / Math.min(width, depth);
        double wanted = rises == 0 ? 0 : NATURAL_SLOPE * run * (max - min) * count / rises;
        double relief = Math.ceil(Math.min(wanted, Math.min(size / 4.0, 2 * TALLEST_METRES)));
        double low = Math.min(0, TALLEST_METRES - relief);
        return new Span(low, low + relief);
    }

    /** The height layer of a level of this size. With no span, samples keep their values. */
    public Layer toLayer(int size, Fit fit, @Nullable Span span) {
        int side = size + 1;
        int square = Math.min(width, depth);
        var across = new Resampler(width, fit == Fit.CROP ? square : width, side);
        var down = new Resampler(depth, fit == Fit.CROP ? square : depth, side);
        double low = span == null ? min : sample(span.low());
        double gain = span == null || max == min ? 1 : (sample(span.high()) - low) / (max - min);
        Layer.Draft draft = Layer.filled(side, Terrain.MID_HEIGHT).draft();
        var row = new double[width];
        for (int z = 0; z < side; z++) {
            down.row(z, samples, row);
            for (int x = 0; x < side; x++) {
                double value = Math.clamp(across.at(x, row), min, max);
                draft.set(x, z, Math.clamp(Math.round(low + (value - min) * gain), 0, Terrain.MAX_HEIGHT));
            }
        }
        return draft.finish();
    }

    private static double sample(double metres) {
        return Terrain.MID_HEIGHT + metres * Terrain.STEPS_PER_METRE;
    }

    private static double metres(double sample) {
        return (sample - Terrain.MID_HEIGHT) / Terrain.STEPS_PER_METRE;
    }
}
