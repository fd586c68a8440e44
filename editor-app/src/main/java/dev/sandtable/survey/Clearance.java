package dev.sandtable.survey;

import dev.sandtable.nav.Reach;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.IntSummaryStatistics;
import java.util.Set;
import java.util.stream.Stream;

/** How far each tile that a unit can come to lies from an obstacle. What is small enough to step round is no obstacle. */
final class Clearance {
    /** In tiles; nothing is measured further. */
    static final int MOST = 24;
    /** An obstacle that stands alone and fits in a square of this side, as a tree or a keep does, makes no passage. */
    private static final int SMALL = 12;

    final int side;

    private final BitSet open = new BitSet();
    private final short[] squares;

    Clearance(Reach reach, Set<Integer> regions) {
        side = reach.map().side();
        for (int tile = 0; tile < side * side; tile++) {
            int region = reach.region(tile % side, tile / side);
            open.set(tile, region != 0 && regions.contains(region));
        }
        openSmallObstacles(SMALL + 2 * (reach.size() - 1));
        squares = new short[side * side];
        measure();
    }

    /** The square of the distance between its centre and that of the nearest closed tile; 0 if it is closed or off the map. */
    int squared(int x, int z) {
        return x < 0 || z < 0 || x >= side || z >= side ? 0 : squares[z * side + x];
    }

    private void openSmallObstacles(int largest) {
        var seen = (BitSet) open.clone();
        var queue = new ArrayDeque<Integer>();
        for (int first = seen.nextClearBit(0); first < side * side; first = seen.nextClearBit(first)) {
            var tiles = new ArrayList<Integer>();
            var columns = new IntSummaryStatistics();
            var rows = new IntSummaryStatistics();
            seen.set(first);
            for (queue.add(first); queue.poll() instanceof Integer tile; ) {
                int x = tile % side;
                int z = tile / side;
                columns.accept(x);
                rows.accept(z);
                if (tiles.size() < largest * largest) {
                    tiles.add(tile);
                }
                for (int nextZ = Math.max(0, z - 1); nextZ <= Math.min(side - 1, z + 1); nextZ++) {
                    for (int nextX = Math.max(0, x - 1); nextX <= Math.min(side - 1, x + 1); nextX++) {
                        if (!seen.get(nextZ * side + nextX)) {
                            seen.set(nextZ * side + nextX);
                            queue.add(nextZ * side + nextX);
                        }
                    }
                }
            }
            if (Stream.of(columns, rows)
                    .allMatch(span ->
                            span.getMin() > 0 && span.getMax() < side - 1 && span.getMax() - span.getMin() < largest)) {
                tiles.forEach(open::set);
            }
        }
    }

    /** Down and up each column, and then along each row. */
    private void measure() {
        for (int tile = 0; tile < squares.length; tile++) {
            squares[tile] = (short) (open.get(tile) ? Math.min(MOST, 1 + squared(tile % side, tile / side - 1)) : 0);
        }
        for (int tile = squares.length - 1; tile >= 0; tile--) {
            squares[tile] = (short) Math.min(squares[tile], 1 + squared(tile % side, tile / side + 1));
        }
        var row = new short[side];
        for (int z = 0; z < side; z++) {
            for (int x = 0; x < side; x++) {
                int least = squared(x, z) * squared(x, z);
                for (int aside = 1; aside * aside < least; aside++) {
                    int along = Math.min(squared(x - aside, z), squared(x + aside, z));
                    least = Math.min(least, aside * aside + along * along);
                }
                row[x] = (short) least;
            }
            System.arraycopy(row, 0, squares, z * side, side);
        }
    }
}
