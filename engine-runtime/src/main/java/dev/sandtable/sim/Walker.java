package dev.sandtable.sim;

/** Visits the whole state in a fixed order. Snapshot, restore and checksum are its three uses. */
interface Walker {
    /** Starts a table, and returns the number of rows that it is to have. */
    int table(String name, int rows);

    /** Reads or overwrites the first {@code rows} values. */
    void column(String name, int[] values, int rows);
}
