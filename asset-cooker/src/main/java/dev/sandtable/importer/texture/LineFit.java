package dev.sandtable.importer.texture;

import java.util.Arrays;

/** Fits two quantised endpoints, and an index for each pixel, to one subset of a BC7 block. Reused from block to block. */
final class LineFit {
    /** The low bit that a mode appends to its endpoints. */
    enum Parity {
        NONE,
        SHARED,
        EACH,
        /** Both are 1, the only way for mode 6 to reach an alpha of exactly 255. */
        SET
    }

    private static final int[][] WEIGHTS = {
        {0, 21, 43, 64}, {0, 9, 18, 27, 37, 46, 55, 64}, {0, 4, 9, 13, 17, 21, 26, 30, 34, 38, 43, 47, 51, 55, 60, 64}
    };
    private static final int REFINEMENTS = 2;

    final int bits;
    final int indexBits;
    /** The stored endpoints: four channels of the first, then four of the second. */
    final int[] codes = new int[8];

    final int[] parities = new int[2];
    /** By position in the block; only those of the subset mean anything. */
    final int[] indices = new int[16];

    private final int channels;
    private final Parity parity;
    private final int[] weights;
    private final float[] ends = new float[8];
    private final float[] mean = new float[4];
    private final float[] axis = new float[4];
    private final float[] covariance = new float[16];
    private final int[] decoded = new int[8];
    private final int[] trialCodes = new int[8];
    private final int[] trialParities = new int[2];
    private final int[] trialIndices = new int[16];

    LineFit(int channels, int bits, Parity parity, int indexBits) {
        this.channels = channels;
        this.bits = bits;
        this.parity = parity;
        this.indexBits = indexBits;
        weights = WEIGHTS[indexBits - 2];
    }

    /** Returns the squared error. {@code subset} has a bit for each of the block's pixels that takes part. */
    int fit(int[] pixels, int subset) {
        spanPrincipalAxis(pixels, subset);
        int best = Integer.MAX_VALUE;
        for (int pass = 0; ; pass++) {
            quantise();
            int error = chooseIndices(pixels, subset);
            if (error >= best) {
                return best;
            }
            best = error;
            System.arraycopy(trialCodes, 0, codes, 0, 8);
            System.arraycopy(trialParities, 0, parities, 0, 2);
            System.arraycopy(trialIndices, 0, indices, 0, 16);
            if (error == 0 || pass == REFINEMENTS || !solveEnds(pixels, subset)) {
                return best;
            }
        }
    }

    /** What a decoder gives for one channel of one pixel. */
    int decode(int pixel, int channel) {
        return mix(
                expand(codes[channel], parities[0]), expand(codes[4 + channel], parities[1]), weights[indices[pixel]]);
    }

    /** The format has no room for the top bit of the anchor's index, so the line is reversed where that bit is set. */
    void anchor(int pixel) {
        if (indices[pixel] < weights.length / 2) {
            return;
        }
        for (int c = 0; c < 4; c++) {
            int first = codes[c];
            codes[c] = codes[4 + c];
            codes[4 + c] = first;
        }
        int first = parities[0];
        parities[0] = parities[1];
        parities[1] = first;
        for (int i = 0; i < 16; i++) {
            indices[i] = weights.length - 1 - indices[i];
        }
    }

    static int mix(int from, int to, int weight) {
        return (from * (64 - weight) + to * weight + 32) >> 6;
    }

    private void spanPrincipalAxis(int[] pixels, int subset) {
        measure(pixels, subset);
        int widest = 0;
        for (int c = 1; c < channels; c++) {
            widest = covariance[c * 5] > covariance[widest * 5] ? c : widest;
        }
        System.arraycopy(covariance, widest * 4, axis, 0, 4);
        for (int step = 0; step < 2; step++) {
            float r = row(0);
            float g = row(4);
            float b = row(8);
            float a = row(12);
            float scale = 1 / (float) Math.sqrt(r * r + g * g + b * b + a * a + 1e-20f);
            axis[0] = r * scale;
            axis[1] = g * scale;
            axis[2] = b * scale;
            axis[3] = a * scale;
        }
        float low = 0;
        float high = 0;
        for (int rest = subset; rest != 0; rest &= rest - 1) {
            int at = Integer.numberOfTrailingZeros(rest) * 4;
            float along = (pixels[at] - mean[0]) * axis[0]
                    + (pixels[at + 1] - mean[1]) * axis[1]
                    + (pixels[at + 2] - mean[2]) * axis[2]
                    + (pixels[at + 3] - mean[3]) * axis[3];
            low = along < low ? along : low;
            high = along > high ? along : high;
        }
        for (int c = 0; c < 4; c++) {
            ends[c] = mean[c] + axis[c] * low;
            ends[4 + c] = mean[c] + axis[c] * high;
        }
    }

    private float row(int at) {
        return covariance[at] * axis[0]
                + covariance[at + 1] * axis[1]
                + covariance[at + 2] * axis[2]
                + covariance[at + 3] * axis[3];
    }

    private void measure(int[] pixels, int subset) {
        Arrays.fill(mean, 0);
        Arrays.fill(covariance, 0);
        for (int rest = subset; rest != 0; rest &= rest - 1) {
            int at = Integer.numberOfTrailingZeros(rest) * 4;
            for (int c = 0; c < 4; c++) {
                mean[c] += pixels[at + c];
            }
        }
        float count = Integer.bitCount(subset);
        for (int c = 0; c < 4; c++) {
            mean[c] /= count;
        }
        for (int rest = subset; rest != 0; rest &= rest - 1) {
            int at = Integer.numberOfTrailingZeros(rest) * 4;
            float r = pixels[at] - mean[0];
            float g = pixels[at + 1] - mean[1];
            float b = pixels[at + 2] - mean[2];
            float a = channels == 4 ? pixels[at + 3] - mean[3] : 0;
            covariance[0] += r * r;
            covariance[1] += r * g;
            covariance[2] += r * b;
            covariance[3] += r * a;
            covariance[5] += g * g;
            covariance[6] += g * b;
            covariance[7] += g * a;
            covariance[10] += b * b;
            covariance[11] += b * a;
            covariance[15] += a * a;
        }
        for (int row = 1; row < 4; row++) {
            for (int column = 0; column < row; column++) {
                covariance[row * 4 + column] = covariance[column * 4 + row];
            }
        }
    }

    private void quantise() {
        int first = parity == Parity.SET ? 1 : 0;
        int second = first;
        if (parity == Parity.SHARED || parity == Parity.EACH) {
            float firstGain = round(0, 0) - round(0, 1);
            float secondGain = round(1, 0) - round(1, 1);
            first = (parity == Parity.EACH ? firstGain : firstGain + secondGain) > 0 ? 1 : 0;
            second = parity == Parity.EACH ? (secondGain > 0 ? 1 : 0) : first;
        }
        if (trialParities[0] != first || parity == Parity.NONE || parity == Parity.SET) {
            round(0, first);
        }
        if (trialParities[1] != second || parity == Parity.NONE || parity == Parity.SET) {
            round(1, second);
        }
    }

    /** Rounds one endpoint under the given parity bit, and returns how far that moved it, squared. */
    private float round(int end, int parityBit) {
        int top = (1 << bits) - 1;
        float scale = (parity == Parity.NONE ? top : top + 0.5f) / 255;
        float error = 0;
        for (int c = end * 4; c < end * 4 + channels; c++) {
            trialCodes[c] = Math.max(0, Math.min(top, (int) (ends[c] * scale + 0.5f - parityBit * 0.5f)));
            decoded[c] = expand(trialCodes[c], parityBit);
            error += (decoded[c] - ends[c]) * (decoded[c] - ends[c]);
        }
        trialParities[end] = parityBit;
        return error;
    }

    private int expand(int code, int parityBit) {
        int width = parity == Parity.NONE ? bits : bits + 1;
        int value = (parity == Parity.NONE ? code : code << 1 | parityBit) << (8 - width);
        return value | value >> width;
    }

    private int chooseIndices(int[] pixels, int subset) {
        int[] e = decoded;
        int dr = e[4] - e[0];
        int dg = e[5] - e[1];
        int db = e[6] - e[2];
        int da = e[7] - e[3];
        int top = weights.length - 1;
        float scale = top / (dr * dr + dg * dg + db * db + da * da + 1e-3f);
        int error = 0;
        for (int rest = subset; rest != 0; rest &= rest - 1) {
            int pixel = Integer.numberOfTrailingZeros(rest);
            int r = pixels[pixel * 4] - e[0];
            int g = pixels[pixel * 4 + 1] - e[1];
            int b = pixels[pixel * 4 + 2] - e[2];
            int a = channels == 4 ? pixels[pixel * 4 + 3] - e[3] : 0;
            int index = Math.max(0, Math.min(top, (int) ((r * dr + g * dg + b * db + a * da) * scale + 0.5f)));
            int weight = weights[index];
            r -= (dr * weight + 32) >> 6;
            g -= (dg * weight + 32) >> 6;
            b -= (db * weight + 32) >> 6;
            a -= (da * weight + 32) >> 6;
            error += r * r + g * g + b * b + a * a;
            trialIndices[pixel] = index;
        }
        return error;
    }

    /** Least squares for the endpoints, given the indices. False when all indices are one and there is no answer. */
    private boolean solveEnds(int[] pixels, int subset) {
        int near = 0;
        int cross = 0;
        int far = 0;
        Arrays.fill(ends, 0);
        for (int rest = subset; rest != 0; rest &= rest - 1) {
            int pixel = Integer.numberOfTrailingZeros(rest);
            int weight = weights[indices[pixel]];
            near += (64 - weight) * (64 - weight);
            cross += (64 - weight) * weight;
            far += weight * weight;
            for (int c = 0; c < 4; c++) {
                ends[c] += (64 - weight) * pixels[pixel * 4 + c];
                ends[4 + c] += weight * pixels[pixel * 4 + c];
            }
        }
        long determinant = (long) near * far - (long) cross * cross;
        if (determinant == 0) {
            return false;
        }
        double scale = 64.0 / determinant;
        for (int c = 0; c < 4; c++) {
            double first = ends[c];
            double second = ends[4 + c];
            ends[c] = (float) ((far * first - cross * second) * scale);
            ends[4 + c] = (float) ((near * second - cross * first) * scale);
        }
        return true;
    }
}
