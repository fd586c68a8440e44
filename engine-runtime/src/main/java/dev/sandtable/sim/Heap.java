package dev.sandtable.sim;

import java.util.Arrays;

/**
 * Lists of ints, which columns refer to by position and may share. Nobody frees a list: between ticks, those that a
 * list column still names are copied to the front.
 */
final class Heap {
    /** The empty list. */
    static final int NONE = 0;

    /** Each list is its length and then its items. */
    int[] words;

    int count = 1;
    private int[] spare;

    Heap(int capacity) {
        words = new int[capacity];
        spare = new int[capacity];
    }

    /** Starts an empty list, which can grow until the next is started. */
    int begin() {
        reserve(count + 1);
        words[count] = 0;
        return count++;
    }

    void append(int newestList, int item) {
        reserve(count + 1);
        words[count++] = item;
        words[newestList]++;
    }

    /** A new list of the first {@code length} items. */
    int add(int[] items, int length) {
        int list = begin();
        reserve(count + length);
        System.arraycopy(items, 0, words, count, length);
        words[list] = length;
        count += length;
        return list;
    }

    int length(int list) {
        return words[list];
    }

    int get(int list, int index) {
        return words[list + 1 + index];
    }

    void set(int list, int index, int item) {
        words[list + 1 + index] = item;
    }

    /** Every list is lost unless it is now passed to {@link #keep}. */
    void beginCompacting() {
        int[] old = words;
        words = spare.length < old.length ? new int[old.length] : spare;
        spare = old;
        count = 1;
    }

    /** Returns where the list now is. */
    int keep(int list) {
        if (list == NONE) {
            return NONE;
        }
        // A list that has moved leaves its new position, negated, in place of its length.
        if (spare[list] >= 0) {
            int size = spare[list] + 1;
            System.arraycopy(spare, list, words, count, size);
            spare[list] = -count;
            count += size;
        }
        return -spare[list];
    }

    void walk(Walker walker) {
        count = walker.table("heap", count);
        reserve(count);
        walker.column("words", words, count);
    }

    private void reserve(int size) {
        if (size > words.length) {
            words = Arrays.copyOf(words, size * 2);
        }
    }
}
