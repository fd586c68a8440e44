package dev.sandtable.sculpt;

import java.util.Arrays;

/** A growing list of tile corners, which serves as a flood's queue. */
final class Corners {
    /** The eight neighbours. Water and ramps join across a tile's diagonal, so that no tile is half of each. */
    static final int[] AROUND_X = {1, 1, 0, -1, -1, -1, 0, 1};

    static final int[] AROUND_Z = {0, 1, 1, 1, 0, -1, -1, -1};

    private int[] packed = new int[64];
    private int size;

    static Corners of(int x, int z) {
        var corners = new Corners();
        corners.add(x, z);
        return corners;
    }

    void add(int x, int z) {
        if (size == packed.length) {
            packed = Arrays.copyOf(packed, size * 2);
        }
        packed[size++] = z << 16 | x;
    }

    int size() {
        return size;
    }

    int x(int index) {
        return packed[index] & 0xffff;
    }

    int z(int index) {
        return packed[index] >> 16;
    }
}
