package dev.sandtable.importer.texture;

/**
 * The BC7 encoder's inner loops. Each does one step for one pixel of many blocks, a block to a lane, and the JIT
 * compiler turns it into vector instructions. It does so only for a short loop with no branch, in which every array has
 * the same index, so keep them that way. Lanes never mix, and so the results cannot depend on the vector width.
 */
final class Lanes {
    /** The fixed point of a position along a line. */
    static final int POINT = 16;
    /** {@link #weigh} adds up the weights from this bit on, and their squares below it. */
    static final int WEIGHT_SUM = 20;
    /** {@link #keepLeast} counts costs in this many steps to the unit. */
    static final float COST_STEPS = 16;

    private Lanes() {}

    static void addMoments(int n, int[] pixels, int channel, int other, int[] sum, int[] square, int[] product) {
        int shift = channel * 8;
        int otherShift = other * 8;
        for (int i = 0; i < n; i++) {
            int pixel = pixels[i];
            int value = (pixel >> shift) & 255;
            sum[i] += value;
            square[i] += value * value;
            product[i] += value * ((pixel >> otherShift) & 255);
        }
    }

    /** The dot product of each pixel with its lane's direction, which has an array for each channel. */
    static void project(int n, int[] pixels, int[][] direction, int[] along) {
        int[] red = direction[0];
        int[] green = direction[1];
        int[] blue = direction[2];
        int[] alpha = direction[3];
        for (int i = 0; i < n; i++) {
            int pixel = pixels[i];
            along[i] = (pixel & 255) * red[i]
                    + ((pixel >> 8) & 255) * green[i]
                    + ((pixel >> 16) & 255) * blue[i]
                    + (pixel >>> 24) * alpha[i];
        }
    }

    /** Widens each range to hold {@code along}, where the lane's subset has the pixel at {@code position}. */
    static void extend(int n, int[] along, int[] subsets, int position, int[] low, int[] high) {
        for (int i = 0; i < n; i++) {
            int away = ((~subsets[i] >> position) & 1) << 28;
            int value = along[i];
            low[i] = Math.min(low[i], value + away);
            high[i] = Math.max(high[i], value - away);
        }
    }

    /** Turns {@code along} into the weight, 0 to 64, of the nearest of {@code top + 1} steps; 0 outside the subset. */
    static void weigh(int n, int[] along, int[] start, int[] subsets, int position, int top, int[] sums) {
        int step = (64 << 10) / top;
        int toSign = 31 - position;
        for (int i = 0; i < n; i++) {
            int index = Math.max(0, Math.min(top, (along[i] - start[i]) >> POINT));
            int weight = ((index * step + 512) >> 10) & ((subsets[i] << toSign) >> 31);
            along[i] = weight;
            sums[i] += weight * (weight + (1 << WEIGHT_SUM));
        }
    }

    /** Adds one channel's squared error as decoded, and its product with the weight. */
    static void addError(
            int n, int[] pixels, int channel, int[] weights, int[] from, int[] to, int[] error, int[] weighted) {
        int shift = channel * 8;
        for (int i = 0; i < n; i++) {
            int value = (pixels[i] >> shift) & 255;
            int weight = weights[i];
            int near = (from[i] >> shift) & 255;
            int miss = value - near - (((((to[i] >> shift) & 255) - near) * weight + 32) >> 6);
            error[i] += miss * miss;
            weighted[i] += weight * value;
        }
    }

    static void scaleDifference(int n, int[] values, int[] origins, float scale, float[] out) {
        for (int i = 0; i < n; i++) {
            out[i] = (values[i] - origins[i]) * scale;
        }
    }

    /** Adds points of a plane to the sums of x, y, xx, xy and yy, or with a sign of -1 takes them out. */
    static void addPoint(int n, float[] xs, float[] ys, float sign, float[][] sums) {
        float[] x = sums[0];
        float[] y = sums[1];
        float[] xx = sums[2];
        float[] xy = sums[3];
        float[] yy = sums[4];
        for (int i = 0; i < n; i++) {
            float u = xs[i];
            float v = ys[i];
            x[i] += sign * u;
            y[i] += sign * v;
            xx[i] += sign * u * u;
            xy[i] += sign * u * v;
            yy[i] += sign * v * v;
        }
    }

    /** Adds to {@code cost} the points' variance off their line, and {@code stepLoss} of the rest. */
    static void addLineCost(int n, float[][] sums, int points, float stepLoss, float[] cost) {
        float[] x = sums[0];
        float[] y = sums[1];
        float[] xx = sums[2];
        float[] xy = sums[3];
        float[] yy = sums[4];
        float share = 1f / points;
        for (int i = 0; i < n; i++) {
            float meanX = x[i] * share;
            float a = xx[i] - meanX * x[i];
            float b = xy[i] - meanX * y[i];
            float c = yy[i] - y[i] * share * y[i];
            float trace = Math.abs(a + c) + 1;
            // Where one eigenvalue is much the larger, the determinant over the trace is close to the other.
            cost[i] += Math.abs(a * c - b * b) / trace + stepLoss * trace;
        }
    }

    /** Keeps the two least costs, each with a six-bit label in its low bits. */
    static void keepLeast(int n, float[] cost, int label, int[] least, int[] next) {
        for (int i = 0; i < n; i++) {
            int key = ((int) (cost[i] * COST_STEPS) << 6) | label;
            int known = least[i];
            next[i] = Math.min(next[i], Math.max(known, key));
            least[i] = Math.min(known, key);
        }
    }
}
