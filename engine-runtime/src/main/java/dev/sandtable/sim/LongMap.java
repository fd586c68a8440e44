package dev.sandtable.sim;

import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** A map from nonzero longs to nonzero ints that never allocates. */
final class LongMap {
    private final long[] keys;
    private final int[] values;

    /** It must never hold more than {@code most}. */
    LongMap(int most) {
        keys = new long[4 * Integer.highestOneBit(most)];
        values = new int[keys.length];
    }

    /** 0 if the key is absent. */
    int get(long key) {
        return values[find(key)];
    }

    /** A value of 0 removes the key. */
    void put(long key, int value) {
        int at = find(key);
        if (value == 0) {
            if (values[at] != 0) {
                remove(at);
            }
            return;
        }

        keys[at] = key;
        values[at] = value;
    }

    void clear() {
        Arrays.fill(values, 0);
    }

    /** In no useful order. */
    LongStream keys() {
        return IntStream.range(0, keys.length).filter(at -> values[at] != 0).mapToLong(at -> keys[at]);
    }

    private int find(long key) {
        int at = home(key);
        while (values[at] != 0 && keys[at] != key) {
            at = (at + 1) & (keys.length - 1);
        }
        return at;
    }

    private int home(long key) {
        return (int) ((key * 0x9E3779B97F4A7C15L) >>> Long.numberOfLeadingZeros(keys.length - 1L));
    }

    /** Moves up the keys that had to step over it. */
    private void remove(int from) {
        int mask = keys.length - 1;
        int gap = from;
        for (int at = (gap + 1) & mask; values[at] != 0; at = (at + 1) & mask) {
            if (((at - home(keys[at])) & mask) >= ((at - gap) & mask)) {
                keys[gap] = keys[at];
                values[gap] = values[at];
                gap = at;
            }
        }
        values[gap] = 0;
    }
}
