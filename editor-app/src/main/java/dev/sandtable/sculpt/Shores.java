package dev.sandtable.sculpt;

import dev.sandtable.level.Chunk;
import dev.sandtable.level.ChunkAt;
import dev.sandtable.level.Layer;
import dev.sandtable.level.LayerKind;
import dev.sandtable.level.Terrain;
import dev.sandtable.level.Water;
import java.util.Arrays;
import java.util.Collection;

/** Checks the edges of the water in and round some chunks, for {@link Lakes}. */
final class Shores {
    /** A chunk, the ring of corners that its changes bear on, and the ring that those look at. */
    private static final int SIDE = Chunk.SIDE + 4;

    private static final int[] AROUND = {-SIDE - 1, -SIDE, -SIDE + 1, -1, 1, SIDE - 1, SIDE, SIDE + 1};

    private interface Look {
        /** {@code wet} holds each wet corner's sample, and DRY for the rest; {@code at} is this corner's place. */
        void corner(int x, int z, int at, int[] samples, int[] wet, int[] heights);
    }

    private Shores() {}

    /** The wet corners beside which water would hang. */
    static Corners leaks(Terrain terrain, Collection<ChunkAt> chunks) {
        var leaks = new Corners();
        scan(terrain, chunks, (x, z, at, _, wet, heights) -> {
            for (int way = 0; way < 8 && wet[at] != Water.DRY; way++) {
                int next = at + AROUND[way];
                if (wet[next] < wet[at] && heights[next] < Water.surface(wet[at])) {
                    leaks.add(x, z);
                    return;
                }
            }
        });
        return leaks;
    }

    /** Gives each dry corner the surface of the water beside it, or none. */
    static Terrain tidy(Terrain terrain, Collection<ChunkAt> chunks) {
        Layer.Draft draft = terrain.layer(LayerKind.WATER).draft();
        scan(terrain, chunks, (x, z, at, samples, wet, _) -> {
            if (wet[at] == Water.DRY) {
                int highest = Water.DRY;
                for (int offset : AROUND) {
                    highest = Math.max(highest, wet[at + offset]);
                }
                if (highest != samples[at]) {
                    draft.set(x, z, highest);
                }
            }
        });
        return terrain.with(LayerKind.WATER, draft.finish());
    }

    private static void scan(Terrain terrain, Collection<ChunkAt> chunks, Look look) {
        Layer water = terrain.layer(LayerKind.WATER);
        Relief relief = Relief.of(terrain);
        int[] samples = new int[SIDE * SIDE];
        int[] wet = new int[SIDE * SIDE];
        for (ChunkAt chunk : chunks) {
            if (!hasWaterNear(water, chunk)) {
                continue;
            }
            int left = chunk.x() * Chunk.SIDE - 2;
            int top = chunk.z() * Chunk.SIDE - 2;
            water.read(left, top, SIDE, SIDE, samples);
            if (Arrays.stream(samples).allMatch(sample -> sample == Water.DRY)) {
                continue;
            }
            int[] heights = relief.read(left, top, SIDE);
            for (int i = 0; i < wet.length; i++) {
                wet[i] = Water.surface(samples[i]) > heights[i] ? samples[i] : Water.DRY;
            }
            for (int z = Math.max(0, top + 1); z < Math.min(water.side(), top + SIDE - 1); z++) {
                for (int x = Math.max(0, left + 1); x < Math.min(water.side(), left + SIDE - 1); x++) {
                    look.corner(x, z, (z - top) * SIDE + x - left, samples, wet, heights);
                }
            }
        }
    }

    private static boolean hasWaterNear(Layer water, ChunkAt chunk) {
        for (int z = Math.max(0, chunk.z() - 1); z <= Math.min(water.chunks() - 1, chunk.z() + 1); z++) {
            for (int x = Math.max(0, chunk.x() - 1); x <= Math.min(water.chunks() - 1, chunk.x() + 1); x++) {
                if (water.chunk(x, z).max() != Water.DRY) {
                    return true;
                }
            }
        }
        return false;
    }
}
