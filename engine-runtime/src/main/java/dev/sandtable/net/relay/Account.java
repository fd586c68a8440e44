package dev.sandtable.net.relay;

import dev.sandtable.net.wire.Reason;
import dev.sandtable.net.wire.Violation;
import java.util.concurrent.atomic.AtomicLong;

/** One room's part of the relay's memory. */
final class Account {
    private final AtomicLong all;
    private final long most;
    private long held;

    Account(AtomicLong all, long most) {
        this.all = all;
        this.most = most;
    }

    /** Fails the client that asks for it, if the relay has not so much more. */
    void require(long bytes) {
        if (bytes > 0 && all.get() + bytes > most) {
            throw new Violation(Reason.MEMORY, "The relay's memory is full. Try later");
        }
    }

    /** Takes what was required, or what is not any one client's doing. Gives back with a negative number. */
    void add(long bytes) {
        held += bytes;
        all.addAndGet(bytes);
    }

    void close() {
        add(-held);
    }
}
