package dev.sandtable.level;

/** The eight ways to lay a square on itself. Turns are anticlockwise, seen from above. */
public enum Turn {
    NONE(false, false, false, 0),
    QUARTER(true, false, true, 90),
    HALF(false, true, true, 180),
    THREE_QUARTERS(true, true, false, 270),
    /** East and west change places. */
    FLIP_X(false, true, false, 0),
    /** North and south change places. */
    FLIP_Z(false, false, true, 180),
    /** About the line from the north-west corner to the south-east one. */
    FLIP_DIAGONAL(true, false, false, 90),
    /** About the line from the north-east corner to the south-west one. */
    FLIP_ANTIDIAGONAL(true, true, true, 270);

    private final boolean swaps;
    private final boolean reversesX;
    private final boolean reversesZ;
    private final int degrees;

    Turn(boolean swaps, boolean reversesX, boolean reversesZ, int degrees) {
        this.swaps = swaps;
        this.reversesX = reversesX;
        this.reversesZ = reversesZ;
        this.degrees = degrees;
    }

    /** Whether a rectangle's width and depth change places. */
    public boolean swaps() {
        return swaps;
    }

    /** The new column of a sample. {@code last} is the last column after the turn. */
    public int x(int x, int z, int last) {
        return reversesX ? last - (swaps ? z : x) : swaps ? z : x;
    }

    /** The new row of a sample. {@code last} is the last row after the turn. */
    public int z(int x, int z, int last) {
        return reversesZ ? last - (swaps ? x : z) : swaps ? x : z;
    }

    /** Where a point goes, in a rectangle that is this many metres wide and deep after the turn. */
    public Point of(Point point, int width, int depth) {
        double x = swaps ? point.z() : point.x();
        double z = swaps ? point.x() : point.z();
        return new Point(reversesX ? fromFarSide(x, width) : x, reversesZ ? fromFarSide(z, depth) : z);
    }

    /** Subtracts in decimal where it can, so that a second flip gives the first number again. */
    private static double fromFarSide(double metres, int extent) {
        return Point.toMillimetre(metres) == metres ? Point.toMillimetre(extent - metres) : extent - metres;
    }

    /** Whether left and right change places. */
    boolean flips() {
        return ordinal() >= FLIP_X.ordinal();
    }

    public double facing(double before) {
        return Point.toMillimetre((720 + degrees + (flips() ? -before : before)) % 360);
    }
}
