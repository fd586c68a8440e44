package dev.sandtable.nav;

/** Two {@code Fixed} coordinates packed in a {@code long}, so that a tick can return one without allocating. */
public final class Point {
    private Point() {}

    public static long of(int x, int z) {
        return (long) x << 32 | Integer.toUnsignedLong(z);
    }

    public static int x(long point) {
        return (int) (point >> 32);
    }

    public static int z(long point) {
        return (int) point;
    }
}
