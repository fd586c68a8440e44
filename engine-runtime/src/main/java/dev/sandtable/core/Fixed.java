package dev.sandtable.core;

/**
 * Numbers with 16 whole and 16 fractional bits, held in an {@code int}, that give the same bits on every machine.
 *
 * <p>Everything rounds towards zero or to the nearest, never down, so that a mirrored sum has the mirrored result. An
 * angle is a fraction of a turn, anticlockwise seen from above, with 0 along +z.
 */
public final class Fixed {
    public static final int BITS = 16;
    public static final int ONE = 1 << BITS;
    public static final int HALF = ONE / 2;

    private static final int QUARTER = ONE / 4;
    private static final int STEPS = 1024;
    private static final int[] SINE = new int[STEPS + 1];
    private static final int[] ARCTANGENT = new int[STEPS + 1];

    static {
        for (int i = 0; i <= STEPS; i++) {
            SINE[i] = of(StrictMath.sin(Math.PI / 2 * i / STEPS));
            ARCTANGENT[i] = of(StrictMath.atan((double) i / STEPS) / (2 * Math.PI));
        }
    }

    private Fixed() {}

    /** The nearest number; one out of range gives the largest or smallest. */
    public static int of(double value) {
        return (int) Math.rint(value * ONE);
    }

    public static float toFloat(int value) {
        return value / (float) ONE;
    }

    public static int mul(int a, int b) {
        return (int) ((long) a * b / ONE);
    }

    /** {@code value * numerator / denominator}, with no overflow on the way. */
    public static int scale(int value, int numerator, int denominator) {
        // IEEE 754 fixes every bit of this, and older processors divide a long many times slower.
        return (int) ((double) value * numerator / denominator);
    }

    /** Has 32 fractional bits. */
    public static long square(int value) {
        return (long) value * value;
    }

    /** Has 32 fractional bits, as {@link #square} does. */
    public static long lengthSquared(int x, int z) {
        return square(x) + square(z);
    }

    public static int length(int x, int z) {
        // IEEE 754 fixes every bit of a square root, unlike those of a sine.
        return (int) Math.sqrt((double) lengthSquared(x, z));
    }

    public static int angleOfDegrees(double degrees) {
        return of(degrees % 360 / 360) & (ONE - 1);
    }

    /** The shortest turn from one angle to another, from minus to plus half a turn. */
    public static int turn(int from, int to) {
        return (short) (to - from);
    }

    public static int sin(int angle) {
        int signed = turn(0, angle);
        int folded = QUARTER - Math.abs(Math.abs(signed) - QUARTER);
        return Integer.signum(signed) * SINE[(folded * STEPS + QUARTER / 2) / QUARTER];
    }

    public static int cos(int angle) {
        return sin(angle + QUARTER);
    }

    /** The angle whose (sine, cosine) points along (x, z); 0 for no direction. */
    public static int angle(int x, int z) {
        int across = Math.abs(x);
        int along = Math.abs(z);
        if (across == 0 && along == 0) {
            return 0;
        }
        int acute = across <= along
                ? ARCTANGENT[scale(STEPS, across, along)]
                : QUARTER - ARCTANGENT[scale(STEPS, along, across)];
        int unsigned = z < 0 ? HALF - acute : acute;
        return (x < 0 ? -unsigned : unsigned) & (ONE - 1);
    }
}
