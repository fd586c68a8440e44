package dev.sandtable.sim;

import dev.sandtable.core.Pcg32;

/** The one row that belongs to the match as a whole. */
final class Globals extends Table {
    final int[] tick = column("tick");
    final int[] randomHigh = column("randomHigh");
    final int[] randomLow = column("randomLow");
    final int[] lastTicket = column("lastTicket");
    /** Decides in which ticks each block of rows thinks. */
    final int[] stagger = column("stagger");
    /** How many ids the rules have taken for rows of their own. */
    final int[] made = column("made");
    /** The first of the free slots of {@link Handles}, plus one. */
    final int[] freeSlot = column("freeSlot");
    /** Each tile whose {@link Soil} is no longer the scenario's, and then its value. */
    final int[] edits = listColumn("edits");
    /** The size past which the heap is compacted. */
    final int[] heapLimit = column("heapLimit");

    Globals(long seed) {
        super("match", 1);
        addRow();
        setRandom(Pcg32.seed(seed));
        stagger[0] = Pcg32.output(random());
    }

    /** A number from 0 to {@code bound - 1}, the same for one unit throughout one tick. */
    int draw(int handle, int bound) {
        return Pcg32.draw(random(), handle, bound);
    }

    void advance() {
        tick[0]++;
        setRandom(Pcg32.advance(random()));
    }

    int nextRandom() {
        setRandom(Pcg32.advance(random()));
        return Pcg32.output(random());
    }

    int newTicket() {
        return ++lastTicket[0];
    }

    private long random() {
        return (long) randomHigh[0] << 32 | Integer.toUnsignedLong(randomLow[0]);
    }

    private void setRandom(long state) {
        randomHigh[0] = (int) (state >> 32);
        randomLow[0] = (int) state;
    }
}
