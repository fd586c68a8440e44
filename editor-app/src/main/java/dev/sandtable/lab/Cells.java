package dev.sandtable.lab;

import dev.sandtable.core.Fixed;

/** The squares that heat maps count in, row after row from the north-west corner. */
public record Cells(int metres, int side) {
    static Cells over(int size) {
        int metres = Math.max(2, Math.ceilDiv(size, 128));
        return new Cells(metres, Math.ceilDiv(size, metres));
    }

    int count() {
        return side * side;
    }

    /** Of a place in {@code Fixed} metres. */
    int at(int x, int z) {
        return Math.clamp(z / Fixed.ONE / metres, 0, side - 1) * side + Math.clamp(x / Fixed.ONE / metres, 0, side - 1);
    }
}
