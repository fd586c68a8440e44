package dev.sandtable.nav;

import dev.sandtable.level.Chunk;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Where one size of unit can stand on a {@link NavMap}, and which places it can walk between. It agrees with the {@link
 * NavGrid} of a match at its start, but is immutable, and follows an edit without going over the whole map's tiles.
 */
public final class Reach {
    private static final int LAST = Chunk.SIDE - 1;

    /** A chunk's open tiles, in connected patches that are numbered from 0. */
    private static final class Part {
        private final int[] rows;
        private final int[] areas;
        /** Empty unless there are several patches. */
        private final char[] patches;

        Part(int[] rows) {
            this.rows = rows;
            var numbers = new char[Chunk.AREA];
            var found = IntStream.builder();
            int[] left = rows.clone();
            char count = 0;
            for (int z = 0; z <= LAST; z++) {
                while (left[z] != 0) {
                    found.add(take(left, z, Integer.lowestOneBit(left[z]), numbers, count++));
                }
            }
            areas = found.build().toArray();
            patches = count > 1 ? numbers : new char[0];
        }

        /** Removes the patch that holds a tile, a run of a row at a time, and returns its area. */
        private static int take(int[] left, int z, int seed, char[] numbers, char number) {
            int x = Integer.numberOfTrailingZeros(seed);
            int from = x + 1 - Integer.numberOfLeadingZeros(~(left[z] << (LAST - x)));
            int to = x + Integer.numberOfTrailingZeros(~(left[z] >>> x));
            int run = (int) ((1L << to) - (1L << from));
            left[z] &= ~run;
            Arrays.fill(numbers, z * Chunk.SIDE + from, z * Chunk.SIDE + to, number);
            int area = to - from;
            for (int row = z - 1; row <= z + 1; row += 2) {
                while (row >= 0 && row <= LAST && (left[row] & run) != 0) {
                    area += take(left, row, Integer.lowestOneBit(left[row] & run), numbers, number);
                }
            }
            return area;
        }

        boolean isOpen(int x, int z) {
            return (rows[z] >>> x & 1) != 0;
        }

        int patch(int x, int z) {
            return patches.length == 0 ? 0 : patches[z * Chunk.SIDE + x];
        }
    }

    private final NavMap map;
    private final int size;
    private final Part[] parts;
    /** Where each chunk's patches start in {@link #regions}. */
    private final int[] first;
    /** By patch, from 1: the smallest patch that it is joined to. */
    private final int[] regions;

    private final int[] areas;

    private Reach(NavMap map, int size, Part[] parts) {
        this.map = map;
        this.size = size;
        this.parts = parts;
        first = new int[parts.length + 1];
        first[0] = 1;
        for (int chunk = 0; chunk < parts.length; chunk++) {
            first[chunk + 1] = first[chunk] + parts[chunk].areas.length;
        }
        regions = IntStream.range(0, first[parts.length]).toArray();
        areas = new int[regions.length];
        for (int chunk = 0; chunk < parts.length; chunk++) {
            for (int i = 0; i <= LAST; i++) {
                join(chunk % map.chunks() == 0 ? 0 : patch(chunk - 1, LAST, i), patch(chunk, 0, i));
                join(chunk < map.chunks() ? 0 : patch(chunk - map.chunks(), i, LAST), patch(chunk, i, 0));
            }
        }
        for (int chunk = 0; chunk < parts.length; chunk++) {
            for (int patch = first[chunk]; patch < first[chunk + 1]; patch++) {
                regions[patch] = regions[regions[patch]];
                areas[regions[patch]] += parts[chunk].areas[patch - first[chunk]];
            }
        }
    }

    /** {@code size} is as {@link NavGrid#sizeOf} gives. */
    public static Reach of(NavMap map, int size) {
        return new Reach(
                map,
                size,
                IntStream.range(0, map.chunks() * map.chunks())
                        .mapToObj(chunk -> new Part(open(map, size, chunk)))
                        .toArray(Part[]::new));
    }

    /** The same as {@code of(next, nextSize)}, but quicker while the size stays. */
    public Reach after(NavMap next, int nextSize) {
        if (next.side() != map.side() || nextSize != size) {
            return of(next, nextSize);
        }
        Part[] nextParts = parts.clone();
        for (int chunk = 0; chunk < parts.length; chunk++) {
            if (differsNear(next, chunk % map.chunks(), chunk / map.chunks())) {
                int[] rows = open(next, size, chunk);
                nextParts[chunk] = Arrays.equals(rows, parts[chunk].rows) ? parts[chunk] : new Part(rows);
            }
        }
        return new Reach(next, size, nextParts);
    }

    public NavMap map() {
        return map;
    }

    public int size() {
        return size;
    }

    /** Equal for two tiles that the unit can walk between, and 0 where it cannot stand. */
    public int region(int x, int z) {
        return map.holds(x, z)
                ? regions[patch((z >> Chunk.SHIFT) * map.chunks() + (x >> Chunk.SHIFT), x & LAST, z & LAST)]
                : 0;
    }

    /** In tiles. */
    public int area(int region) {
        return areas[region];
    }

    /** 0 if no tile is open. */
    public int largestRegion() {
        return IntStream.range(0, areas.length)
                .reduce(0, (best, region) -> areas[region] > areas[best] ? region : best);
    }

    /** The region of each of a chunk's connected patches. */
    public IntStream regionsIn(int chunkX, int chunkZ) {
        int chunk = chunkZ * map.chunks() + chunkX;
        return Arrays.stream(regions, first[chunk], first[chunk + 1]);
    }

    /** Whether a chunk's open tiles and patches are surely an earlier version's. */
    @SuppressWarnings("ReferenceEquality")
    public boolean sharesChunk(Reach before, int chunkX, int chunkZ) {
        int chunk = chunkZ * map.chunks() + chunkX;
        return parts.length == before.parts.length && parts[chunk] == before.parts[chunk];
    }

    @SuppressWarnings("ReferenceEquality")
    private boolean differsNear(NavMap next, int chunkX, int chunkZ) {
        for (int z = chunkZ - 1; z <= chunkZ + 1; z++) {
            for (int x = chunkX - 1; x <= chunkX + 1; x++) {
                if (next.walkable(x, z) != map.walkable(x, z)) {
                    return true;
                }
            }
        }
        return false;
    }

    /** The walkable tiles of a chunk that have {@code size - 1} rings of walkable tiles round them. */
    private static int[] open(NavMap map, int size, int chunk) {
        int chunkX = chunk % map.chunks();
        int top = chunk / map.chunks() * Chunk.SIDE;
        int half = Chunk.SIDE / 2;
        var rows = new int[Chunk.SIDE];
        for (int row = 0; row <= LAST; row++) {
            long wide = -1;
            for (int z = top + row - size + 1; z < top + row + size; z++) {
                wide &= Integer.toUnsignedLong(map.walkable(chunkX - 1, z >> Chunk.SHIFT)[z & LAST]) >>> half
                        | Integer.toUnsignedLong(map.walkable(chunkX, z >> Chunk.SHIFT)[z & LAST]) << half
                        | (long) map.walkable(chunkX + 1, z >> Chunk.SHIFT)[z & LAST] << (Chunk.SIDE + half);
            }
            for (int ring = 1; ring < size; ring++) {
                wide &= wide << 1 & wide >>> 1;
            }
            rows[row] = (int) (wide >>> half);
        }
        return rows;
    }

    private int patch(int chunk, int x, int z) {
        return parts[chunk].isOpen(x, z) ? first[chunk] + parts[chunk].patch(x, z) : 0;
    }

    private void join(int one, int other) {
        if (one != 0 && other != 0) {
            int a = root(one);
            int b = root(other);
            regions[Math.max(a, b)] = Math.min(a, b);
        }
    }

    private int root(int patch) {
        int at = patch;
        while (regions[at] != at) {
            regions[at] = regions[regions[at]];
            at = regions[at];
        }
        return at;
    }
}
