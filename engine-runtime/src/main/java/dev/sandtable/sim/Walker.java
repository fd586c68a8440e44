package dev.sandtable.sim;

/** Visits the whole state in a fixed order. Snapshot, restore, checksum and dump are its uses. */
interface Walker {
    /** Starts a table, and returns the number of rows that it is to have. */
    int table(String name, int rows);

    /** Reads or overwrites the first {@code rows} values. */
    void column(String name, int[] values, int rows);

    /** A column whose values are lists in the {@link Heap}. */
    default void listColumn(String name, int[] values, int rows) {
        column(name, values, rows);
    }
}
