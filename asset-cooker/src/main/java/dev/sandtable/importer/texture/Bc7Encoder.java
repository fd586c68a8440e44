package dev.sandtable.importer.texture;

import java.util.Arrays;
import java.util.function.IntPredicate;

/**
 * Encodes BC7 blocks in batches: opaque ones in mode 6, 1 or 3, the others in mode 6 or 5. One colour is stored exactly,
 * and so is an alpha of 0 or 255. A block's bytes depend on its pixels alone, and only integer and IEEE arithmetic is
 * used, so they are the same on every machine. One thread.
 */
final class Bc7Encoder {
    /** Enough blocks to hide the cost of starting each vector loop, and few enough to stay in the second cache. */
    static final int BATCH = 1100;

    private static final int WHOLE = 0xFFFF;
    /** A squared error for the block, under one step a channel, at which a split is not worth the search. */
    private static final int GOOD_ENOUGH = 32;

    private final Bc7Writer writer;
    private final LineFits fits;
    private final Partitions partitions;

    // By slot in the batch: 16 pixels, where the block goes, and the best way to store it so far, with four endpoints.
    private final int[] pixels;
    private final int[] places;
    private final boolean[] opaque;
    private final int[] errors;
    private final Bc7Mode[] modes;
    private final int[] splits;
    private final int[] ends;
    private int count;

    /** The slots in the lanes of {@link #fits}, and each slot's lane in {@link #partitions}, or -1. */
    private final int[] chosen;

    private final int[] searched;

    /** An encoder for about {@code blocks} blocks, which go to {@code out}. */
    Bc7Encoder(byte[] out, int blocks) {
        int slots = Math.min(BATCH, blocks);
        writer = new Bc7Writer(out);
        fits = new LineFits(2 * slots);
        partitions = new Partitions(slots);
        pixels = new int[16 * slots];
        places = new int[slots];
        opaque = new boolean[slots];
        errors = new int[slots];
        modes = new Bc7Mode[slots];
        splits = new int[slots];
        ends = new int[4 * slots];
        chosen = new int[slots];
        searched = new int[slots];
    }

    /** Takes the 16 pixels of block number {@code place}. Its bytes are written by {@link #flush} at the latest. */
    void add(int place, int[] block) {
        int all = -1;
        int any = 0;
        for (int pixel : block) {
            all &= pixel;
            any |= pixel;
        }
        if (all == any) {
            writer.writeSolid(place, all);
            return;
        }
        System.arraycopy(block, 0, pixels, count * 16, 16);
        places[count] = place;
        opaque[count++] = all >>> 24 == 255;
        if (count == places.length) {
            flush();
        }
    }

    void flush() {
        Arrays.fill(errors, Integer.MAX_VALUE);
        tryWhole(Bc7Mode.OPAQUE, slot -> opaque[slot]);
        tryWhole(Bc7Mode.ALPHA_APART, slot -> !opaque[slot]);
        tryWhole(Bc7Mode.TRANSLUCENT, slot -> !opaque[slot]);
        int lanes = choose(slot -> opaque[slot] && errors[slot] > GOOD_ENOUGH);
        if (lanes > 0) {
            search(lanes);
            trySplit(Bc7Mode.FINE_STEPS, 0, 1, 2);
            // Four steps win only where most of the error so far comes from coarse endpoints.
            trySplit(Bc7Mode.FINE_ENDS, 0, 4, 1);
            trySplit(Bc7Mode.FINE_STEPS, 1, 1.5f, 2);
        }
        for (int slot = 0; slot < count; slot++) {
            writer.write(places[slot], pixels, slot * 16, modes[slot], splits[slot], ends, slot * 4);
        }
        count = 0;
    }

    private int choose(IntPredicate wanted) {
        int lanes = 0;
        for (int slot = 0; slot < count; slot++) {
            if (wanted.test(slot)) {
                chosen[lanes++] = slot;
            }
        }
        return lanes;
    }

    private void loadWhole(Bc7Mode mode, int lanes) {
        fits.begin(mode);
        for (int lane = 0; lane < lanes; lane++) {
            fits.add(pixels, chosen[lane] * 16, WHOLE);
        }
    }

    private void tryWhole(Bc7Mode mode, IntPredicate wanted) {
        int lanes = choose(wanted);
        loadWhole(mode, lanes);
        fits.fit(2);
        for (int lane = 0; lane < lanes; lane++) {
            int slot = chosen[lane];
            int error = fits.error[lane] + (mode == Bc7Mode.ALPHA_APART ? writer.alphaError(pixels, slot * 16) : 0);
            if (error < errors[slot]
                    && (mode != Bc7Mode.TRANSLUCENT
                            || writer.keepsExtremeAlpha(pixels, slot * 16, fits.first[lane], fits.second[lane]))) {
                errors[slot] = error;
                modes[slot] = mode;
                keepLine(lane, slot * 4);
            }
        }
    }

    private void search(int lanes) {
        Arrays.fill(searched, -1);
        for (int lane = 0; lane < lanes; lane++) {
            searched[chosen[lane]] = lane;
        }
        loadWhole(Bc7Mode.OPAQUE, lanes);
        fits.measure();
        partitions.search(fits, lanes);
    }

    /** Tries the partition of the given rank where its estimate, times {@code doubt}, beats the block's error so far. */
    private void trySplit(Bc7Mode mode, int rank, float doubt, int trials) {
        int blocks =
                choose(slot -> searched[slot] >= 0 && partitions.estimate(searched[slot], rank) * doubt < errors[slot]);
        fits.begin(mode);
        for (int i = 0; i < blocks; i++) {
            int second = Partitions.MASKS[partitions.partition(searched[chosen[i]], rank)];
            fits.add(pixels, chosen[i] * 16, second ^ WHOLE);
            fits.add(pixels, chosen[i] * 16, second);
        }
        fits.fit(trials);
        for (int i = 0; i < blocks; i++) {
            int slot = chosen[i];
            int error = fits.error[2 * i] + fits.error[2 * i + 1];
            if (error < errors[slot]) {
                errors[slot] = error;
                modes[slot] = mode;
                splits[slot] = partitions.partition(searched[slot], rank);
                keepLine(2 * i, slot * 4);
                keepLine(2 * i + 1, slot * 4 + 2);
            }
        }
    }

    private void keepLine(int lane, int at) {
        ends[at] = fits.first[lane];
        ends[at + 1] = fits.second[lane];
    }
}
