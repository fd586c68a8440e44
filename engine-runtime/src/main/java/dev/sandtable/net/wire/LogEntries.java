package dev.sandtable.net.wire;

import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Cuts a log into its entries, however its bytes arrive. An entry starts with one number, which holds its length and a tag from 0 to 7. */
final class LogEntries {
    private static final int TAG_BITS = 3;
    private static final int MOST_HEADER_BYTES = 4;

    record Frame(int tag, Cursor body) {}

    private final ByteLog waiting = new ByteLog();
    private long at;

    static void write(ByteLog log, int tag, ByteLog body) {
        log.number(body.end() << TAG_BITS | tag);
        log.append(body.toArray());
    }

    long unread() {
        return waiting.end() - at;
    }

    void add(byte[] bytes) {
        waiting.append(bytes);
    }

    /** Null until one is whole. */
    @Nullable
    Frame next() {
        byte[] head = waiting.slice(at, Math.min(waiting.end(), at + MOST_HEADER_BYTES));
        if (head.length < MOST_HEADER_BYTES && IntStream.range(0, head.length).allMatch(i -> head[i] < 0)) {
            return null;
        }
        var in = new Cursor(head);
        int header = in.upTo(OrderPacking.MOST_BYTES << TAG_BITS);
        long from = at + head.length - in.left();
        long to = from + (header >> TAG_BITS);
        if (to > waiting.end()) {
            return null;
        }
        var frame = new Frame(header & ((1 << TAG_BITS) - 1), new Cursor(waiting.slice(from, to)));
        at = to;
        waiting.forget(at);
        return frame;
    }
}
