package dev.sandtable.net.wire;

import java.util.Arrays;

/** Reads what a {@link ByteLog} wrote, and throws {@link Malformed} rather than read too far. */
final class Cursor {
    private final byte[] bytes;
    private int at;

    Cursor(byte[] bytes) {
        this.bytes = bytes;
    }

    int left() {
        return bytes.length - at;
    }

    long number() {
        long value = 0;
        for (int shift = 0; shift < Long.SIZE && left() > 0; shift += 7) {
            byte next = bytes[at++];
            value |= (next & 0x7FL) << shift;
            if (next >= 0) {
                return value;
            }
        }
        throw new Malformed("a number has no end");
    }

    int upTo(int most) {
        long value = number();
        if (value < 0 || value > most) {
            throw new Malformed("a number is " + Long.toUnsignedString(value) + ", where the most is " + most);
        }
        return (int) value;
    }

    byte[] bytes(int count) {
        if (count > left()) {
            throw new Malformed("an entry is cut short");
        }
        at += count;
        return Arrays.copyOfRange(bytes, at - count, at);
    }

    void finish() {
        if (left() > 0) {
            throw new Malformed("an entry has bytes left over");
        }
    }
}
