package dev.sandtable.net.relay;

import dev.sandtable.net.wire.Reason;
import dev.sandtable.net.wire.Violation;

/** One room's part of the relay's memory. The last quarter is kept for the orders of rooms that hold no more than their share. */
final class Account {
    private final Meter meter;
    private final long most;
    private long held;

    Account(Meter meter, long most) {
        this.meter = meter;
        this.most = most;
    }

    /** For a level or a state. Fails the client that asks, if the relay has not so much more. */
    void take(long bytes) {
        take(bytes, most / 4 * 3);
    }

    void takeForOrder(long bytes) {
        take(bytes, held + bytes <= most / meter.rooms.get() ? most : most / 4 * 3);
    }

    /** Counts what is held already. Gives back with a negative number. */
    void add(long bytes) {
        held += bytes;
        meter.memory.addAndGet(bytes);
    }

    void close() {
        add(-held);
    }

    private void take(long bytes, long upTo) {
        if (bytes > 0 && meter.memory.get() + bytes > upTo) {
            throw new Violation(Reason.MEMORY, "The relay's memory is full. Try later");
        }
        add(bytes);
    }
}
