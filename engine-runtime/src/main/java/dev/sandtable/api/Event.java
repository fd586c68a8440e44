package dev.sandtable.api;

import java.util.List;
import java.util.Optional;

/** Something that has happened. See {@link Game#events}. */
public interface Event {
    /** The rules made a unit. */
    interface Spawned extends Event {
        Unit unit();
    }

    /** A unit lost health to a blow. */
    interface Hurt extends Event {
        Unit unit();
        /** It may be dead. */
        Optional<Unit> attacker();

        int damage();
    }

    /** A unit's health ran out. */
    interface Died extends Event {
        Unit unit();
        /** Who last hurt it. */
        Optional<Unit> killer();
    }

    /** A person has left a match with others for good, or was dropped from it. Their units stay as they are unless the rules step in. */
    interface Left extends Event {
        Player player();
    }

    /** A player gave an order. The engine has begun on one of its own; the rules judge and carry out the rest. */
    interface Ordered extends Event {
        Player player();
        /** Those that the player owned when it was given. One of the game's orders may have none. */
        List<Unit> units();

        Order order();
        /** Whether it is to wait for their other orders. */
        boolean queued();
    }
}
