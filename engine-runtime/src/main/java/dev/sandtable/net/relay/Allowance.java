package dev.sandtable.net.relay;

import dev.sandtable.net.wire.Limits;
import dev.sandtable.net.wire.Reason;
import dev.sandtable.net.wire.Violation;

/** A rate that a client must keep to, with some seconds' worth saved up. */
final class Allowance {
    private final int perSecond;
    private final Reason reason;
    private final String what;
    private double left = Double.MAX_VALUE;
    private long counted = System.nanoTime();

    Allowance(int perSecond, Reason reason, String what) {
        this.perSecond = perSecond;
        this.reason = reason;
        this.what = what;
    }

    void spend(int amount) {
        long now = System.nanoTime();
        left = Math.min((double) perSecond * Limits.BURST_SECONDS, left + (now - counted) / 1e9 * perSecond) - amount;
        counted = now;
        if (left < 0) {
            throw new Violation(reason, "Too many " + what + ": the limit is " + perSecond + " a second");
        }
    }
}
