package dev.sandtable.nav;

/** Writes what a finished search knows about its corridor, in the layout that {@link Flow} describes. */
final class FlowWriter {
    private final Ways ways;
    private final Corridor corridor;
    private final IntList words;

    /** Where each covered sector's exits begin. */
    private final int[] firstExit;

    FlowWriter(Ways ways, Corridor corridor, IntList words) {
        this.ways = ways;
        this.corridor = corridor;
        this.words = words;
        firstExit = new int[corridor.limit()];
    }

    void write() {
        words.clear();
        words.add(ways.goalSector);
        words.add(ways.goalCell);
        words.add(0);
        char[] field = ways.goalField();
        for (int cell = 0; cell < Sector.CELLS; cell += 2) {
            words.add(field[cell + 1] << 16 | field[cell]);
        }
        for (int sector = 0; sector < corridor.limit(); sector++) {
            if (corridor.covers(sector)) {
                words.add(sector);
                words.add(ways.sectors.get(sector).signature);
                words.add(0);
            }
        }
        int exits = words.count();
        words.set(Flow.EXITS, exits);
        for (int entry = Flow.SECTORS; entry < exits; entry += Flow.WORDS) {
            addExits(words.get(entry));
            words.set(entry + Flow.END, words.count());
        }
        for (int entry = exits; entry < words.count(); entry += Flow.WORDS) {
            words.set(entry + Flow.NEXT, entryOf(words.get(entry + Flow.NEXT)));
        }
    }

    private void addExits(int sector) {
        firstExit[sector] = words.count();
        for (long left = ways.sectors.portals(sector); left != 0; left &= left - 1) {
            int exit = Ways.exit(sector, Long.numberOfTrailingZeros(left));
            if (ways.leadsOut(exit)) {
                words.add(exit);
                words.add(ways.cost(exit));
                words.add(ways.next(exit));
            }
        }
    }

    private int entryOf(int exit) {
        if (exit == Ways.GOAL) {
            return Ways.GOAL;
        }
        int entry = firstExit[Ways.sector(exit)];
        while (words.get(entry) != exit) {
            entry += Flow.WORDS;
        }
        return entry;
    }
}
