package dev.sandtable.render;

import dev.sandtable.core.Lifetime;
import dev.sandtable.gfx.Format;
import dev.sandtable.gfx.Gfx;
import dev.sandtable.gfx.TextureDesc;
import dev.sandtable.ground.Ground;
import dev.sandtable.level.ChunkAt;
import dev.sandtable.level.Paint;
import dev.sandtable.level.Terrain;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Set;
import org.joml.FrustumIntersection;
import org.joml.Vector2f;
import org.jspecify.annotations.Nullable;

/** A level's terrain on the GPU. A chunk is built when it is first seen, and again only when what it shows changes. */
final class Tiles {
    private static final int SIDE = TileMesh.SIDE;
    private static final int MARGIN = Corners.MARGIN;
    /** The least depth of the map's cut face, in metres. */
    private static final float SLAB = 3;

    /** With fewer pixels a metre than this, a chunk's baked colours are as good as its ground types' own. */
    private static final int BAKED_DENSITY = 4;

    private static final int LARGEST_BAKE = 256;
    /** In a draft, ground casts no shadow where a pixel is wider than this, in metres. */
    private static final double FARTHEST_DRAFT_SHADOW = 5;

    /**
     * A chunk to draw, at a level of detail. One that the camera sees has either its paint or its baked colours.
     *
     * @param pixel the width of a pixel at its nearest point, in metres
     * @param cliffs null if it has none, or is too far away for them
     */
    record Shown(
            Tile tile,
            TileMesh mesh,
            @Nullable CliffMesh cliffs,
            double pixel,
            @Nullable TilePaint paint,
            Gfx.@Nullable Texture baked,
            int bakedSide) {}

    private final Gfx gfx;
    private final Textures textures;
    private final int across;
    private final Tile[] tiles;
    private Ground ground;
    private List<GroundLook> looks = List.of();
    private final int[] samples = new int[TileMesh.CORNERS * TileMesh.CORNERS];
    /** Whether the colour of rock depends on the paint. */
    private boolean variedRock;

    private float base;
    private float peak;
    private int uploads;

    Tiles(Gfx gfx, Textures textures, Ground ground) {
        this.gfx = gfx;
        this.textures = textures;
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
    void update(Ground next, List<GroundLook> nextLooks) {
        int shared = Math.min(looks.size(), nextLooks.size());
        if (!looks.subList(0, shared).equals(nextLooks.subList(0, shared))) {
            for (Tile tile : tiles) {
                tile.dropBaked(gfx);
                tile.dropRock(gfx);
            }
        }
        looks = nextLooks;
        boolean wasVaried = variedRock;
        variedRock = looks.stream().map(look -> look.type.cliff()).distinct().count() > 1;
        Ground before = ground;
        ground = next;
        Set<Tile> reshaped = near(next.heightsChangedSince(before), SIDE);
        reshaped.addAll(near(next.waterChangedSince(before), SIDE));
        for (Tile tile : reshaped) {
            measure(tile);
            if (tile.mesh != null && !new Corners(before, tile.x, tile.z).sameAs(new Corners(next, tile.x, tile.z))) {
                tile.dropShape(gfx);
            }
        }

        if (!reshaped.isEmpty()) {
            findBase();
        }
        for (Tile tile : near(next.paintChangedSince(before), SIDE / Paint.SAMPLES_PER_TILE)) {
            if ((tile.paint != null || tile.baked != null || tile.cliffs != null || tile.scree != null)
                    && !Arrays.equals(
                            TilePaint.window(before, tile.x, tile.z), TilePaint.window(next, tile.x, tile.z))) {
                tile.dropPaint(gfx);
                tile.dropBaked(gfx);
                if (variedRock || wasVaried) {
                    tile.dropRock(gfx);
                }
            }
        }
    }

    /** The tiles that touch any of a layer's chunks, which are {@code metres} wide. */
    private Set<Tile> near(List<ChunkAt> chunks, int metres) {
        Set<Tile> found = new HashSet<>();
        for (ChunkAt chunk : chunks) {
            for (int z = index(chunk.z() * metres - MARGIN - 1);
                    z <= index(chunk.z() * metres + metres + MARGIN);
                    z++) {
                for (int x = index(chunk.x() * metres - MARGIN - 1);
                        x <= index(chunk.x() * metres + metres + MARGIN);
                        x++) {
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
        ground.readHeights(tile.x * SIDE, tile.z * SIDE, TileMesh.CORNERS, TileMesh.CORNERS, samples);
        IntSummaryStatistics heights = Arrays.stream(samples).summaryStatistics();
        tile.low = (float) heights.getMin() / Terrain.STEPS_PER_METRE;
        tile.high = (float) heights.getMax() / Terrain.STEPS_PER_METRE;
        ground.readSurfaces(tile.x * SIDE, tile.z * SIDE, TileMesh.CORNERS, TileMesh.CORNERS, samples);
        tile.flood = (float) Arrays.stream(samples).max().orElseThrow() / Terrain.STEPS_PER_METRE;
    }

    private void findBase() {
        base = (float) Arrays.stream(tiles).mapToDouble(tile -> tile.low).min().orElseThrow() - SLAB;
        peak = (float) Arrays.stream(tiles).mapToDouble(tile -> tile.high).max().orElseThrow();
    }

    /** The height of the highest ground. */
    float peak() {
        return peak;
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
                shown.add(coloured(tile, view));
                if (!tile.waterKnown && tile.flood > tile.low) {
                    tile.water = WaterMesh.build(gfx, new Corners(ground, tile.x, tile.z), tile.flood)
                            .orElse(null);
                    tile.waterKnown = true;
                    uploads++;
                }
            } else if ((tile.paint != null || tile.bakedSide == LARGEST_BAKE)
                    && pixel(tile, view) * BAKED_DENSITY > 1) {
                // Memory follows what is in view, not all that ever was.
                tile.dropPaint(gfx);
                tile.dropBaked(gfx);
            }
            if (tile.cliffs != null && pixel(tile, view) > 4 * CliffMesh.LARGEST_PIXEL) {
                tile.dropCliffs(gfx);
            }
        }
        shown.sort(Comparator.comparingDouble(Shown::pixel));
        return shown;
    }

    private Shown coloured(Tile tile, View view) {
        double pixel = pixel(tile, view);
        CliffMesh cliffs = cliffs(tile, pixel);
        if (cliffs == null && tile.scree == null && mesh(tile).hasCliffs()) {
            var rocks = new Rocks(new Corners(ground, tile.x, tile.z), this::rockColour);
            rocks.scree();
            tile.scree = rocks.upload(gfx);
        }
        if (view.targets.quality == Quality.FULL && pixel * BAKED_DENSITY < 1) {
            if (tile.paint == null) {
                tile.paint = TilePaint.build(
                        gfx, ground, tile.x, tile.z, gfx.device().software() ? TileMesh.SQUARE : SIDE);
                uploads++;
            }
            return new Shown(tile, mesh(tile), cliffs, pixel, tile.paint, null, 0);
        }
        int side = Integer.highestOneBit(Math.clamp((long) (1.4 * SIDE / pixel), 8, LARGEST_BAKE));
        // One that is a size too fine is kept, or a slow device would bake again at each change between draft and full.
        if (tile.bakedSide != side && tile.bakedSide != side * 2) {
            tile.dropBaked(gfx);
            var desc = TextureDesc.of("baked ground", side, side, Format.RGBA8).withLifetime(Lifetime.LEVEL);
            tile.baked = gfx.create(desc, List.of(TileBake.texels(ground, tile.x, tile.z, side, looks, textures)));
            tile.bakedSide = side;
            uploads++;
        }
        return new Shown(tile, mesh(tile), cliffs, pixel, null, tile.baked, tile.bakedSide);
    }

    /** Ground casts a shadow only where it is steeper than the sun is high, which spares most of it. */
    List<Shown> casting(View view) {
        float sunSlope = view.toSun.y / Vector2f.length(view.toSun.x, view.toSun.z);
        List<Shown> shown = new ArrayList<>();
        for (Tile tile : tiles) {
            double pixel = pixel(tile, view);
            if (tile.high > tile.low
                    && (view.targets.quality == Quality.FULL || pixel < FARTHEST_DRAFT_SHADOW)
                    && inside(view.casting, tile, tile.low)
                    && (mesh(tile).steepest() > sunSlope || mesh(tile).hasCliffs())) {
                shown.add(new Shown(tile, mesh(tile), cliffs(tile, pixel), pixel, null, null, 0));
            }
        }
        return shown;
    }

    private static boolean inside(FrustumIntersection frustum, Tile tile, float low) {
        float left = (float) (tile.x * SIDE);
        float top = (float) (tile.z * SIDE);
        float more = Rocks.REACH;
        return frustum.testAab(left - more, low, top - more, left + SIDE + more, tile.top() + more, top + SIDE + more);
    }

    private @Nullable CliffMesh cliffs(Tile tile, double pixel) {
        if (pixel > CliffMesh.LARGEST_PIXEL || !mesh(tile).hasCliffs()) {
            return null;
        }
        if (tile.cliffs == null) {
            tile.cliffs = CliffMesh.build(gfx, new Corners(ground, tile.x, tile.z), this::rockColour);
            uploads++;
        }
        return tile.cliffs;
    }

    private int rockColour(int x, int z) {
        int type = variedRock ? ground.grounds().indexOf(ground.typeAt(x, z)) : 0;
        return looks.get(type).type.cliff().rgb();
    }

    private TileMesh mesh(Tile tile) {
        if (tile.mesh == null) {
            tile.mesh = TileMesh.build(gfx, new Corners(ground, tile.x, tile.z));
            uploads++;
        }
        return tile.mesh;
    }

    private static double pixel(Tile tile, View view) {
        float left = (float) (tile.x * SIDE);
        float top = (float) (tile.z * SIDE);
        return view.pixelAt(
                Math.clamp(view.eye.x, left, left + SIDE),
                Math.clamp(view.eye.y, tile.low, tile.high),
                Math.clamp(view.eye.z, top, top + SIDE));
    }
}
