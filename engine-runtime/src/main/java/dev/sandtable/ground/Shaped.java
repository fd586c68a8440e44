package dev.sandtable.ground;

import dev.sandtable.level.Chunk;
import dev.sandtable.level.ChunkAt;
import dev.sandtable.level.Cliff;
import dev.sandtable.level.LayerKind;
import dev.sandtable.level.Terrain;
import dev.sandtable.level.Water;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.BitSet;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * One chunk of corners after the splines that reach it have shaped it. They combine by sums, minima and maxima, so
 * their order, which follows their ids, cannot show.
 */
final class Shaped {
    /** A stretch with its {@link Profile}'s height and tier at both ends of each segment. */
    record Cut(Stretch stretch, IntBuffer levels) {}

    private record Key(int size, ChunkAt chunk, Memo.Same sources, List<Cut> cuts) {}

    /** For each corner, the nearest point of one cut. Of two as near, the lower counts. */
    private static final class Nearest {
        final Section section;
        final int[] distance = new int[Chunk.AREA];
        final int[] height = new int[Chunk.AREA];
        final int[] tier = new int[Chunk.AREA];

        Nearest(Cut cut, int left, int top) {
            section = cut.stretch.section();
            Arrays.fill(distance, section.reach());
            cut.stretch.sweep(left, top, Curve.METRE, Chunk.SIDE, (i, away, segment, along, whole) -> {
                if (away <= distance[i]) {
                    int from = cut.levels.get(4 * segment);
                    int fromTier = cut.levels.get(4 * segment + 1);
                    int to = cut.levels.get(4 * segment + 2);
                    int toTier = cut.levels.get(4 * segment + 3);
                    int here = fromTier == toTier
                            ? (int) ((from * (whole - along) + to * along) / whole)
                            : Math.min(from, to);
                    height[i] = Math.min(here, away == distance[i] ? height[i] : here);
                    tier[i] = Math.min(Math.min(fromTier, toTier), away == distance[i] ? tier[i] : Cliff.LEVELS);
                    distance[i] = away;
                }
            });
        }
    }

    /** About 25 MB when full, and as much again if the level no longer has the chunks in the keys. */
    private static final Memo<Key, Shaped> RECENT = new Memo<>(2048);

    final int[] heights;
    final int[] cliffs;
    final int[] surfaces;

    /** The corners in a river or on its shore. */
    final BitSet river = new BitSet();

    final int lowest;
    final int highest;
    final int highestSurface;

    private Shaped(Terrain terrain, ChunkAt chunk, List<Cut> cuts) {
        int left = chunk.x() * Chunk.SIDE * Curve.METRE - Curve.middle(terrain.size());
        int top = chunk.z() * Chunk.SIDE * Curve.METRE - Curve.middle(terrain.size());
        List<Chunk> sources = sources(terrain, chunk);
        heights = sources.get(0).samples();
        cliffs = sources.get(1).samples();
        surfaces = sources.get(2).samples();
        Map<Boolean, List<Nearest>> near = cuts.stream()
                .map(cut -> new Nearest(cut, left, top))
                .collect(Collectors.partitioningBy(one -> one.section.isRiver()));
        List<Nearest> roads = near.getOrDefault(false, List.of());
        List<Nearest> rivers = near.getOrDefault(true, List.of());
        for (int i = 0; i < Chunk.AREA; i++) {
            heights[i] += Cliff.height(cliffs[i]) - Terrain.MID_HEIGHT;
            surfaces[i] = Water.surface(surfaces[i]);
            if (heights[i] >= surfaces[i]) {
                level(i, roads);
            }
            carve(
                    i,
                    rivers,
                    sources.get(3).get(i),
                    left + (long) (i % Chunk.SIDE) * Curve.METRE,
                    top + (long) (i / Chunk.SIDE) * Curve.METRE);
        }
        IntSummaryStatistics range = Arrays.stream(heights).summaryStatistics();
        lowest = range.getMin();
        highest = range.getMax();
        highestSurface = Arrays.stream(surfaces).max().orElseThrow();
    }

    static Shaped of(Terrain terrain, ChunkAt chunk, List<Cut> cuts) {
        return RECENT.get(
                new Key(terrain.size(), chunk, new Memo.Same(sources(terrain, chunk)), cuts),
                () -> new Shaped(terrain, chunk, cuts));
    }

    /** The authored height, cliffs, water and fords. */
    static List<Chunk> sources(Terrain terrain, ChunkAt at) {
        return List.of(
                terrain.heights().chunk(at.x(), at.z()),
                terrain.layer(LayerKind.CLIFF).chunk(at.x(), at.z()),
                terrain.layer(LayerKind.WATER).chunk(at.x(), at.z()),
                terrain.layer(LayerKind.FORD).chunk(at.x(), at.z()));
    }

    /** Roads move the sculpted height alone, so cliffs and ramps stay as they are. */
    private void level(int i, List<Nearest> roads) {
        long weights = 0;
        long sum = 0;
        int strongest = 0;
        for (Nearest road : roads) {
            int weight = road.section.hold(road.distance[i]) * road.section.levelling() / Section.WHOLE;
            weights += weight;
            sum += (long) weight * road.height[i];
            strongest = Math.max(strongest, weight);
        }
        if (weights > 0) {
            heights[i] += (int) ((sum / weights + Cliff.height(cliffs[i]) - heights[i]) * strongest / Section.WHOLE);
        }
    }

    private void carve(int i, List<Nearest> rivers, int ford, long x, long z) {
        int authored = Cliff.height(cliffs[i]);
        for (Nearest river : rivers) {
            if (river.distance[i] < river.section.half() + Section.SHORE
                    && Cliff.heightOfLevel(river.tier[i]) < Cliff.height(cliffs[i])) {
                cliffs[i] = river.tier[i];
            }
        }
        int cliff = Cliff.height(cliffs[i]);
        int ground = heights[i] + cliff - authored;
        heights[i] = ground;
        for (Nearest river : rivers) {
            Section section = river.section;
            if (river.distance[i] < section.reach()) {
                int gorge = Math.max(0, cliff - Cliff.heightOfLevel(river.tier[i]));
                int distance = section.wandering(river.distance[i], x, z);
                int bed = river.height[i] + gorge + section.bed(distance);
                if (ford > 0) {
                    // A lake that lies over the river must be waded too.
                    int raised = Math.max(river.height[i] + gorge, surfaces[i])
                            + section.forded().bed(distance);
                    bed += (raised - bed) * ford / LayerKind.FULL_FORD;
                }
                int hold = section.hold(river.distance[i] - section.half() / 8);
                heights[i] = Math.min(heights[i], ground + (bed - ground) * hold / Section.WHOLE);
            }
        }
        for (Nearest river : rivers) {
            Section section = river.section;
            int distance = section.wandering(river.distance[i], x, z);
            if (river.distance[i] < section.reach() && distance < section.half() + Section.SHORE) {
                this.river.set(i);
                // Where something else has lowered the bed, the water follows it down and does not hang over it.
                surfaces[i] = Math.max(
                        surfaces[i], Math.min(river.height[i], heights[i] + Math.max(0, -section.bed(distance))));
            }
        }
    }
}
