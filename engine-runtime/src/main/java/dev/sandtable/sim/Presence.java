package dev.sandtable.sim;

import dev.sandtable.core.Fixed;
import java.util.Arrays;

/** Which teams may have units in each square, so that a search looks only where it can find something. */
final class Presence {
    /** Somebody there has just been hurt. It takes the bit of the neutral team, which nobody looks for. */
    static final int ALARM = 1;

    final Buckets buckets;
    /** A bit for each team, and {@link #ALARM}. */
    char[] squares = {};

    Presence(int side, int metres) {
        buckets = new Buckets(side, Fixed.BITS + Integer.numberOfTrailingZeros(metres));
    }

    /** Fills two at once from the grids, in whose order most bodies share the square of the one before. */
    static void fill(SpatialGrid[] grids, Presence fine, Presence coarse) {
        int count = grids[0].count + grids[1].count + grids[2].count;
        fine.clear(4 * count);
        coarse.clear(4 * count);
        for (SpatialGrid grid : grids) {
            int[] bodies = grid.bodies;
            for (int at = 0, end = grid.count * SpatialGrid.WORDS; at < end; at += SpatialGrid.WORDS) {
                int bits = Traits.presence(bodies[at + SpatialGrid.TRAITS]);
                fine.add(bodies[at + SpatialGrid.X], bodies[at + SpatialGrid.Z], bits);
                coarse.add(bodies[at + SpatialGrid.X], bodies[at + SpatialGrid.Z], bits);
            }
        }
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

    private void clear(int wanted) {
        int size = buckets.fit(wanted);
        squares = squares.length < size ? new char[size] : squares;
        Arrays.fill(squares, 0, size, (char) 0);
    }

    private void add(int x, int z, int bits) {
        int at = buckets.at(x, z);
        squares[at] = (char) (squares[at] | bits);
    }
}
