package dev.sandtable.nav;

/** Why a unit cannot walk on a tile, or a building cannot stand there. */
public enum Obstacle {
    NONE("on open ground"),
    BORDER("outside the playable area"),
    PAINTED("on ground that is painted closed"),
    CLIFF("in a cliff"),
    DEEP_WATER("in deep water"),
    STEEP("on ground that is too steep"),
    /** Beside a bridge, or at an end that does not meet its bank. */
    RAILING("at the edge of a bridge"),
    FOOTPRINT("inside a building or prop"),
    // These stop only buildings.
    SHALLOW_WATER("in shallow water"),
    RAMP("on a ramp"),
    BRIDGE("on a bridge"),

    /** Stops only boats, and is never in a map's tiles. */
    AGROUND("out of deep water");

    private final String where;

    Obstacle(String where) {
        this.where = where;
    }

    /** Ends a sentence such as "It stands". */
    public String where() {
        return where;
    }
}
