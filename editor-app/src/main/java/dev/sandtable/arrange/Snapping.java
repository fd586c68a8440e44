package dev.sandtable.arrange;

import dev.sandtable.api.Default;
import dev.sandtable.api.Doc;
import dev.sandtable.api.Range;
import dev.sandtable.level.Point;

/** How the Select and Place tools round what the mouse gives. */
public record Snapping(
        @Doc("Puts footprints' edges on grid lines, and units in the middle of squares. Ctrl inverts it.")
        @Default("false")
        boolean grid,

        @Doc("From one grid line to the next.") @Range(min = 0.125, max = 16, unit = "m") @Default("1")
        double step,

        @Doc("Turns things in whole steps. Ctrl inverts it.") @Default("false")
        boolean angle,

        @Doc("From one angle to the next.") @Range(min = 1, max = 90, unit = "°") @Default("15")
        double degrees,

        @Doc("Things follow the ground as they move. Without it they keep their height.") @Default("true")
        boolean ground) {

    /** With grid and angle snapping the other way round, if {@code invert}. */
    public Snapping inverted(boolean invert) {
        return new Snapping(grid != invert, step, angle != invert, degrees, ground);
    }

    /** To a whole degree at least. */
    public double turn(double turn) {
        return round(turn, angle ? degrees : 1);
    }

    /** The nearest crossing of grid lines. */
    public Point point(Point point) {
        return grid ? new Point(round(point.x(), step), round(point.z(), step)) : point;
    }

    /** Where the middle of a plot goes, so that it fills a whole number of squares as nearly as it can. */
    public Point middle(Plot plot) {
        if (!grid) {
            return new Point(plot.x(), plot.z());
        }
        boolean sideways = Math.floorMod(Math.round(plot.facing() / 90), 2) == 1;
        return new Point(
                middle(plot.x(), sideways ? plot.halfDepth() : plot.halfWidth()),
                middle(plot.z(), sideways ? plot.halfWidth() : plot.halfDepth()));
    }

    private double middle(double metres, double half) {
        double edge = Math.max(1, Math.rint(2 * half / step)) * step / 2;
        return round(metres - edge, step) + edge;
    }

    public static double round(double value, double step) {
        return Point.toMillimetre(Math.rint(value / step) * step) + 0.0;
    }
}
