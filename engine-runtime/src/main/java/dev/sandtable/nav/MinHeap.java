package dev.sandtable.nav;

import java.util.Arrays;

/** A priority queue of unboxed keys, smallest first. It keeps its memory when cleared. */
public final class MinHeap {
    private long[] keys;
    private int count;

    public MinHeap(int capacity) {
        keys = new long[Math.max(1, capacity)];
    }

    public boolean isEmpty() {
        return count == 0;
    }

    public void clear() {
        count = 0;
    }

    public long peek() {
        return keys[0];
    }

    public void add(long key) {
        if (count == keys.length) {
            keys = Arrays.copyOf(keys, count * 2);
        }
        int at = count++;
        while (at > 0 && keys[(at - 1) / 2] > key) {
            keys[at] = keys[(at - 1) / 2];
            at = (at - 1) / 2;
        }
        keys[at] = key;
    }

    public long poll() {
        long smallest = keys[0];
        long key = keys[--count];
        int at = 0;
        for (int child = 1; child < count; child = 2 * at + 1) {
            if (child + 1 < count && keys[child + 1] < keys[child]) {
                child++;
            }
            if (keys[child] >= key) {
                break;
            }
            keys[at] = keys[child];
            at = child;
        }
        keys[at] = key;
        return smallest;
    }
}
