package dev.sandtable.nav;

import dev.sandtable.core.Fixed;

/** Tests long straight lines for one size of unit, striding over open ground as far as its clearance allows. */
final class Sight {
    /** More than rounding moves a point of a line, so that any part of a line that has it is clear too. */
    static final int HAIR = 8;

    private final int side;
    private final byte[] clearance;
    private final int size;

    Sight(int side, byte[] clearance, int size) {
        this.side = side;
        this.clearance = clearance;
        this.size = size;
    }

    /**
     * Whether the line between two {@link Point}s on the map misses every closed cell, and by a margin those within its
     * own rows and columns. If so, {@link NavGrid#isClear} agrees.
     *
     * @param margin from {@link #HAIR} to under half a cell
     */
    boolean sees(long from, long to, int margin) {
        boolean alongX = Math.abs(Point.x(to) - Point.x(from)) >= Math.abs(Point.z(to) - Point.z(from));
        return alongX
                ? sweep(Point.x(from), Point.z(from), Point.x(to), Point.z(to), 1, side, margin)
                : sweep(Point.z(from), Point.x(from), Point.z(to), Point.x(to), side, 1, margin);
    }

    boolean isClosed(int cellX, int cellZ) {
        return clearance[cellZ * side + cellX] < size;
    }

    /** Goes column by column along u, in which the line is longer than in v. */
    private boolean sweep(int u0, int v0, int u1, int v1, int strideU, int strideV, int margin) {
        int columns = Math.abs((u1 >> Fixed.BITS) - (u0 >> Fixed.BITS));
        int stride = u1 >= u0 ? strideU : -strideU;
        int behind = u1 >= u0 ? u0 & (Fixed.ONE - 1) : Fixed.ONE - (u0 & (Fixed.ONE - 1));
        // With 32 fractional bits: the rise over a column, and the least and greatest v in the first.
        // IEEE 754 fixes every bit of this division, which is several times quicker than that of longs.
        long slope = u0 == u1 ? 0 : (long) ((v1 - v0) * 0x1p32 / Math.abs(u1 - u0));
        long entry = ((long) v0 << Fixed.BITS) - ((slope * behind) >> Fixed.BITS);
        long low = entry + Math.min(0, slope) - ((long) margin << Fixed.BITS);
        long high = entry + Math.max(0, slope) + ((long) margin << Fixed.BITS);
        int firstRow = Math.min(v0, v1) >> Fixed.BITS;
        int lastRow = Math.max(v0, v1) >> Fixed.BITS;
        int origin = (u0 >> Fixed.BITS) * strideU;
        int column = 0;
        while (column <= columns) {
            int top = Math.max(firstRow, (int) ((low + slope * column) >> 32));
            int bottom = Math.min(lastRow, (int) ((high + slope * column) >> 32));
            int cell = origin + column * stride;
            int least = Math.min(
                    clearance[cell + ((top + bottom) >> 1) * strideV],
                    Math.min(clearance[cell + top * strideV], clearance[cell + bottom * strideV]));
            if (least < size) {
                return false;
            }
            column += least - size + 1;
        }
        return true;
    }
}
