package dev.sandtable.sim;

/**
 * Finds a unit's row, which changes as others are removed. A handle is a slot and that slot's generation, so one that
 * outlives its unit finds nothing.
 */
final class Handles extends Table {
    /** No unit has this handle. */
    static final int NONE = 0;

    private static final int SLOT_BITS = 18;
    private static final int LAST_GENERATION = -1 >>> SLOT_BITS;

    final int[] generation = column("generation");
    /** In a free slot, the next free slot plus one. */
    final int[] row = column("row");

    Handles(int capacity) {
        super("handles", capacity);
    }

    static int slot(int handle) {
        return handle & ((1 << SLOT_BITS) - 1);
    }

    int open(int unitRow, Globals globals) {
        int slot = globals.freeSlot[0] - 1;
        if (slot < 0) {
            slot = addRow();
            generation[slot] = 1;
        } else {
            globals.freeSlot[0] = row[slot];
        }
        row[slot] = unitRow;
        return generation[slot] << SLOT_BITS | slot;
    }

    void close(int handle, Globals globals) {
        int slot = slot(handle);
        generation[slot] = generation[slot] % LAST_GENERATION + 1;
        row[slot] = globals.freeSlot[0];
        globals.freeSlot[0] = slot + 1;
    }

    /** -1 for {@link #NONE} or a unit that is gone. */
    int rowOf(int handle) {
        return handle != NONE && generation[slot(handle)] == handle >>> SLOT_BITS ? row[slot(handle)] : -1;
    }
}
