package dev.sandtable.net.wire;

import java.util.Arrays;
import java.util.Optional;

/**
 * One end of a running match: it sends a log, and puts the other end's together again. A piece holds the offset that its sender has received
 * up to, the offset that it starts at, and all that is unacknowledged, so any piece that arrives makes up for all that were lost. A courier holds
 * only offsets, so many may share one log.
 */
public final class Courier {
    private static final int MOST_HEADER_BYTES = 20;
    private static final int BULK_BYTES = Limits.PART_BYTES - MOST_HEADER_BYTES;
    private static final byte[] NOTHING = {};

    private final ByteLog outgoing;
    private long acknowledged;
    private long streamed;
    private long received;

    public Courier(ByteLog outgoing) {
        this.outgoing = outgoing;
    }

    /** Takes up logs of which this end has {@code received} bytes already, and the other has {@code acknowledged}. */
    public Courier(ByteLog outgoing, long acknowledged, long received) {
        this.outgoing = outgoing;
        this.received = received;
        acknowledge(acknowledged);
    }

    /** A piece of at most so many bytes, for a way that may lose, double or reorder it. */
    public byte[] datagram(int mostBytes) {
        return piece(Math.min(outgoing.end(), from() + Math.max(0, mostBytes - MOST_HEADER_BYTES)));
    }

    /** While more is owed than a datagram holds, the next piece for the stream. It counts as delivered, so it must be sent. */
    public Optional<byte[]> bulk(int mostDatagramBytes) {
        if (outgoing.end() - from() <= Math.max(0, mostDatagramBytes - MOST_HEADER_BYTES)) {
            return Optional.empty();
        }
        long to = Math.min(outgoing.end(), from() + BULK_BYTES);
        byte[] piece = piece(to);
        streamed = to;
        return Optional.of(piece);
    }

    /** Takes a piece that came either way, and returns the bytes of the other log that are new. Throws {@link Malformed}. */
    public byte[] receive(byte[] piece) {
        var in = new Cursor(piece);
        acknowledge(in.number());
        long start = in.number();
        if (start < 0) {
            throw new Malformed("a piece starts before its log");
        } else if (start > received || start + in.left() <= received) {
            return NOTHING;
        }
        int fresh = (int) (start + in.left() - received);
        received += fresh;
        return Arrays.copyOfRange(piece, piece.length - fresh, piece.length);
    }

    /** How much of the outgoing log the other end is known to have. */
    public long acknowledged() {
        return acknowledged;
    }

    public long received() {
        return received;
    }

    private void acknowledge(long offset) {
        if (offset < 0 || offset > outgoing.end()) {
            throw new Malformed("it acknowledges bytes that were never sent");
        }
        acknowledged = Math.max(acknowledged, offset);
    }

    private long from() {
        return Math.max(acknowledged, streamed);
    }

    private byte[] piece(long to) {
        var out = new ByteLog();
        out.number(received);
        out.number(from());
        out.append(outgoing.slice(from(), to));
        return out.toArray();
    }
}
