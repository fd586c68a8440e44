package dev.sandtable.sim;

import dev.sandtable.core.Fixed;

/**
 * Numbers the squares of a grid over the map. Lines of squares wrap round a table whose size follows the units and not
 * the map, so far-off squares may share a number; the squares of one line always have numbers in a row.
 */
final class GridSquares {
    /** Squares that share a number are further apart than a unit's neighbours can be, so it never finds one twice. */
    private static final int FEWEST_LINES = 16;

    final int shift;

    private final int across;
    private int mask;

    GridSquares(int side, int shift) {
        this.shift = shift;
        across = (side >> (shift - Fixed.BITS)) + 1;
    }

    /** Makes room for about this many squares, and returns how many numbers there now are. */
    int fit(int squares) {
        mask = 2
                        * Integer.highestOneBit(
                                Math.max(FEWEST_LINES * (across | 1), Math.min(squares, across * (across | 1))))
                - 1;
        return Math.min(mask, (across - 1) * (across | 1)) + across + 1;
    }

    /** The line, or column, of squares that holds a coordinate. */
    int line(int coordinate) {
        return Math.max(0, Math.min(coordinate >> shift, across - 1));
    }

    /** The number of the first square of a line. */
    int start(int line) {
        return line * (across | 1) & mask;
    }

    int at(int x, int z) {
        return start(line(z)) + line(x);
    }
}
