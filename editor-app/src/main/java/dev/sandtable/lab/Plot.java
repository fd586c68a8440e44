package dev.sandtable.lab;

import dev.sandtable.core.schema.Colour;
import java.util.List;

/** A chart as plain shapes, in pixels from its top left corner, which the page and the window both draw. */
public record Plot(String title, int width, int height, List<Mark> marks) {
    /** One shape. */
    public sealed interface Mark {}

    /** Which part of a text is at its x. */
    public enum Anchor {
        START,
        MIDDLE,
        END
    }

    /** In the theme's colour, centred on its y. */
    public record Text(double x, double y, String text, Anchor anchor, boolean quiet) implements Mark {}

    /** A faint line of the grid, or a dashed one to compare with. */
    public record Guide(double x1, double y1, double x2, double y2, boolean dashed) implements Mark {}

    /** A rectangle. */
    public record Bar(double x, double y, double width, double height, Colour colour, double opacity) implements Mark {}

    /** A point. */
    public record Dot(double x, double y, Colour colour) implements Mark {}

    /** A line through points, as x and y in turn. */
    public record Trace(List<Double> points, Colour colour) implements Mark {}
}
