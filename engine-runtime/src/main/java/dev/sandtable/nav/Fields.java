package dev.sandtable.nav;

import java.util.Arrays;

/**
 * Works out distance fields within one sector. For each cell, a field holds the cost of the way to one target and the
 * first step of that way.
 */
final class Fields {
    static final int STRAIGHT = 12;
    static final int DIAGONAL = 17;

    /** The cost from a cell that has no way to the target. */
    static final int FAR = Character.MAX_VALUE >> 3;

    private static final int[] STEPS = {1, -1, 16, -16, 17, -17, 15, -15};
    private static final int QUEUE = 4 * Sector.CELLS + 1;

    private final byte[] moves = new byte[Sector.CELLS];
    private final int[] straight = new int[QUEUE];
    private final int[] diagonal = new int[QUEUE];

    static int cost(int entry) {
        return entry >> 3;
    }

    /** Where a cell's entry leads: to itself at the target, and where there is no way. */
    static int step(int cell, int entry) {
        return entry == 0 || entry == Character.MAX_VALUE ? cell : cell - STEPS[entry & 7];
    }

    /** Takes the sector whose open cells are those that are not 0. */
    void load(byte[] pieces) {
        int above = 0;
        int row = row(pieces, 0);
        for (int z = 0; z < Sector.SIDE; z++) {
            int below = z + 1 < Sector.SIDE ? row(pieces, z + 1) : 0;
            int down = row & below;
            int up = row & above;
            for (int x = 0; x < Sector.SIDE; x++) {
                moves[z * Sector.SIDE + x] = (byte) ((row >> (x + 2) & 1)
                        | (row >> x & 1) << 1
                        | (down >> (x + 1) & 1) << 2
                        | (up >> (x + 1) & 1) << 3
                        | ((down & down >> 1) >> (x + 1) & 1) << 4
                        | ((up & up >> 1) >> x & 1) << 5
                        | ((down & down >> 1) >> x & 1) << 6
                        | ((up & up >> 1) >> (x + 1) & 1) << 7);
            }
            above = row;
            row = below;
        }
    }

    /** Has bit x + 1 set for each open cell. */
    private static int row(byte[] pieces, int z) {
        int bits = 0;
        for (int x = 0; x < Sector.SIDE; x++) {
            bits |= (pieces[z * Sector.SIDE + x] != 0 ? 2 : 0) << x;
        }
        return bits;
    }

    /** Dijkstra's search with a queue for each length of step, each of which stays sorted by itself. */
    void fill(int target, char[] field, int at) {
        Arrays.fill(field, at, at + Sector.CELLS, Character.MAX_VALUE);
        field[at + target] = 0;
        straight[0] = target;
        int straightHead = 0;
        int straightTail = 1;
        int diagonalHead = 0;
        int diagonalTail = 0;
        while (straightHead < straightTail || diagonalHead < diagonalTail) {
            boolean straightFirst = diagonalHead == diagonalTail
                    || (straightHead < straightTail && straight[straightHead] < diagonal[diagonalHead]);
            int key = straightFirst ? straight[straightHead++] : diagonal[diagonalHead++];
            int cell = key & 255;
            int cost = key >> 8;
            if (cost != cost(field[at + cell])) {
                continue;
            }
            for (int left = moves[cell] & 255; left != 0; left &= left - 1) {
                int move = Integer.numberOfTrailingZeros(left);
                int next = cell + STEPS[move];
                int total = cost + (move < 4 ? STRAIGHT : DIAGONAL);
                if (total < cost(field[at + next])) {
                    field[at + next] = (char) (total << 3 | move);
                    if (move < 4) {
                        straight[straightTail++] = total << 8 | next;
                    } else {
                        diagonal[diagonalTail++] = total << 8 | next;
                    }
                }
            }
        }
    }
}
