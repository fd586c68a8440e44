package dev.sandtable.render;

import dev.sandtable.gfx.Gfx;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One chunk of terrain: how high and low it reaches, and whichever of its meshes and textures have been needed. */
final class Tile {
    final int x;
    final int z;
    float low;
    float high;
    /** No water lies above this. */
    float flood;

    @Nullable
    TileMesh mesh;

    @Nullable
    CliffMesh cliffs;

    Rocks.@Nullable Mesh scree;
    /** Null where it is dry, and until {@link #waterKnown}. */
    @Nullable
    WaterMesh water;

    boolean waterKnown;

    @Nullable
    TilePaint paint;

    Gfx.@Nullable Texture baked;
    int bakedSide;

    Tile(int x, int z) {
        this.x = x;
        this.z = z;
    }

    /** The 32 m chunks that these tiles cover. */
    static List<Tile> chunks(List<Tile> tiles) {
        return tiles;
    }

    float top() {
        return Math.max(high, flood);
    }

    void dropShape(Gfx gfx) {
        if (mesh != null) {
            mesh.free(gfx);
            mesh = null;
        }
        dropRock(gfx);
        if (water != null) {
            water.free(gfx);
            water = null;
        }
        waterKnown = false;
    }

    void dropRock(Gfx gfx) {
        dropCliffs(gfx);
        if (scree != null) {
            gfx.destroy(scree.vertices());
            scree = null;
        }
    }

    void dropCliffs(Gfx gfx) {
        if (cliffs != null) {
            cliffs.free(gfx);
            cliffs = null;
        }
    }

    void dropPaint(Gfx gfx) {
        if (paint != null) {
            gfx.destroy(paint.weights());
            paint = null;
        }
    }

    void dropBaked(Gfx gfx) {
        if (baked != null) {
            gfx.destroy(baked);
            baked = null;
            bakedSide = 0;
        }
    }
}
