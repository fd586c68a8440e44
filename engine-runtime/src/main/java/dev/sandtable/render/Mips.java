package dev.sandtable.render;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/** Smaller copies of a square texture that has four bytes a texel. */
final class Mips {
    private Mips() {}

    /** From the texture itself, whose side is a power of two, down to one texel. */
    static List<ByteBuffer> of(byte[] texels, int side) {
        List<ByteBuffer> mips = new ArrayList<>(List.of(ByteBuffer.wrap(texels)));
        byte[] large = texels;
        for (int half = side / 2; half > 0; half /= 2) {
            var small = new byte[half * half * 4];
            int row = 8 * half;
            for (int y = 0; y < half; y++) {
                for (int i = 0; i < 4 * half; i++) {
                    int at = 2 * y * row + (i & ~3) + i;
                    small[4 * half * y + i] = (byte) (((large[at] & 255)
                                    + (large[at + 4] & 255)
                                    + (large[at + row] & 255)
                                    + (large[at + row + 4] & 255)
                                    + 2)
                            / 4);
                }
            }
            mips.add(ByteBuffer.wrap(small));
            large = small;
        }
        return mips;
    }
}
