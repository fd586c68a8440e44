package dev.sandtable.level;

import java.util.List;

/** What a designer has ruled for walking or for building on a tile. A sample of the access layer holds one for each. */
public enum Access {
    /** As the ground decides. */
    AUTO,
    OPEN,
    CLOSED;

    private static final List<Access> ALL = List.of(values());

    public static Access walking(int sample) {
        return ALL.get(sample % ALL.size());
    }

    public static Access building(int sample) {
        return ALL.get(sample / ALL.size());
    }

    public static int sample(Access walking, Access building) {
        return building.ordinal() * ALL.size() + walking.ordinal();
    }

    static boolean isSample(int sample) {
        return sample >= 0 && sample < ALL.size() * ALL.size();
    }
}
