package dev.sandtable.level;

/** One corner's sample of the water layer: the height of the surface over it. Water shows where the ground is lower. */
public final class Water {
    public static final int DRY = 0;

    /** From this depth on nobody wades, in 1/256 m. */
    public static final int DEEP = Terrain.STEPS_PER_METRE;

    private static final int ZERO = 1 << 16;
    static final int LARGEST = 2 * ZERO;

    private Water() {}

    /** The sample for a surface in 1/256 m above y = 0. */
    public static int at(int surface) {
        return Math.clamp(surface + (long) ZERO, 1, LARGEST);
    }

    /** In 1/256 m above y = 0. A dry sample's is below all ground. */
    public static int surface(int sample) {
        return sample - ZERO;
    }
}
