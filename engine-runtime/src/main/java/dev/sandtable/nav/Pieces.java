package dev.sandtable.nav;

import java.util.Arrays;

/** Divides a sector's open cells into pieces, each connected within the sector and numbered from 1. Closed cells are 0. */
final class Pieces {
    /** Shared by every sector with no closed cell. */
    static final byte[] WHOLE = new byte[Sector.CELLS];

    private static final byte[] NONE = new byte[Sector.CELLS];

    static {
        Arrays.fill(WHOLE, (byte) 1);
    }

    private final int[] rows = new int[Sector.SIDE];
    private final int[] stack = new int[Sector.CELLS];
    private int waiting;

    static int count(byte[] pieces) {
        if (Arrays.equals(pieces, WHOLE)) {
            return 1;
        }
        int most = 0;
        for (byte piece : pieces) {
            most = Math.max(most, piece & 255);
        }
        return most;
    }

    /** For the sector whose first cell is (x0, z0). The answer must not be changed. */
    byte[] of(byte[] clearance, int side, int size, int x0, int z0) {
        int width = Math.min(Sector.SIDE, side - x0);
        int open = 0;
        for (int z = 0; z < Sector.SIDE; z++) {
            int row = 0;
            for (int x = 0; x < width && z0 + z < side; x++) {
                row |= (size - 1 - clearance[(z0 + z) * side + x0 + x]) >>> 31 << x;
            }
            rows[z] = row;
            open += Integer.bitCount(row);
        }
        if (open == 0 || open == Sector.CELLS) {
            return open == 0 ? NONE : WHOLE;
        }
        byte[] pieces = new byte[Sector.CELLS];
        int count = 0;
        for (int first = 0; first < Sector.SIDE; first++) {
            while (rows[first] != 0) {
                count++;
                take(Integer.numberOfTrailingZeros(rows[first]), first);
                while (waiting > 0) {
                    int cell = stack[--waiting];
                    pieces[cell] = (byte) count;
                    take(Sector.x(cell) - 1, Sector.z(cell));
                    take(Sector.x(cell) + 1, Sector.z(cell));
                    take(Sector.x(cell), Sector.z(cell) - 1);
                    take(Sector.x(cell), Sector.z(cell) + 1);
                }
            }
        }
        return pieces;
    }

    private void take(int x, int z) {
        if ((x | z) >>> Sector.SHIFT == 0 && (rows[z] >> x & 1) != 0) {
            rows[z] &= ~(1 << x);
            stack[waiting++] = Sector.cell(x, z);
        }
    }
}
