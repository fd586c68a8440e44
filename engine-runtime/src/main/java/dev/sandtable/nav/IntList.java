package dev.sandtable.nav;

import java.util.Arrays;

/** A list of unboxed numbers that keeps its memory when cleared. */
final class IntList {
    private int[] words = new int[1 << 15];
    private int count;

    int[] array() {
        return words;
    }

    int count() {
        return count;
    }

    int get(int index) {
        return words[index];
    }

    void set(int index, int word) {
        words[index] = word;
    }

    void add(int word) {
        if (count == words.length) {
            words = Arrays.copyOf(words, 2 * count);
        }
        words[count++] = word;
    }

    void clear() {
        count = 0;
    }
}
