package dev.sandtable.render;

import dev.sandtable.level.Point;
import java.util.List;

/** A mark that a tool draws over the scene. Colours are sRGB, as 0xRRGGBB; widths are in points, places in metres. */
public sealed interface Sketch {
    /** A line through points, which follows the ground. */
    record Path(List<Point> points, int colour, double width) implements Sketch {}

    /** A circle that lies on the ground. */
    record Ring(double x, double z, double radius, int colour, double width) implements Sketch {}

    /** A filled and outlined area of the ground: a polygon, or with a radius the circle round one point. Opacities run from 0 to 1. */
    record Zone(List<Point> corners, double radius, int colour, double fill, double width, double opacity)
            implements Sketch {}

    /** A line through points that follows the ground, with arrow heads that show its direction. */
    record Route(List<Point> points, int colour, double width, double opacity) implements Sketch {}

    /** A straight line through the air, which nothing hides. */
    record Rod(double x0, double y0, double z0, double x1, double y1, double z1, int colour, double width)
            implements Sketch {}

    /** One line of outlined text, {@code size} points to the em, centred just above a point. Nothing hides it. */
    record Label(String text, double x, double y, double z, int colour, double size) implements Sketch {}

    /** A label centred on a place in the picture, in fractions of it from its top left. */
    record Caption(String text, double x, double y, int colour, double size) implements Sketch {}

    /** A pale, translucent model where a unit stood in another run of the match. */
    record Phantom(String type, double x, double z, double facing, double scale, int player) implements Sketch {}

    /** A handle of one size at any distance, which nothing hides. */
    record Dot(double x, double y, double z, int colour, double width) implements Sketch {}
}
