package dev.sandtable.heightmap;

/** Turns the flat steps of a coarse picture back into slopes, and keeps each sample within half a step of its own value. */
final class Terraces {
    /** Wide first, for the broad steps of gentle ground; the narrow ones mend what that does beside steep ground. */
    private static final int[] RADII = {16, 8, 4, 2, 2, 1, 1, 1};

    private Terraces() {}

    static void smooth(float[] samples, int width, float step, float min, float max) {
        int depth = samples.length / width;
        var levels = new byte[samples.length];
        for (int i = 0; i < samples.length; i++) {
            levels[i] = (byte) Math.round(samples[i] / step);
        }
        var sums = new double[Math.max(width, depth) + 1];
        for (int radius : RADII) {
            for (int z = 0; z < depth; z++) {
                blur(samples, z * width, 1, width, radius, sums);
            }
            for (int x = 0; x < width; x++) {
                blur(samples, x, width, depth, radius, sums);
            }
            for (int i = 0; i < samples.length; i++) {
                float own = (levels[i] & 255) * step;
                samples[i] =
                        Math.max(Math.max(min, own - step / 2), Math.min(samples[i], Math.min(max, own + step / 2)));
            }
        }
    }

    /** The window narrows towards the ends and stays centred, which leaves an even slope as it is. */
    private static void blur(float[] samples, int start, int stride, int count, int radius, double[] sums) {
        for (int i = 0; i < count; i++) {
            sums[i + 1] = sums[i] + samples[start + i * stride];
        }
        for (int i = 0; i < count; i++) {
            int reach = Math.min(radius, Math.min(i, count - 1 - i));
            samples[start + i * stride] = (float) ((sums[i + reach + 1] - sums[i - reach]) / (2 * reach + 1));
        }
    }
}
