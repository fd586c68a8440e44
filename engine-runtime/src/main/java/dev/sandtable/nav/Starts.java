package dev.sandtable.nav;

import dev.sandtable.core.Fixed;
import java.util.Arrays;

/** The places that a search has to reach: one for each piece of a sector that holds any, numbered as they were added. */
final class Starts {
    static final int NONE = -1;

    private static final int SECTOR = 0;
    private static final int CELL = 1;
    private static final int NEXT = 2;
    private static final int REACHED = 3;
    private static final int WORDS = 4;

    private final int[] firstIn;
    private int[] starts = new int[1024 * WORDS];
    private int count;
    private int left;
    private int minX;
    private int minZ;
    private int maxX;
    private int maxZ;

    Starts(int side) {
        firstIn = new int[Sectors.count(side)];
        Arrays.fill(firstIn, NONE);
    }

    void clear() {
        for (int start = 0; start < count; start++) {
            firstIn[sector(start)] = NONE;
        }
        count = 0;
        left = 0;
        minX = Integer.MAX_VALUE;
        minZ = Integer.MAX_VALUE;
        maxX = 0;
        maxZ = 0;
    }

    /** The one in a cell's piece, or {@link #NONE}. */
    int find(Sectors sectors, int cellX, int cellZ) {
        int sector = sectors.at(cellX, cellZ);
        int start = firstIn[sector];
        while (start != NONE
                && sectors.piece(sector, cell(start)) != sectors.piece(sector, Sector.cell(cellX, cellZ))) {
            start = next(start);
        }
        return start;
    }

    int add(int sector, int cellX, int cellZ) {
        int at = count * WORDS;
        if (at == starts.length) {
            starts = Arrays.copyOf(starts, 2 * at);
        }
        starts[at + SECTOR] = sector;
        starts[at + CELL] = Sector.cell(cellX, cellZ);
        starts[at + NEXT] = firstIn[sector];
        starts[at + REACHED] = 0;
        firstIn[sector] = count;
        minX = Math.min(minX, cellX);
        minZ = Math.min(minZ, cellZ);
        maxX = Math.max(maxX, cellX);
        maxZ = Math.max(maxZ, cellZ);
        left++;
        return count++;
    }

    int count() {
        return count;
    }

    int firstIn(int sector) {
        return firstIn[sector];
    }

    /** The next in the same sector, or {@link #NONE}. */
    int next(int start) {
        return starts[start * WORDS + NEXT];
    }

    int sector(int start) {
        return starts[start * WORDS + SECTOR];
    }

    int cell(int start) {
        return starts[start * WORDS + CELL];
    }

    void reach(int start) {
        left -= isReached(start) ? 0 : 1;
        starts[start * WORDS + REACHED] = 1;
    }

    boolean isReached(int start) {
        return starts[start * WORDS + REACHED] != 0;
    }

    boolean areAllReached() {
        return left == 0;
    }

    /** The longer side of the box round them, in cells. */
    int spread() {
        return Math.max(maxX - minX, maxZ - minZ);
    }

    /** From a cell to the box round them, where a cell is {@code scale} long. */
    int distance(int cellX, int cellZ, int scale) {
        int dx = Math.max(0, Math.max(minX - cellX, cellX - maxX));
        int dz = Math.max(0, Math.max(minZ - cellZ, cellZ - maxZ));
        return Fixed.length(dx * scale, dz * scale);
    }
}
