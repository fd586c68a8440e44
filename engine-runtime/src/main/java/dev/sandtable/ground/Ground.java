package dev.sandtable.ground;

import dev.sandtable.level.Chunk;
import dev.sandtable.level.ChunkAt;
import dev.sandtable.level.Cliff;
import dev.sandtable.level.Entities;
import dev.sandtable.level.Layer;
import dev.sandtable.level.LayerKind;
import dev.sandtable.level.Level;
import dev.sandtable.level.Paint;
import dev.sandtable.level.Symmetry;
import dev.sandtable.level.Terrain;
import dev.sandtable.level.Water;
import java.lang.ref.WeakReference;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One version of a level's final surface. Immutable, cheap to make, and safe on any thread. What splines and rules add
 * is derived when it is first read, and shared with the other versions that it holds for.
 */
public final class Ground {
    /** A point on the surface, in metres. */
    public record Hit(double x, double y, double z) {}

    /** The last few that derive anything. Weak, so that a closed level is not kept. */
    private static final Deque<WeakReference<Ground>> RECENT = new ArrayDeque<>();

    private static final int MOST_RECENT = 4;

    private final Terrain terrain;
    private final Symmetry symmetry;
    private final Layer heights;
    private final Layer cliffs;
    private final Layer water;
    private final Network network;
    private final Surface surface;
    private @Nullable Painter painter;

    private volatile @Nullable Clearing clearing;

    private Ground(Terrain terrain, Symmetry symmetry) {
        this.symmetry = symmetry;
        this.terrain = terrain;
        this.heights = terrain.heights();
        this.cliffs = terrain.layer(LayerKind.CLIFF);
        this.water = terrain.layer(LayerKind.WATER);
        this.network = Network.of(terrain);
        this.surface = new Surface(terrain, network);
    }

    @SuppressWarnings("ReferenceEquality")
    public static Ground of(Level level) {
        Terrain terrain = level.terrain();
        Symmetry symmetry = level.settings().symmetry();
        if (isPlain(terrain)) {
            return new Ground(terrain, symmetry);
        }
        synchronized (RECENT) {
            for (WeakReference<Ground> recent : RECENT) {
                Ground ground = recent.get();
                if (ground != null && ground.terrain == terrain && ground.symmetry == symmetry) {
                    return ground;
                }
            }
        }
        var ground = new Ground(terrain, symmetry);
        synchronized (RECENT) {
            RECENT.addFirst(new WeakReference<>(ground));
            if (RECENT.size() > MOST_RECENT) {
                RECENT.removeLast();
            }
        }
        return ground;
    }

    /** Tiles a side. */
    public int size() {
        return terrain.size();
    }

    /** The height of a tile corner in 1/256 m above y = 0. Outside the map it is the nearest edge's. */
    public int height(int x, int z) {
        Shaped shaped = shapedAt(x, z);
        return shaped != null
                ? shaped.heights[index(x, z)]
                : heights.get(x, z) - Terrain.MID_HEIGHT + Cliff.height(cliffs.get(x, z));
    }

    /** A corner's {@link Cliff} sample, which is lower than was authored in a river's gorge. */
    public int cliff(int x, int z) {
        Shaped shaped = shapedAt(x, z);
        return shaped != null ? shaped.cliffs[index(x, z)] : cliffs.get(x, z);
    }

    /** Whether a tile is a rock face: its corners' cliff heights differ, and not merely as a ramp's do. */
    public boolean isCliff(int x, int z) {
        int low = Integer.MAX_VALUE;
        int high = Integer.MIN_VALUE;
        for (int corner = 0; corner < 4; corner++) {
            int height = Cliff.height(cliff(x + (corner & 1), z + (corner >> 1)));
            low = Math.min(low, height);
            high = Math.max(high, height);
        }
        return high - low > Cliff.RISE / 2;
    }

    /** The water's surface over a corner in 1/256 m above y = 0, rivers included; below the ground where it is dry. */
    public int surface(int x, int z) {
        Shaped shaped = shapedAt(x, z);
        return shaped != null ? shaped.surfaces[index(x, z)] : Water.surface(water.get(x, z));
    }

    /** Of the water over a corner, in 1/256 m; 0 where it is dry. */
    public int depth(int x, int z) {
        return Math.max(0, surface(x, z) - height(x, z));
    }

    /** The props that line the splines. They belong to nobody, and are not among the level's entities. */
    public Entities props() {
        if (terrain.splines().isEmpty()) {
            return Entities.EMPTY;
        }
        Clearing known = clearing;
        if (known == null) {
            known = Clearing.of(this, surface, network);
            clearing = known;
        }
        return known.standing;
    }

    /** Whether a corner lies in a river or on its shore. */
    public boolean isRiver(int x, int z) {
        Shaped shaped = shapedAt(x, z);
        return shaped != null && shaped.river.get(index(x, z));
    }

    /** Whether a point, in metres, lies within the width of a road, river or wall. */
    public boolean onPath(double x, double z) {
        return network.covers(x, z);
    }

    /** The chunks, {@link Chunk#SIDE} corners a side, whose water surface may differ; all if the size does. */
    public List<ChunkAt> waterChangedSince(Ground before) {
        return surface.changedSince(before.surface, Set.of(LayerKind.WATER));
    }

    /** Fills {@code out} with the rows of a rectangle of {@link #height}s, far faster than one at a time. */
    public void readHeights(int left, int top, int width, int depth, int[] out) {
        int[] steps = new int[width * depth];
        cliffs.read(left, top, width, depth, steps);
        heights.read(left, top, width, depth, out);
        for (int i = 0; i < steps.length; i++) {
            out[i] += Cliff.height(steps[i]) - Terrain.MID_HEIGHT;
        }
        surface.overlay(shaped -> shaped.heights, left, top, width, depth, out);
    }

    /** As {@link #readHeights}, of {@link #cliff} samples. */
    public void readCliffs(int left, int top, int width, int depth, int[] out) {
        cliffs.read(left, top, width, depth, out);
        surface.overlay(shaped -> shaped.cliffs, left, top, width, depth, out);
    }

    /** As {@link #readHeights}, of water {@link #surface}s. */
    public void readSurfaces(int left, int top, int width, int depth, int[] out) {
        water.read(left, top, width, depth, out);
        for (int i = 0; i < width * depth; i++) {
            out[i] = Water.surface(out[i]);
        }
        surface.overlay(shaped -> shaped.surfaces, left, top, width, depth, out);
    }

    /** As {@link #readHeights}, of {@link #paint} samples. */
    public void readPaint(int left, int top, int width, int depth, int[] out) {
        if (isPlain(terrain) || width * depth == 0) {
            terrain.paint().read(left, top, width, depth, out);
        } else {
            painter().read(left, top, width, depth, out);
        }
    }

    /**
     * The rows of a square of {@link #paint} samples, {@code step} tiles apart, for a view from afar. Rules are judged at the nearest corner, so their edges may be a quarter of a tile out.
     *
     * @param left in tiles, as is {@code top}; less than a step beyond the start of a chunk
     * @param step a power of two, such that the square is a whole number of chunks wide
     */
    public int[] samplePaint(int left, int top, int step, int side) {
        return painter().sample(left, top, step, side);
    }

    /** False if no corner of this height chunk is under water. */
    public boolean mayBeWet(int chunkX, int chunkZ) {
        return surface.mayBeWet(chunkX, chunkZ);
    }

    /** The height between corners, in metres, bilinear. */
    public double heightAt(double x, double z) {
        int left = (int) Math.floor(x);
        int top = (int) Math.floor(z);
        double across = x - left;
        double north = height(left, top) * (1 - across) + height(left + 1, top) * across;
        double south = height(left, top + 1) * (1 - across) + height(left + 1, top + 1) * across;
        return (north + (south - north) * (z - top)) / Terrain.STEPS_PER_METRE;
    }

    /** The height of the water at a point, or of the ground where that is higher, in metres. */
    public double topAt(double x, double z) {
        double top = heightAt(x, z);
        for (int corner = 0; corner < 4; corner++) {
            int cornerX = (int) x + (corner & 1);
            int cornerZ = (int) z + (corner >> 1);
            int surface = surface(cornerX, cornerZ);
            if (surface > Water.surface(Water.DRY) && depth(cornerX, cornerZ) > 0) {
                top = Math.max(top, (double) surface / Terrain.STEPS_PER_METRE);
            }
        }
        return top;
    }

    /** In degrees, across the two metres round a point. */
    public double slopeAt(double x, double z) {
        return Math.toDegrees(StrictMath.atan(
                StrictMath.hypot(heightAt(x + 1, z) - heightAt(x - 1, z), heightAt(x, z + 1) - heightAt(x, z - 1))
                        / 2));
    }

    /** No corner of this height chunk lies below this, in 1/256 m. */
    public int lowest(int chunkX, int chunkZ) {
        return surface.lowest(chunkX, chunkZ);
    }

    /** No corner of this height chunk lies above this, in 1/256 m. */
    public int highest(int chunkX, int chunkZ) {
        return surface.highest(chunkX, chunkZ);
    }

    /** A {@link Paint} sample; there are {@link Paint#SAMPLES_PER_TILE} to a metre. Clamped to the map. */
    public int paint(int sampleX, int sampleZ) {
        if (isPlain(terrain)) {
            return terrain.paint().get(sampleX, sampleZ);
        }
        int[] sample = new int[1];
        painter().read(sampleX, sampleZ, 1, 1, sample);
        return sample[0];
    }

    /** The name of the ground type that shows most at a point, in metres. */
    public String typeAt(double x, double z) {
        int sample = paint((int) (x * Paint.SAMPLES_PER_TILE), (int) (z * Paint.SAMPLES_PER_TILE));
        return grounds().get(Paint.strongest(sample));
    }

    /** The ground types that paint samples index. The first lies under all paint. */
    public List<String> grounds() {
        return isPlain(terrain) ? terrain.grounds() : painter().grounds;
    }

    /** The chunks, {@link Chunk#SIDE} corners a side, whose heights or cliffs may differ; all if the size does. */
    public List<ChunkAt> heightsChangedSince(Ground before) {
        return surface.changedSince(before.surface, Set.of(LayerKind.HEIGHT, LayerKind.CLIFF));
    }

    /** The chunks, {@link Chunk#SIDE} paint samples a side, whose paint may differ; all if the size does. */
    public List<ChunkAt> paintChangedSince(Ground before) {
        return size() != before.size() || (isPlain(terrain) && isPlain(before.terrain))
                ? terrain.paint().changedSince(before.terrain.paint())
                : painter().changedSince(before.painter());
    }

    /** Where a ray first meets the map from above. The direction need not have unit length. */
    public Optional<Hit> pick(double x, double y, double z, double towardX, double towardY, double towardZ) {
        double length = Math.sqrt(towardX * towardX + towardY * towardY + towardZ * towardZ);
        return length > 0
                ? new Ray(x, y, z, towardX / length, towardY / length, towardZ / length).hit(this)
                : Optional.empty();
    }

    private static boolean isPlain(Terrain terrain) {
        return terrain.splines().isEmpty() && terrain.rules().isEmpty();
    }

    /** Made without a lock: its fields are final, and threads that race make equal ones. */
    private Painter painter() {
        Painter known = painter;
        if (known == null) {
            known = new Painter(this, terrain, symmetry, surface, network);
            painter = known;
        }
        return known;
    }

    private @Nullable Shaped shapedAt(int x, int z) {
        return surface.shaped(onMap(x) >> Chunk.SHIFT, onMap(z) >> Chunk.SHIFT);
    }

    private int index(int x, int z) {
        return Surface.index(onMap(x), onMap(z));
    }

    private int onMap(int corner) {
        return Math.max(0, Math.min(corner, heights.side() - 1));
    }
}
