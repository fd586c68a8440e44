package dev.sandtable.match;

import dev.sandtable.sim.Events;
import dev.sandtable.sim.Order;

/**
 * Hears what happens in a match, on the match's thread, and changes nothing. A tick that is played again after a rewind
 * is heard again.
 */
public interface Observer {
    /** Comes first in each tick, with the number that the tick will have. A tick that fails has no {@link #ticked}. */
    default void begin(int tick) {}

    /** A recorded order, or one that the game's rules or triggers gave. */
    default void ordered(Order order, boolean recorded) {}

    /** A spawn, a blow or a death, which the queue describes only during this call. Do not poll it. */
    default void happened(Events event, String typeName) {}

    default void fired(long trigger) {}

    /** An edit of the level or the types, before it takes effect. */
    default void edited(Amendment before, Amendment after) {}

    default void ticked(Match match) {}

    /** The recording is about to lose all that lies outside these ticks. */
    default void cut(int first, int last) {}
}
