package dev.sandtable.code;

import java.util.Arrays;
import java.util.Objects;

/** A run of ints that a value is written to or read from. */
public final class Words {
    private int[] words;
    private int at;

    /** Empty, to write to. */
    public Words() {
        words = new int[16];
    }

    /** To read, from an index. */
    public Words(int[] words, int at) {
        this.words = words;
        this.at = at;
    }

    public void clear() {
        at = 0;
    }
    /** How many have been written. */
    public int length() {
        return at;
    }
    /** It may be longer than {@link #length}. */
    public int[] array() {
        return words;
    }
    /** A reader of what has been written. */
    public Words written() {
        return new Words(words, 0);
    }

    public void put(int word) {
        if (at == words.length) {
            words = Arrays.copyOf(words, 2 * at);
        }
        words[at++] = word;
    }

    public void putLong(long value) {
        put((int) (value >> 32));
        put((int) value);
    }
    /** Minus zero becomes zero, as it would in a file. */
    void putDouble(double value) {
        putLong(Double.doubleToLongBits(value + 0.0));
    }

    public void putText(String text) {
        put(text.length());
        for (int i = 0; i < text.length(); i++) {
            put(text.charAt(i));
        }
    }

    public int take() {
        return words[at++];
    }

    public long takeLong() {
        return (long) take() << 32 | Integer.toUnsignedLong(take());
    }

    double takeDouble() {
        return Double.longBitsToDouble(takeLong());
    }
    /** The length of what follows, which cannot be more than is left. */
    int takeCount() {
        int count = take();
        return Objects.checkIndex(count, words.length - at + 1);
    }

    public String takeText() {
        var letters = new char[takeCount()];
        for (int i = 0; i < letters.length; i++) {
            letters[i] = (char) take();
        }
        return new String(letters);
    }
}
