package dev.sandtable.render;

import dev.sandtable.core.Lifetime;
import dev.sandtable.gfx.Format;
import dev.sandtable.gfx.Gfx;
import dev.sandtable.gfx.TextureDesc;
import dev.sandtable.ground.Ground;
import dev.sandtable.level.ChunkAt;
import dev.sandtable.level.Paint;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.joml.Vector2f;
import org.jspecify.annotations.Nullable;

/**
 * A level's terrain on the GPU, as a quadtree whose tiles grow with distance, so that a frame's work does not grow with the map.
 * A tile is built when it is first seen, and again only when what it shows changes.
 */
final class Tiles {
    private static final int SIDE = TileMesh.SIDE;
    /** The least depth of the map's cut face, in metres. */
    private static final float SLAB = 3;
    /** With fewer pixels a metre than this, a chunk's baked colours are as good as its ground types' own. */
    private static final int BAKED_DENSITY = 4;

    private static final int LARGEST_BAKE = 256;
    /** A tile that would be more pixels wide than this gives way to its quarters. */
    private static final int WIDEST_PIXELS = 200;
    /** Rock has its facets where a pixel is narrower than this, in metres. */
    private static final double FACET_PIXEL = 0.1;

    private static final double DRAFT_FACET_PIXEL = 0.05;
    /** In a draft, ground casts no shadow where a pixel is wider than this, in metres. */
    private static final double FARTHEST_DRAFT_SHADOW = 5;
    /** How many tiles stay built beyond those in use. */
    private static final int SPARE = 512;

    /**
     * A tile to draw. One that the camera sees has its paint or its baked colours.
     *
     * @param pixel the width of a pixel at its nearest point, in metres
     * @param painted whether it is near enough to be drawn from its ground types' own textures
     * @param rock the face of its cliffs
     */
    record Shown(Tile tile, TileMesh mesh, double pixel, boolean painted, Rocks.@Nullable Mesh rock) {}

    private final Gfx gfx;
    private final Textures textures;
    private final Tile root;
    /** All that hold anything on the GPU. */
    private final Set<Tile> built = new LinkedHashSet<>();

    private Ground ground;
    private List<GroundLook> looks = List.of();
    /** Whether the colour of rock depends on the paint. */
    private boolean variedRock;

    private long frame;
    private int inUse;
    private int uploads;

    Tiles(Gfx gfx, Textures textures, Ground ground) {
        this.gfx = gfx;
        this.textures = textures;
        this.ground = ground;
        root = Tile.root(ground.size());
        measure(root, ground);
    }

    private static void measure(Tile tile, Ground ground) {
        (tile.level > 3 ? tile.quarters.parallelStream() : tile.quarters.stream())
                .forEach(quarter -> measure(quarter, ground));
        tile.measure(ground);
    }

    /** {@code next} has the same size. */
    void update(Ground next, List<GroundLook> nextLooks) {
        int shared = Math.min(looks.size(), nextLooks.size());
        if (!looks.subList(0, shared).equals(nextLooks.subList(0, shared))) {
            for (Tile tile : built) {
                tile.dropBaked(gfx);
                tile.dropCliffs(gfx);
            }
        }
        looks = nextLooks;
        boolean wasVaried = variedRock;
        variedRock = looks.stream().map(look -> look.type.cliff()).distinct().count() > 1;
        Ground before = ground;
        ground = next;
        if (next.equals(before)) {
            return;
        }
        List<ChunkAt> reshaped = new ArrayList<>(next.heightsChangedSince(before));
        reshaped.addAll(next.waterChangedSince(before));
        for (Tile tile : near(reshaped, SIDE)) {
            tile.measure(next);
            if (tile.level > 0) {
                tile.dropShape(gfx);
                tile.dropBaked(gfx);
            } else if (tile.mesh != null
                    && !new Corners(before, tile.x, tile.z).sameAs(new Corners(next, tile.x, tile.z))) {
                tile.dropShape(gfx);
            }
        }
        for (Tile tile : near(next.paintChangedSince(before), SIDE / Paint.SAMPLES_PER_TILE)) {
            if (built.contains(tile)
                    && (tile.level > 0
                            || !Arrays.equals(
                                    TilePaint.window(before, tile.x, tile.z),
                                    TilePaint.window(next, tile.x, tile.z)))) {
                tile.dropColours(gfx);
                if (variedRock || wasVaried) {
                    tile.dropCliffs(gfx);
                }
            }
        }
    }

    /** The tiles that read any of a layer's chunks, which are {@code metres} wide; the smallest first. */
    private List<Tile> near(List<ChunkAt> chunks, int metres) {
        Set<Tile> found = new HashSet<>();
        chunks.forEach(chunk -> touch(root, chunk.x() * metres, chunk.z() * metres, metres, found));
        return found.stream()
                .sorted(Comparator.comparingInt(tile -> tile.level))
                .toList();
    }

    private static void touch(Tile tile, int left, int north, int metres, Set<Tile> found) {
        int margin = Math.max(Corners.MARGIN, 1 << tile.level);
        if (left + metres + margin >= tile.left()
                && left - margin <= tile.left() + tile.side()
                && north + metres + margin >= tile.north()
                && north - margin <= tile.north() + tile.side()) {
            found.add(tile);
            tile.quarters.forEach(quarter -> touch(quarter, left, north, metres, found));
        }
    }

    /** The height of the highest ground. */
    float peak() {
        return root.high;
    }

    /** The height that the cut face goes down to. */
    float base() {
        return root.low - SLAB;
    }

    int size() {
        return ground.size();
    }

    /** Counts the meshes and paints built so far. */
    int uploads() {
        return uploads;
    }

    /** What the camera sees, nearest first. Starts a frame. */
    List<Shown> seen(View view) {
        dropOldest();
        frame++;
        inUse = 0;
        List<Tile> tiles = new ArrayList<>();
        select(root, view, tile -> tile.inside(view.seen, onRim(tile) ? base() : tile.low), tiles);
        List<Shown> shown = new ArrayList<>();
        List<Supplier<Runnable>> bakes = new ArrayList<>();
        for (Tile tile : tiles) {
            shown.add(show(tile, view));
            colour(shown.getLast(), bakes);
            if (tile.level == 0 && !tile.waterKnown && tile.flood > tile.low) {
                tile.water = WaterMesh.build(gfx, new Corners(ground, tile.x, tile.z), tile.flood)
                        .orElse(null);
                tile.waterKnown = true;
                uploads++;
            }
        }
        bakes.parallelStream().map(Supplier::get).toList().forEach(Runnable::run);
        uploads += bakes.size();
        shown.sort(Comparator.comparingDouble(Shown::pixel));
        return shown;
    }

    /** Ground casts a shadow only where it is steeper than the sun is high, which spares most of it. */
    List<Shown> casting(View view) {
        float sunSlope = view.toSun.y / Vector2f.length(view.toSun.x, view.toSun.z);
        List<Tile> tiles = new ArrayList<>();
        select(root, view, tile -> tile.high > tile.low && tile.inside(view.casting, tile.low), tiles);
        return tiles.stream()
                .filter(tile -> view.targets.quality == Quality.FULL || pixel(tile, tile, view) < FARTHEST_DRAFT_SHADOW)
                .map(tile -> show(tile, view))
                .filter(shown -> shown.mesh.steepest() > sunSlope || shown.mesh.hasCliffs())
                .toList();
    }

    /**
     * Every tile is judged as if it were as tall as the whole map. Where two sizes meet, the eye is then always on the side of the
     * smaller, and any gap between them faces the skirt of the larger.
     */
    private void select(Tile tile, View view, Predicate<Tile> wanted, List<Tile> out) {
        if (!wanted.test(tile)) {
            return;
        }
        if (tile.level == 0 || tile.side() <= WIDEST_PIXELS * pixel(tile, root, view)) {
            out.add(tile);
        } else {
            for (Tile quarter : tile.quarters) {
                select(quarter, view, wanted, out);
            }
        }
    }

    private boolean onRim(Tile tile) {
        return Math.min(tile.x, tile.z) == 0 || Math.max(tile.left(), tile.north()) + tile.side() >= size();
    }

    private Shown show(Tile tile, View view) {
        if (tile.mesh == null) {
            tile.mesh = TileMesh.build(gfx, new Corners(ground, tile.level, tile.x, tile.z), tile.low);
            built.add(tile);
            uploads++;
        }
        if (tile.cliffs == null && tile.mesh.hasCliffs()) {
            tile.cliffs = CliffMesh.build(gfx, new Corners(ground, tile.x, tile.z), this::rockColour);
            uploads++;
        }
        inUse += tile.used == frame ? 0 : 1;
        tile.used = frame;
        double pixel = pixel(tile, tile, view);
        boolean full = view.targets.quality == Quality.FULL;
        Rocks.Mesh rock = null;
        if (tile.cliffs != null) {
            rock = pixel < (full ? FACET_PIXEL : DRAFT_FACET_PIXEL) ? facets(tile, tile.cliffs) : tile.cliffs.outline();
        }
        return new Shown(tile, tile.mesh, pixel, tile.level == 0 && full && pixel * BAKED_DENSITY < 1, rock);
    }

    private Rocks.@Nullable Mesh facets(Tile tile, CliffMesh cliffs) {
        if (tile.facets == null && !cliffs.faces().isEmpty()) {
            var rocks = new Rocks(new Corners(ground, tile.x, tile.z), this::rockColour);
            cliffs.faces().forEach(rocks::face);
            tile.facets = rocks.upload(gfx);
            uploads++;
        }
        return tile.facets;
    }

    /** A bake may run on any thread, and returns its upload. */
    private void colour(Shown shown, List<Supplier<Runnable>> bakes) {
        Tile tile = shown.tile;
        if (shown.painted) {
            if (tile.paint == null) {
                tile.paint = TilePaint.build(
                        gfx, ground, tile.x, tile.z, gfx.device().software() ? TileMesh.SQUARE : SIDE);
                uploads++;
            }
        } else if (tile.level > 0) {
            if (tile.baked == null) {
                bakes.add(() -> {
                    var far = new FarBake(ground, tile, looks, textures);
                    return () -> {
                        tile.baked = upload("far ground", far.colours);
                        tile.relief = upload("far relief", far.relief);
                    };
                });
            }
        } else {
            int side = Integer.highestOneBit(Math.clamp((long) (1.4 * SIDE / shown.pixel), 32, LARGEST_BAKE));
            // One that is a size too fine is kept, or a slow device would bake again at each change between draft and
            // full.
            if (tile.bakedSide != side && tile.bakedSide != side * 2) {
                tile.dropBaked(gfx);
                bakes.add(() -> {
                    ByteBuffer texels = TileBake.texels(ground, tile.x, tile.z, side, looks, textures);
                    return () -> {
                        tile.baked = upload("baked ground", List.of(texels));
                        tile.bakedSide = side;
                    };
                });
            }
        }
    }

    private Gfx.Texture upload(String label, List<ByteBuffer> mips) {
        int side = (int) Math.sqrt(mips.getFirst().remaining() / 4.0);
        return gfx.create(TextureDesc.of(label, side, side, Format.RGBA8).withLifetime(Lifetime.LEVEL), mips);
    }

    /** Memory follows what is in view, not all that ever was. */
    private void dropOldest() {
        if (built.size() > inUse + SPARE) {
            for (Tile tile : built.stream()
                    .sorted(Comparator.comparingLong(old -> old.used))
                    .limit(built.size() - inUse - SPARE * 7L / 8)
                    .toList()) {
                tile.dropShape(gfx);
                tile.dropColours(gfx);
                built.remove(tile);
            }
        }
    }

    private int rockColour(int x, int z) {
        int type = variedRock ? ground.grounds().indexOf(ground.typeAt(x, z)) : 0;
        return looks.get(type).type.cliff().rgb();
    }

    /** At the nearest point of a tile, were it as high and as low as {@code heights}. */
    private static double pixel(Tile tile, Tile heights, View view) {
        return view.pixelAt(
                Math.clamp(view.eye.x, (float) tile.left(), (float) (tile.left() + tile.side())),
                Math.clamp(view.eye.y, heights.low, heights.high),
                Math.clamp(view.eye.z, (float) tile.north(), (float) (tile.north() + tile.side())));
    }
}
