package dev.sandtable.diff;

/**
 * How a change shows on the map. The colours are from Okabe and Ito's set for colour-blind readers, and marks on entities
 * differ in shape too.
 */
public enum Mark {
    RAISED("Raised", 0xe69f00),
    LOWERED("Lowered", 0x0072b2),
    PAINTED("Painted", 0xcc79a7),
    CLIFF("Cliff or ramp", 0xf0e442),
    WATER("Water", 0x56b4e9),
    ACCESS("Access", 0xffffff),
    ADDED("Added", 0x56b4e9),
    REMOVED("Removed", 0xd55e00),
    MOVED("Moved", 0xf0e442),
    CHANGED("Changed", 0xffffff);

    private final String meaning;
    private final int rgb;

    Mark(String meaning, int rgb) {
        this.meaning = meaning;
        this.rgb = rgb;
    }

    public String meaning() {
        return meaning;
    }

    public int rgb() {
        return rgb;
    }

    /** Whether it colours the ground, rather than marks a thing. */
    public boolean isGround() {
        return compareTo(ADDED) < 0;
    }
}
