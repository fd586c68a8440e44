package dev.sandtable.importer.texture;

/** The BC7 modes that the encoder uses, and the endpoints that each can store. */
enum Bc7Mode {
    /** Two subsets, with eight steps between coarse endpoints. */
    FINE_STEPS(1, 3, 6, Parity.SHARED, 3),
    /** Two subsets, with four steps between exact endpoints. */
    FINE_ENDS(3, 3, 7, Parity.EACH, 2),
    /** One line for colour and another for alpha. */
    ALPHA_APART(5, 3, 7, Parity.NONE, 2),
    OPAQUE(6, 3, 7, Parity.SET, 4),
    TRANSLUCENT(6, 4, 7, Parity.EACH, 4);

    /** The low bit that a mode appends to its endpoints. */
    enum Parity {
        NONE,
        SHARED,
        EACH,
        /** Both are 1, the only way for mode 6 to reach an alpha of exactly 255. */
        SET
    }

    final int number;
    final int channels;
    final int bits;
    final Parity parity;
    final int indexBits;

    /** For each quarter step of a value, what {@link #round} needs: a byte for each parity, then the difference. */
    @SuppressWarnings("ImmutableEnumChecker")
    private final int[] nearest = new int[1024];

    Bc7Mode(int number, int channels, int bits, Parity parity, int indexBits) {
        this.number = number;
        this.channels = channels;
        this.bits = bits;
        this.parity = parity;
        this.indexBits = indexBits;
        int even = 0;
        int odd = 0;
        for (int quarter = 0; quarter < nearest.length; quarter++) {
            even += isNearer(even + 1, 0, quarter) ? 1 : 0;
            odd += isNearer(odd + 1, 1, quarter) ? 1 : 0;
            int evenMiss = expand(even, 0) * 8 - (quarter * 2 + 1);
            int oddMiss = expand(odd, 1) * 8 - (quarter * 2 + 1);
            nearest[quarter] =
                    expand(even, 0) | (expand(odd, 1) << 8) | ((oddMiss * oddMiss - evenMiss * evenMiss) << 16);
        }
    }

    private boolean isNearer(int code, int parityBit, int quarter) {
        return code < (1 << bits) && quarter >= 2 * (expand(code - 1, parityBit) + expand(code, parityBit));
    }

    /**
     * Writes the nearest storable endpoint with a parity bit of 0 at {@code at}, and that with 1 after it. Returns how
     * much more squared error the second has, at some scale.
     */
    int round(float red, float green, float blue, float alpha, int[] out, int at) {
        int r = nearest(red);
        int g = nearest(green);
        int b = nearest(blue);
        int a = channels == 4 ? nearest(alpha) : 0;
        out[at] = Picture.pack(r & 255, g & 255, b & 255, a & 255);
        out[at + 1] = Picture.pack((r >> 8) & 255, (g >> 8) & 255, (b >> 8) & 255, (a >> 8) & 255);
        return (r >> 16) + (g >> 16) + (b >> 16) + (a >> 16);
    }

    private int nearest(float value) {
        return nearest[Math.max(0, Math.min(1023, (int) (value * 4)))];
    }

    /** The highest index. */
    int top() {
        return (1 << indexBits) - 1;
    }

    /** What a decoder makes of one stored channel of an endpoint. */
    int expand(int code, int parityBit) {
        int width = parity == Parity.NONE ? bits : bits + 1;
        int appended = parity == Parity.SET ? 1 : parityBit;
        int value = (parity == Parity.NONE ? code : (code << 1) | appended) << (8 - width);
        return value | (value >> width);
    }

    /** What a decoder gives at an index, of {@code top + 1}, between two values. */
    static int mix(int from, int to, int index, int top) {
        return from + (((to - from) * ((index * 128 + top) / (2 * top)) + 32) >> 6);
    }
}
