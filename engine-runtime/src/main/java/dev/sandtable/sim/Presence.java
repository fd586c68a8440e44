package dev.sandtable.sim;

import dev.sandtable.core.Fixed;
import java.util.Arrays;

/** Which teams may have units in each square of 4 m, so that a search looks only where it can find something. */
final class Presence {
    /** Somebody there has just been hurt. It takes the bit of the neutral team, which nobody looks for. */
    static final int ALARM = 1;

    final GridSquares buckets;
    /** A bit for each team, and {@link #ALARM}. */
    char[] squares = {};

    Presence(int side) {
        buckets = new GridSquares(side, Fixed.BITS + 2);
    }

    void fill(SpatialGrid small, SpatialGrid large) {
        int size = buckets.fit(4 * (small.count + large.count));
        squares = squares.length < size ? new char[size] : squares;
        Arrays.fill(squares, 0, size, (char) 0);
        add(small);
        add(large);
    }

    /** The bits of all that may have a centre within reach. */
    int around(int x, int z, int reach) {
        int found = 0;
        int first = buckets.line(x - reach);
        int last = buckets.line(x + reach);
        for (int line = buckets.line(z - reach), end = buckets.line(z + reach); line <= end; line++) {
            for (int column = first, start = buckets.start(line); column <= last; column++) {
                found |= squares[start + column];
            }
        }
        return found;
    }

    private void add(SpatialGrid grid) {
        int[] bodies = grid.bodies;
        for (int at = 0, end = grid.count * SpatialGrid.WORDS; at < end; at += SpatialGrid.WORDS) {
            int square = buckets.at(bodies[at + SpatialGrid.X], bodies[at + SpatialGrid.Z]);
            squares[square] = (char) (squares[square] | Traits.presence(bodies[at + SpatialGrid.TRAITS]));
        }
    }
}
