package dev.sandtable.edit.terrain;

import dev.sandtable.ground.Ground;
import dev.sandtable.level.Chunk;
import dev.sandtable.level.Cliff;
import dev.sandtable.level.Layer;
import dev.sandtable.level.LayerKind;
import dev.sandtable.level.Level;
import dev.sandtable.level.Terrain;
import dev.sandtable.level.Water;
import dev.sandtable.sculpt.Channel;
import dev.sandtable.sculpt.Lakes;
import dev.sandtable.sculpt.Relief;
import dev.sandtable.sculpt.Swath;

/**
 * What dug water does to the rivers in its way. A river is carved after all digging, so a ford is a mark of its own. Only
 * rivers that are there already are marked, and so no lake bars a river that is drawn into it.
 */
final class Fords {
    /** From the edge of a ford down to the river's own bed, in metres. */
    private static final double SHELF = 2;

    private final Ground ground;
    private final Relief relief;
    private final Channel channel;
    private final Layer.Draft fords;

    /** The lowest surface of a river under the brush, and how far it lies below the authored ground there. */
    private int surface = Integer.MAX_VALUE;

    private int sunk;

    private Fords(Level level, Channel channel) {
        this.ground = Ground.of(level);
        this.relief = Relief.of(level.terrain());
        this.channel = channel;
        this.fords = level.terrain().layer(LayerKind.FORD).draft();
    }

    static Terrain dig(Level level, Channel channel) {
        return new Fords(level, channel).dig(level.terrain());
    }

    private Terrain dig(Terrain terrain) {
        Layer old = terrain.layer(LayerKind.FORD);
        var swath = new Swath(channel.points(), channel.radius() + SHELF);
        swath.visit(LayerKind.FORD, terrain.size(), 0, (chunkX, chunkZ, distances) -> {
            for (int i = 0; i < Chunk.AREA; i++) {
                int x = chunkX * Chunk.SIDE + i % Chunk.SIDE;
                int z = chunkZ * Chunk.SIDE + i / Chunk.SIDE;
                if (distances[i] < swath.radius() && Math.max(x, z) <= terrain.size()) {
                    mark(x, z, old.get(x, z), swath.radius() - distances[i]);
                }
            }
        });
        Terrain marked = terrain.with(LayerKind.FORD, fords.finish());
        if (surface == Integer.MAX_VALUE
                || Lakes.surfaceAt(terrain, swath.start()).isPresent()) {
            return channel.dig(marked);
        }
        // Water dug beside a gorge would hang over the river in it.
        return sunk < Cliff.RISE ? channel.dig(marked, surface) : marked;
    }

    /** {@code inside} is in metres from the foot of the shelf. */
    private void mark(int x, int z, int old, double inside) {
        boolean river = ground.isRiver(x, z);
        int next = Math.round(channel.depth() * Terrain.STEPS_PER_METRE) >= Water.DEEP
                ? 0
                : river ? Math.max(old, (int) (Math.min(1, inside / SHELF) * LayerKind.FULL_FORD)) : old;
        if (next != old) {
            fords.set(x, z, next);
        }
        if (river && inside > SHELF && ground.depth(x, z) > 0 && ground.surface(x, z) < surface) {
            surface = ground.surface(x, z);
            sunk = relief.at(x, z) - surface;
        }
    }
}
