package dev.sandtable.match;

import dev.sandtable.catalog.Catalog;
import dev.sandtable.level.Level;
import dev.sandtable.sim.Order;
import java.util.Set;

/**
 * An edit in a match's order stream: the level and types from then on. They share all that it left alone with those before, and a
 * file holds only the difference.
 *
 * @param catalog with the level's overrides
 * @param unmoved the units that stay where they are, although their entities have moved
 */
public record Amendment(Level level, Catalog catalog, Set<Long> unmoved) {
    /** In one recording. */
    public static final int MOST = 10_000;

    static final Order ORDER = new Order(Order.Kind.EDIT, 0, new long[0], 0, 0, 0, false);

    public Amendment {
        catalog = catalog.on(level);
        unmoved = Set.copyOf(unmoved);
    }

    public Amendment(Level level, Catalog catalog) {
        this(level, catalog, Set.of());
    }

    /** Whether both lead to the same level and types. */
    public boolean isLike(Amendment other) {
        return level.equals(other.level) && catalog.equals(other.catalog);
    }
}
