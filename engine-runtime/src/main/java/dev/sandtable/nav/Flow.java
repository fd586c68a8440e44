package dev.sandtable.nav;

import dev.sandtable.core.Fixed;

/**
 * Reads the flow fields that {@link Search#flow} writes. It keeps nothing, so any number of threads may use it.
 *
 * <p>A field starts with the goal's sector and cell, where its exits begin, and the way to the goal within its sector.
 * Then come the covered sectors in order, each with its signature and where its exits end. Last come the exits, each with
 * its cost and where the next one is.
 */
public final class Flow {
    /** In place of a {@link Point}, where a field is of no use. */
    public static final long LOST = Long.MIN_VALUE;

    static final int EXITS = 2;
    static final int SECTORS = 3 + Sector.CELLS / 2;
    static final int WORDS = 3;
    static final int END = 2;
    static final int NEXT = 2;

    private static final int GOAL_SECTOR = 0;
    private static final int GOAL_CELL = 1;
    private static final int GOAL_FIELD = 3;
    private static final int SIGNATURE = 1;
    private static final int COST = 1;

    /** Keeps a jostled unit's line off the corners that it passes. */
    private static final int MARGIN = Fixed.ONE / 4;

    /** In exits, of which there are one or two to a sector. */
    private static final int LONGEST_LEAP = 8;

    /** In cells. From farther off than this, a portal is as good an aim as the corner after it. */
    private static final int NEAR = 40;

    /** In cells. Past this, looking a portal or two farther hardly turns a unit. */
    private static final int FAR = 80;

    private Flow() {}

    /**
     * The {@link Point} to walk straight to: the centre of the goal's cell if that is in sight, else a far one down the
     * flow. It is {@link #LOST} on a closed cell, outside the field, and in a sector that has changed since the search.
     *
     * @param at where the field starts in {@code words}
     */
    public static long next(NavGrid grid, int size, int[] words, int at, int x, int z) {
        if (!grid.isOpen(size, x, z)) {
            return LOST;
        }
        Sectors sectors = grid.sectors(size);
        long eye = Point.of(x, z);
        long goal = sectors.centre(words[at + GOAL_SECTOR], words[at + GOAL_CELL]);
        if (sectors.sight.sees(eye, goal, MARGIN)) {
            return goal;
        }
        int sector = sectors.at(x >> Fixed.BITS, z >> Fixed.BITS);
        int cell = Sector.cell(x >> Fixed.BITS, z >> Fixed.BITS);
        int exit = bestExit(sectors, words, at, sector, cell);
        if (exit == Ways.NONE) {
            return LOST;
        }
        if (exit != Ways.GOAL && sees(sectors, eye, words[at + exit])) {
            return lookAhead(sectors, words, at, eye, exit);
        }
        int seen = lastSeen(sectors, words, at, eye, sector, cell, exit);
        return seen == cell ? LOST : sectors.centre(sector, seen);
    }

    /** Where the cheapest exit from a cell is in the field, or {@link Ways#GOAL}, or {@link Ways#NONE}. */
    private static int bestExit(Sectors sectors, int[] words, int at, int sector, int cell) {
        int entry = find(words, at, sector);
        if (entry == Ways.NONE || sectors.get(sector).signature != words[at + entry + SIGNATURE]) {
            return Ways.NONE;
        }
        Sector inside = sectors.get(sector);
        int least = sector == words[at + GOAL_SECTOR] ? Fields.cost(goalEntry(words, at, cell)) : Fields.FAR;
        int best = least == Fields.FAR ? Ways.NONE : Ways.GOAL;
        int first = words[at + (entry == SECTORS ? EXITS : entry - WORDS + END)];
        for (int exit = first; exit < words[at + entry + END]; exit += WORDS) {
            int slot = Ways.slot(words[at + exit]);
            int there = inside.has(slot) ? inside.cost(cell, slot) : Fields.FAR;
            if (there != Fields.FAR && (best == Ways.NONE || there + words[at + exit + COST] < least)) {
                least = there + words[at + exit + COST];
                best = exit;
            }
        }
        return best;
    }

    private static int find(int[] words, int at, int sector) {
        int count = (words[at + EXITS] - SECTORS) / WORDS;
        int entry = SECTORS;
        for (int left = count; left > 1; left -= left / 2) {
            int middle = entry + left / 2 * WORDS;
            entry = words[at + middle] <= sector ? middle : entry;
        }
        return count > 0 && words[at + entry] == sector ? entry : Ways.NONE;
    }

    /** From an exit that is in sight, looks down the flow in growing leaps, and then in shrinking ones. */
    private static long lookAhead(Sectors sectors, int[] words, int at, long eye, int first) {
        int seen = first;
        boolean growing = true;
        for (int leap = 2; leap > 0 && leap <= LONGEST_LEAP; leap = growing ? 2 * leap : leap / 2) {
            int tried = seen;
            for (int hop = 0; hop < leap && words[at + tried + NEXT] != Ways.GOAL; hop++) {
                tried = words[at + tried + NEXT];
            }
            if (tried != seen && sees(sectors, eye, words[at + tried])) {
                seen = tried;
            } else if (isWithin(FAR, eye, past(sectors, words[at + seen]))) {
                growing = false;
            } else {
                break;
            }
        }
        long portal = past(sectors, words[at + seen]);
        if (!isWithin(NEAR, eye, portal)) {
            return portal;
        }
        int slot = Ways.slot(words[at + seen]);
        int sector = sectors.beyond(Ways.sector(words[at + seen]), slot);
        int cell = Sector.rim(slot ^ Sector.FACING);
        return sectors.centre(sector, lastSeen(sectors, words, at, eye, sector, cell, words[at + seen + NEXT]));
    }

    private static boolean isWithin(int cells, long eye, long point) {
        return Fixed.lengthSquared(Point.x(point) - Point.x(eye), Point.z(point) - Point.z(eye))
                <= Fixed.square(cells * Fixed.ONE);
    }

    /** The farthest cell in sight on the way across a sector, from a cell to an exit or the goal. */
    private static int lastSeen(Sectors sectors, int[] words, int at, long eye, int sector, int from, int exit) {
        Sector inside = sectors.get(sector);
        int seen = from;
        for (int leap = Sector.SIDE / 2; leap > 0; leap /= 2) {
            int tried = seen;
            if (exit == Ways.GOAL) {
                for (int step = 0; step < leap; step++) {
                    tried = Fields.step(tried, goalEntry(words, at, tried));
                }
            } else if (inside.has(Ways.slot(words[at + exit]))) {
                tried = inside.towards(seen, Ways.slot(words[at + exit]), leap);
            }
            if (tried != seen && sectors.sight.sees(eye, sectors.centre(sector, tried), MARGIN)) {
                seen = tried;
            }
        }
        return seen;
    }

    private static boolean sees(Sectors sectors, long eye, int exit) {
        return sectors.sight.sees(eye, past(sectors, exit), MARGIN);
    }

    /** The centre of the cell that an exit leads to. */
    private static long past(Sectors sectors, int exit) {
        int slot = Ways.slot(exit);
        return sectors.centre(sectors.beyond(Ways.sector(exit), slot), Sector.rim(slot ^ Sector.FACING));
    }

    private static int goalEntry(int[] words, int at, int cell) {
        return words[at + GOAL_FIELD + cell / 2] >>> (cell % 2 * 16) & Character.MAX_VALUE;
    }
}
