package dev.sandtable.sim;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Sums each column by itself, on any thread and with vector instructions, and then mixes the sums in order. */
final class Checksum implements Walker, Workers.Job {
    private final List<int[]> columns = new ArrayList<>();
    private int[] lengths = new int[256];
    private int[] sums = new int[256];

    void begin() {
        columns.clear();
    }

    @Override
    public int table(String name, int rows) {
        return rows;
    }

    @Override
    public void column(String name, int[] values, int rows) {
        if (columns.size() == lengths.length) {
            lengths = Arrays.copyOf(lengths, 2 * lengths.length);
            sums = new int[lengths.length];
        }
        lengths[columns.size()] = rows;
        columns.add(values);
    }

    long finish(Workers workers, int units) {
        workers.run(this, columns.size(), units);
        long sum = 0;
        for (int column = 0; column < columns.size(); column++) {
            sum = Long.rotateLeft(
                    (sum ^ ((long) lengths[column] << 32 | Integer.toUnsignedLong(sums[column]))) * 0x9E3779B97F4A7C15L,
                    29);
        }
        return sum;
    }

    /** Each step can be undone, so a change to one value always changes the sum. */
    @Override
    public void run(int column, int worker) {
        int[] values = columns.get(column);
        int sum = 0;
        for (int row = 0, rows = lengths[column]; row < rows; row++) {
            int mixed = (values[row] ^ row * 0x9E3779B1) * 0x85EBCA6B;
            mixed = (mixed ^ mixed >>> 15) * 0xC2B2AE35;
            sum += mixed ^ mixed >>> 16;
        }
        sums[column] = sum;
    }
}
