package dev.sandtable.playtest;

/** A part of the desktop, in its own units. */
public record Tile(int x, int y, int width, int height) {
    private static final int TITLE_BAR = 36;
    private static final int GAP = 4;

    /** Where the inside of one of {@code count} windows lies, when they share this area in rows. */
    Tile share(int index, int count) {
        int columns = (int) Math.ceil(Math.sqrt(count));
        int across = width / columns;
        // Two windows side by side would be higher than they are wide.
        int down = Math.min(height / Math.ceilDiv(count, columns), TITLE_BAR + across * 3 / 4);
        return new Tile(
                x + index % columns * across + GAP / 2,
                y + index / columns * down + TITLE_BAR - GAP,
                across - GAP,
                down - TITLE_BAR);
    }
}
