package dev.sandtable.nav;

import dev.sandtable.core.Fixed;
import java.util.Arrays;

/**
 * The ways across a square of 16 by 16 cells, which are numbered row after row. Immutable, and the same wherever it lies.
 *
 * <p>Its rim has 64 slots: 16 towards +x, then +z, -x and -z. A portal is a slot by which routes cross to the next sector,
 * where the same portal is {@code slot ^ FACING}.
 */
final class Sector {
    static final int SHIFT = 4;
    static final int SIDE = 1 << SHIFT;
    static final int CELLS = SIDE * SIDE;
    static final int SLOT_BITS = 6;
    static final int SLOTS = 1 << SLOT_BITS;
    static final int FACING = SLOTS / 2;

    private static final int[] RIM = new int[SLOTS];
    private static final int[] BEELINES = new int[CELLS];

    static {
        for (int along = 0; along < SIDE; along++) {
            RIM[along] = cell(SIDE - 1, along);
            RIM[SIDE + along] = cell(along, SIDE - 1);
            RIM[2 * SIDE + along] = cell(0, along);
            RIM[3 * SIDE + along] = cell(along, 0);
        }
        Arrays.setAll(
                BEELINES,
                cell -> (Fixed.length(x(cell) << Fixed.BITS, z(cell) << Fixed.BITS) * Fields.STRAIGHT + Fixed.HALF)
                        >> Fixed.BITS);
    }

    /** A bit for each slot that is a portal. */
    final long portals;

    /** With no closed cell, every way is straight and there are no fields. */
    final boolean open;

    /** Differs, all but certainly, between sectors with other cells or portals. */
    final int signature;

    /**
     * First, by {@link #rank}, where each portal's edges begin, and where the last one's end. Then the edges, each a cost
     * above the slot that it leads to.
     */
    final int[] edges;

    private final char[] fields;

    Sector(byte[] pieces, long portals) {
        this.portals = portals;
        open = Arrays.equals(pieces, Pieces.WHOLE);
        signature = Arrays.hashCode(pieces) + (int) ((portals * 0x9E3779B97F4A7C15L) >>> 32);
        int count = Long.bitCount(portals);
        fields = new char[open ? 0 : count * CELLS];
        if (fields.length > 0) {
            var maker = new Fields();
            maker.load(pieces);
            for (long left = portals; left != 0; left &= left - 1) {
                int slot = Long.numberOfTrailingZeros(left);
                maker.fill(rim(slot), fields, field(slot));
            }
        }
        int[] found = new int[count * count + 1];
        int total = count + 1;
        found[0] = total;
        for (long sources = portals; sources != 0; sources &= sources - 1) {
            int from = Long.numberOfTrailingZeros(sources);
            for (long left = portals & ~(1L << from); left != 0; left &= left - 1) {
                int to = Long.numberOfTrailingZeros(left);
                int cost = cost(rim(to), from);
                if (cost != Fields.FAR) {
                    found[total++] = cost << SLOT_BITS | to;
                }
            }
            found[rank(from) + 1] = total;
        }
        edges = Arrays.copyOf(found, total);
    }

    /** The cell of its own sector that a cell of the map is. */
    static int cell(int cellX, int cellZ) {
        return (cellZ & (SIDE - 1)) << SHIFT | (cellX & (SIDE - 1));
    }

    static int x(int cell) {
        return cell & (SIDE - 1);
    }

    static int z(int cell) {
        return cell >> SHIFT;
    }

    static int rim(int slot) {
        return RIM[slot];
    }

    static int beeline(int from, int to) {
        return BEELINES[cell(Math.abs(x(from) - x(to)), Math.abs(z(from) - z(to)))];
    }

    boolean has(int slot) {
        return (portals >>> slot & 1) != 0;
    }

    /** Of the way within the sector from a cell to a portal, or {@link Fields#FAR}. */
    int cost(int cell, int portal) {
        return open ? beeline(cell, rim(portal)) : Fields.cost(fields[field(portal) + cell]);
    }

    /** The cell that so many steps towards a portal lead to, stopping at the portal. */
    int towards(int cell, int portal, int steps) {
        if (open) {
            int dx = x(rim(portal)) - x(cell);
            int dz = z(rim(portal)) - z(cell);
            int whole = Math.max(steps, Math.max(Math.abs(dx), Math.abs(dz)));
            return cell + dz * steps / whole * SIDE + dx * steps / whole;
        }
        int field = field(portal);
        int reached = cell;
        for (int step = 0; step < steps; step++) {
            reached = step(reached, field);
        }
        return reached;
    }

    /** One step down a portal's {@link #field}, in a sector that is not open. */
    int step(int cell, int field) {
        return Fields.step(cell, fields[field + cell]);
    }

    int field(int portal) {
        return rank(portal) * CELLS;
    }

    /** How many portals come before this one. */
    int rank(int portal) {
        return Long.bitCount(portals & ((1L << portal) - 1));
    }
}
