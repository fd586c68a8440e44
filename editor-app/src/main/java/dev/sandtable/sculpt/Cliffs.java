package dev.sandtable.sculpt;

import dev.sandtable.level.Chunk;
import dev.sandtable.level.ChunkAt;
import dev.sandtable.level.Cliff;
import dev.sandtable.level.Layer;
import dev.sandtable.level.LayerKind;
import dev.sandtable.level.Terrain;
import java.util.TreeMap;

/**
 * Moves whole tiles to a cliff level. It takes in the slivers that a stroke would leave, so every corner stays part of
 * a flat tile and no two plateaus touch at a point.
 */
public final class Cliffs {
    /** Which corners a stroke moves. */
    public enum Moving {
        ALL,
        LOWER_ONES,
        HIGHER_ONES
    }

    private final Grid cliffs;
    private final int tiles;
    private final int level;
    private final Moving moving;
    private final Corners moved = new Corners();

    private Cliffs(Grid cliffs, int tiles, int level, Moving moving) {
        this.cliffs = cliffs;
        this.tiles = tiles;
        this.level = level;
        this.moving = moving;
    }

    /** A ramp whose slope or landing it moves is taken away whole. Water is left for {@link Lakes#settle}. */
    public static Terrain draw(Terrain terrain, Swath swath, int level, Moving moving) {
        var work = new Cliffs(new Grid(terrain.layer(LayerKind.CLIFF)), terrain.size(), level, moving);
        swath.visit(LayerKind.ACCESS, terrain.size(), 0, (chunkX, chunkZ, distances) -> {
            for (int i = 0; i < Chunk.AREA; i++) {
                if (distances[i] < swath.radius()) {
                    work.moveTile(chunkX * Chunk.SIDE + i % Chunk.SIDE, chunkZ * Chunk.SIDE + i / Chunk.SIDE);
                }
            }
        });
        Layer before = terrain.layer(LayerKind.CLIFF);
        for (int i = 0; i < work.moved.size(); i++) {
            int x = work.moved.x(i);
            int z = work.moved.z(i);
            work.mendAround(x, z);
            work.removeRampsFlushWith(x, z, Cliff.height(before.get(x, z)));
        }
        return terrain.with(LayerKind.CLIFF, work.cliffs.finish());
    }

    /** Takes in the slivers beside the corners that something other than {@link #draw} has moved. */
    public static Terrain mend(Terrain before, Terrain after) {
        Layer old = before.layer(LayerKind.CLIFF);
        Layer next = after.layer(LayerKind.CLIFF);
        var cliffs = new Grid(next);
        var works = new TreeMap<Integer, Cliffs>();
        for (ChunkAt chunk : next.changedSince(old)) {
            for (int i = 0; i < Chunk.AREA; i++) {
                int level = Cliff.level(next.chunk(chunk.x(), chunk.z()).get(i));
                int rise = level - Cliff.level(old.chunk(chunk.x(), chunk.z()).get(i));
                if (rise != 0) {
                    Moving moving = rise > 0 ? Moving.LOWER_ONES : Moving.HIGHER_ONES;
                    works.computeIfAbsent(
                                    rise > 0 ? level : -1 - level, _ -> new Cliffs(cliffs, after.size(), level, moving))
                            .moved
                            .add(chunk.x() * Chunk.SIDE + i % Chunk.SIDE, chunk.z() * Chunk.SIDE + i / Chunk.SIDE);
                }
            }
        }
        for (Cliffs work : works.values()) {
            for (int i = 0; i < work.moved.size(); i++) {
                work.mendAround(work.moved.x(i), work.moved.z(i));
            }
        }
        return after.with(LayerKind.CLIFF, cliffs.finish());
    }

    private boolean isTile(int x, int z) {
        return x >= 0 && z >= 0 && x < tiles && z < tiles;
    }

    private int levelAt(int x, int z) {
        return Cliff.level(cliffs.get(x, z));
    }

    private boolean moves(int x, int z) {
        return switch (moving) {
            case ALL -> levelAt(x, z) != level;
            case LOWER_ONES -> levelAt(x, z) < level;
            case HIGHER_ONES -> levelAt(x, z) > level;
        };
    }

    private void moveTile(int left, int top) {
        for (int corner = 0; corner < 4 && isTile(left, top); corner++) {
            int x = left + (corner & 1);
            int z = top + (corner >> 1);
            if (moves(x, z)) {
                Ramps.remove(cliffs, x, z);
                cliffs.set(x, z, level);
                moved.add(x, z);
            }
        }
    }

    /** A ramp that was level with a corner has lost its landing. */
    private void removeRampsFlushWith(int x, int z, int oldHeight) {
        for (int way = 0; way < 8; way++) {
            int nextX = x + Corners.AROUND_X[way];
            int nextZ = z + Corners.AROUND_Z[way];
            if (cliffs.holds(nextX, nextZ) && Cliff.height(cliffs.get(nextX, nextZ)) == oldHeight) {
                Ramps.remove(cliffs, nextX, nextZ);
            }
        }
    }

    private void mendAround(int x, int z) {
        boolean edge = false;
        for (int way = 0; way < 8; way++) {
            int nextX = x + Corners.AROUND_X[way];
            int nextZ = z + Corners.AROUND_Z[way];
            if (cliffs.holds(nextX, nextZ) && cliffs.get(nextX, nextZ) != level) {
                edge = true;

                if (moves(nextX, nextZ) && isSliver(nextX, nextZ)) {
                    takeIn(nextX, nextZ);
                }
            }
        }
        for (int corner = 0; edge && corner < 4; corner++) {
            if (isChequered(x - (corner & 1), z - (corner >> 1))) {
                moveTile(x - (corner & 1), z - (corner >> 1));
            }
        }
    }

    /** Whether each of a corner's tiles has a lower corner, or each a higher. */
    private boolean isSliver(int x, int z) {
        int own = levelAt(x, z);
        boolean spike = true;
        boolean pit = true;
        for (int corner = 0; corner < 4; corner++) {
            int otherX = x + (corner & 1) * 2 - 1;
            int otherZ = z + (corner >> 1) * 2 - 1;
            if (cliffs.holds(otherX, otherZ)) {
                int a = levelAt(otherX, z);
                int b = levelAt(x, otherZ);
                int c = levelAt(otherX, otherZ);
                spike &= Math.min(a, Math.min(b, c)) < own;
                pit &= Math.max(a, Math.max(b, c)) > own;
            }
        }
        return spike || pit;
    }

    /** Moves the one of a corner's tiles that changes least. */
    private void takeIn(int x, int z) {
        int best = 0;
        int fewest = Integer.MAX_VALUE;
        for (int tile = 0; tile < 4; tile++) {
            int left = x - (tile & 1);
            int top = z - (tile >> 1);
            if (isTile(left, top)) {
                int count = 0;
                for (int corner = 0; corner < 4; corner++) {
                    count += moves(left + (corner & 1), top + (corner >> 1)) ? 1 : 0;
                }
                if (count < fewest) {
                    fewest = count;
                    best = tile;
                }
            }
        }
        moveTile(x - (best & 1), z - (best >> 1));
    }

    private boolean isChequered(int x, int z) {
        if (!isTile(x, z)) {
            return false;
        }
        int northWest = levelAt(x, z);
        int northEast = levelAt(x + 1, z);
        int southWest = levelAt(x, z + 1);
        int southEast = levelAt(x + 1, z + 1);
        return Math.min(northWest, southEast) > Math.max(northEast, southWest)
                || Math.max(northWest, southEast) < Math.min(northEast, southWest);
    }
}
