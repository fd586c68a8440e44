package dev.sandtable.nav;

import dev.sandtable.core.Fixed;
import java.util.Arrays;

/**
 * One A* search from a goal back to any number of starts, which can stop after any step and carry on later. The same
 * question and the same number of steps always leave it in the same state. Its memory is reused by the next search.
 */
public final class Search {
    /** The longest straight stretch of a path, in cells, which bounds the cost of following one. */
    public static final int LONGEST_LEG = 32;

    private static final int STRAIGHT = 12;
    private static final int DIAGONAL = 17;
    private static final int[] STEP_X = {1, -1, 0, 0, 1, -1, 1, -1};
    private static final int[] STEP_Z = {0, 0, 1, -1, 1, -1, -1, 1};

    // A cell's mark holds the step that reached it, three flags, and the number of the search that wrote it.
    private static final int STEP = 7;
    private static final int REACHED = 8;
    private static final int SETTLED = 16;
    private static final int START = 32;
    private static final int NUMBER = 64;

    private static final int CELL_BITS = 24;
    private static final int TIE_BITS = 11;

    private final int side;
    private final int[] costs;
    private final char[] marks;
    private final MinHeap open = new MinHeap(1 << 15);
    private final int[] ahead = new int[LONGEST_LEG];
    private NavGrid grid;
    private int number;
    private int size;
    private int goal;
    private int startsLeft;
    private int minX;
    private int minZ;
    private int maxX;
    private int maxZ;

    public Search(NavGrid grid) {
        this.grid = grid;
        side = grid.side();
        costs = new int[side * side];
        marks = new char[side * side];
    }

    /** Forgets the last search. The grid must be as large as the first, and must not change until the next call. */
    public void begin(NavGrid on, int unitSize, int goalX, int goalZ) {
        grid = on;
        size = unitSize;
        number += NUMBER;
        if (number > Character.MAX_VALUE) {
            Arrays.fill(marks, (char) 0);
            number = NUMBER;
        }
        goal = cellOf(goalX, goalZ);
        costs[goal] = 0;
        marks[goal] = (char) (number | REACHED);
        open.clear();
        open.add(goal);
        startsLeft = 0;
        minX = side;
        minZ = side;
        maxX = 0;
        maxZ = 0;
    }

    /** Only before the first step. */
    public void addStart(int x, int z) {
        int cell = cellOf(x, z);
        if ((flags(cell) & START) == 0) {
            marks[cell] = (char) (number | flags(cell) | START);
            startsLeft++;
            minX = Math.min(minX, x >> Fixed.BITS);
            maxX = Math.max(maxX, x >> Fixed.BITS);
            minZ = Math.min(minZ, z >> Fixed.BITS);
            maxZ = Math.max(maxZ, z >> Fixed.BITS);
        }
    }

    public boolean isDone() {
        return startsLeft == 0 || open.isEmpty();
    }

    /** Takes up to {@code budget} steps, and returns how many. */
    public int run(int budget) {
        int steps = 0;
        for (; steps < budget && !isDone(); steps++) {
            int cell = (int) open.poll() & ((1 << CELL_BITS) - 1);
            if ((marks[cell] & SETTLED) == 0) {
                settle(cell);
            }
        }
        return steps;
    }

    /** Whether the shortest way from here to the goal is known. */
    public boolean hasReached(int x, int z) {
        return (flags(cellOf(x, z)) & SETTLED) != 0;
    }

    public boolean isAtGoal(int x, int z) {
        return cellOf(x, z) == goal;
    }

    /**
     * The next {@link Point} of the smoothed path from a place that the search has reached: the furthest cell along the
     * shortest way that can be walked to in a straight line.
     */
    public long nextWaypoint(int x, int z) {
        int cell = cellOf(x, z);
        int count = 0;
        while (count < LONGEST_LEG && cell != goal) {
            int step = marks[cell] & STEP;
            cell -= STEP_Z[step] * side + STEP_X[step];
            ahead[count++] = cell;
        }
        while (count > 1 && !grid.isClear(size, x, z, NavGrid.centre(cell % side), NavGrid.centre(cell / side))) {
            cell = ahead[--count - 1];
        }
        return Point.of(NavGrid.centre(cell % side), NavGrid.centre(cell / side));
    }

    private void settle(int cell) {
        marks[cell] = (char) (marks[cell] | SETTLED);
        if ((marks[cell] & START) != 0) {
            startsLeft--;
        }
        int x = cell % side;
        int z = cell / side;
        for (int step = 0; step < STEP_X.length; step++) {
            int nextX = x + STEP_X[step];
            int nextZ = z + STEP_Z[step];
            boolean diagonal = step >= 4;
            if (!grid.isCellOpen(size, nextX, nextZ)
                    || (diagonal && !(grid.isCellOpen(size, nextX, z) && grid.isCellOpen(size, x, nextZ)))) {
                continue;
            }
            int next = nextZ * side + nextX;
            int flags = flags(next);
            int cost = costs[cell] + (diagonal ? DIAGONAL : STRAIGHT);
            if ((flags & REACHED) == 0 || cost < costs[next]) {
                costs[next] = cost;
                marks[next] = (char) (number | (flags & START) | REACHED | step);
                long estimate = estimate(nextX, nextZ);
                // Of equal totals the one nearer the starts goes first, which crosses open ground in a line.
                long tie = Math.min(estimate >> 4, (1 << TIE_BITS) - 1);
                open.add(((cost + estimate) << TIE_BITS | tie) << CELL_BITS | next);
            }
        }
    }

    /** The cost over open ground to the box round the starts, which is never too high for any of them. */
    private int estimate(int x, int z) {
        int dx = Math.max(0, Math.max(minX - x, x - maxX));
        int dz = Math.max(0, Math.max(minZ - z, z - maxZ));
        return STRAIGHT * Math.max(dx, dz) + (DIAGONAL - STRAIGHT) * Math.min(dx, dz);
    }

    private int flags(int cell) {
        return (marks[cell] & -NUMBER) == number ? marks[cell] & (NUMBER - 1) : 0;
    }

    private int cellOf(int x, int z) {
        return (z >> Fixed.BITS) * side + (x >> Fixed.BITS);
    }
}
