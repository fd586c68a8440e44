package dev.sandtable.api;

/** The version of this package. */
public final class Api {
    /** Rises whenever a release adds something. A host runs code that was compiled for its own version or an earlier one. */
    public static final int VERSION = 1;

    public static final int TICKS_PER_SECOND = 60;

    private Api() {}
    /** The nearest whole number of ticks. */
    public static int ticks(double seconds) {
        return (int) Math.round(seconds * TICKS_PER_SECOND);
    }
}
