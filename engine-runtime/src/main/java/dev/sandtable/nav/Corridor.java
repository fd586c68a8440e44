package dev.sandtable.nav;

import java.util.Arrays;

/** The sectors that a flow field covers: those on the way from each start to the goal, and some on either side. */
final class Corridor {
    private static final int NARROWEST = 2;
    private static final int WIDEST = 5;
    private static final byte COVERED = 1;
    private static final byte INNER = 2;
    private static final byte ON_THE_WAY = 4;

    /** A flow that hugged the edge would lose the units that cut its bends. */
    private static final int EDGE_TOLL = 4 * Fields.STRAIGHT;

    private final byte[] marks;
    private final Ways ways;
    private final Starts starts;
    private int nextStart;
    private int exit;

    Corridor(int side, Ways ways, Starts starts) {
        marks = new byte[Sectors.count(side)];
        this.ways = ways;
        this.starts = starts;
    }

    void clear() {
        Arrays.fill(marks, (byte) 0);
        nextStart = 0;
        exit = Ways.GOAL;
    }

    /** Follows one start's way for one sector, or until it joins another's. False when there is nothing left to follow. */
    boolean extend() {
        if (exit >= 0) {
            widen(ways.sectors.beyond(Ways.sector(exit), Ways.slot(exit)));
            exit = ways.trace(exit) ? ways.next(exit) : Ways.GOAL;
        } else if (nextStart < starts.count()) {
            widen(starts.sector(nextStart));
            exit = ways.best(starts.sector(nextStart), starts.cell(nextStart));
            nextStart++;
        } else {
            return false;
        }
        return true;
    }

    /** The numbers of sectors are below this. */
    int limit() {
        return marks.length;
    }

    boolean covers(int sector) {
        return marks[sector] != 0;
    }

    /** The extra cost of a way across a covered sector. */
    int toll(int sector) {
        return marks[sector] == COVERED ? EDGE_TOLL : 0;
    }

    private void widen(int sector) {
        if ((marks[sector] & ON_THE_WAY) != 0) {
            return;
        }
        marks[sector] |= ON_THE_WAY;
        int reach = Math.min(WIDEST, NARROWEST + starts.spread() / (2 * Sector.SIDE));
        mark(sector, reach, COVERED);
        mark(sector, reach - 1, INNER);
    }

    private void mark(int sector, int reach, byte mark) {
        Sectors sectors = ways.sectors;
        int x0 = Math.max(0, sectors.column(sector) - reach);
        int x1 = Math.min(sectors.across - 1, sectors.column(sector) + reach);
        int z1 = Math.min(sectors.across - 1, sectors.row(sector) + reach);
        for (int z = Math.max(0, sectors.row(sector) - reach); z <= z1; z++) {
            for (int x = x0; x <= x1; x++) {
                marks[z << sectors.shift | x] |= mark;
            }
        }
    }
}
