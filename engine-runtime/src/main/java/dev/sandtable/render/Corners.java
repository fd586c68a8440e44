package dev.sandtable.render;

import dev.sandtable.ground.Ground;
import dev.sandtable.level.Cliff;
import dev.sandtable.level.Terrain;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.joml.Vector3f;

/**
 * The ground and water round one {@link Tile}, which is all that its meshes depend on. Corners count from the tile's own first.
 * A tile larger than a chunk has as many, farther apart, and sees water as ground and cliffs as slopes.
 */
final class Corners {
    static final int MARGIN = 3;
    /** The least step at the side of a ramp that is faced with rock, in 1/256 m. */
    private static final int KERB = Cliff.RISE / 16;

    private static final int WINDOW = TileMesh.CORNERS + 2 * MARGIN;

    final int left;
    final int top;
    /** Metres from one corner to the next. */
    final int step;
    /** The cells that lie on the map. */
    final int columns;

    final int rows;
    private final int size;
    private final int[] heights = new int[WINDOW * WINDOW];
    private final int[] cliffs = new int[WINDOW * WINDOW];
    private final int[] surfaces = new int[WINDOW * WINDOW];

    Corners(Ground ground, int chunkX, int chunkZ) {
        this(ground, 0, chunkX, chunkZ);
    }

    Corners(Ground ground, int level, int tileX, int tileZ) {
        step = 1 << level;
        left = tileX * TileMesh.SIDE * step;
        top = tileZ * TileMesh.SIDE * step;
        size = ground.size();
        columns = Math.min(TileMesh.SIDE, Math.ceilDiv(size - left, step));
        rows = Math.min(TileMesh.SIDE, Math.ceilDiv(size - top, step));
        if (level == 0) {
            ground.readHeights(left - MARGIN, top - MARGIN, WINDOW, WINDOW, heights);
            ground.readCliffs(left - MARGIN, top - MARGIN, WINDOW, WINDOW, cliffs);
            ground.readSurfaces(left - MARGIN, top - MARGIN, WINDOW, WINDOW, surfaces);
            return;
        }
        for (int i = 0; i < heights.length; i++) {
            int x = left + (i % WINDOW - MARGIN) * step;
            int z = top + (i / WINDOW - MARGIN) * step;
            heights[i] = Math.max(ground.height(x, z), ground.surface(x, z));
        }
    }

    /** From the map's corner, in metres, as is {@link #mapZ}. */
    float mapX(float x) {
        return Math.min(left + x * step, (float) size);
    }

    float mapZ(float z) {
        return Math.min(top + z * step, (float) size);
    }

    private static int index(int x, int z) {
        return (z + MARGIN) * WINDOW + x + MARGIN;
    }

    /** In metres. */
    float y(int x, int z) {
        return (float) heights[index(x, z)] / Terrain.STEPS_PER_METRE;
    }

    /** Of the water, in metres; below the ground where it is dry. */
    float surface(int x, int z) {
        return (float) surfaces[index(x, z)] / Terrain.STEPS_PER_METRE;
    }

    boolean isWet(int x, int z) {
        return surfaces[index(x, z)] > heights[index(x, z)];
    }

    /** Whether rock stands between a corner and the one a step away: a cliff, or the kerb at the side of a ramp. */
    boolean broken(int x, int z, int stepX, int stepZ) {
        int from = index(x, z);
        int to = index(x + stepX, z + stepZ);
        if (cliffs[from] == cliffs[to] || spills(from, to) || spills(to, from)) {
            return false;
        }
        int least = Cliff.RISE / 2;
        if (Cliff.isRamp(cliffs[from]) != Cliff.isRamp(cliffs[to])) {
            // At its ends a ramp carries on as it was going, and at its sides it does not.
            int back = Integer.signum(stepZ) * WINDOW + Integer.signum(stepX);
            int along = Cliff.isRamp(cliffs[from]) ? rise(from, from - back) : rise(to, to + back);
            least = Math.min(least, along + KERB);
        }
        return rise(from, to) > least && Math.abs(heights[from] - heights[to]) > least / 2;
    }

    /** A waterfall runs down the plain slope, between the rock on either side. */
    private boolean spills(int from, int to) {
        return surfaces[from] > heights[from] && surfaces[from] - Math.max(surfaces[to], heights[to]) > Cliff.RISE / 4;
    }

    private int rise(int from, int to) {
        return Math.abs(Cliff.height(cliffs[from]) - Cliff.height(cliffs[to]));
    }

    /** Of the ground at a corner, which a cliff beside it does not tilt. */
    Vector3f normal(int x, int z) {
        return new Vector3f(-slope(x, z, 1, 0), 1, -slope(x, z, 0, 1)).normalize();
    }

    private float slope(int x, int z, int stepX, int stepZ) {
        int ahead = broken(x, z, stepX, stepZ) ? 0 : 1;
        int behind = broken(x, z, -stepX, -stepZ) ? 0 : 1;
        return (y(x + stepX * ahead, z + stepZ * ahead) - y(x - stepX * behind, z - stepZ * behind))
                / (Math.max(ahead + behind, 1) * step);
    }

    boolean isRamp(int x, int z) {
        return Cliff.isRamp(cliffs[index(x, z)]);
    }

    /** Ramps count. */
    boolean hasCliffs() {
        for (int z = 0; z <= rows; z++) {
            for (int x = 0; x <= columns; x++) {
                if (isRamp(x, z) || (x < columns && broken(x, z, 1, 0)) || (z < rows && broken(x, z, 0, 1))) {
                    return true;
                }
            }
        }
        return false;
    }

    boolean isLevel() {
        return Arrays.stream(heights).allMatch(height -> height == heights[0]);
    }

    boolean sameAs(Corners other) {
        return Arrays.equals(heights, other.heights)
                && Arrays.equals(cliffs, other.cliffs)
                && Arrays.equals(surfaces, other.surfaces);
    }

    /** One step of the map's rim, which runs from left to right as seen from outside. */
    record Rim(int x, int z, int alongX, int alongZ) {}

    List<Rim> rim() {
        List<Rim> rim = new ArrayList<>();
        for (int x = 0; x < columns; x++) {
            if (top == 0) {
                rim.add(new Rim(x + 1, 0, -1, 0));
            }
            if (top + rows * step >= size) {
                rim.add(new Rim(x, rows, 1, 0));
            }
        }
        for (int z = 0; z < rows; z++) {
            if (left == 0) {
                rim.add(new Rim(0, z, 0, 1));
            }
            if (left + columns * step >= size) {
                rim.add(new Rim(columns, z + 1, 0, -1));
            }
        }
        return rim;
    }
}
