package dev.sandtable.api;

/** A number of a unit or building that the engine uses. Those of a weapon are 0 for the unarmed. */
public enum Stat {
    /** When it is whole. */
    HEALTH,
    /** Taken off each hit. */
    ARMOUR,
    /** Metres a second. */
    SPEED,
    SIGHT,
    DAMAGE,
    RANGE,
    /** Seconds from one attack to the next. */
    COOLDOWN
}
