package dev.sandtable.render;

import dev.sandtable.ground.Ground;
import dev.sandtable.level.Cliff;
import dev.sandtable.level.Terrain;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The ground round one chunk, which is all that its meshes depend on. Corners count from the chunk's own first. */
final class Corners {
    static final int MARGIN = 2;
    static final int WINDOW = TileMesh.CORNERS + 2 * MARGIN;

    final int left;
    final int top;
    /** The tiles of the chunk that lie on the map. */
    final int columns;

    final int rows;
    private final int size;
    private final int[] heights = new int[WINDOW * WINDOW];
    private final int[] cliffs = new int[WINDOW * WINDOW];

    Corners(Ground ground, int chunkX, int chunkZ) {
        left = chunkX * TileMesh.SIDE;
        top = chunkZ * TileMesh.SIDE;
        size = ground.size();
        columns = Math.min(TileMesh.SIDE, size - left);
        rows = Math.min(TileMesh.SIDE, size - top);
        ground.readHeights(left - MARGIN, top - MARGIN, WINDOW, WINDOW, heights);
        ground.readCliffs(left - MARGIN, top - MARGIN, WINDOW, WINDOW, cliffs);
    }

    /** Where a corner lies in a window of this shape. */
    static int index(int x, int z) {
        return (z + MARGIN) * WINDOW + x + MARGIN;
    }

    /** In metres. */
    float y(int x, int z) {
        return (float) heights[index(x, z)] / Terrain.STEPS_PER_METRE;
    }

    /** Whether rock stands between a corner and the one a step away. Both tiles beside them are then cliffs. */
    boolean broken(int x, int z, int stepX, int stepZ) {
        int from = index(x, z);
        int to = index(x + stepX, z + stepZ);
        return cliffs[from] != cliffs[to]
                && Math.abs(Cliff.height(cliffs[from]) - Cliff.height(cliffs[to])) > Cliff.RISE / 2
                && Math.abs(heights[from] - heights[to]) > Cliff.RISE / 4;
    }

    boolean isLevel() {
        return Arrays.stream(heights).allMatch(height -> height == heights[0]);
    }

    boolean sameAs(Corners other) {
        return Arrays.equals(heights, other.heights) && Arrays.equals(cliffs, other.cliffs);
    }

    /** One metre of the map's rim, which runs from left to right as seen from outside. */
    record Rim(int x, int z, int alongX, int alongZ) {}

    List<Rim> rim() {
        List<Rim> rim = new ArrayList<>();
        for (int x = 0; x < columns; x++) {
            if (top == 0) {
                rim.add(new Rim(x + 1, 0, -1, 0));
            }
            if (top + rows == size) {
                rim.add(new Rim(x, rows, 1, 0));
            }
        }
        for (int z = 0; z < rows; z++) {
            if (left == 0) {
                rim.add(new Rim(0, z, 0, 1));
            }
            if (left + columns == size) {
                rim.add(new Rim(columns, z + 1, 0, -1));
            }
        }
        return rim;
    }
}
