package dev.sandtable.survey;

/** A colour of a {@link Chart}, with what it means. */
public enum Shade {
    OPEN("Open", 0x3840e080),
    NARROW("Too narrow", 0xa0ffe03a),
    WALK_ONLY("Walk only", 0x90ffe03a),
    ROUGH("Cliff or steep", 0xb0f02d2d),
    DEEP("Deep water", 0xb01f3fe0),
    COVERED("Building or prop", 0xb0ff8a1f),
    PAINTED_OPEN("Painted open", 0xa020e6f0),
    PAINTED_CLOSED("Painted closed", 0xb0e03ae0),
    BORDER("Border", 0xa0181820),
    FLAT("Under 5°", 0x803a9be8),
    GENTLE("5° to 20°", 0x8040d070),
    SLOPING("20° to 30°", 0x90ffe03a),
    HARD("30° to 40°", 0xa0ff8a1f),
    SHEER("Over 40°", 0xb0f02d2d),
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
