package dev.sandtable.net.wire;

import java.util.Arrays;

/** Bytes that are only ever added to, each known by its offset from the first. */
public final class ByteLog {
    private byte[] bytes = new byte[64];
    private int length;
    private long start;

    /** The offset after the last byte. */
    public long end() {
        return start + length;
    }

    public void append(byte[] more) {
        reserve(more.length);
        System.arraycopy(more, 0, bytes, length, more.length);
        length += more.length;
    }

    /** Frees what lies before an offset, which nobody may ask for again. */
    public void forget(long before) {
        int gone = (int) (before - start);
        // Waiting until half is spare keeps the copying in proportion to what is added.
        if (gone > 0 && gone >= length / 2) {
            bytes = Arrays.copyOfRange(bytes, gone, Math.max(length, gone + 64));
            length -= gone;
            start = before;
        }
    }

    /** Seven bits to a byte, the lowest first. The number is taken as unsigned. */
    void number(long value) {
        reserve(10);
        long rest = value;
        for (; (rest & ~0x7FL) != 0; rest >>>= 7) {
            bytes[length++] = (byte) (rest | 0x80);
        }
        bytes[length++] = (byte) rest;
    }

    byte[] slice(long from, long to) {
        return Arrays.copyOfRange(bytes, (int) (from - start), (int) (to - start));
    }

    byte[] toArray() {
        return slice(start, end());
    }

    private void reserve(int more) {
        if (length + more > bytes.length) {
            bytes = Arrays.copyOf(bytes, Math.max(length + more, 2 * bytes.length));
        }
    }
}
