package dev.sandtable.importer.texture;

import dev.sandtable.importer.texture.Bc7Mode.Parity;
import java.util.Arrays;

/**
 * Fits a line between two storable endpoints to each of many subsets of BC7 blocks at once, a subset to a lane. It
 * starts from the principal axis, then alternates choosing steps and solving for the endpoints. One thread.
 */
final class LineFits {
    /** The length of an axis. */
    static final int UNIT = 1024;

    /** By position in the block, then lane; 0 outside the subset. */
    final int[][] pixels;
    /** By channel, then lane. */
    final int[][] sum;

    /** The results: the squared error, and the endpoints as pixels, as a decoder expands them. */
    final int[] error;

    final int[] first;
    final int[] second;

    private final int[] subsets;
    private final int[][] square;
    /** Red by green, green by blue, blue by red, then alpha by each of the three. */
    private final int[][] product;

    private final int[][] direction;
    private final int[][] weighted;
    private final int[] along;
    private final int[] start;
    private final int[] low;
    private final int[] high;
    private final int[] weightSums;
    private final int[] trialError;
    private final int[] trialFirst;
    private final int[] trialSecond;
    private final int[] rounded = new int[4];
    private final Spread spread = new Spread();
    private Bc7Mode mode = Bc7Mode.OPAQUE;
    private int count;

    LineFits(int lanes) {
        pixels = new int[16][lanes];
        sum = new int[4][lanes];
        square = new int[4][lanes];
        product = new int[6][lanes];
        direction = new int[4][lanes];
        weighted = new int[4][lanes];
        error = new int[lanes];
        first = new int[lanes];
        second = new int[lanes];
        subsets = new int[lanes];
        along = new int[lanes];
        start = new int[lanes];
        low = new int[lanes];
        high = new int[lanes];
        weightSums = new int[lanes];
        trialError = new int[lanes];
        trialFirst = new int[lanes];
        trialSecond = new int[lanes];
    }

    /** Empties the lanes. */
    void begin(Bc7Mode next) {
        mode = next;
        count = 0;
    }

    /** Fills the next lane. {@code subset} has a bit for each of the 16 pixels from {@code at} that takes part. */
    void add(int[] blocks, int at, int subset) {
        int kept = mode.channels == 4 ? -1 : 0xFFFFFF;
        int lane = count++;
        for (int p = 0; p < 16; p++) {
            pixels[p][lane] = blocks[at + p] & kept & -((subset >> p) & 1);
        }
        subsets[lane] = subset;
    }

    /** Takes the sums that {@link #sum} and {@link #spread} give. */
    void measure() {
        clear(sum);
        clear(square);
        clear(product);
        for (int[] plane : pixels) {
            for (int c = 0; c < 3; c++) {
                Lanes.addMoments(count, plane, c, (c + 1) % 3, sum[c], square[c], product[c]);
                if (mode.channels == 4) {
                    // Alpha's own sums are wanted once; the other two rounds go to arrays not yet in use.
                    Lanes.addMoments(
                            count, plane, 3, c, c == 0 ? sum[3] : low, c == 0 ? square[3] : high, product[3 + c]);
                }
            }
        }
    }

    /** The covariance of one lane, valid until the next call. */
    Spread spread(int lane) {
        int n = Integer.bitCount(subsets[lane]);
        int r = sum[0][lane];
        int g = sum[1][lane];
        int b = sum[2][lane];
        int a = sum[3][lane];
        spread.rr = n * square[0][lane] - r * r;
        spread.gg = n * square[1][lane] - g * g;
        spread.bb = n * square[2][lane] - b * b;
        spread.aa = n * square[3][lane] - a * a;
        spread.rg = n * product[0][lane] - r * g;
        spread.gb = n * product[1][lane] - g * b;
        spread.rb = n * product[2][lane] - r * b;
        spread.ra = n * product[3][lane] - r * a;
        spread.ga = n * product[4][lane] - g * a;
        spread.ba = n * product[5][lane] - b * a;
        return spread;
    }

    /** Gives every lane the best of {@code trials} lines, each refined from the last. */
    void fit(int trials) {
        if (count == 0) {
            return;
        }
        measure();
        for (int lane = 0; lane < count; lane++) {
            spread(lane).findAxis(direction, lane);
        }
        Arrays.fill(low, 0, count, Integer.MAX_VALUE);
        Arrays.fill(high, 0, count, Integer.MIN_VALUE);
        Arrays.fill(error, 0, count, Integer.MAX_VALUE);
        for (int p = 0; p < 16; p++) {
            Lanes.project(count, pixels[p], direction, along);
            Lanes.extend(count, along, subsets, p, low, high);
        }
        for (int trial = 0; trial < trials; trial++) {
            for (int lane = 0; lane < count; lane++) {
                if (trial == 0) {
                    spanAxis(lane);
                } else {
                    solveEnds(lane);
                }
                aim(lane);
            }
            evaluate();
            keepBetter();
        }
    }

    // The steps for one lane name each channel: loops this short are slow to run and to compile.
    private void spanAxis(int lane) {
        float share = 1f / Integer.bitCount(subsets[lane]);
        float r = direction[0][lane];
        float g = direction[1][lane];
        float b = direction[2][lane];
        float a = direction[3][lane];
        float centre = (sum[0][lane] * r + sum[1][lane] * g + sum[2][lane] * b + sum[3][lane] * a) * share;
        float scale = 1f / UNIT / UNIT;
        propose(lane, r, g, b, a, (low[lane] - centre) * scale, (high[lane] - centre) * scale);
    }

    // Least squares, given the weights. Where they are all equal, both ends go to the mean.
    private void solveEnds(int lane) {
        int n = Integer.bitCount(subsets[lane]);
        int weights = weightSums[lane] >> Lanes.WEIGHT_SUM;
        int squares = weightSums[lane] & ((1 << Lanes.WEIGHT_SUM) - 1);
        float scale = 1f / (n * Math.max(1, n * squares - weights * weights));
        propose(
                lane,
                (float) (n * weighted[0][lane] - weights * sum[0][lane]),
                (float) (n * weighted[1][lane] - weights * sum[1][lane]),
                (float) (n * weighted[2][lane] - weights * sum[2][lane]),
                (float) (n * weighted[3][lane] - weights * sum[3][lane]),
                -weights * scale,
                (64 * n - weights) * scale);
    }

    /** Takes as the trial the storable endpoints nearest to the mean plus {@code back} and {@code forth} directions. */
    private void propose(int lane, float r, float g, float b, float a, float back, float forth) {
        float share = 1f / Integer.bitCount(subsets[lane]);
        float meanR = sum[0][lane] * share;
        float meanG = sum[1][lane] * share;
        float meanB = sum[2][lane] * share;
        float meanA = sum[3][lane] * share;
        int near = mode.round(meanR + r * back, meanG + g * back, meanB + b * back, meanA + a * back, rounded, 0);
        int far = mode.round(meanR + r * forth, meanG + g * forth, meanB + b * forth, meanA + a * forth, rounded, 2);
        boolean shared = mode.parity == Parity.SHARED;
        trialFirst[lane] = rounded[(shared ? near + far : near) >>> 31];
        trialSecond[lane] = rounded[2 + ((shared ? near + far : far) >>> 31)];
    }

    // Scales the direction so that a pixel's projection, less the start, is its index.
    private void aim(int lane) {
        int near = trialFirst[lane];
        int far = trialSecond[lane];
        int r = Picture.channel(far, 0) - Picture.channel(near, 0);
        int g = Picture.channel(far, 1) - Picture.channel(near, 1);
        int b = Picture.channel(far, 2) - Picture.channel(near, 2);
        int a = Picture.channel(far, 3) - Picture.channel(near, 3);
        float scale = (float) (mode.top() << Lanes.POINT) / Math.max(1, r * r + g * g + b * b + a * a);
        r = (int) (r * scale);
        g = (int) (g * scale);
        b = (int) (b * scale);
        a = (int) (a * scale);
        direction[0][lane] = r;
        direction[1][lane] = g;
        direction[2][lane] = b;
        direction[3][lane] = a;
        start[lane] = Picture.dot(near, r, g, b, a) - (1 << (Lanes.POINT - 1));
        // A pixel outside the subset is 0 with a weight of 0, so the error that it will add is known.
        int outside = Picture.dot(near, near & 255, Picture.channel(near, 1), Picture.channel(near, 2), near >>> 24);
        trialError[lane] = -outside * (16 - Integer.bitCount(subsets[lane]));
    }

    private void evaluate() {
        clear(weighted);
        Arrays.fill(weightSums, 0, count, 0);
        for (int p = 0; p < 16; p++) {
            Lanes.project(count, pixels[p], direction, along);
            Lanes.weigh(count, along, start, subsets, p, mode.top(), weightSums);
            for (int c = 0; c < mode.channels; c++) {
                Lanes.addError(count, pixels[p], c, along, trialFirst, trialSecond, trialError, weighted[c]);
            }
        }
    }

    private void keepBetter() {
        for (int lane = 0; lane < count; lane++) {
            int better = (trialError[lane] - error[lane]) >> 31;
            error[lane] = Math.min(error[lane], trialError[lane]);
            first[lane] ^= (first[lane] ^ trialFirst[lane]) & better;
            second[lane] ^= (second[lane] ^ trialSecond[lane]) & better;
        }
    }

    private void clear(int[][] arrays) {
        for (int[] array : arrays) {
            Arrays.fill(array, 0, count, 0);
        }
    }
}
