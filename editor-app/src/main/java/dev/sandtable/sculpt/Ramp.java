package dev.sandtable.sculpt;

import dev.sandtable.level.Cliff;
import dev.sandtable.level.Point;
import java.util.List;

/**
 * A straight slope between two cliff levels.
 *
 * @param middle halfway up and halfway across
 * @param eastward with {@code southward}, the way uphill: each is -1, 0 or 1
 * @param width the clear way between its sides, in metres
 * @param length along the slope, in metres
 */
public record Ramp(Point middle, int eastward, int southward, int width, double length, int low, int high) {
    /** The run for each level at the steepest: 27 degrees, which leaves room for sculpted ground under it. */
    public static final int METRES_PER_LEVEL = 4;

    /** In metres. A narrower diagonal would hold only tiles that touch at their corners. */
    public static final int NARROWEST = 2;

    public static final int WIDEST = 32;

    /** Its corners, starting with the two at the foot. */
    public List<Point> outline() {
        double side = (leftEdge() + (isDiagonal() ? 1 : 0)) * unit();
        double other = side + clearLines() * unit();
        double foot = foot() * unit();
        double top = foot + runLines() * unit();
        return List.of(place(foot, side), place(foot, other), place(top, other), place(top, side));
    }

    private Point place(double along, double across) {
        return new Point(
                (along * eastward - across * southward) * unit(), (along * southward + across * eastward) * unit());
    }

    private boolean isDiagonal() {
        return eastward != 0 && southward != 0;
    }

    /** Corners lie on lines along the ramp and across it, this many metres apart. */
    private double unit() {
        return isDiagonal() ? Math.sqrt(0.5) : 1;
    }

    private int clearLines() {
        return (int) Math.round(width / unit());
    }

    /** The tiles beside a diagonal ramp poke one line into it from each side. */
    private int spanLines() {
        return clearLines() + (isDiagonal() ? 2 : 0);
    }

    /** Rounded down: with six lines to a level, no tile beside a diagonal ramp's middle would be high enough to be rock. */
    private int runLines() {
        return (int) (length / unit());
    }

    private long leftEdge() {
        return Math.round(middle.z() * eastward - middle.x() * southward - spanLines() / 2.0);
    }

    private long foot() {
        return Math.round(middle.x() * eastward + middle.z() * southward - runLines() / 2.0);
    }

    /** Whether a corner is on the slope, or on the landing of two lines at either end. */
    boolean covers(int x, int z) {
        long across = z * eastward - x * southward - leftEdge();
        long along = x * eastward + z * southward - foot();
        return across >= 0 && across <= spanLines() && along >= -2 && along <= runLines() + 2;
    }

    boolean slopesAt(int x, int z) {
        long along = x * eastward + z * southward - foot();
        return along >= 0 && along <= runLines();
    }

    int heightAt(int x, int z) {
        int along = Math.clamp(x * eastward + z * southward - foot(), 0, runLines());
        return Cliff.heightOfLevel(low) + (high - low) * Cliff.RISE * along / runLines();
    }
}
