package dev.sandtable.nav;

import java.util.Arrays;

/**
 * A priority queue that takes constant time, for keys that lie within 32,768 of each other. It tells keys apart only to
 * the nearest 8, which is less than any step costs, and of equal ones gives the newest first. Keys that lie farther apart
 * come out in the wrong order, but none is lost.
 */
final class BucketQueue {
    private static final int WIDTH_BITS = 3;
    private static final int COUNT = 4096;

    /** A bit for each bucket of the ring, without which its head means nothing. */
    private final long[] filled = new long[COUNT / Long.SIZE];

    private final int[] heads = new int[COUNT];

    /** Pairs of a value and where the next pair of its bucket is, or -1. */
    private int[] links = new int[1 << 17];

    private int used;
    private int count;
    private int lowest;

    void clear() {
        Arrays.fill(filled, 0);
        used = 0;
        count = 0;
    }

    boolean isEmpty() {
        return count == 0;
    }

    void add(int key, int value) {
        if (used == links.length) {
            links = Arrays.copyOf(links, 2 * used);
        }
        int link = used;
        used += 2;
        int bucket = key >> WIDTH_BITS & (COUNT - 1);
        links[link] = value;
        links[link + 1] = heads[bucket] | (((int) (filled[bucket >> 6] >>> bucket) & 1) - 1);
        heads[bucket] = link;
        filled[bucket >> 6] |= 1L << bucket;
        lowest = Math.min(count++ == 0 ? Integer.MAX_VALUE : lowest, key >> WIDTH_BITS);
    }

    int poll() {
        long ahead = filled[(lowest & (COUNT - 1)) >> 6] >>> lowest;
        while (ahead == 0) {
            lowest = (lowest | (Long.SIZE - 1)) + 1;
            ahead = filled[(lowest & (COUNT - 1)) >> 6];
        }
        lowest += Long.numberOfTrailingZeros(ahead);
        int bucket = lowest & (COUNT - 1);
        int link = heads[bucket];
        heads[bucket] = links[link + 1];
        filled[bucket >> 6] ^= (long) (heads[bucket] >>> 31) << bucket;
        count--;
        return links[link];
    }
}
