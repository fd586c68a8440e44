package dev.sandtable.sim;

import dev.sandtable.core.Pcg32;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Sums each column by itself, on any thread and with vector instructions, and then mixes the sums in order. */
final class Checksum implements Walker, Workers.Job {
    private static final int[] KEYS =
            IntStream.range(0, 2048).map(i -> Pcg32.output(Pcg32.seed(i))).toArray();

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
        for (int from = 0; from < lengths[column]; from += KEYS.length) {
            sum = Integer.rotateLeft(sum * 0x9E3779B1, 13)
                    + sum(values, from, Math.min(KEYS.length, lengths[column] - from));
        }
        sums[column] = sum;
    }

    private static int sum(int[] values, int from, int count) {
        int sum = 0;
        for (int i = 0; i < count; i++) {
            int mixed = (values[from + i] ^ KEYS[i]) * 0x85EBCA6B;
            sum += (mixed ^ (mixed >>> 15)) * 0xC2B2AE35;
        }
        return sum;
    }
}
