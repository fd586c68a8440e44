package dev.sandtable.level;

/**
 * One corner's sample of the cliff layer: its level in the low four bits and, on a ramp, the ramp's own height above
 * them. The level stays under a ramp, so that erasing the ramp brings the cliff back. Heights are in 1/256 m, and add to
 * the sculpted height.
 */
public final class Cliff {
    public static final int LEVELS = 16;

    /** A new level's, which adds no height and leaves room to dig. */
    public static final int GROUND_LEVEL = 4;

    /** From one level to the next. */
    public static final int RISE = 2 * Terrain.STEPS_PER_METRE;

    private Cliff() {}

    public static int level(int sample) {
        return sample & (LEVELS - 1);
    }

    public static boolean isRamp(int sample) {
        return sample >= LEVELS;
    }

    public static int heightOfLevel(int level) {
        return (level - GROUND_LEVEL) * RISE;
    }

    public static int height(int sample) {
        return isRamp(sample) ? sample / LEVELS - 1 + heightOfLevel(0) : heightOfLevel(sample);
    }

    /** The sample with a ramp over it, at a height between the lowest level's and the highest's. */
    public static int withRamp(int sample, int height) {
        return (height - heightOfLevel(0) + 1) * LEVELS + level(sample);
    }
}
