package dev.sandtable.nav;

import java.util.Arrays;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * The map as one size of unit finds it, cut into {@link Sector}s. A sector's number is its row above its column, with
 * room for a power of two of columns.
 */
final class Sectors {
    /** On a larger map a sector's fields wait for the first search that comes by. */
    private static final int LARGEST_PREPARED = 1024;

    private static final int NARROW_GAP = 6;
    private static final int WIDE_GAP = 13;
    private static final Sector PLAIN = new Sector(Pieces.WHOLE, spaced(0xFFFF) * 0x0001_0001_0001_0001L);

    final int across;
    final int shift;
    final Regions regions;
    final Sight sight;

    private final int side;
    private final byte[] clearance;
    private final int size;
    private final int[] beyond;
    private final byte[][] pieces;
    private final long[] portals;
    private final Pieces divider = new Pieces();

    /** Threads may race to fill a place, since each would put an equal, immutable value there. */
    private final @Nullable Sector[] built;

    private boolean prepared;

    Sectors(int side, byte[] clearance, int size) {
        this.side = side;
        this.clearance = clearance;
        this.size = size;
        across = Math.ceilDiv(side, Sector.SIDE);
        shift = shift(side);
        beyond = new int[] {1, 1 << shift, -1, -(1 << shift)};
        pieces = new byte[count(side)][];
        portals = new long[pieces.length];
        built = new Sector[pieces.length];
        sight = new Sight(side, clearance, size);
        forEach(0, 0, across - 1, across - 1, sector -> pieces[sector] = divide(sector));
        forEach(0, 0, across - 1, across - 1, sector -> portals[sector] = findPortals(sector));
        regions = new Regions(this, pieces.length);
    }

    /** One more than the highest number that a sector can have. */
    static int count(int side) {
        return Math.ceilDiv(side, Sector.SIDE) << shift(side);
    }

    private static int shift(int side) {
        return Integer.SIZE - Integer.numberOfLeadingZeros(Math.ceilDiv(side, Sector.SIDE) - 1);
    }

    int at(int cellX, int cellZ) {
        return (cellZ >> Sector.SHIFT) << shift | cellX >> Sector.SHIFT;
    }

    int column(int sector) {
        return sector & ((1 << shift) - 1);
    }

    int row(int sector) {
        return sector >> shift;
    }

    int cellX(int sector, int cell) {
        return column(sector) << Sector.SHIFT | Sector.x(cell);
    }

    int cellZ(int sector, int cell) {
        return row(sector) << Sector.SHIFT | Sector.z(cell);
    }

    /** The {@link Point} in the middle of a sector's cell. */
    long centre(int sector, int cell) {
        return Point.of(NavGrid.centre(cellX(sector, cell)), NavGrid.centre(cellZ(sector, cell)));
    }

    int beyond(int sector, int slot) {
        return sector + beyond[slot >> Sector.SHIFT];
    }

    byte[] pieces(int sector) {
        return pieces[sector];
    }

    int piece(int sector, int cell) {
        return pieces[sector][cell] & 255;
    }

    long portals(int sector) {
        return portals[sector];
    }

    Sector get(int sector) {
        Sector known = built[sector];
        if (known == null) {
            boolean plain = Arrays.equals(pieces[sector], Pieces.WHOLE) && portals[sector] == PLAIN.portals;
            known = plain ? PLAIN : new Sector(pieces[sector], portals[sector]);
            built[sector] = known;
        }
        return known;
    }

    void prepare() {
        prepared = side <= LARGEST_PREPARED;
        if (prepared) {
            forEach(0, 0, across - 1, across - 1, this::get);
        }
    }

    /** Follows a change of clearance within these columns and rows of sectors. */
    void repair(int x0, int z0, int x1, int z1) {
        int[] before = regions.linksRound(x0, z0, x1, z1);
        forEach(x0, z0, x1, z1, sector -> {
            byte[] now = divide(sector);
            if (!Arrays.equals(now, pieces[sector])) {
                pieces[sector] = now;
                built[sector] = null;
            }
        });
        forEach(x0 - 1, z0 - 1, x1 + 1, z1 + 1, sector -> {
            long now = findPortals(sector);
            if (now != portals[sector]) {
                portals[sector] = now;
                built[sector] = null;
            }
        });
        regions.repair(x0, z0, x1, z1, before);
        if (prepared) {
            forEach(x0 - 1, z0 - 1, x1 + 1, z1 + 1, this::get);
        }
    }

    /** Gives each sector of these columns and rows that is on the map. */
    void forEach(int x0, int z0, int x1, int z1, IntConsumer action) {
        for (int z = Math.max(0, z0); z <= Math.min(across - 1, z1); z++) {
            for (int x = Math.max(0, x0); x <= Math.min(across - 1, x1); x++) {
                action.accept(z << shift | x);
            }
        }
    }

    private byte[] divide(int sector) {
        return divider.of(clearance, side, size, cellX(sector, 0), cellZ(sector, 0));
    }

    private long findPortals(int sector) {
        return (column(sector) < across - 1 ? border(sector, 0) : 0)
                | (row(sector) < across - 1 ? border(sector, Sector.SIDE) : 0)
                | (column(sector) > 0 ? border(sector, 2 * Sector.SIDE) : 0)
                | (row(sector) > 0 ? border(sector, 3 * Sector.SIDE) : 0);
    }

    private long border(int sector, int firstSlot) {
        byte[] near = pieces[sector];
        byte[] far = pieces[beyond(sector, firstSlot)];
        int gaps = 0;
        for (int along = 0; along < Sector.SIDE; along++) {
            int slot = firstSlot + along;
            if (near[Sector.rim(slot)] != 0 && far[Sector.rim(slot ^ Sector.FACING)] != 0) {
                gaps |= 1 << along;
            }
        }
        return spaced(gaps) << firstSlot;
    }

    /** A narrow gap has a portal in its middle, a wider one at each end, where routes turn, and a wide one has all three. */
    private static long spaced(int gaps) {
        long chosen = 0;
        for (int left = gaps; left != 0; left &= left + Integer.lowestOneBit(left)) {
            int first = Integer.numberOfTrailingZeros(left);
            int width = Integer.numberOfTrailingZeros(~(left >> first));
            if (width > NARROW_GAP) {
                chosen |= 1L << first | 1L << (first + width - 1);
            }
            if (width <= NARROW_GAP || width >= WIDE_GAP) {
                chosen |= 1L << (first + width / 2);
            }
        }
        return chosen;
    }
}
