package dev.sandtable.survey;

/** A colour of a {@link Chart}, with what it means. Those of one chart differ in lightness too, for colour-blind eyes. */
public enum Shade {
    OPEN("Open", 0x3840e080),
    NARROW("Too narrow", 0xc0fff04a),
    WALK_ONLY("Walk only", 0xc0fff04a),
    ROUGH("Cliff or steep", 0xc0b01010),
    DEEP("Deep water", 0xb01f3fe0),
    COVERED("Building or prop", 0xc8ff8000),
    PAINTED_OPEN("Painted open", 0xb080f0ff),
    PAINTED_CLOSED("Painted closed", 0xc8f065f0),
    BORDER("Border", 0xc0101018),
    FLAT("Under 5°", 0x903a7be8),
    GENTLE("5° to 20°", 0x9080eebe),
    SLOPING("20° to 30°", 0xb0fff24a),
    HARD("30° to 40°", 0xc0ea731b),
    SHEER("Over 40°", 0xc0a01020),
    FROM_ALL("Reachable", 0x3840e080),
    FROM_SOME("From some starts", 0x90ffe03a),
    UNREACHABLE("Unreachable", 0xb0e03ae0),
    CLOSED("Not walkable", 0x90181820);

    private final String meaning;
    private final int argb;

    Shade(String meaning, int argb) {
        this.meaning = meaning;
        this.argb = argb;
    }

    public String meaning() {
        return meaning;
    }

    public int argb() {
        return argb;
    }
}
