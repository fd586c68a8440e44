package dev.sandtable.nav;

import dev.sandtable.core.Fixed;
import java.util.function.IntConsumer;

/**
 * A turned rectangle of blocked ground, in {@code Fixed} metres.
 *
 * @param facing a {@code Fixed} angle; at 0 the width lies along x
 */
public record Footprint(int x, int z, int halfWidth, int halfDepth, int facing) {
    /** The {@link Point} of such a rectangle that is nearest to (toX, toZ). */
    public static long nearest(int x, int z, int halfWidth, int halfDepth, int facing, int toX, int toZ) {
        int sin = Fixed.sin(facing);
        int cos = Fixed.cos(facing);
        int across = Math.clamp(Fixed.mul(toX - x, cos) - (long) Fixed.mul(toZ - z, sin), -halfWidth, halfWidth);
        int along = Math.clamp(Fixed.mul(toX - x, sin) + (long) Fixed.mul(toZ - z, cos), -halfDepth, halfDepth);
        return Point.of(
                x + Fixed.mul(across, cos) + Fixed.mul(along, sin), z - Fixed.mul(across, sin) + Fixed.mul(along, cos));
    }

    /** No covered cell is further than this many cells from the one under the centre. */
    int reachCells() {
        return (Fixed.length(halfWidth, halfDepth) >> Fixed.BITS) + 2;
    }

    /** Covers the cell under its centre, and each whose own centre it holds; so that a fence blocks, a metre wide. */
    void forEachCell(int side, IntConsumer action) {
        int sin = Fixed.sin(facing);
        int cos = Fixed.cos(facing);
        int reach = reachCells();
        int middleX = x >> Fixed.BITS;
        int middleZ = z >> Fixed.BITS;
        for (int cellZ = Math.max(0, middleZ - reach); cellZ <= Math.min(side - 1, middleZ + reach); cellZ++) {
            for (int cellX = Math.max(0, middleX - reach); cellX <= Math.min(side - 1, middleX + reach); cellX++) {
                int dx = NavGrid.centre(cellX) - x;
                int dz = NavGrid.centre(cellZ) - z;
                boolean holds = Math.abs(Fixed.mul(dx, cos) - Fixed.mul(dz, sin)) <= Math.max(halfWidth, Fixed.HALF)
                        && Math.abs(Fixed.mul(dx, sin) + Fixed.mul(dz, cos)) <= Math.max(halfDepth, Fixed.HALF);
                if (holds || (cellX == middleX && cellZ == middleZ)) {
                    action.accept(cellZ * side + cellX);
                }
            }
        }
    }
}
