package dev.sandtable.ground;

import dev.sandtable.level.Cliff;
import dev.sandtable.level.LayerKind;
import dev.sandtable.level.Terrain;
import dev.sandtable.level.Water;
import java.util.Arrays;
import java.util.IntSummaryStatistics;
import java.util.function.IntBinaryOperator;
import java.util.function.ToIntFunction;

/** How high a spline runs at each of its stations. */
final class Profile {
    /** From a river's surface up to the lower of its banks. */
    private static final int FREEBOARD = Terrain.STEPS_PER_METRE / 4;

    private static final int SMOOTHING = 4;

    /** In 1/256 m: a river's surface, or a road's bed without the cliffs that it lies on. */
    final int[] heights;
    /** The cliff level that a river runs on. */
    final int[] tiers;

    private Profile(int[] heights, int[] tiers) {
        this.heights = heights;
        this.tiers = tiers;
    }

    static Profile of(Track track, Terrain terrain) {
        return track.section.isRiver() ? river(track, terrain) : road(track.curve, terrain);
    }

    private static Profile road(Curve curve, Terrain terrain) {
        int[] heights = new int[curve.x.length];
        Arrays.setAll(
                heights,
                i -> between(
                        terrain,
                        curve.x[i],
                        curve.z[i],
                        (x, z) -> Math.max(ground(terrain, x, z), water(terrain, x, z)) - cliff(terrain, x, z)));
        return new Profile(evened(evened(heights)), new int[heights.length]);
    }

    /** The window narrows towards the ends, which so meet the ground. */
    private static int[] evened(int[] heights) {
        int[] even = new int[heights.length];
        Arrays.setAll(even, i -> {
            int reach = Math.min(SMOOTHING, Math.min(i, heights.length - 1 - i));
            return Arrays.stream(heights, i - reach, i + reach + 1).sum() / (2 * reach + 1);
        });
        return even;
    }

    /** Flows from its higher end. If neither is higher it flows from both, as a symmetric map needs. */
    private static Profile river(Track track, Terrain terrain) {
        Profile banks = banks(track, terrain);
        int last = banks.heights.length - 1;
        int fall = banks.heights[0] - banks.heights[last];
        Profile flow = banks.descending(fall >= 0);
        if (fall == 0) {
            Profile back = banks.descending(false);
            for (int i = 0; i <= last; i++) {
                flow.heights[i] = Math.max(flow.heights[i], back.heights[i]);
                flow.tiers[i] = Math.max(flow.tiers[i], back.tiers[i]);
            }
        }
        // The mean of the lowest nearby is smooth, and never above the banks.
        return flow.filtered(IntSummaryStatistics::getMin).filtered(near -> (int) (near.getSum() / near.getCount()));
    }

    /** The highest that the water could stand at each station without spilling. */
    private static Profile banks(Track track, Terrain terrain) {
        Curve curve = track.curve;
        int count = curve.x.length;
        var banks = new Profile(new int[count], new int[count]);
        int[] lakes = new int[count];
        for (int i = 0; i < count; i++) {
            long dx = curve.x[Math.min(i + 1, count - 1)] - (long) curve.x[Math.max(i - 1, 0)];
            long dz = curve.z[Math.min(i + 1, count - 1)] - (long) curve.z[Math.max(i - 1, 0)];
            long length = Math.max(1, Curve.length(dx, dz));
            var cliffs = new IntSummaryStatistics();
            var lake = new IntSummaryStatistics();
            banks.heights[i] = Integer.MAX_VALUE;
            for (int side = -2; side <= 2; side++) {
                long out = side * (track.section.half() + (long) Curve.METRE) / 2;
                int top = between(terrain, curve.x[i] + dz * out / length, curve.z[i] - dx * out / length, (x, z) -> {
                    int ground = ground(terrain, x, z);
                    int water = water(terrain, x, z);
                    cliffs.accept(cliff(terrain, x, z));
                    if (water > ground) {
                        lake.accept(water);
                    }
                    return Math.max(ground - FREEBOARD, water);
                });
                banks.heights[i] = Math.min(banks.heights[i], top);
            }
            banks.tiers[i] = Math.ceilDiv(cliffs.getMin(), Cliff.RISE) + Cliff.GROUND_LEVEL;
            lakes[i] = lake.getMax();
        }
        // A low shore must not take the river below the lake that it joins.
        for (int i = 0; i < count; i++) {
            int lake = Arrays.stream(lakes, Math.max(0, i - 2 * SMOOTHING), Math.min(count, i + 2 * SMOOTHING + 1))
                    .max()
                    .orElseThrow();
            if (lake > banks.heights[i] && lake <= banks.heights[i] + 2 * FREEBOARD) {
                banks.heights[i] = lake;
            }
        }
        return banks;
    }

    /** Never rises. Where a plateau is in the way, the river keeps to its tier, in a gorge. */
    private Profile descending(boolean forwards) {
        var flow = new Profile(new int[heights.length], new int[heights.length]);
        int height = Integer.MAX_VALUE / 2;
        int lowestTier = Cliff.LEVELS;
        for (int step = 0; step < heights.length; step++) {
            int i = forwards ? step : heights.length - 1 - step;
            lowestTier = Math.min(lowestTier, tiers[i]);
            int cut = Math.clamp((heights[i] - height + Cliff.RISE / 2) / Cliff.RISE, 0, tiers[i] - lowestTier);
            height = Math.min(height, heights[i] - cut * Cliff.RISE);
            flow.heights[i] = height;
            flow.tiers[i] = tiers[i] - cut;
        }
        return flow;
    }

    /** Looks no further than a change of tier, so that waterfalls stay sharp. */
    private Profile filtered(ToIntFunction<IntSummaryStatistics> filter) {
        int[] next = new int[heights.length];
        for (int i = 0; i < next.length; i++) {
            int from = i;
            int to = i;
            while (from > Math.max(0, i - SMOOTHING / 2) && tiers[from - 1] == tiers[i]) {
                from--;
            }
            while (to < Math.min(next.length - 1, i + SMOOTHING / 2) && tiers[to + 1] == tiers[i]) {
                to++;
            }
            next[i] = filter.applyAsInt(Arrays.stream(heights, from, to + 1).summaryStatistics());
        }
        return new Profile(next, tiers);
    }

    /** Bilinear. Asks only for the corners that count, which are the same ones in a mirror. */
    private static int between(Terrain terrain, long atX, long atZ, IntBinaryOperator corners) {
        long x = atX + Curve.middle(terrain.size());
        long z = atZ + Curve.middle(terrain.size());
        long across = Math.floorMod(x, Curve.METRE);
        long down = Math.floorMod(z, Curve.METRE);
        long sum = 0;
        for (int corner = 0; corner < 4; corner++) {
            long weight =
                    ((corner & 1) == 0 ? Curve.METRE - across : across) * (corner < 2 ? Curve.METRE - down : down);
            if (weight > 0) {
                sum += weight
                        * corners.applyAsInt(
                                (int) Math.floorDiv(x, Curve.METRE) + (corner & 1),
                                (int) Math.floorDiv(z, Curve.METRE) + (corner >> 1));
            }
        }
        return (int) (sum / (Curve.METRE * Curve.METRE));
    }

    private static int ground(Terrain terrain, int x, int z) {
        return terrain.heights().get(x, z) - Terrain.MID_HEIGHT + cliff(terrain, x, z);
    }

    private static int cliff(Terrain terrain, int x, int z) {
        return Cliff.height(terrain.layer(LayerKind.CLIFF).get(x, z));
    }

    private static int water(Terrain terrain, int x, int z) {
        return Water.surface(terrain.layer(LayerKind.WATER).get(x, z));
    }
}
