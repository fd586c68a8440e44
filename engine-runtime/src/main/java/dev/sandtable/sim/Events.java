package dev.sandtable.sim;

import java.util.Arrays;

/**
 * One reader's queue of what has happened. It is no part of the state, and grows until it is polled. Units are named by
 * lasting id, types are the scenario's, and places are {@code Fixed} metres.
 */
public final class Events {
    /** What happened to {@link #unit}. */
    public enum Kind {
        /** It was made during the match, by {@link #other}. */
        SPAWNED,
        /** Its blow or shot landed at the place, whether or not that hurt anyone. */
        STRUCK,
        /** It lost {@link #amount} of its health to {@link #other}. */
        HURT,
        /** {@link #other} killed it, and {@link #amount} is the angle that it faced. */
        DIED
    }

    private static final Kind[] KINDS = Kind.values();
    private static final int WORDS = 10;

    private long[] words = new long[64 * WORDS];
    private int at = -WORDS;
    private int end;

    Events() {}

    /** Moves to the next event, which the other methods then describe. False when there is none. */
    public boolean poll() {
        at += WORDS;
        if (at < end) {
            return true;
        }
        clear();
        return false;
    }

    public Kind kind() {
        return KINDS[(int) words[at]];
    }

    public int tick() {
        return (int) words[at + 1];
    }

    public long unit() {
        return words[at + 2];
    }

    public int type() {
        return (int) words[at + 3];
    }

    public int player() {
        return (int) words[at + 4];
    }

    public int x() {
        return (int) words[at + 5];
    }

    public int z() {
        return (int) words[at + 6];
    }

    public long other() {
        return words[at + 7];
    }

    public int amount() {
        return (int) words[at + 8];
    }

    /** The unit's {@link Units#slot}. */
    public int slot() {
        return (int) words[at + 9];
    }

    void clear() {
        at = -WORDS;
        end = 0;
    }

    void add(Kind kind, int tick, long unit, int slot, int type, int player, int x, int z, long other, int amount) {
        if (end == words.length) {
            words = Arrays.copyOf(words, 2 * end);
        }
        words[end++] = kind.ordinal();
        words[end++] = tick;
        words[end++] = unit;
        words[end++] = type;
        words[end++] = player;
        words[end++] = x;
        words[end++] = z;
        words[end++] = other;
        words[end++] = amount;
        words[end++] = slot;
    }
}
