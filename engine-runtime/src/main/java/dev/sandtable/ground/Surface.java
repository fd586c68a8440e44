package dev.sandtable.ground;

import dev.sandtable.level.Chunk;
import dev.sandtable.level.ChunkAt;
import dev.sandtable.level.Cliff;
import dev.sandtable.level.LayerKind;
import dev.sandtable.level.Terrain;
import dev.sandtable.level.Water;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.IntBinaryOperator;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** One version's heights, cliffs and water: as authored, except in the chunks that a spline reaches. Any thread. */
final class Surface {
    private final Terrain terrain;
    private final Network network;
    private final Map<Track, Profile> profiles = new ConcurrentHashMap<>();
    /** Filled without a lock: the entries are immutable, and threads that race store equal ones. */
    private final @Nullable Shaped[] shaped;

    Surface(Terrain terrain, Network network) {
        this.terrain = terrain;
        this.network = network;
        this.shaped = new Shaped[terrain.splines().isEmpty() ? 0 : chunks() * chunks()];
    }

    /** Height chunks a side. */
    int chunks() {
        return terrain.heights().chunks();
    }

    /** Null where no spline reaches. */
    @Nullable
    Shaped shaped(int chunkX, int chunkZ) {
        if (shaped.length == 0 || !network.reaches(chunkX, chunkZ)) {
            return null;
        }
        Shaped known = shaped[network.index(chunkX, chunkZ)];
        if (known == null) {
            var chunk = new ChunkAt(chunkX, chunkZ);
            known = Shaped.of(terrain, chunk, cuts(chunk));
            shaped[network.index(chunkX, chunkZ)] = known;
        }
        return known;
    }

    /** Writes one of the arrays of the shaped chunks over a rectangle of what was authored. */
    void overlay(Function<Shaped, int[]> array, int left, int top, int width, int depth, int[] out) {
        int size = terrain.size();
        for (int z = 0; shaped.length > 0 && z < depth; z++) {
            int row = Math.clamp(top + (long) z, 0, size);
            int x = 0;
            while (x < width) {
                int column = Math.clamp(left + (long) x, 0, size);
                int run = column != left + x
                        ? 1
                        : Math.min(Math.min(width - x, size + 1 - column), Chunk.SIDE - column % Chunk.SIDE);
                Shaped chunk = shaped(column >> Chunk.SHIFT, row >> Chunk.SHIFT);
                if (chunk != null) {
                    System.arraycopy(array.apply(chunk), index(column, row), out, z * width + x, run);
                }
                x += run;
            }
        }
    }

    /** Of a corner within its chunk. */
    static int index(int x, int z) {
        return (z & (Chunk.SIDE - 1)) * Chunk.SIDE + (x & (Chunk.SIDE - 1));
    }

    int lowest(int chunkX, int chunkZ) {
        Shaped chunk = shaped(chunkX, chunkZ);
        return chunk != null ? chunk.lowest : bound(chunkX, chunkZ, Chunk::min, Math::min);
    }

    int highest(int chunkX, int chunkZ) {
        Shaped chunk = shaped(chunkX, chunkZ);
        return chunk != null ? chunk.highest : bound(chunkX, chunkZ, Chunk::max, Math::max);
    }

    private int bound(int chunkX, int chunkZ, ToIntFunction<Chunk> extreme, IntBinaryOperator further) {
        Chunk cliffs = terrain.layer(LayerKind.CLIFF).chunk(chunkX, chunkZ);
        int cliff = Cliff.height(extreme.applyAsInt(cliffs));
        // Samples sort by height only where there is no ramp.
        for (int i = 0; Cliff.isRamp(cliffs.max()) && i < Chunk.AREA; i++) {
            cliff = further.applyAsInt(cliff, Cliff.height(cliffs.get(i)));
        }
        return extreme.applyAsInt(terrain.heights().chunk(chunkX, chunkZ)) - Terrain.MID_HEIGHT + cliff;
    }

    boolean mayBeWet(int chunkX, int chunkZ) {
        Shaped chunk = shaped(chunkX, chunkZ);
        if (chunk != null) {
            return chunk.highestSurface > chunk.lowest;
        }
        int water = terrain.layer(LayerKind.WATER).chunk(chunkX, chunkZ).max();
        return water != Water.DRY && Water.surface(water) > lowest(chunkX, chunkZ);
    }

    boolean mayBeWetAround(ChunkAt chunk) {
        return around(chunk).stream().anyMatch(near -> mayBeWet(near.x(), near.z()));
    }

    /** True only if all of the chunk is under water. */
    boolean isSunk(ChunkAt chunk) {
        return Water.surface(terrain.layer(LayerKind.WATER)
                        .chunk(chunk.x(), chunk.z())
                        .min())
                > highest(chunk.x(), chunk.z());
    }

    /** A chunk and its neighbours. */
    List<ChunkAt> around(ChunkAt chunk) {
        var around = new ArrayList<ChunkAt>();
        for (int z = Math.max(0, chunk.z() - 1); z <= Math.min(chunks() - 1, chunk.z() + 1); z++) {
            for (int x = Math.max(0, chunk.x() - 1); x <= Math.min(chunks() - 1, chunk.x() + 1); x++) {
                around.add(new ChunkAt(x, z));
            }
        }
        return around;
    }

    /** The objects that a chunk's corners are read from. */
    List<?> sources(ChunkAt chunk) {
        Shaped derived = shaped(chunk.x(), chunk.z());
        return derived == null ? Shaped.sources(terrain, chunk) : List.of(derived);
    }

    /** The chunks, in rows, in which one of these layers differs or a spline may shape the ground differently. */
    List<ChunkAt> changedSince(Surface before, Set<LayerKind> kinds) {
        if (terrain.size() != before.terrain.size()) {
            return terrain.heights().changedSince(before.terrain.heights());
        }
        var changed = new TreeSet<>(Comparator.comparingInt(ChunkAt::z).thenComparingInt(ChunkAt::x));
        var disturbed = new HashSet<Track>();
        for (LayerKind kind : List.of(LayerKind.HEIGHT, LayerKind.CLIFF, LayerKind.WATER, LayerKind.FORD)) {
            for (ChunkAt chunk : terrain.layer(kind).changedSince(before.terrain.layer(kind))) {
                disturbed.addAll(network.tracks(chunk));
                if (kinds.contains(kind) || network.reaches(chunk.x(), chunk.z())) {
                    changed.add(chunk);
                }
            }
        }
        Set<ChunkAt> suspects = network.redrawnSince(before.network);
        disturbed.forEach(track -> suspects.addAll(track.chunks()));
        suspects.stream()
                .filter(chunk -> !changed.contains(chunk) && !cuts(chunk).equals(before.cuts(chunk)))
                .forEach(changed::add);
        return List.copyOf(changed);
    }

    private List<Shaped.Cut> cuts(ChunkAt chunk) {
        return network.tracks(chunk).stream()
                .map(track -> {
                    Profile profile = profiles.computeIfAbsent(track, _ -> track.profile(terrain));
                    return new Shaped.Cut(track.stretch(chunk), track.atEnds(chunk, profile.heights, profile.tiers));
                })
                .toList();
    }
}
