package dev.sandtable.sim;

/** Finds the cells that can be seen from one, and counts them in or out of a team's sight. */
final class Shadowcaster {
    private final int across;
    private final byte[] heights;
    private final int[] explored;

    private char[] counts = {};
    private int firstWord;
    private int change;
    private int origin;
    private int eye;
    private int own;
    private int reachSquared;

    // The quarter that is being scanned: the steps away from the eye and along a row, and how far the map lets each go.
    private int outwards;
    private int sideways;
    private int deepest;
    private int leftmost;
    private int rightmost;

    /** A cell's height is twice its cliff level, and one more if something on it blocks sight. */
    Shadowcaster(int across, byte[] heights, int[] explored) {
        this.across = across;
        this.heights = heights;
        this.explored = explored;
    }

    /** Sets whose sight the next cells go to, and whether they add 1 or -1 to it. */
    void aim(char[] teamCounts, int teamFirstWord, int by) {
        counts = teamCounts;
        firstWord = teamFirstWord;
        change = by;
    }

    /** Nothing within {@code ownCells} blocks the view, so that a building does not blind itself. */
    void cast(int x, int z, int level, int radius, int ownCells) {
        origin = z * across + x;
        eye = 2 * level;
        own = ownCells;
        reachSquared = radius * radius + radius;
        mark(origin);
        for (int quarter = 0; quarter < 4; quarter++) {
            boolean alongX = quarter < 2;
            int sign = 1 - 2 * (quarter & 1);
            int ahead = alongX ? x : z;
            int aside = alongX ? z : x;
            outwards = sign * (alongX ? 1 : across);
            sideways = alongX ? across : 1;
            deepest = Math.min(radius, sign > 0 ? across - 1 - ahead : ahead);
            leftmost = -aside;
            rightmost = across - 1 - aside;
            scan(1, -1, 1, 1, 1);
        }
    }

    void mark(int cell) {
        counts[cell] = (char) (counts[cell] + change);
        explored[firstWord + (cell >> 5)] |= 1 << cell;
    }

    /** The rows from a depth onwards, between two slopes that are given as fractions. */
    private void scan(int firstDepth, int fromTop, int fromBottom, int toTop, int toBottom) {
        int top = fromTop;
        int bottom = fromBottom;
        for (int depth = firstDepth; depth <= deepest; depth++) {
            int widest = (int) Math.sqrt(reachSquared - depth * depth);
            int first = Math.max(Math.floorDiv(2 * depth * top + bottom, 2 * bottom), Math.max(leftmost, -widest));
            int last = Math.min(Math.ceilDiv(2 * depth * toTop - toBottom, 2 * toBottom), Math.min(rightmost, widest));
            boolean open = false;
            for (int column = first, cell = origin + depth * outwards + first * sideways;
                    column <= last;
                    column++, cell += sideways) {
                int height = heights[cell];
                if (height <= eye + 1) {
                    mark(cell);
                }
                boolean clear = height <= (depth <= own ? eye + 1 : eye);
                if (open && !clear) {
                    scan(depth + 1, top, bottom, 2 * column - 1, 2 * depth);
                } else if (clear && !open && column > first) {
                    top = 2 * column - 1;
                    bottom = 2 * depth;
                }
                open = clear;
            }
            if (!open) {
                return;
            }
        }
    }
}
