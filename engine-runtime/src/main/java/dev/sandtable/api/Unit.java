package dev.sandtable.api;

import java.util.Optional;

/**
 * A unit or building, which always answers as of now. It may be kept in a component.
 *
 * <p>The dead can be read for a few seconds, and always while an {@link Event} names them. After that {@link #isAlive} is
 * false, it has no components, and the other methods but {@link #id} throw.
 */
public interface Unit extends Holder {
    /** Lasts for the match. A placed entity keeps its own. */
    long id();

    boolean isAlive();

    Type type();

    Player owner();
    /** The name that a designer gave the placed entity, or else empty. */
    String name();

    Vec position();

    double facing();

    int health();
    /** Its type's, with its bonus. */
    double stat(Stat stat);
    /** How much of it has been built, from 0 to 1. */
    double built();
    /** Whether it has finished its orders, and fights nobody. */
    boolean isIdle();
    /** Whom it fights or follows. */
    Optional<Unit> target();
    /** From the edge of one body to the edge of the other. */
    double gapTo(Unit other);
    /** Where to go, from a place, to touch it: a unit's middle, or the nearest part of a building's wall. */
    Vec nearestPoint(Vec from);
    /** Whether there is a way for it to a place. */
    boolean canReach(Vec place);
}
