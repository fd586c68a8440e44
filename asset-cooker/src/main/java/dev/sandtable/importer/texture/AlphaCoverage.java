package dev.sandtable.importer.texture;

/**
 * Keeps in each mip the share of pixels that pass an alpha test at one half. Averaging alone thins leaves and fences
 * with distance until they vanish.
 */
final class AlphaCoverage {
    private static final int CUTOFF = 128;

    private final double share;

    AlphaCoverage(Picture source) {
        int passing = 0;
        for (int pixel : source.pixels()) {
            passing += pixel >>> 31;
        }
        share = (double) passing / source.pixels().length;
    }

    /** The mip with its alpha bent so that the source's share passes. An alpha of 0 or 255 stays. */
    Picture restore(Picture mip) {
        int threshold = share == 0 || share == 1 ? CUTOFF : threshold(mip.pixels());
        if (threshold == CUTOFF) {
            return mip;
        }
        var bent = new Picture(mip.width(), mip.height());
        for (int i = 0; i < bent.pixels().length; i++) {
            int alpha = mip.pixels()[i] >>> 24;
            // The step lies between threshold - 1 and threshold, and moves to between 127 and 128.
            int moved = alpha < threshold
                    ? alpha * 255 / (2 * threshold - 1)
                    : 255 - (255 - alpha) * 255 / (511 - 2 * threshold);
            bent.pixels()[i] = (mip.pixels()[i] & 0xFFFFFF) | (moved << 24);
        }
        return bent;
    }

    /** The least alpha that should pass; of several as good, the one nearest to the cutoff. */
    private int threshold(int[] pixels) {
        var counts = new int[256];
        for (int pixel : pixels) {
            counts[pixel >>> 24]++;
        }
        int best = CUTOFF;
        double least = Double.MAX_VALUE;
        int passing = 0;
        for (int threshold = 255; threshold > 0; threshold--) {
            passing += counts[threshold];
            double miss = Math.abs(passing - share * pixels.length);
            if (miss < least || (miss <= least && Math.abs(threshold - CUTOFF) < Math.abs(best - CUTOFF))) {
                least = miss;
                best = threshold;
            }
        }
        return best;
    }
}
