package dev.sandtable.match;

import dev.sandtable.catalog.Catalog;
import dev.sandtable.level.Level;
import dev.sandtable.sim.Order;
import dev.sandtable.sim.Sim;
import java.util.List;

/**
 * All that it takes to play a match again, and to tell whether it went the same way.
 *
 * @param rules the {@link Sim#RULES_VERSION} that it was recorded under
 * @param orders in the order given
 * @param checks in order of tick; the last is at the end of the match
 */
public record Replay(int rules, Level level, Catalog catalog, long seed, List<Stamped> orders, List<Check> checks) {
    public static final int TICKS_BETWEEN_CHECKS = 30;

    /** An order that was given when {@code tick} ticks had run. */
    public record Stamped(int tick, Order order) {}

    /** The checksum when {@code tick} ticks had run. */
    public record Check(int tick, long checksum) {}

    public Replay {
        orders = List.copyOf(orders);
        checks = List.copyOf(checks);
    }

    public int ticks() {
        return checks.getLast().tick();
    }

    /** Under other rules it still plays, but its checksums say nothing. */
    public boolean canBeVerified() {
        return rules == Sim.RULES_VERSION;
    }
}
