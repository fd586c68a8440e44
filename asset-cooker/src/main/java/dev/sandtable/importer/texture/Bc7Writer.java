package dev.sandtable.importer.texture;

/** Chooses the indices of one BC7 block, given its mode and endpoints, and packs its 128 bits. One thread. */
final class Bc7Writer {
    /** For each value, the two endpoints of mode 5, the first in the low byte, that give exactly it at index 1. */
    private static final int[] SOLID = new int[256];
    /** By index bits: the nearest index to each 128th of a line. The steps are not quite even. */
    private static final byte[][] NEAREST = new byte[5][129];

    static {
        for (int low = 127; low >= 0; low--) {
            for (int high = Math.max(0, low - 3); high <= Math.min(127, low + 3); high++) {
                int from = Bc7Mode.ALPHA_APART.expand(low, 0);
                int to = Bc7Mode.ALPHA_APART.expand(high, 0);
                SOLID[Bc7Mode.mix(from, to, 1, 3)] = from | (to << 8);
            }
        }
        for (int bits = 2; bits <= 4; bits++) {
            int top = (1 << bits) - 1;
            int index = 0;
            for (int at = 0; at <= 128; at++) {
                if (index < top && at >= Bc7Mode.mix(0, 64, index, top) + Bc7Mode.mix(0, 64, index + 1, top)) {
                    index++;
                }
                NEAREST[bits][at] = (byte) index;
            }
        }
    }

    private final byte[] out;
    private final int[] ends = new int[4];
    private final int[] indices = new int[16];
    private int at;
    private long pending;
    private int pendingBits;

    Bc7Writer(byte[] out) {
        this.out = out;
    }

    /** Writes block number {@code block} as exactly one colour. */
    void writeSolid(int block, int pixel) {
        begin(block, Bc7Mode.ALPHA_APART);
        put(0, 2);
        for (int c = 0; c < 3; c++) {
            int pair = SOLID[Picture.channel(pixel, c)];
            put(((pair & 255) >> 1) | ((pair >> 9) << 7), 14);
        }
        put((pixel >>> 24) * 0x101L, 16);
        // Every colour index is 1; the first has one bit and the rest have two.
        put(0x2AAAAAAB, 31);
        put(0, 31);
    }

    /** Writes the 16 pixels from {@code from}. {@code lines} holds two endpoints for each subset from {@code line}. */
    void write(int block, int[] pixels, int from, Bc7Mode mode, int partition, int[] lines, int line) {
        boolean split = mode == Bc7Mode.FINE_STEPS || mode == Bc7Mode.FINE_ENDS;
        int second = split ? Partitions.MASKS[partition] : 0;
        int anchor = split ? Partitions.ANCHORS[partition] : 0;
        int endCount = split ? 4 : 2;
        System.arraycopy(lines, line, ends, 0, 4);
        begin(block, mode);
        index(pixels, from, second ^ 0xFFFF, 0, 0, mode.indexBits);
        if (split) {
            index(pixels, from, second, anchor, 2, mode.indexBits);
            put(partition, 6);
        } else if (mode == Bc7Mode.ALPHA_APART) {
            put(0, 2);
        }
        int opaque = mode == Bc7Mode.OPAQUE ? 0xFF000000 : 0;
        for (int c = 0; c < (mode.number == 6 ? 4 : 3); c++) {
            int codes = 0;
            for (int end = 0; end < endCount; end++) {
                codes |= (Picture.channel(ends[end] | opaque, c) >> (8 - mode.bits)) << (end * mode.bits);
            }
            put(codes, endCount * mode.bits);
        }
        if (mode == Bc7Mode.ALPHA_APART) {
            int alphas = alphaEnds(pixels, from);
            put(alphas, 16);
            putIndices(2, 0);
            indexAlpha(pixels, from, alphas);
        } else {
            for (int end = 0; end < endCount; end += mode.parity == Bc7Mode.Parity.SHARED ? 2 : 1) {
                put((ends[end] >> (7 - mode.bits)) & 1, 1);
            }
        }
        putIndices(mode.indexBits, anchor);
    }

    /** The squared error of a block's alpha when it has a line to itself. */
    int alphaError(int[] pixels, int from) {
        int alphas = alphaEnds(pixels, from);
        indexAlpha(pixels, from, alphas);
        int error = 0;
        for (int p = 0; p < 16; p++) {
            int miss = (pixels[from + p] >>> 24) - Bc7Mode.mix(alphas & 255, alphas >> 8, indices[p], 3);
            error += miss * miss;
        }
        return error;
    }

    /** Whether one line through all four channels would leave every alpha of 0 or 255 as it is. */
    boolean keepsExtremeAlpha(int[] pixels, int from, int first, int second) {
        ends[0] = first;
        ends[1] = second;
        index(pixels, from, 0xFFFF, 0, 0, 4);
        for (int p = 0; p < 16; p++) {
            int alpha = pixels[from + p] >>> 24;
            if (alpha % 255 == 0 && Bc7Mode.mix(ends[0] >>> 24, ends[1] >>> 24, indices[p], 15) != alpha) {
                return false;
            }
        }
        return true;
    }

    // The format has no room for the top bit of the anchor's index, so the line is reversed where that bit is set.
    private void index(int[] pixels, int from, int subset, int anchor, int end, int bits) {
        int near = ends[end];
        int far = ends[end + 1];
        int red = Picture.channel(far, 0) - Picture.channel(near, 0);
        int green = Picture.channel(far, 1) - Picture.channel(near, 1);
        int blue = Picture.channel(far, 2) - Picture.channel(near, 2);
        int alpha = Picture.channel(far, 3) - Picture.channel(near, 3);
        int origin = Picture.dot(near, red, green, blue, alpha);
        long scale = (128L << 32) / Math.max(1, red * red + green * green + blue * blue + alpha * alpha);
        byte[] nearest = NEAREST[bits];
        int reverse = 0;
        // The anchor comes first, and once more in its turn.
        for (int p = anchor, rest = subset; p < 16; p = Integer.numberOfTrailingZeros(rest), rest &= rest - 1) {
            int along = (int) (((Picture.dot(pixels[from + p], red, green, blue, alpha) - origin) * scale) >> 32);
            int index = nearest[Math.max(0, Math.min(128, along))];
            if (rest == subset) {
                reverse = (index >> (bits - 1)) * ((1 << bits) - 1);
            }
            indices[p] = index ^ reverse;
        }
        ends[end + (reverse & 1)] = near;
        ends[end + 1 - (reverse & 1)] = far;
    }

    /** The least and greatest alpha, with the one nearer to pixel 0, the anchor, in the low byte. */
    private static int alphaEnds(int[] pixels, int from) {
        int low = 255;
        int high = 0;
        for (int p = 0; p < 16; p++) {
            low = Math.min(low, pixels[from + p] >>> 24);
            high = Math.max(high, pixels[from + p] >>> 24);
        }
        return (pixels[from] >>> 24) * 2 < low + high ? low | (high << 8) : high | (low << 8);
    }

    private void indexAlpha(int[] pixels, int from, int alphas) {
        int range = Math.abs((alphas >> 8) - (alphas & 255));
        for (int p = 0; p < 16; p++) {
            indices[p] = (Math.abs((pixels[from + p] >>> 24) - (alphas & 255)) * 6 + range) / (2 * range + 1);
        }
    }

    private void begin(int block, Bc7Mode mode) {
        at = block * 16;
        put(1 << mode.number, mode.number + 1);
    }

    private void putIndices(int bits, int anchor) {
        long packed = indices[0];
        int length = bits - 1;
        for (int p = 1; p < 16; p++) {
            packed |= (long) indices[p] << length;
            length += p == anchor ? bits - 1 : bits;
        }
        put((int) packed & 0xFFFFFF, 24);
        put(packed >>> 24, length - 24);
    }

    /** At most 56 bits, lowest first. */
    private void put(long value, int bits) {
        pending |= value << pendingBits;
        for (pendingBits += bits; pendingBits >= 8; pendingBits -= 8) {
            out[at++] = (byte) pending;
            pending >>>= 8;
        }
    }
}
