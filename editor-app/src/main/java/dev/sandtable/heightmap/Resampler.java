package dev.sandtable.heightmap;

import java.util.Arrays;

/**
 * Catmull-Rom weights along one axis, first sample on first and last on last. The filter widens when it shrinks, and
 * changes nothing when the sizes match.
 */
final class Resampler {
    private final int[] firsts;
    private final double[][] weights;

    /** Makes {@code count} samples of the middle {@code used} of {@code length}. */
    Resampler(int length, int used, int count) {
        firsts = new int[count];
        weights = new double[count][];
        double step = (used - 1.0) / (count - 1);
        double spread = Math.max(1, step);
        int last = length - 1;
        for (int i = 0; i < count; i++) {
            double centre = Math.floorDiv(length - used, 2) + i * step;
            int from = (int) Math.ceil(centre - 2 * spread);
            int to = (int) Math.floor(centre + 2 * spread);
            int first = Math.max(0, Math.min(from, 2 * last - to));
            var taps = new double[Math.min(last, Math.max(to, -from)) - first + 1];
            double total = 0;
            for (int at = from; at <= to; at++) {
                double weight = kernel(Math.abs(at - centre) / spread);
                int edge = Math.clamp(at, 0, last);
                // Past an edge the ground goes on at the same slope, so that the rim does not flatten.
                taps[edge - first] += 2 * weight;
                taps[Math.clamp(2L * edge - at, 0, last) - first] -= weight;
                total += weight;
            }
            for (int tap = 0; tap < taps.length; tap++) {
                taps[tap] /= total;
            }
            firsts[i] = first;
            weights[i] = taps;
        }
    }

    double at(int index, double[] source) {
        double[] taps = weights[index];
        double sum = 0;
        for (int tap = 0; tap < taps.length; tap++) {
            sum += taps[tap] * source[firsts[index] + tap];
        }
        return sum;
    }

    /** Blends whole rows, each as long as {@code out}. */
    void row(int index, float[] rows, double[] out) {
        Arrays.fill(out, 0);
        for (int tap = 0; tap < weights[index].length; tap++) {
            double weight = weights[index][tap];
            int start = (firsts[index] + tap) * out.length;
            for (int x = 0; x < out.length; x++) {
                out[x] += weight * rows[start + x];
            }
        }
    }

    private static double kernel(double t) {
        return t < 1 ? (1.5 * t - 2.5) * t * t + 1 : t < 2 ? ((2.5 - 0.5 * t) * t - 4) * t + 2 : 0;
    }
}
