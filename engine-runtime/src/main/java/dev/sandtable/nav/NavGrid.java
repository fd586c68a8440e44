package dev.sandtable.nav;

import dev.sandtable.core.Fixed;
import dev.sandtable.level.Area;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * The cells that each size of unit may stand in. A unit of size 1 needs only the cell under its centre, and each larger
 * size needs one more ring of free cells round it. Nobody passes between two cells that touch only at a corner.
 * Between changes, any number of threads may ask questions.
 */
public final class NavGrid {
    public static final int LARGEST_SIZE = 8;

    /** Stands for every region in {@link #nearest}. */
    public static final int ANY_REGION = -1;

    /** Under half a cell, so that a gap of one cell stays a way through. */
    private static final int WIDEST_MARGIN = Fixed.of(0.45);

    /** Clearance is measured past the largest size, so that {@link Sight} can take long strides. */
    private static final int MOST_CLEARANCE = 32;

    /** Footprints are counted in pages of cells, which exist only where there has been one. */
    private static final int PAGE_BITS = 6;

    private final int side;
    private final BitSet closed;
    private final char[] @Nullable [] footprints;
    private final byte[] clearance;
    private final @Nullable Sectors[] sectors = new Sectors[LARGEST_SIZE + 1];

    /** @param closed the cells, row after row, that the terrain itself closes; it is copied */
    public NavGrid(int side, BitSet closed, List<Footprint> blocked) {
        this.side = side;
        this.closed = (BitSet) closed.clone();
        footprints = new char[Math.ceilDiv(side * side, 1 << PAGE_BITS)][];
        clearance = new byte[side * side];
        blocked.forEach(footprint -> count(footprint, 1));
        measureClearance(0, 0, side - 1, side - 1);
    }

    /** A body may overhang its cells by a quarter of a metre before it counts as the next size. */
    public static int sizeOf(int radius) {
        return Math.clamp(Math.ceilDiv(radius + Fixed.ONE / 4, Fixed.ONE), 1, LARGEST_SIZE);
    }

    static int centre(int cell) {
        return (cell << Fixed.BITS) + Fixed.HALF;
    }

    public int side() {
        return side;
    }

    public void block(Footprint footprint) {
        count(footprint, 1);
        repair(footprint.bounds());
    }

    /** Frees the ground of a footprint that was blocked, except where another still covers it. */
    public void free(Footprint footprint) {
        count(footprint, -1);
        repair(footprint.bounds());
    }

    /**
     * Replaces what the terrain closes in a rectangle of cells, which may overhang the map.
     *
     * @param closedByCellIndex is asked about {@code cellZ * side() + cellX}
     */
    public void setClosed(int x, int z, int width, int depth, IntPredicate closedByCellIndex) {
        for (int cellZ = Math.max(0, z); cellZ < Math.min(side, z + depth); cellZ++) {
            for (int cellX = Math.max(0, x); cellX < Math.min(side, x + width); cellX++) {
                closed.set(cellZ * side + cellX, closedByCellIndex.test(cellZ * side + cellX));
            }
        }
        repair(new Area(x, z, width, depth));
    }

    /** False off the map. */
    public boolean isOpen(int size, int x, int z) {
        return isCellOpen(size, x >> Fixed.BITS, z >> Fixed.BITS);
    }

    boolean isCellOpen(int size, int cellX, int cellZ) {
        return clearanceAt(cellX, cellZ) >= size;
    }

    /** Does now the work that the first questions about this size would. No answer depends on it. */
    public void prepare(int size) {
        sectors(size).prepare();
    }

    /**
     * Equal for two places that a unit of this size can walk between, and 0 where it cannot stand. Only that equality
     * means anything, and only until the grid changes.
     */
    public int region(int size, int x, int z) {
        return isOpen(size, x, z) ? sectors(size).regions.at(x >> Fixed.BITS, z >> Fixed.BITS) : 0;
    }

    /** Whether a unit can walk the straight line: every cell that it touches is open. */
    public boolean isClear(int size, int fromX, int fromZ, int toX, int toZ) {
        if (!isOpen(size, fromX, fromZ) || !isOpen(size, toX, toZ)) {
            return false;
        }
        int cell = (fromZ >> Fixed.BITS) * side + (fromX >> Fixed.BITS);
        int leftX = Math.abs((toX >> Fixed.BITS) - (fromX >> Fixed.BITS));
        int leftZ = Math.abs((toZ >> Fixed.BITS) - (fromZ >> Fixed.BITS));
        int stepX = toX > fromX ? 1 : -1;
        int stepZ = toZ > fromZ ? side : -side;
        long spanX = Math.abs(toX - fromX);
        long spanZ = Math.abs(toZ - fromZ);
        int insideX = fromX & (Fixed.ONE - 1);
        int insideZ = fromZ & (Fixed.ONE - 1);
        // Negative while the line meets the next column's edge before the next row's.
        long lead = (stepX > 0 ? Fixed.ONE - insideX : insideX) * spanZ
                - (stepZ > 0 ? Fixed.ONE - insideZ : insideZ) * spanX;
        while (leftX > 0 || leftZ > 0) {
            if (leftZ == 0 || (leftX > 0 && lead <= 0)) {
                if (lead == 0 && leftZ > 0 && clearance[cell + stepZ] < size) {
                    return false;
                }
                cell += stepX;
                lead += spanZ * Fixed.ONE;
                leftX--;
            } else {
                cell += stepZ;
                lead -= spanX * Fixed.ONE;
                leftZ--;
            }
            if (clearance[cell] < size) {
                return false;
            }
        }
        return true;
    }

    /**
     * The {@link Point} itself if it lies in the region, else the centre of the region's nearest cell. If no cell of the
     * map is open to this size, the point itself.
     *
     * @param region from {@link #region}, or {@link #ANY_REGION}
     */
    public long nearest(int size, int region, int x, int z) {
        int here = region(size, x, z);
        return Regions.matches(here, region)
                ? Point.of(x, z)
                : sectors(size).regions.nearest(region, x, z);
    }

    /** Moves an open {@link Point} within its cell until a body of this radius is off the closed cells beside it. */
    public long keptOffWalls(int radius, int x, int z) {
        int size = sizeOf(radius);
        int cellX = x >> Fixed.BITS;
        int cellZ = z >> Fixed.BITS;
        int margin = Math.min(radius - (size - 1) * Fixed.ONE, WIDEST_MARGIN);
        if (clearanceAt(cellX, cellZ) != size || margin <= 0) {
            return Point.of(x, z);
        }
        int towardsX = x < centre(cellX) ? -1 : 1;
        int towardsZ = z < centre(cellZ) ? -1 : 1;
        int gapX = Fixed.HALF - Math.abs(x - centre(cellX));
        int gapZ = Fixed.HALF - Math.abs(z - centre(cellZ));
        boolean wallX = !isCellOpen(size, cellX + towardsX, cellZ);
        boolean wallZ = !isCellOpen(size, cellX, cellZ + towardsZ);
        int pushX = wallX ? Math.max(0, margin - gapX) : 0;
        int pushZ = wallZ ? Math.max(0, margin - gapZ) : 0;
        if (!wallX && !wallZ && !isCellOpen(size, cellX + towardsX, cellZ + towardsZ)) {
            int gap = Fixed.length(gapX, gapZ);
            if (gap > 0 && gap < margin) {
                pushX = Fixed.scale(gapX, margin - gap, gap);
                pushZ = Fixed.scale(gapZ, margin - gap, gap);
            }
        }
        return Point.of(x - towardsX * pushX, z - towardsZ * pushZ);
    }

    Sectors sectors(int size) {
        Sectors known = sectors[size];
        return known != null ? known : divide(size);
    }

    private synchronized Sectors divide(int size) {
        Sectors known = sectors[size];
        if (known == null) {
            known = new Sectors(side, clearance, size);
            sectors[size] = known;
        }
        return known;
    }

    private void count(Footprint footprint, int change) {
        footprint.forEachTile(new Area(0, 0, side, side), cell -> {
            char[] page = footprints[cell >> PAGE_BITS];
            if (page == null) {
                page = new char[1 << PAGE_BITS];
                footprints[cell >> PAGE_BITS] = page;
            }
            page[cell % page.length] += (char) change;
        });
    }

    private boolean isBlocked(int cell) {
        char[] page = footprints[cell >> PAGE_BITS];
        return closed.get(cell) || (page != null && page[cell & ((1 << PAGE_BITS) - 1)] > 0);
    }

    private void repair(Area changed) {
        measureClearance(
                Math.max(0, changed.x() - MOST_CLEARANCE),
                Math.max(0, changed.z() - MOST_CLEARANCE),
                Math.min(side - 1, changed.right() + MOST_CLEARANCE),
                Math.min(side - 1, changed.bottom() + MOST_CLEARANCE));
        for (int size = 1; size <= LARGEST_SIZE; size++) {
            Sectors known = sectors[size];
            if (known != null) {
                known.repair(
                        (changed.x() - size + 1) >> Sector.SHIFT,
                        (changed.z() - size + 1) >> Sector.SHIFT,
                        (changed.right() + size - 2) >> Sector.SHIFT,
                        (changed.bottom() + size - 2) >> Sector.SHIFT);
            }
        }
    }

    private int clearanceAt(int cellX, int cellZ) {
        return cellX < 0 || cellZ < 0 || cellX >= side || cellZ >= side ? 0 : clearance[cellZ * side + cellX];
    }

    /** The chessboard distance to the nearest closed cell, by two sweeps. Cells outside the rectangle must be right. */
    private void measureClearance(int x0, int z0, int x1, int z1) {
        for (int z = z0; z <= z1; z++) {
            for (int x = x0; x <= x1; x++) {
                int cell = z * side + x;
                int least = isOnEdge(x, z) ? 0 : Math.min(clearance[cell - 1], leastOfThree(cell - side));
                clearance[cell] = (byte) (isBlocked(cell) ? 0 : Math.min(MOST_CLEARANCE, least + 1));
            }
        }
        for (int z = Math.min(z1, side - 2); z >= Math.max(z0, 1); z--) {
            for (int x = Math.min(x1, side - 2); x >= Math.max(x0, 1); x--) {
                int cell = z * side + x;
                int least = Math.min(clearance[cell + 1], leastOfThree(cell + side));
                clearance[cell] = (byte) Math.min(clearance[cell], least + 1);
            }
        }
    }

    private boolean isOnEdge(int x, int z) {
        return x == 0 || z == 0 || x == side - 1 || z == side - 1;
    }

    private int leastOfThree(int middle) {
        return Math.min(clearance[middle - 1], Math.min(clearance[middle], clearance[middle + 1]));
    }
}
