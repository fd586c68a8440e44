package dev.sandtable.catalog;

/** What a unit moves over. Units bump only into those that travel as they do. */
public enum Travel {
    GROUND,
    /** Only where it is too deep to wade. */
    WATER,
    AIR
}
