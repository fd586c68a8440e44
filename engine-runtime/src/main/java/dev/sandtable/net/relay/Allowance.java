package dev.sandtable.net.relay;

import dev.sandtable.net.wire.Limits;
import dev.sandtable.net.wire.Reason;
import dev.sandtable.net.wire.Violation;
import java.util.function.LongSupplier;

/** A rate that a client must keep to, with some seconds' worth saved up. */
final class Allowance {
    private final int perSecond;
    private final Reason reason;
    private final String what;
    private final LongSupplier clock;
    private double left = Double.MAX_VALUE;
    private long counted;

    Allowance(int perSecond, Reason reason, String what, LongSupplier clock) {
        this.perSecond = perSecond;
        this.reason = reason;
        this.what = what;
        this.clock = clock;
        counted = clock.getAsLong();
    }

    void spend(int amount) {
        long now = clock.getAsLong();
        left = Math.min((double) perSecond * Limits.BURST_SECONDS, left + (now - counted) / 1e9 * perSecond) - amount;
        counted = now;
        if (left < 0) {
            throw new Violation(reason, "Too many " + what + ": the limit is " + perSecond + " a second");
        }
    }
}
