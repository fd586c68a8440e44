package dev.sandtable.api;

/**
 * What a player tells units to do, and the only way for a player to change a match. A game defines an order as a record that
 * implements this, with fields as for a {@link Component}. The records here are the engine's.
 */
public interface Order {
    /** Walks there, past any enemy. */
    record Move(Vec to) implements Order {}
    /** Fights whatever it meets on the way. */
    record AttackMove(Vec to) implements Order {}
    /** Goes to and fro, and fights. */
    record Patrol(Vec to) implements Order {}
    /** It is ignored if the target is out of sight. */
    record Attack(Unit target) implements Order {}
    /** Keeps near another. */
    record Follow(Unit leader) implements Order {}
    /** Drops its orders. */
    record Stop() implements Order {}
    /** Fights only what is within its range. */
    record Hold() implements Order {}
}
