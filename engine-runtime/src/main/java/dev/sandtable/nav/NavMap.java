package dev.sandtable.nav;

import dev.sandtable.level.Area;
import dev.sandtable.level.Chunk;
import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;

/** {@link Land}'s verdict on every tile, in chunks. Immutable; versions share the chunks that did not change. */
public final class NavMap {
    private static final int[] CLOSED = new int[Chunk.SIDE];

    private final Land land;
    private final int across;
    private final Tiles[] chunks;
    /** For each chunk, a bit for each walkable tile of each row. */
    private final int[][] walkable;

    private NavMap(Land land, Tiles[] chunks, int[][] walkable) {
        this.land = land;
        this.across = Math.ceilDiv(land.level().size(), Chunk.SIDE);
        this.chunks = chunks;
        this.walkable = walkable;
    }

    public static NavMap of(Land land) {
        int across = Math.ceilDiv(land.level().size(), Chunk.SIDE);
        var map = new NavMap(land, new Tiles[across * across], new int[across * across][]);
        IntStream.range(0, across * across).parallel().forEach(map::judge);
        return map;
    }

    /** The same as {@code of(next)}, in time that follows the difference. */
    public NavMap after(Land next) {
        if (next.level().size() != side()) {
            return of(next);
        }
        var stale = new BitSet();
        for (Area area : next.changedSince(land)) {
            for (int z = line(area.z()); z <= line(area.bottom() - 1); z++) {
                stale.set(z * across + line(area.x()), z * across + line(area.right() - 1) + 1);
            }
        }
        var map = new NavMap(next, chunks.clone(), walkable.clone());
        stale.stream().forEach(map::judge);
        return map;
    }

    public Land land() {
        return land;
    }

    /** Tiles a side. */
    public int side() {
        return land.level().size();
    }

    /** Chunks a side. */
    public int chunks() {
        return across;
    }

    /** The same object as an earlier version's, unless a tile differs. */
    public Tiles chunk(int chunkX, int chunkZ) {
        return chunks[chunkZ * across + chunkX];
    }

    public Obstacle walking(int x, int z) {
        return holds(x, z) ? chunk(x >> Chunk.SHIFT, z >> Chunk.SHIFT).walking(x, z) : Obstacle.BORDER;
    }

    public Obstacle building(int x, int z) {
        return holds(x, z) ? chunk(x >> Chunk.SHIFT, z >> Chunk.SHIFT).building(x, z) : Obstacle.BORDER;
    }

    /** Whether the same tiles are walkable. */
    public boolean walksAs(NavMap other) {
        return side() == other.side() && Arrays.deepEquals(walkable, other.walkable);
    }

    boolean holds(int x, int z) {
        return x >= 0 && z >= 0 && x < side() && z < side();
    }

    /** The same array as an earlier version's, unless a bit differs. */
    int[] walkable(int chunkX, int chunkZ) {
        return chunkX < 0 || chunkZ < 0 || chunkX >= across || chunkZ >= across
                ? CLOSED
                : walkable[chunkZ * across + chunkX];
    }

    private void judge(int chunk) {
        int left = chunk % across * Chunk.SIDE;
        int top = chunk / across * Chunk.SIDE;
        Tiles tiles = land.read(new Area(left, top, Chunk.SIDE, Chunk.SIDE));
        if (tiles.equals(chunks[chunk])) {
            return;
        }
        chunks[chunk] = tiles;
        var rows = new int[Chunk.SIDE];
        for (int z = 0; z < Chunk.SIDE; z++) {
            for (int x = 0; x < Chunk.SIDE; x++) {
                rows[z] |= tiles.isWalkable(left + x, top + z) ? 1 << x : 0;
            }
        }
        if (!Arrays.equals(rows, walkable[chunk])) {
            walkable[chunk] = rows;
        }
    }

    private int line(int tile) {
        return Math.clamp(tile >> Chunk.SHIFT, 0, across - 1);
    }
}
