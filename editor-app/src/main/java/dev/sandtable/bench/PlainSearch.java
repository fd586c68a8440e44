package dev.sandtable.bench;

import dev.sandtable.nav.MinHeap;

/** The baseline for paths: A* over tiles, eight ways, with the octile estimate and nothing to clear between searches. */
final class PlainSearch {
    private static final int STRAIGHT = 70;
    private static final int DIAGONAL = 99;
    private static final int TILE_BITS = 25;
    private static final int TIE_BITS = 10;
    private static final int[] STEP_X = {1, -1, 0, 0, 1, -1, 1, -1};
    private static final int[] STEP_Z = {0, 0, 1, -1, 1, -1, -1, 1};

    private final int stride;

    /** For each tile, a bit for each step that may be taken from it. */
    private final byte[] moves;

    private final byte[] cameBy;
    private final int[] costs;

    /** {@code search} once it has reached a tile, and one more once it has settled it. */
    private final int[] marks;

    private final MinHeap open = new MinHeap(1 << 14);
    private int search;

    PlainSearch(GridMap map) {
        stride = map.width();
        moves = new byte[stride * map.height()];
        cameBy = new byte[moves.length];
        costs = new int[moves.length];
        marks = new int[moves.length];
        for (int tile = 0; tile < moves.length; tile++) {
            int x = tile % stride;
            int z = tile / stride;
            boolean afloat = map.isWater(x, z);
            for (int step = 0; step < STEP_X.length; step++) {
                if (map.isOpen(afloat, x + STEP_X[step], z + STEP_Z[step])
                        && map.isOpen(afloat, x + STEP_X[step], z)
                        && map.isOpen(afloat, x, z + STEP_Z[step])) {
                    moves[tile] |= (byte) (1 << step);
                }
            }
        }
    }

    /** Of the shortest way, in tiles, or -1 if there is none. */
    double length(GridMap.Scenario wanted) {
        int start = wanted.fromZ() * stride + wanted.fromX();
        int goal = wanted.toZ() * stride + wanted.toX();
        search += 2;
        marks[start] = search;
        costs[start] = 0;
        open.clear();
        open.add(start);
        while (!open.isEmpty()) {
            int tile = (int) open.poll() & ((1 << TILE_BITS) - 1);
            if (tile == goal) {
                return walkBack(goal, start);
            }
            if (marks[tile] == search) {
                settle(tile, tile % stride - wanted.toX(), tile / stride - wanted.toZ());
            }
        }
        return -1;
    }

    private void settle(int tile, int pastX, int pastZ) {
        marks[tile] = search + 1;
        for (int left = moves[tile] & 255; left != 0; left &= left - 1) {
            int step = Integer.numberOfTrailingZeros(left);
            int next = tile + STEP_Z[step] * stride + STEP_X[step];
            int cost = costs[tile] + (step < 4 ? STRAIGHT : DIAGONAL);
            if (marks[next] < search || cost < costs[next]) {
                marks[next] = search;
                costs[next] = cost;
                cameBy[next] = (byte) step;
                int dx = Math.abs(pastX + STEP_X[step]);
                int dz = Math.abs(pastZ + STEP_Z[step]);
                long estimate = STRAIGHT * (long) Math.max(dx, dz) + (DIAGONAL - STRAIGHT) * (long) Math.min(dx, dz);
                // Of equal totals the one nearer the goal goes first, which crosses open ground in a line.
                long tie = Math.min(estimate >> 6, (1 << TIE_BITS) - 1);
                open.add(((cost + estimate) << TIE_BITS | tie) << TILE_BITS | next);
            }
        }
    }

    private double walkBack(int goal, int start) {
        double length = 0;
        for (int tile = goal; tile != start; tile -= STEP_Z[cameBy[tile]] * stride + STEP_X[cameBy[tile]]) {
            length += cameBy[tile] < 4 ? 1 : Math.sqrt(2);
        }
        return length;
    }
}
