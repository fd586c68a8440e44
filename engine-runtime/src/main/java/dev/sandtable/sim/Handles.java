package dev.sandtable.sim;

/**
 * Finds a unit's row, which changes as others are removed. A handle is a slot and that slot's generation, so one that
 * outlives its unit finds nothing.
 */
final class Handles extends Table {
    /** No unit has this handle. */
    static final int NONE = 0;

    private static final int SLOT_BITS = 20;
    static final int MOST = 1 << SLOT_BITS;

    final int[] generation = column("generation");
    final int[] row = column("row");

    Handles(int capacity) {
        super("handles", capacity);
    }

    static int slot(int handle) {
        return handle & (MOST - 1);
    }

    int open(int unitRow) {
        int slot = addRow();
        generation[slot] = 1;
        row[slot] = unitRow;
        return generation[slot] << SLOT_BITS | slot;
    }

    void close(int handle) {
        generation[slot(handle)]++;
    }

    /** -1 for {@link #NONE} or a unit that is gone. */
    int rowOf(int handle) {
        return handle != NONE && generation[slot(handle)] == handle >>> SLOT_BITS ? row[slot(handle)] : -1;
    }
}
