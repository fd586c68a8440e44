package dev.sandtable.render;

import dev.sandtable.gfx.Gfx;
import dev.sandtable.ground.Ground;
import dev.sandtable.level.ChunkAt;
import dev.sandtable.level.Paint;
import dev.sandtable.level.Terrain;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.joml.FrustumIntersection;
import org.joml.Vector2f;
import org.jspecify.annotations.Nullable;

/** A level's terrain on the GPU. A chunk is built when it is first seen, and again only when what it shows changes. */
final class Tiles {
    private static final int SIDE = TileMesh.SIDE;
    /** The least depth of the map's cut face, in metres. */
    private static final float SLAB = 3;

    /** One chunk, with the least and greatest height that it reaches. */
    static final class Tile {
        final int x;
        final int z;
        float low;
        float high;
        private @Nullable TileMesh mesh;
        private @Nullable TilePaint paint;

        Tile(int x, int z) {
            this.x = x;
            this.z = z;
        }
    }

    /** A chunk to draw, at a level of detail. */
    record Shown(Tile tile, TileMesh mesh, int level, List<TilePaint.Coat> coats, float distance) {}

    private final Gfx gfx;
    private final int across;
    private final Tile[] tiles;
    private Ground ground;
    private float base;
    private int uploads;

    Tiles(Gfx gfx, Ground ground) {
        this.gfx = gfx;
        this.ground = ground;
        across = Math.ceilDiv(ground.size(), SIDE);
        tiles = new Tile[across * across];
        for (int i = 0; i < tiles.length; i++) {
            tiles[i] = new Tile(i % across, i / across);
            measure(tiles[i]);
        }
        findBase();
    }

    /** {@code next} has the same size. */
    void update(Ground next) {
        Ground before = ground;
        ground = next;
        Set<Tile> reshaped = near(next.heightsChangedSince(before), SIDE);
        for (Tile tile : reshaped) {
            measure(tile);
            if (tile.mesh != null
                    && !Arrays.equals(TileMesh.window(before, tile.x, tile.z), TileMesh.window(next, tile.x, tile.z))) {
                tile.mesh.free(gfx);
                tile.mesh = null;
            }
        }
        if (!reshaped.isEmpty()) {
            findBase();
        }
        for (Tile tile : near(next.paintChangedSince(before), SIDE / Paint.SAMPLES_PER_TILE)) {
            if (tile.paint != null
                    && !Arrays.equals(TilePaint.window(before, tile.x, tile.z), TilePaint.window(next, tile.x, tile.z))) {
                tile.paint.free(gfx);
                tile.paint = null;
            }
        }
    }

    /** The tiles that touch any of a layer's chunks, which are {@code metres} wide. */
    private Set<Tile> near(List<ChunkAt> chunks, int metres) {
        Set<Tile> found = new HashSet<>();
        for (ChunkAt chunk : chunks) {
            for (int z = index(chunk.z() * metres - 2); z <= index(chunk.z() * metres + metres + 1); z++) {
                for (int x = index(chunk.x() * metres - 2); x <= index(chunk.x() * metres + metres + 1); x++) {
                    found.add(tiles[z * across + x]);
                }
            }
        }
        return found;
    }

    private int index(int metres) {
        return Math.clamp(metres / SIDE, 0, across - 1);
    }

    private void measure(Tile tile) {
        int low = ground.lowest(tile.x, tile.z);
        int high = ground.highest(tile.x, tile.z);
        // The last row and column of corners belong to the neighbours' chunks.
        for (int i = 0; i <= SIDE; i++) {
            int east = ground.height(tile.x * SIDE + SIDE, tile.z * SIDE + i);
            int south = ground.height(tile.x * SIDE + i, tile.z * SIDE + SIDE);
            low = Math.min(low, Math.min(east, south));
            high = Math.max(high, Math.max(east, south));
        }
        tile.low = (float) low / Terrain.STEPS_PER_METRE;
        tile.high = (float) high / Terrain.STEPS_PER_METRE;
    }

    private void findBase() {
        base = (float) Arrays.stream(tiles).mapToDouble(tile -> tile.low).min().orElseThrow() - SLAB;
    }

    /** The height that the cut face goes down to. */
    float base() {
        return base;
    }

    int size() {
        return ground.size();
    }

    /** Counts the meshes and paints built so far. */
    int uploads() {
        return uploads;
    }

    /** What the camera sees, nearest first. */
    List<Shown> seen(View view) {
        List<Shown> shown = new ArrayList<>();
        for (Tile tile : tiles) {
            boolean rim = Math.min(tile.x, tile.z) == 0 || Math.max(tile.x, tile.z) == across - 1;
            if (inside(view.seen, tile, rim ? base : tile.low)) {
                if (tile.paint == null) {
                    tile.paint = TilePaint.build(gfx, ground, tile.x, tile.z);
                    uploads++;
                }
                shown.add(show(tile, view, tile.paint.coats()));
            }
        }
        shown.sort(Comparator.comparingDouble(Shown::distance));
        return shown;
    }

    /** Ground casts a shadow only where it is steeper than the sun is high, which spares most of it. */
    List<Shown> casting(View view) {
        float sunSlope = view.toSun.y / Vector2f.length(view.toSun.x, view.toSun.z);
        List<Shown> shown = new ArrayList<>();
        for (Tile tile : tiles) {
            if (tile.high > tile.low && inside(view.casting, tile, tile.low)) {
                Shown caster = show(tile, view, List.of());
                if (caster.mesh.steepest() > sunSlope) {
                    shown.add(caster);
                }
            }
        }
        return shown;
    }

    private static boolean inside(FrustumIntersection frustum, Tile tile, float low) {
        float left = (float) (tile.x * SIDE);
        float top = (float) (tile.z * SIDE);
        return frustum.testAab(left, low, top, left + SIDE, tile.high, top + SIDE);
    }

    private Shown show(Tile tile, View view, List<TilePaint.Coat> coats) {
        if (tile.mesh == null) {
            tile.mesh = TileMesh.build(gfx, ground, tile.x, tile.z);
            uploads++;
        }
        float left = (float) (tile.x * SIDE);
        float top = (float) (tile.z * SIDE);
        float x = Math.clamp(view.eye.x, left, left + SIDE);
        float y = Math.clamp(view.eye.y, tile.low, tile.high);
        float z = Math.clamp(view.eye.z, top, top + SIDE);
        return new Shown(tile, tile.mesh, tile.mesh.level(view.pixelAt(x, y, z)), coats, view.eye.distance(x, y, z));
    }
}
