package dev.sandtable.ground;

import dev.sandtable.level.Chunk;
import dev.sandtable.level.ChunkAt;
import java.util.function.IntUnaryOperator;

/** How far each corner of one chunk is from water. */
final class Shores {
    /** Further than any rule looks, its soft edge included. */
    static final int REACH = 28;
    /** Distances are in these parts of a metre. */
    static final int PARTS = 8;

    private static final int WINDOW = Chunk.SIDE + 2 * REACH;
    private static final Shores FAR = new Shores(_ -> REACH * PARTS);
    private static final Shores UNDER = new Shores(_ -> 0);

    private record Key(int size, ChunkAt chunk, Memo.Same around) {}

    private static final Memo<Key, Shores> RECENT = new Memo<>(2048);

    private final byte[] distances = new byte[Chunk.AREA];

    private Shores(IntUnaryOperator distance) {
        for (int i = 0; i < distances.length; i++) {
            distances[i] = (byte) distance.applyAsInt(i);
        }
    }

    static Shores of(Ground ground, Surface surface, ChunkAt chunk) {
        if (!surface.mayBeWetAround(chunk)) {
            return FAR;
        }
        if (surface.isSunk(chunk)) {
            return UNDER;
        }
        var around = new Memo.Same(surface.around(chunk).stream()
                .flatMap(near -> surface.sources(near).stream())
                .toList());
        return RECENT.get(new Key(ground.size(), chunk, around), () -> measure(ground, chunk));
    }

    int at(int index) {
        return distances[index] & 255;
    }

    /** Exact: along each row first, then down each column. */
    private static Shores measure(Ground ground, ChunkAt chunk) {
        int[] heights = new int[WINDOW * WINDOW];
        int[] along = new int[WINDOW * WINDOW];
        ground.readHeights(chunk.x() * Chunk.SIDE - REACH, chunk.z() * Chunk.SIDE - REACH, WINDOW, WINDOW, heights);
        ground.readSurfaces(chunk.x() * Chunk.SIDE - REACH, chunk.z() * Chunk.SIDE - REACH, WINDOW, WINDOW, along);
        for (int row = 0; row < along.length; row += WINDOW) {
            for (int i = row; i < row + WINDOW; i++) {
                along[i] = along[i] > heights[i] ? 0 : i == row ? REACH : along[i - 1] + 1;
            }
            for (int i = row + WINDOW - 2; i >= row; i--) {
                along[i] = Math.min(along[i], along[i + 1] + 1);
            }
        }
        return new Shores(i -> {
            int middle = (i / Chunk.SIDE + REACH) * WINDOW + i % Chunk.SIDE + REACH;
            int nearest = REACH * REACH;
            for (int rows = 0; rows * rows < nearest; rows++) {
                int across = Math.min(along[middle - rows * WINDOW], along[middle + rows * WINDOW]);
                nearest = Math.min(nearest, across * across + rows * rows);
            }
            return (int) Math.sqrt(nearest * PARTS * PARTS);
        });
    }
}
