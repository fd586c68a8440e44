package dev.sandtable.ground;

import dev.sandtable.core.Fixed;
import dev.sandtable.level.Area;
import dev.sandtable.level.Chunk;
import dev.sandtable.level.ChunkAt;
import dev.sandtable.level.Cliff;
import dev.sandtable.level.LayerKind;
import dev.sandtable.level.Paint;
import dev.sandtable.level.PaintRule;
import dev.sandtable.level.Spline;
import dev.sandtable.level.Symmetry;
import dev.sandtable.level.Terrain;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.stream.Stream;

/**
 * One version's paint: the rules, then what was painted by hand, then the splines. It is worked out as it is read, from
 * parts that are remembered, since a whole map of it would take four times the memory of the heights. Any thread.
 */
final class Painter {
    /** What rules read of one height chunk. */
    private static final class Corners {
        final int[] heights = new int[Chunk.AREA];
        final int[] cliffs = new int[Chunk.AREA];
        final int[] surfaces = new int[Chunk.AREA];

        Corners(Ground ground, ChunkAt chunk) {
            int left = chunk.x() * Chunk.SIDE;
            int top = chunk.z() * Chunk.SIDE;
            ground.readHeights(left, top, Chunk.SIDE, Chunk.SIDE, heights);
            ground.readCliffs(left, top, Chunk.SIDE, Chunk.SIDE, cliffs);
            ground.readSurfaces(left, top, Chunk.SIDE, Chunk.SIDE, surfaces);
        }

        boolean isWet(int i) {
            return surfaces[i] > heights[i];
        }
    }

    private static final int SPACING = Curve.METRE / Paint.SAMPLES_PER_TILE;
    private static final int BLOCK = Network.Coat.SIDE;

    final List<String> grounds;
    private final Ground ground;
    private final Terrain terrain;
    private final Surface surface;
    private final Network network;
    private final Rule[] rules;
    /** How far from water, in metres, any rule can tell that it is there; 0 if none looks. */
    private final int waterReach;

    private final Map<ChunkAt, Shores> shores = new ConcurrentHashMap<>();

    Painter(Ground ground, Terrain terrain, Symmetry symmetry, Surface surface, Network network) {
        this.ground = ground;
        this.terrain = terrain;
        this.surface = surface;
        this.network = network;
        Stream<String> named = Stream.concat(
                terrain.rules().stream().map(PaintRule::ground),
                terrain.splines().stream().map(Spline::ground));
        grounds = Stream.concat(
                        terrain.grounds().stream(),
                        named.filter(name ->
                                        !name.isEmpty() && !terrain.grounds().contains(name))
                                .distinct()
                                .sorted())
                .limit(Terrain.MAX_GROUNDS)
                .toList();
        rules = terrain.rules().stream()
                .filter(rule -> grounds.contains(rule.ground()))
                .map(rule -> Rule.of(rule, grounds.indexOf(rule.ground()), symmetry))
                .toArray(Rule[]::new);
        waterReach = Arrays.stream(rules).mapToInt(Rule::waterReach).max().orElse(0);
    }

    /** As {@link Layer#read}. */
    void read(int left, int top, int width, int depth, int[] out) {
        int last = terrain.paint().side() - 1;
        int west = Math.clamp(left, 0, last);
        int north = Math.clamp(top, 0, last);
        int east = Math.clamp(left + width - 1L, 0, last);
        int south = Math.clamp(top + depth - 1L, 0, last);
        int across = east - west + 1;
        boolean inside = across == width && south - north + 1 == depth;
        int[] samples = inside ? out : new int[across * (south - north + 1)];
        terrain.paint().read(west, north, across, south - north + 1, samples);
        for (int z = north; z <= south; z += BLOCK - z % BLOCK) {
            for (int x = west; x <= east; x += BLOCK - x % BLOCK) {
                var block = new Area(
                        x, z, Math.min(east + 1 - x, BLOCK - x % BLOCK), Math.min(south + 1 - z, BLOCK - z % BLOCK));
                derive(block, samples, (z - north) * across + x - west, across);
            }
        }
        for (int i = 0; !inside && i < width * depth; i++) {
            out[i] = samples[
                    (Math.clamp(top + i / width, north, south) - north) * across
                            + Math.clamp(left + i % width, west, east)
                            - west];
        }
    }

    /** As {@link Ground#samplePaint}. */
    int[] sample(int left, int top, int step, int side) {
        int[] samples = new int[side * side];
        var blend = new Blend(rules.length + 2 + terrain.splines().size());
        int[] coverages = new int[rules.length];
        int run = Math.max(Chunk.SIDE / step, 1);
        for (int i = 0; i < samples.length; i += run) {
            int z = Math.min(top + i / side * step, terrain.size() - 1);
            var chunk =
                    new ChunkAt(Math.min(left + i % side * step, terrain.size() - 1) >> Chunk.SHIFT, z >> Chunk.SHIFT);
            List<Network.Coat> coats = network.coats(chunk);
            int[] coatTypes = types(coats);
            Shores near = waterReach > 0 ? shores(chunk) : null;
            for (int at = i; at < i + run; at++) {
                int x = Math.min(left + at % side * step, terrain.size() - 1);
                int slope = slope(sculpted(x + 1, z) - sculpted(x - 1, z), sculpted(x, z + 1) - sculpted(x, z - 1));
                int painted = terrain.paint().get(2 * x, 2 * z);
                layRules(
                        blend,
                        coverages,
                        painted,
                        slope,
                        ground.height(x, z),
                        near == null ? 0 : near.at(Surface.index(x, z)),
                        2 * x,
                        2 * z);
                samples[at] = finish(blend, painted, coats, coatTypes, 2 * x, 2 * z);
            }
        }
        return samples;
    }

    private int sculpted(int x, int z) {
        return ground.height(x, z) - Cliff.height(ground.cliff(x, z));
    }

    private static int slope(int east, int south) {
        return Fixed.angle(Fixed.length(east, south), 2 * Terrain.STEPS_PER_METRE);
    }

    private int[] types(List<Network.Coat> coats) {
        int[] types = new int[coats.size()];
        Arrays.setAll(types, i -> grounds.indexOf(coats.get(i).ground));
        return types;
    }

    private Shores shores(ChunkAt chunk) {
        return shores.computeIfAbsent(chunk, _ -> Shores.of(ground, surface, chunk));
    }

    /** Lays the rules and then the hand paint on a sample. {@code coverages} is room to work in. */
    private void layRules(Blend blend, int[] coverages, int painted, int slope, int height, int shore, int x, int z) {
        int origin = SPACING / 2 - Curve.middle(terrain.size());
        // From the top down, as far as the first layer that hides the rest.
        int rule = rules.length;
        int hiding = Paint.firstWeight(painted) + Paint.secondWeight(painted);
        while (rule > 0 && hiding < Paint.FULL) {
            rule--;
            hiding = rules[rule].coverage(
                    slope, height, shore, origin + (long) x * SPACING, origin + (long) z * SPACING);
            coverages[rule] = hiding;
        }
        for (; rule < rules.length; rule++) {
            blend.lay(rules[rule].type(), coverages[rule]);
        }
        blend.lay(painted);
    }

    private int finish(Blend blend, int painted, List<Network.Coat> coats, int[] coatTypes, int x, int z) {
        boolean derived = rules.length > 0;
        for (int coat = 0; coat < coatTypes.length; coat++) {
            int coverage = coats.get(coat).coverage[z % BLOCK * BLOCK + x % BLOCK] & 255;
            if (coatTypes[coat] >= 0 && coverage > 0) {
                blend.lay(coatTypes[coat], coverage);
                derived = true;
            }
        }
        int blended = blend.finish();
        // Blending respells a sample, which must not depend on whether a spline reaches its chunk.
        return derived ? blended : painted;
    }

    /** Turns the hand paint of a block of samples within one height chunk into the final paint. */
    private void derive(Area block, int[] samples, int offset, int stride) {
        List<Network.Coat> coats = network.coats(new ChunkAt(block.x() / BLOCK, block.z() / BLOCK));
        if (coats.isEmpty() && rules.length == 0) {
            return;
        }
        int[] coatTypes = types(coats);
        int left = block.x() / 2;
        int top = block.z() / 2;
        int width = (block.right() + 1) / 2 - left + 1;
        int depth = (block.bottom() + 1) / 2 - top + 1;
        int[] heights = new int[width * depth];
        int[] slopes = new int[width * depth];
        int[] fromWater = new int[width * depth];
        if (rules.length > 0) {
            survey(new Area(left, top, width, depth), heights, slopes);
        }
        if (waterReach > 0) {
            measure(new Area(left, top, width, depth), fromWater);
        }
        var blend = new Blend(rules.length + 2 + coats.size());
        int[] coverages = new int[rules.length];
        for (int z = block.z(); z < block.bottom(); z++) {
            for (int x = block.x(); x < block.right(); x++) {
                int corner = ((z + 1) / 2 - top) * width + (x + 1) / 2 - left;
                int aside = (x & 1) == 0 ? 1 : -1;
                int below = (z & 1) == 0 ? width : -width;
                int slope = between(slopes, corner, aside, below);
                int height = between(heights, corner, aside, below);
                int shore = between(fromWater, corner, aside, below);
                int i = offset + (z - block.z()) * stride + x - block.x();
                layRules(blend, coverages, samples[i], slope, height, shore, x, z);
                samples[i] = finish(blend, samples[i], coats, coatTypes, x, z);
            }
        }
    }

    /** At a paint sample, which lies a quarter of a tile each way from its nearest corner. */
    private static int between(int[] values, int corner, int aside, int below) {
        return (9 * values[corner]
                        + 3 * (values[corner + aside] + values[corner + below])
                        + values[corner + aside + below])
                >> 4;
    }

    /** Cliffs and ramps add to the height but not to the slope, or a rule for steep ground would outline every one. */
    private void survey(Area corners, int[] heights, int[] slopes) {
        int stride = corners.width() + 2;
        int[] around = new int[stride * (corners.depth() + 2)];
        ground.readHeights(corners.x() - 1, corners.z() - 1, stride, corners.depth() + 2, around);
        int[] cliffs = new int[around.length];
        ground.readCliffs(corners.x() - 1, corners.z() - 1, stride, corners.depth() + 2, cliffs);
        for (int i = 0; i < around.length; i++) {
            around[i] -= Cliff.height(cliffs[i]);
        }
        for (int z = 0; z < corners.depth(); z++) {
            for (int x = 0; x < corners.width(); x++) {
                int at = (z + 1) * stride + x + 1;
                // At the map's edge the difference spans one tile, not two.
                int east = (around[at + 1] - around[at - 1]) * (isEdge(corners.x() + x) ? 2 : 1);
                int south = (around[at + stride] - around[at - stride]) * (isEdge(corners.z() + z) ? 2 : 1);
                heights[z * corners.width() + x] = around[at] + Cliff.height(cliffs[at]);
                slopes[z * corners.width() + x] = slope(east, south);
            }
        }
    }

    private boolean isEdge(int corner) {
        return corner == 0 || corner == terrain.size();
    }

    private void measure(Area corners, int[] fromWater) {
        for (int z = corners.z(); z < corners.bottom(); z++) {
            int x = corners.x();
            while (x < corners.right()) {
                Shores near = shores(new ChunkAt(x >> Chunk.SHIFT, z >> Chunk.SHIFT));
                for (int end = Math.min(corners.right(), x + Chunk.SIDE - x % Chunk.SIDE); x < end; x++) {
                    fromWater[(z - corners.z()) * corners.width() + x - corners.x()] = near.at(Surface.index(x, z));
                }
            }
        }
    }

    /** The paint chunks, in rows, that may differ from those of an earlier version of the same size. */
    List<ChunkAt> changedSince(Painter before) {
        int side = terrain.paint().chunks();
        var changed = new BitSet();
        terrain.paint()
                .changedSince(before.terrain.paint())
                .forEach(chunk -> changed.set(chunk.z() * side + chunk.x()));
        boolean renumbered = terrain.splines().stream()
                        .map(Spline::ground)
                        .anyMatch(name ->
                                before.grounds.contains(name) && before.grounds.indexOf(name) != grounds.indexOf(name))
                || (grounds.size() == Terrain.MAX_GROUNDS && !grounds.equals(before.grounds));
        if (renumbered || !Arrays.equals(rules, before.rules)) {
            changed.set(0, side * side);
        } else {
            for (ChunkAt chunk : network.redrawnSince(before.network)) {
                if (!network.stretches(chunk).equals(before.network.stretches(chunk))) {
                    mark(changed, chunk, _ -> true, 1);
                }
            }
            if (rules.length > 0) {
                for (ChunkAt chunk : surface.changedSince(
                        before.surface, Set.of(LayerKind.HEIGHT, LayerKind.CLIFF, LayerKind.WATER))) {
                    Corners now = new Corners(ground, chunk);
                    Corners old = new Corners(before.ground, chunk);
                    mark(changed, chunk, i -> now.heights[i] != old.heights[i] || now.cliffs[i] != old.cliffs[i], 2);
                    mark(changed, chunk, i -> waterReach > 0 && now.isWet(i) != old.isWet(i), waterReach + 2);
                }
            }
        }
        return changed.stream().mapToObj(i -> new ChunkAt(i % side, i / side)).toList();
    }

    /** The paint chunks within {@code reach} metres of the box round some corners of a height chunk. */
    private void mark(BitSet changed, ChunkAt chunk, IntPredicate corners, int reach) {
        int columns = 0;
        int rows = 0;
        for (int i = 0; i < Chunk.AREA; i++) {
            if (corners.test(i)) {
                columns |= 1 << (i % Chunk.SIDE);
                rows |= 1 << (i / Chunk.SIDE);
            }
        }
        if (rows != 0) {
            int side = terrain.paint().chunks();
            IntUnaryOperator holding =
                    corner -> Math.clamp((long) corner * Paint.SAMPLES_PER_TILE / Chunk.SIDE, 0, side - 1);
            int left = holding.applyAsInt(chunk.x() * Chunk.SIDE + Integer.numberOfTrailingZeros(columns) - reach);
            int right = holding.applyAsInt(
                    (chunk.x() + 1) * Chunk.SIDE - Integer.numberOfLeadingZeros(columns) + reach - 1);
            int top = holding.applyAsInt(chunk.z() * Chunk.SIDE + Integer.numberOfTrailingZeros(rows) - reach);
            int bottom =
                    holding.applyAsInt((chunk.z() + 1) * Chunk.SIDE - Integer.numberOfLeadingZeros(rows) + reach - 1);
            for (int z = top; z <= bottom; z++) {
                changed.set(z * side + left, z * side + right + 1);
            }
        }
    }
}
