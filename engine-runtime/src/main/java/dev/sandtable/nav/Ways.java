package dev.sandtable.nav;

import java.util.Arrays;

/**
 * What a search knows: for each portal that it has reached, which way to cross it, the cost from there to the goal, and the
 * portal to make for next. An exit is a portal as crossed out of one sector: the sector's number above the slot.
 */
final class Ways {
    /** In place of an exit or a slot, where the way goes to the goal within the sector. */
    static final int GOAL = -1;

    static final int NONE = -2;

    // A portal's mark holds one more than the next slot, three flags, and the number of the search that wrote it.
    private static final int NEXT = 127;
    private static final int BACKWARDS = 128;
    private static final int SETTLED = 256;
    private static final int TRACED = 512;
    private static final int NUMBER = 1024;

    /** The most that a sector can have towards +x and +z, which are the ones that it owns. */
    private static final int MOST_OWNED = Sector.SIDE;

    /** A mark and a cost for every sector's first portal, then for every second one, so that those in use lie close. */
    private final int[] portals;

    private final int plane;

    private final Fields maker = new Fields();
    private final char[] goalField = new char[Sector.CELLS];
    private boolean hasGoalField;
    private int number;

    Sectors sectors;
    int goalSector;
    int goalCell;

    Ways(Sectors sectors, int side) {
        this.sectors = sectors;
        // A power of two would put all of a sector's portals in one set of the processor's cache.
        plane = Sectors.count(side) + 24;
        portals = new int[2 * plane * MOST_OWNED];
    }

    static int exit(int sector, int slot) {
        return sector << Sector.SLOT_BITS | slot;
    }

    static int sector(int exit) {
        return exit >> Sector.SLOT_BITS;
    }

    static int slot(int exit) {
        return exit & (Sector.SLOTS - 1);
    }

    void aim(Sectors on, int cellX, int cellZ) {
        sectors = on;
        goalSector = on.at(cellX, cellZ);
        goalCell = Sector.cell(cellX, cellZ);
        hasGoalField = false;
    }

    void clear() {
        number += NUMBER;
        if (number < 0) {
            Arrays.fill(portals, 0);
            number = NUMBER;
        }
    }

    /** Takes a way through an exit, and says so, unless its portal is settled or has one as cheap. */
    boolean offer(int exit, int cost, int nextSlot) {
        int at = index(exit);
        if (portals[at] >= number && (portals[at + 1] <= cost || (portals[at] & SETTLED) != 0)) {
            return false;
        }
        portals[at] = number | direction(exit) | (nextSlot + 1);
        portals[at + 1] = cost;
        return true;
    }

    /** False if it is already settled, or is no longer the way to cross its portal. */
    boolean settle(int exit) {
        return raise(exit, SETTLED);
    }

    /** False if it is already traced. */
    boolean trace(int exit) {
        return raise(exit, TRACED);
    }

    private boolean raise(int exit, int flag) {
        int at = index(exit);
        if ((portals[at] & (BACKWARDS | flag)) != direction(exit)) {
            return false;
        }
        portals[at] |= flag;
        return true;
    }

    boolean leadsOut(int exit) {
        return (portals[index(exit)] & (-NUMBER | BACKWARDS)) == (number | direction(exit));
    }

    /** From the exit's cell in the sector that it leaves. */
    int cost(int exit) {
        return portals[index(exit) + 1];
    }

    /** The exit from the sector that this one leads into, or {@link #GOAL}. */
    int next(int exit) {
        int slot = (portals[index(exit)] & NEXT) - 1;
        return slot == GOAL ? GOAL : exit(sectors.beyond(sector(exit), slot(exit)), slot);
    }

    /** The cheapest exit from a cell, or {@link #GOAL}, or {@link #NONE}. */
    int best(int sector, int cell) {
        int least = sector == goalSector ? costToGoal(cell) : Fields.FAR;
        int best = least == Fields.FAR ? NONE : GOAL;
        Sector inside = sectors.get(sector);
        for (long left = inside.portals; left != 0; left &= left - 1) {
            int exit = exit(sector, Long.numberOfTrailingZeros(left));
            int there = leadsOut(exit) ? inside.cost(cell, slot(exit)) : Fields.FAR;
            if (there != Fields.FAR && (best == NONE || there + cost(exit) < least)) {
                least = there + cost(exit);
                best = exit;
            }
        }
        return best;
    }

    /** Within the goal's sector, or {@link Fields#FAR}. */
    int costToGoal(int cell) {
        return sectors.get(goalSector).open ? Sector.beeline(cell, goalCell) : Fields.cost(goalField()[cell]);
    }

    char[] goalField() {
        if (!hasGoalField) {
            maker.load(sectors.pieces(goalSector));
            maker.fill(goalCell, goalField, 0);
            hasGoalField = true;
        }
        return goalField;
    }

    private static int direction(int exit) {
        return (exit & Sector.FACING) * (BACKWARDS / Sector.FACING);
    }

    private int index(int exit) {
        // With no branch, which would be mispredicted half of the time.
        int facing = exit >> (Sector.SLOT_BITS - 1) & 1;
        int owner = sector(exit) + facing * sectors.beyond(0, slot(exit));
        int rank = Long.bitCount(sectors.portals(owner) & ((1L << (exit & (Sector.FACING - 1))) - 1));
        return 2 * (rank * plane + owner);
    }
}
