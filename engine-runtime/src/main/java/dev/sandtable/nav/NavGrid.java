package dev.sandtable.nav;

import dev.sandtable.core.Fixed;
import dev.sandtable.level.Area;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The cells that each size of unit may stand in. A unit of size 1 needs only the cell under its centre, and each larger
 * size needs one more ring of free cells round it. Nobody passes between two cells that touch only at a corner.
 */
public final class NavGrid {
    public static final int LARGEST_SIZE = 8;

    /** Stands for every region in {@link #nearest}. */
    public static final int ANY_REGION = -1;

    /** Under half a cell, so that a gap of one cell stays a way through. */
    private static final int WIDEST_MARGIN = Fixed.of(0.45);

    private final int side;
    private final BitSet closed;
    private final char[] footprints;
    private final byte[] clearance;
    private final @Nullable Regions[] regions = new Regions[LARGEST_SIZE + 1];

    /** @param closed the cells, row after row, that the terrain itself closes; it is kept, and must not change */
    public NavGrid(int side, BitSet closed, List<Footprint> blocked) {
        this.side = side;
        this.closed = closed;
        footprints = new char[side * side];
        clearance = new byte[side * side];
        for (Footprint footprint : blocked) {
            footprint.forEachTile(new Area(0, 0, side, side), cell -> footprints[cell]++);
        }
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

    /** Frees the ground of a footprint that was blocked, except where another still covers it. */
    public void free(Footprint footprint) {
        footprint.forEachTile(new Area(0, 0, side, side), cell -> footprints[cell]--);
        Area bounds = footprint.bounds();
        int x0 = Math.max(0, bounds.x() - LARGEST_SIZE);
        int z0 = Math.max(0, bounds.z() - LARGEST_SIZE);
        int x1 = Math.min(side - 1, bounds.right() + LARGEST_SIZE);
        int z1 = Math.min(side - 1, bounds.bottom() + LARGEST_SIZE);
        measureClearance(x0, z0, x1, z1);
        for (Regions known : regions) {
            if (known != null) {
                known.addOpened(x0, z0, x1, z1);
            }
        }
    }

    /** False off the map. */
    public boolean isOpen(int size, int x, int z) {
        return isCellOpen(size, x >> Fixed.BITS, z >> Fixed.BITS);
    }

    boolean isCellOpen(int size, int cellX, int cellZ) {
        return clearanceAt(cellX, cellZ) >= size;
    }

    /** Does now the work that the first question about this size's regions would, after which questions only read. */
    public void numberRegions(int size) {
        regions(size);
    }

    /** Equal for two places that a unit of this size can walk between, and 0 where it cannot stand. */
    public int region(int size, int x, int z) {
        return isOpen(size, x, z) ? regions(size).at((z >> Fixed.BITS) * side + (x >> Fixed.BITS)) : 0;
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
        Regions areas = regions(size);
        long best = Point.of(x, z);
        if (areas.isEmpty() || matches(region(size, x, z), region)) {
            return best;
        }
        int middleX = Math.clamp(x >> Fixed.BITS, 0, side - 1);
        int middleZ = Math.clamp(z >> Fixed.BITS, 0, side - 1);
        long least = Long.MAX_VALUE;
        for (int ring = 0; ring < side && (ring == 0 || Fixed.square((ring - 1) << Fixed.BITS) < least); ring++) {
            for (int cellZ = Math.max(0, middleZ - ring); cellZ <= Math.min(side - 1, middleZ + ring); cellZ++) {
                int step = Math.abs(cellZ - middleZ) == ring ? 1 : 2 * ring;
                for (int cellX = middleX - ring; cellX <= middleX + ring; cellX += step) {
                    if (cellX >= 0 && cellX < side && matches(areas.at(cellZ * side + cellX), region)) {
                        long distance = Fixed.lengthSquared(centre(cellX) - x, centre(cellZ) - z);
                        if (distance < least) {
                            least = distance;
                            best = Point.of(centre(cellX), centre(cellZ));
                        }
                    }
                }
            }
        }
        return best;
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

    private static boolean matches(int found, int wanted) {
        return found != 0 && (wanted == ANY_REGION || found == wanted);
    }

    private Regions regions(int size) {
        Regions known = regions[size];
        if (known == null) {
            known = new Regions(side, clearance, size);
            regions[size] = known;
        }
        return known;
    }

    private int clearanceAt(int cellX, int cellZ) {
        return cellX < 0 || cellZ < 0 || cellX >= side || cellZ >= side ? 0 : clearance[cellZ * side + cellX];
    }

    /** The chessboard distance to the nearest closed cell, by two sweeps. Cells outside the rectangle must be right. */
    private void measureClearance(int x0, int z0, int x1, int z1) {
        for (int z = z0; z <= z1; z++) {
            for (int x = x0; x <= x1; x++) {
                int cell = z * side + x;
                clearance[cell] = (byte) (footprints[cell] > 0 || closed.get(cell) ? 0 : LARGEST_SIZE);
            }
        }
        for (int z = z0; z <= z1; z++) {
            for (int x = x0; x <= x1; x++) {
                lower(x, z);
            }
        }
        for (int z = z1; z >= z0; z--) {
            for (int x = x1; x >= x0; x--) {
                lower(x, z);
            }
        }
    }

    private void lower(int x, int z) {
        int cell = z * side + x;
        int least = 0;
        if (x > 0 && z > 0 && x < side - 1 && z < side - 1) {
            least = Math.min(leastOfThree(cell - side), Math.min(leastOfThree(cell), leastOfThree(cell + side)));
        }
        clearance[cell] = (byte) Math.min(clearance[cell], least + 1);
    }

    private int leastOfThree(int middle) {
        return Math.min(clearance[middle - 1], Math.min(clearance[middle], clearance[middle + 1]));
    }
}
