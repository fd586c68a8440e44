package dev.sandtable.importer.texture;

import java.util.Arrays;

/** BC7's 64 ways to split a block in two, and a search of them all for many blocks at once. One thread. */
final class Partitions {
    /** A bit for each pixel of the second subset. */
    static final int[] MASKS = {
        0xCCCC, 0x8888, 0xEEEE, 0xECC8, 0xC880, 0xFEEC, 0xFEC8, 0xEC80, 0xC800, 0xFFEC, 0xFE80, 0xE800, 0xFFE8,
        0xFF00, 0xFFF0, 0xF000, 0xF710, 0x008E, 0x7100, 0x08CE, 0x008C, 0x7310, 0x3100, 0x8CCE, 0x088C, 0x3110,
        0x6666, 0x366C, 0x17E8, 0x0FF0, 0x718E, 0x399C, 0xAAAA, 0xF0F0, 0x5A5A, 0x33CC, 0x3C3C, 0x55AA, 0x9696,
        0xA55A, 0x73CE, 0x13C8, 0x324C, 0x3BDC, 0x6996, 0xC33C, 0x9966, 0x0660, 0x0272, 0x04E4, 0x4E40, 0x2720,
        0xC936, 0x936C, 0x39C6, 0x639C, 0x9336, 0x9CC6, 0x817E, 0xE718, 0xCCF0, 0x0FCC, 0x7744, 0xEE22
    };

    /** The anchor pixel of the second subset; the first subset's is pixel 0. */
    static final int[] ANCHORS = {
        15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 2, 8, 2, 2, 8, 8, 15, 2, 8, 2, 2, 8, 8, 2,
        2, 15, 15, 6, 8, 2, 8, 15, 15, 2, 8, 2, 2, 2, 15, 15, 6, 6, 2, 6, 8, 15, 15, 2, 2, 15, 15, 15, 15, 15, 2, 2, 15
    };

    // Eight steps along a line leave about this share of the variance along it as error, once fitted to so few pixels.
    private static final float STEP_LOSS = 0.006f;
    /** An order in which each partition differs little from the last, so that few pixels change sides. */
    private static final int[] TOUR = tour();

    private final int[][] major;
    private final int[][] minor;
    private final float[][] xs;
    private final float[][] ys;
    private final float[][][] sides;
    private final int[] along;
    private final float[] cost;
    private final int[][] least;

    Partitions(int lanes) {
        major = new int[4][lanes];
        minor = new int[4][lanes];
        xs = new float[16][lanes];
        ys = new float[16][lanes];
        sides = new float[2][5][lanes];
        along = new int[lanes];
        cost = new float[lanes];
        least = new int[2][lanes];
    }

    private static int[] tour() {
        var tour = new int[64];
        long visited = 0;
        int side = 0;
        for (int step = 0; step < 64; step++) {
            int fewest = Integer.MAX_VALUE;
            for (int partition = 0; partition < 64; partition++) {
                int moves = Integer.bitCount(moves(side, partition));
                if (((visited >> partition) & 1) == 0 && moves < fewest) {
                    fewest = moves;
                    tour[step] = partition;
                }
            }
            visited |= 1L << tour[step];
            side ^= moves(side, tour[step]);
        }
        return tour;
    }

    /** The pixels that must change sides to reach a partition, either way round. */
    private static int moves(int side, int partition) {
        int changed = side ^ MASKS[partition];
        return Integer.bitCount(changed) > 8 ? changed ^ 0xFFFF : changed;
    }

    /**
     * Ranks the partitions of {@code count} measured whole blocks by how close each subset lies to a line. It looks at
     * the plane in which a block's colours vary most, which takes five sums where all three channels would take nine.
     */
    void search(LineFits blocks, int count) {
        for (int lane = 0; lane < count; lane++) {
            Spread spread = blocks.spread(lane);
            spread.findAxis(major, lane);
            spread.remove(major, lane);
            spread.findAxis(minor, lane);
        }
        for (int i = 0; i < 10; i++) {
            Arrays.fill(sides[i / 5][i % 5], 0);
        }
        for (int p = 0; p < 16; p++) {
            flatten(count, blocks.pixels[p], blocks.pixels[0], major, xs[p]);
            flatten(count, blocks.pixels[p], blocks.pixels[0], minor, ys[p]);
            Lanes.addPoint(count, xs[p], ys[p], 1, sides[0]);
        }
        Arrays.fill(least[0], Integer.MAX_VALUE);
        Arrays.fill(least[1], Integer.MAX_VALUE);
        int side = 0;
        for (int partition : TOUR) {
            for (int rest = moves(side, partition); rest != 0; rest &= rest - 1) {
                int p = Integer.numberOfTrailingZeros(rest);
                Lanes.addPoint(count, xs[p], ys[p], -1, sides[(side >> p) & 1]);
                side ^= 1 << p;
                Lanes.addPoint(count, xs[p], ys[p], 1, sides[(side >> p) & 1]);
            }
            Arrays.fill(cost, 0, count, 0);
            Lanes.addLineCost(count, sides[0], 16 - Integer.bitCount(side), STEP_LOSS, cost);
            Lanes.addLineCost(count, sides[1], Integer.bitCount(side), STEP_LOSS, cost);
            Lanes.keepLeast(count, cost, partition, least[0], least[1]);
        }
    }

    // Measured from the block's first pixel, the sums stay small enough for floats.
    private void flatten(int count, int[] pixels, int[] origins, int[][] axis, float[] out) {
        Lanes.project(count, pixels, axis, along);
        Lanes.project(count, origins, axis, least[0]);
        Lanes.scaleDifference(count, along, least[0], 1f / LineFits.UNIT, out);
    }

    /** A lane's best partition at rank 0, and its next best at rank 1. */
    int partition(int lane, int rank) {
        return least[rank][lane] & 63;
    }

    /** The squared error to expect of that partition with eight steps, were its endpoints exact. */
    float estimate(int lane, int rank) {
        return (least[rank][lane] >> 6) / Lanes.COST_STEPS;
    }
}
