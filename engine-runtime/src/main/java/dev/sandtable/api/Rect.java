package dev.sandtable.api;

/** A part of the screen, in points from its top left corner. */
public record Rect(double x, double y, double width, double height) {
    public double right() {
        return x + width;
    }

    public double bottom() {
        return y + height;
    }

    /** Smaller by a margin on every side. */
    public Rect inset(double margin) {
        return inset(margin, margin, margin, margin);
    }

    public Rect inset(double left, double top, double right, double bottom) {
        return new Rect(x + left, y + top, Math.max(0, width - left - right), Math.max(0, height - top - bottom));
    }

    /** A part of this, from its top left corner. */
    public Rect part(double across, double down, double partWidth, double partHeight) {
        return new Rect(x + across, y + down, partWidth, partHeight);
    }

    /** A part that is lined up with this: 0 is at the left or top, 0.5 in the middle, and 1 at the right or bottom. */
    public Rect aligned(double across, double down, double partWidth, double partHeight) {
        return part((width - partWidth) * across, (height - partHeight) * down, partWidth, partHeight);
    }

    /** One of a grid of equal cells with gaps between them, counted row after row from 0. */
    public Rect cell(int index, int columns, int rows, double gap) {
        double across = (width + gap) / columns;
        double down = (height + gap) / rows;
        int row = index / columns;
        return part(index % columns * across, row * down, across - gap, down - gap);
    }

    public boolean contains(double pointX, double pointY) {
        return pointX >= x && pointX < right() && pointY >= y && pointY < bottom();
    }
}
