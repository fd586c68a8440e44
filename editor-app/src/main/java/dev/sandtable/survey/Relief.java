package dev.sandtable.survey;

import dev.sandtable.level.Area;
import dev.sandtable.level.Chunk;
import dev.sandtable.level.Symmetry;
import dev.sandtable.level.Terrain;
import dev.sandtable.level.Turn;
import dev.sandtable.nav.Land;
import dev.sandtable.nav.Obstacle;
import dev.sandtable.nav.Tiles;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;

/** A level's bare terrain, to be compared with its images. */
final class Relief {
    /** Heights that are no further apart than a quarter of a metre count as equal. */
    private static final int LEVEL_ENOUGH = Terrain.STEPS_PER_METRE / 4;
    /** Differences are gathered into patches by squares of this side. */
    private static final int SQUARE = 4;

    private final int side;
    /** Each tile's height, above two bits that say whether it is closed to walking and to building. */
    private final int[] tiles;

    private final Map<Turn, BitSet> differing = new EnumMap<>(Turn.class);

    Relief(Land land) {
        side = land.level().size();
        tiles = new int[side * side];
        var corners = new int[(Chunk.SIDE + 1) * (side + 1)];
        for (int top = 0; top < side; top += Chunk.SIDE) {
            Tiles strip = land.readBare(new Area(0, top, side, Chunk.SIDE));
            land.ground().readHeights(0, top, side + 1, Chunk.SIDE + 1, corners);
            for (int z = top; z < Math.min(side, top + Chunk.SIDE); z++) {
                for (int x = 0, at = (z - top) * (side + 1); x < side; x++, at++) {
                    int height = (corners[at] + corners[at + 1] + corners[at + side + 1] + corners[at + side + 2]) / 4;
                    tiles[z * side + x] = height << 2
                            | (strip.isWalkable(x, z) ? 0 : 2)
                            | (strip.building(x, z) == Obstacle.NONE ? 0 : 1);
                }
            }
        }
    }

    /** The tiles, row after row, that are unlike any of their images. */
    BitSet differing(Symmetry mode) {
        var all = new BitSet();
        mode.turns().stream().skip(1).forEach(turn -> all.or(differing.computeIfAbsent(turn, this::compare)));
        return all;
    }

    private BitSet compare(Turn turn) {
        var unlike = new BitSet();
        for (int z = 0; z < side; z++) {
            for (int x = 0; x < side; x++) {
                int own = tiles[z * side + x];
                int image = tiles[turn.z(x, z, side - 1) * side + turn.x(x, z, side - 1)];
                if (((own ^ image) & 3) != 0 || Math.abs((own >> 2) - (image >> 2)) > LEVEL_ENOUGH) {
                    unlike.set(z * side + x);
                }
            }
        }
        return unlike;
    }

    /** The bounds of each cluster of tiles, the largest first. */
    List<Area> patches(BitSet of) {
        int across = Math.ceilDiv(side, SQUARE) + 1;
        var left = new BitSet();
        of.stream().forEach(tile -> left.set(tile / side / SQUARE * across + tile % side / SQUARE));
        var patches = new ArrayList<Area>();
        var queue = new ArrayDeque<Integer>();
        for (int first = left.nextSetBit(0); first >= 0; first = left.nextSetBit(first)) {
            var columns = new IntSummaryStatistics();
            var rows = new IntSummaryStatistics();
            left.clear(first);
            for (queue.add(first); queue.poll() instanceof Integer square; ) {
                for (int i = 0; i < SQUARE * SQUARE; i++) {
                    int x = square % across * SQUARE + i % SQUARE;
                    int z = square / across * SQUARE + i / SQUARE;
                    if (x < side && of.get(z * side + x)) {
                        columns.accept(x);
                        rows.accept(z);
                    }
                }
                for (int way = 0; way < 9; way++) {
                    int next = square + (way / 3 - 1) * across + way % 3 - 1;
                    if (next >= 0 && left.get(next)) {
                        left.clear(next);
                        queue.add(next);
                    }
                }
            }
            patches.add(new Area(
                    columns.getMin(),
                    rows.getMin(),
                    columns.getMax() - columns.getMin() + 1,
                    rows.getMax() - rows.getMin() + 1));
        }
        patches.sort(Comparator.comparingInt(patch -> -patch.width() * patch.depth()));
        return List.copyOf(patches);
    }
}
