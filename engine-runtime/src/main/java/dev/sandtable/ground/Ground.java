package dev.sandtable.ground;

import dev.sandtable.level.ChunkAt;
import dev.sandtable.level.Cliff;
import dev.sandtable.level.Entities;
import dev.sandtable.level.LayerKind;
import dev.sandtable.level.Level;
import dev.sandtable.level.Paint;
import dev.sandtable.level.Terrain;
import dev.sandtable.level.Water;
import java.util.List;
import java.util.Optional;
import java.util.function.DoublePredicate;
import java.util.stream.Stream;

/** One version of a level's final surface. Immutable, cheap to make, and safe on any thread. */
public final class Ground {
    /** A point on the surface, in metres. */
    public record Hit(double x, double y, double z) {}

    private static final double STEP_METRES = 0.25;
    private static final double CEILING_METRES = Terrain.MID_HEIGHT / Terrain.STEPS_PER_METRE + 2 * Cliff.LEVELS;

    private final Terrain terrain;

    private Ground(Terrain terrain) {
        this.terrain = terrain;
    }

    public static Ground of(Level level) {
        return new Ground(level.terrain());
    }

    /** Tiles a side. */
    public int size() {
        return terrain.size();
    }

    /** The height of a tile corner in 1/256 m above y = 0. Outside the map it is the nearest edge's. */
    public int height(int x, int z) {
        return terrain.heights().get(x, z) - Terrain.MID_HEIGHT + Cliff.height(cliff(x, z));
    }

    /** A corner's {@link Cliff} sample. */
    public int cliff(int x, int z) {
        return terrain.layer(LayerKind.CLIFF).get(x, z);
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
        return Water.surface(terrain.layer(LayerKind.WATER).get(x, z));
    }

    /** Of the water over a corner, in 1/256 m; 0 where it is dry. */
    public int depth(int x, int z) {
        return Math.max(0, surface(x, z) - height(x, z));
    }

    /** The props that line the splines. They belong to nobody, and are not among the level's entities. */
    public Entities props() {
        return Entities.EMPTY;
    }

    /** The chunks, {@link Chunk#SIDE} corners a side, whose water surface differs; all if the size does. */
    public List<ChunkAt> waterChangedSince(Ground before) {
        return terrain.layer(LayerKind.WATER).changedSince(before.terrain.layer(LayerKind.WATER));
    }

    /** Fills {@code out} with the rows of a rectangle of {@link #height}s, far faster than one at a time. */
    public void readHeights(int left, int top, int width, int depth, int[] out) {
        int[] cliffs = new int[width * depth];
        readCliffs(left, top, width, depth, cliffs);
        terrain.heights().read(left, top, width, depth, out);
        for (int i = 0; i < cliffs.length; i++) {
            out[i] += Cliff.height(cliffs[i]) - Terrain.MID_HEIGHT;
        }
    }

    /** As {@link #readHeights}, of {@link #cliff} samples. */
    public void readCliffs(int left, int top, int width, int depth, int[] out) {
        terrain.layer(LayerKind.CLIFF).read(left, top, width, depth, out);
    }

    /** As {@link #readHeights}, of water {@link #surface}s. */
    public void readSurfaces(int left, int top, int width, int depth, int[] out) {
        terrain.layer(LayerKind.WATER).read(left, top, width, depth, out);
        for (int i = 0; i < width * depth; i++) {
            out[i] = Water.surface(out[i]);
        }
    }

    /** As {@link #readHeights}, of {@link #paint} samples. */
    public void readPaint(int left, int top, int width, int depth, int[] out) {
        terrain.paint().read(left, top, width, depth, out);
    }

    /** False if no corner of this height chunk is under water. */
    public boolean mayBeWet(int chunkX, int chunkZ) {
        return Water.surface(
                        terrain.layer(LayerKind.WATER).chunk(chunkX, chunkZ).max())
                > lowest(chunkX, chunkZ);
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

    /** No corner of this height chunk lies below this, in 1/256 m. */
    public int lowest(int chunkX, int chunkZ) {
        return terrain.heights().chunk(chunkX, chunkZ).min()
                - Terrain.MID_HEIGHT
                + Cliff.heightOfLevel(terrain.layer(LayerKind.CLIFF).isBlank(chunkX, chunkZ) ? Cliff.GROUND_LEVEL : 0);
    }

    /** No corner of this height chunk lies above this, in 1/256 m. */
    public int highest(int chunkX, int chunkZ) {
        return terrain.heights().chunk(chunkX, chunkZ).max()
                - Terrain.MID_HEIGHT
                + Cliff.heightOfLevel(
                        terrain.layer(LayerKind.CLIFF).isBlank(chunkX, chunkZ) ? Cliff.GROUND_LEVEL : Cliff.LEVELS - 1);
    }

    /** A {@link Paint} sample; there are {@link Paint#SAMPLES_PER_TILE} to a metre. Clamped to the map. */
    public int paint(int sampleX, int sampleZ) {
        return terrain.paint().get(sampleX, sampleZ);
    }

    /** The name of the ground type that shows most at a point, in metres. */
    public String typeAt(double x, double z) {
        int sample = paint((int) (x * Paint.SAMPLES_PER_TILE), (int) (z * Paint.SAMPLES_PER_TILE));
        int painted = Paint.firstType(sample);
        return grounds().get(Paint.weightOf(sample, painted) > Paint.weightOf(sample, 0) ? painted : 0);
    }

    /** The ground types that paint samples index. The first lies under all paint. */
    public List<String> grounds() {
        return terrain.grounds();
    }

    /** The chunks, {@link Chunk#SIDE} corners a side, whose heights differ; all if the size does. */
    public List<ChunkAt> heightsChangedSince(Ground before) {
        return Stream.of(LayerKind.HEIGHT, LayerKind.CLIFF)
                .flatMap(kind -> terrain.layer(kind).changedSince(before.terrain.layer(kind)).stream())
                .distinct()
                .toList();
    }

    /** The chunks, {@link Chunk#SIDE} paint samples a side, whose paint differs; all if the size does. */
    public List<ChunkAt> paintChangedSince(Ground before) {
        return terrain.paint().changedSince(before.terrain.paint());
    }

    /** Where a ray first meets the map from above. The direction need not have unit length. */
    public Optional<Hit> pick(double x, double y, double z, double towardX, double towardY, double towardZ) {
        double length = Math.sqrt(towardX * towardX + towardY * towardY + towardZ * towardZ);
        double dx = towardX / length;
        double dy = towardY / length;
        double dz = towardZ / length;
        double[] span = {0, Double.MAX_VALUE};
        clip(span, x, dx, 0, size());
        clip(span, y, dy, -CEILING_METRES, CEILING_METRES);
        clip(span, z, dz, 0, size());
        if (!(length > 0 && span[0] <= span[1])) {
            return Optional.empty();
        }
        DoublePredicate buried = t -> y + dy * t <= heightAt(x + dx * t, z + dz * t);
        boolean wasAbove = !buried.test(span[0]);
        for (double near = span[0]; near < span[1]; near += STEP_METRES) {
            double far = Math.min(near + STEP_METRES, span[1]);
            boolean above = !buried.test(far);
            if (wasAbove && !above) {
                double t = crossing(buried, near, far);
                double hitX = Math.clamp(x + dx * t, 0, size());
                double hitZ = Math.clamp(z + dz * t, 0, size());
                return Optional.of(new Hit(hitX, heightAt(hitX, hitZ), hitZ));
            }
            wasAbove = above;
        }
        return Optional.empty();
    }

    private static double crossing(DoublePredicate buried, double above, double below) {
        double near = above;
        double far = below;
        for (int i = 0; i < 16; i++) {
            double middle = (near + far) / 2;
            if (buried.test(middle)) {
                far = middle;
            } else {
                near = middle;
            }
        }
        return far;
    }

    /** Narrows a span of the ray to where one coordinate lies between two limits. */
    private static void clip(double[] span, double origin, double direction, double min, double max) {
        if (direction != 0) {
            double first = (min - origin) / direction;
            double second = (max - origin) / direction;
            span[0] = Math.max(span[0], Math.min(first, second));
            span[1] = Math.min(span[1], Math.max(first, second));
        } else if (origin < min || origin > max) {
            span[1] = -1;
        }
    }
}
