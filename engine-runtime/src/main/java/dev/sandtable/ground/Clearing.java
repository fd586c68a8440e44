package dev.sandtable.ground;

import dev.sandtable.level.Chunk;
import dev.sandtable.level.ChunkAt;
import dev.sandtable.level.Entities;
import dev.sandtable.level.Entity;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.LayerKind;
import dev.sandtable.level.Water;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One version's spline props, without those in water, where they would bar a ford, or on a cliff's face. Any thread. */
final class Clearing {
    /** How near a prop's middle may come to deep water or a cliff, in metres. */
    private static final double ROOM = 0.5;

    /** A piece of wall looks no further for land than this, in metres. */
    private static final int FURTHEST = 8;

    /** The next starts from it, so that the work follows the change. Weak, so that a closed level is not kept. */
    private static volatile WeakReference<@Nullable Clearing> last = new WeakReference<>(null);

    final Entities standing;

    private final Ground ground;
    private final Surface surface;
    private final Network network;

    private Clearing(Ground ground, Surface surface, Network network, @Nullable Clearing before) {
        this.ground = ground;
        this.surface = surface;
        this.network = network;
        Entities all = network.props();
        standing = before == null || before.ground.size() != ground.size() || all.size() == 0
                ? all.without(all.stream()
                        .filter(prop -> !stands(prop))
                        .map(Entity::id)
                        .toList())
                : after(before, all);
    }

    static Clearing of(Ground ground, Surface surface, Network network) {
        var next = new Clearing(ground, surface, network, last.get());
        last = new WeakReference<>(next);
        return next;
    }

    private Entities after(Clearing before, Entities all) {
        var doubtful = new HashSet<EntityId>();
        all.changedSince(before.network.props()).forEach(change -> doubtful.add(change.id()));
        Set<ChunkAt> changed = network.redrawnSince(before.network);
        changed.addAll(
                surface.changedSince(before.surface, Set.of(LayerKind.HEIGHT, LayerKind.CLIFF, LayerKind.WATER)));
        int margin = FURTHEST + 1;
        for (ChunkAt chunk : changed) {
            int left = chunk.x() * Chunk.SIDE;
            int top = chunk.z() * Chunk.SIDE;
            all.within(left - margin, top - margin, left + Chunk.SIDE + margin, top + Chunk.SIDE + margin)
                    .forEach(prop -> doubtful.add(prop.id()));
        }
        var gone = new ArrayList<EntityId>();
        var come = new ArrayList<Entity>();
        for (EntityId id : doubtful) {
            Entity prop = all.get(id);
            Entity stood = before.standing.get(id);
            if (prop != null && stands(prop)) {
                if (!prop.equals(stood)) {
                    come.add(prop);
                }
            } else if (stood != null) {
                gone.add(id);
            }
        }
        return before.standing.without(gone).with(come);
    }

    /** A wall keeps each piece that reaches land, and climbs cliffs, as units would slip through any gap at its end. */
    private boolean stands(Entity prop) {
        if (anyTile(prop, 0, (x, z) -> cornersUnder(1, x, z) < 4)
                && !anyTile(prop, ROOM, (x, z) -> ground.isCliff(x, z) || cornersUnder(Water.DEEP, x, z) > 0)) {
            return true;
        }
        double length = network.pieceLength(prop);
        return length > 0
                && anyTile(prop, Math.min(FURTHEST, length / 2), (x, z) -> cornersUnder(Water.DEEP, x, z) < 4);
    }

    /** How many of a tile's corners lie under at least this much water. */
    private int cornersUnder(int depth, int x, int z) {
        int count = 0;
        for (int corner = 0; corner < 4; corner++) {
            count += ground.depth(x + (corner & 1), z + (corner >> 1)) >= depth ? 1 : 0;
        }
        return count;
    }

    private interface TileTest {
        boolean at(int x, int z);
    }

    /** In whole millimetres, and with the tiles that the square only touches, so that a mirror finds the same ones. */
    private static boolean anyTile(Entity prop, double metres, TileTest test) {
        int reach = Curve.millimetres(metres);
        int x = Curve.millimetres(prop.x());
        int z = Curve.millimetres(prop.z());
        for (int row = Math.floorDiv(z - reach - 1, Curve.METRE); row * Curve.METRE <= z + reach; row++) {
            for (int column = Math.floorDiv(x - reach - 1, Curve.METRE); column * Curve.METRE <= x + reach; column++) {
                if (test.at(column, row)) {
                    return true;
                }
            }
        }
        return false;
    }
}
