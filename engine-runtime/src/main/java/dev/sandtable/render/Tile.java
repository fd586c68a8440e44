package dev.sandtable.render;

import dev.sandtable.gfx.Gfx;
import dev.sandtable.ground.Ground;
import dev.sandtable.level.Chunk;
import dev.sandtable.level.Terrain;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.FrustumIntersection;
import org.jspecify.annotations.Nullable;

/**
 * A square of terrain in the quadtree: how high and low it reaches, and whichever of its meshes and textures have been needed.
 * One of level 0 is a chunk, and each level above is twice as wide.
 */
final class Tile {
    final int level;
    /** Counted in tiles of its own level, as is {@link #z}. */
    final int x;

    final int z;
    /** Those that lie on the map. */
    final List<Tile> quarters;

    float low;
    float high;
    /** No water lies above this. */
    float flood;
    /** The last frame that drew it. */
    long used;

    @Nullable
    TileMesh mesh;

    @Nullable
    CliffMesh cliffs;
    /** The rock of {@link #cliffs} in full, once it has been near enough. */
    Rocks.@Nullable Mesh facets;
    /** Null where it is dry, and until {@link #waterKnown}. */
    @Nullable
    WaterMesh water;

    boolean waterKnown;

    @Nullable
    TilePaint paint;

    Gfx.@Nullable Texture baked;
    int bakedSide;
    /** Above level 0, the slopes and water that go with {@link #baked}. */
    Gfx.@Nullable Texture relief;

    private Tile(int level, int x, int z, int mapSize) {
        this.level = level;
        this.x = x;
        this.z = z;
        int half = side() / 2;
        quarters = IntStream.range(0, level == 0 ? 0 : 4)
                .filter(i -> left() + (i & 1) * half < mapSize && north() + (i >> 1) * half < mapSize)
                .mapToObj(i -> new Tile(level - 1, 2 * x + (i & 1), 2 * z + (i >> 1), mapSize))
                .toList();
    }

    /** The whole tree of a map. */
    static Tile root(int mapSize) {
        return new Tile(Integer.SIZE - Integer.numberOfLeadingZeros((mapSize - 1) / Chunk.SIDE), 0, 0, mapSize);
    }

    /** The chunks that these tiles cover. */
    static List<Tile> chunks(List<Tile> tiles) {
        List<Tile> chunks = new ArrayList<>();
        tiles.forEach(tile -> tile.addChunks(chunks));
        return chunks;
    }

    private void addChunks(List<Tile> chunks) {
        if (level == 0) {
            chunks.add(this);
        }
        quarters.forEach(quarter -> quarter.addChunks(chunks));
    }

    /** In metres, as are {@link #left} and {@link #north}. */
    int side() {
        return Chunk.SIDE << level;
    }

    int left() {
        return x * side();
    }

    int north() {
        return z * side();
    }

    float top() {
        return Math.max(high, flood);
    }

    /** Finds how high and low it reaches. Its quarters must know already. */
    void measure(Ground ground) {
        low = Float.MAX_VALUE;
        high = -Float.MAX_VALUE;
        flood = -Float.MAX_VALUE;
        for (Tile quarter : quarters) {
            low = Math.min(low, quarter.low);
            high = Math.max(high, quarter.high);
            flood = Math.max(flood, quarter.flood);
        }
        if (level == 0) {
            var samples = new int[TileMesh.CORNERS * TileMesh.CORNERS];
            ground.readHeights(left(), north(), TileMesh.CORNERS, TileMesh.CORNERS, samples);
            IntSummaryStatistics heights = Arrays.stream(samples).summaryStatistics();
            low = (float) heights.getMin() / Terrain.STEPS_PER_METRE;
            high = (float) heights.getMax() / Terrain.STEPS_PER_METRE;
            ground.readSurfaces(left(), north(), TileMesh.CORNERS, TileMesh.CORNERS, samples);
            flood = (float) Arrays.stream(samples).summaryStatistics().getMax() / Terrain.STEPS_PER_METRE;
        }
    }

    /** Whether a frustum may see it, or anything under it down to {@code floor}. */
    boolean inside(FrustumIntersection frustum, float floor) {
        float more = Rocks.REACH;
        return frustum.testAab(
                left() - more, floor, north() - more, left() + side() + more, top() + more, north() + side() + more);
    }

    void dropShape(Gfx gfx) {
        if (mesh != null) {
            mesh.free(gfx);
            mesh = null;
        }
        dropCliffs(gfx);
        if (water != null) {
            water.free(gfx);
            water = null;
        }
        waterKnown = false;
    }

    void dropCliffs(Gfx gfx) {
        if (cliffs != null) {
            cliffs.free(gfx);
            cliffs = null;
        }
        if (facets != null) {
            gfx.destroy(facets.vertices());
            facets = null;
        }
    }

    void dropColours(Gfx gfx) {
        if (paint != null) {
            gfx.destroy(paint.weights());
            paint = null;
        }
        dropBaked(gfx);
    }

    void dropBaked(Gfx gfx) {
        if (baked != null) {
            gfx.destroy(baked);
            baked = null;
            bakedSide = 0;
        }
        if (relief != null) {
            gfx.destroy(relief);
            relief = null;
        }
    }
}
