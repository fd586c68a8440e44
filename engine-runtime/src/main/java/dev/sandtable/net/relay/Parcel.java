package dev.sandtable.net.relay;

import dev.sandtable.net.wire.Limits;
import dev.sandtable.net.wire.Message;
import dev.sandtable.net.wire.Reason;
import dev.sandtable.net.wire.Violation;
import java.util.Arrays;

/** A level or a state that one client sends in parts. The relay holds it once, however many are sent it, and never looks inside. */
final class Parcel {
    interface Wrapper {
        Message wrap(int offset, byte[] part);
    }

    private final byte[] bytes;
    private final Wrapper wrapper;
    private int filled;

    Parcel(int size, Wrapper wrapper) {
        bytes = new byte[size];
        this.wrapper = wrapper;
    }

    int size() {
        return bytes.length;
    }

    int filled() {
        return filled;
    }

    void add(int offset, byte[] part) {
        if (offset != filled || part.length == 0 || part.length > bytes.length - filled) {
            throw new Violation(Reason.MALFORMED, "A part was empty, out of order or past the size that was announced");
        }
        System.arraycopy(part, 0, bytes, filled, part.length);
        filled += part.length;
    }

    /** Sends what has come so far from an offset on, while the client keeps up, and returns the offset reached. */
    int send(int offset, Connection to) {
        int from = offset;
        while (from < filled && to.keepsUp()) {
            int end = Math.min(filled, from + Limits.PART_BYTES);
            to.send(wrapper.wrap(from, Arrays.copyOfRange(bytes, from, end)));
            from = end;
        }
        return from;
    }
}
