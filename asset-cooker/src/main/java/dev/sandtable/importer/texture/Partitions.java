package dev.sandtable.importer.texture;

/** BC7's 64 ways to split a block in two, and a quick search for the one that suits a block. */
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

    private static final int FIELD = 21;
    private static final long FIELD_MASK = (1L << FIELD) - 1;
    // Eight steps along a line leave about this share of the variance along it as error.
    private static final float STEP_LOSS = 0.015f;

    // For each row and each choice of its four pixels: sums of r, g, b; of rr, gg, bb; of rg, rb, gb. Three to a long.
    private final long[] sums = new long[64];
    private final long[] squares = new long[64];
    private final long[] products = new long[64];

    /** The partition whose two subsets lie closest to a line each. */
    int best(int[] pixels) {
        tabulate(pixels);
        long allSums = total(sums, 0xFFFF);
        long allSquares = total(squares, 0xFFFF);
        long allProducts = total(products, 0xFFFF);
        int best = 0;
        float least = Float.MAX_VALUE;
        for (int partition = 0; partition < 64; partition++) {
            int mask = MASKS[partition];
            int count = Integer.bitCount(mask);
            long sum = total(sums, mask);
            long square = total(squares, mask);
            long product = total(products, mask);
            float error = offLine(count, sum, square, product)
                    + offLine(16 - count, allSums - sum, allSquares - square, allProducts - product);
            if (error < least) {
                least = error;
                best = partition;
            }
        }
        return best;
    }

    private void tabulate(int[] pixels) {
        for (int pixel = 0; pixel < 16; pixel++) {
            long r = pixels[pixel * 4];
            long g = pixels[pixel * 4 + 1];
            long b = pixels[pixel * 4 + 2];
            int row = (pixel >> 2) * 16;
            int bit = 1 << (pixel & 3);
            for (int at = row; at < row + bit; at++) {
                sums[at + bit] = sums[at] + pack(r, g, b);
                squares[at + bit] = squares[at] + pack(r * r, g * g, b * b);
                products[at + bit] = products[at] + pack(r * g, r * b, g * b);
            }
        }
    }

    private static long pack(long first, long second, long third) {
        return first | second << FIELD | third << (2 * FIELD);
    }

    private static long field(long packed, int index) {
        return (packed >> (index * FIELD)) & FIELD_MASK;
    }

    private static long total(long[] table, int mask) {
        return table[mask & 15]
                + table[16 + (mask >> 4 & 15)]
                + table[32 + (mask >> 8 & 15)]
                + table[48 + (mask >> 12)];
    }

    // With eigenvalues a >> b, c, the sum of the principal minors over the trace is close to b + c.
    private static float offLine(int count, long sum, long square, long product) {
        long r = field(sum, 0);
        long g = field(sum, 1);
        long b = field(sum, 2);
        long rr = count * field(square, 0) - r * r;
        long gg = count * field(square, 1) - g * g;
        long bb = count * field(square, 2) - b * b;
        long rg = count * field(product, 0) - r * g;
        long rb = count * field(product, 1) - r * b;
        long gb = count * field(product, 2) - g * b;
        float minors = (float) (rr * gg + rr * bb + gg * bb - rg * rg - rb * rb - gb * gb);
        float trace = (float) (rr + gg + bb + 1);
        return (minors + STEP_LOSS * trace * trace) / (trace * count);
    }
}
