package dev.sandtable.game;

import dev.sandtable.catalog.Catalog;
import dev.sandtable.code.Budget;
import dev.sandtable.core.Fixed;
import dev.sandtable.level.Area;
import dev.sandtable.level.Chunk;
import dev.sandtable.level.ChunkAt;
import dev.sandtable.level.Level;
import dev.sandtable.nav.Footprint;
import dev.sandtable.nav.Land;
import dev.sandtable.nav.Obstacle;
import dev.sandtable.nav.Tiles;
import dev.sandtable.sim.Levers;
import dev.sandtable.sim.Stats;
import java.util.HashMap;
import java.util.Map;

/** Where a building may be put. The terrain's verdicts are read a chunk at a time, when first asked for. */
final class Plots {
    private final Land land;
    private final Map<ChunkAt, Tiles> chunks = new HashMap<>();

    Plots(Level level, Catalog catalog) {
        land = Land.of(level, catalog);
    }

    boolean fits(Levers levers, Stats type, int x, int z, int facing) {
        var footprint = new Footprint(x, z, type.site().halfWidth(), type.site().halfDepth(), facing);
        Area bounds = footprint.bounds();
        Budget.spend(bounds.width() * bounds.depth());
        for (int tileZ = bounds.z(); tileZ < bounds.bottom(); tileZ++) {
            for (int tileX = bounds.x(); tileX < bounds.right(); tileX++) {
                if (footprint.covers(tileX, tileZ)
                        && !(isBuildable(tileX, tileZ)
                                && levers.isOpen(
                                        type, tileX * Fixed.ONE + Fixed.HALF, tileZ * Fixed.ONE + Fixed.HALF))) {
                    return false;
                }
            }
        }
        return true;
    }

    private boolean isBuildable(int x, int z) {
        return Math.min(x, z) >= 0
                && Math.max(x, z) < land.level().size()
                && chunks.computeIfAbsent(
                                        new ChunkAt(x >> Chunk.SHIFT, z >> Chunk.SHIFT),
                                        at -> land.readBare(new Area(
                                                at.x() * Chunk.SIDE, at.z() * Chunk.SIDE, Chunk.SIDE, Chunk.SIDE)))
                                .building(x, z)
                        == Obstacle.NONE;
    }
}
