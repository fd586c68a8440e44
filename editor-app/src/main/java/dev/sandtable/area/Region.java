package dev.sandtable.area;

import dev.sandtable.core.BadInput;
import dev.sandtable.level.Area;
import dev.sandtable.level.LayerKind;
import dev.sandtable.level.Point;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;

/** The tiles whose centres lie inside an outline. Immutable. */
public final class Region {
    public static final int MOST_POINTS = 10_000;

    /** The length of a step along an axis, and of one along a diagonal, in {@link #inset}'s grid. */
    private static final int STRAIGHT = 5;

    private static final int DIAGONAL = 7;

    private final List<Point> outline;
    private final Area bounds;
    private final BitSet tiles = new BitSet();
    private volatile byte @Nullable [] insets;

    private Region(List<Point> points, int size) {
        outline = points.stream()
                .map(point -> new Point(
                        Math.clamp(Math.round(point.x()), 0, size), Math.clamp(Math.round(point.z()), 0, size)))
                .toList();
        IntSummaryStatistics xs =
                outline.stream().mapToInt(point -> (int) point.x()).summaryStatistics();
        IntSummaryStatistics zs =
                outline.stream().mapToInt(point -> (int) point.z()).summaryStatistics();
        bounds = new Area(xs.getMin(), zs.getMin(), xs.getMax() - xs.getMin(), zs.getMax() - zs.getMin());
        for (int row = 0; row < bounds.depth(); row++) {
            fill(row);
        }
    }

    /** Moves each point to the nearest corner of a map of this size. Throws {@link BadInput} if no tile is inside. */
    public static Region of(List<Point> outline, int size) {
        if (outline.size() < 3 || outline.size() > MOST_POINTS) {
            throw new BadInput(
                    "",
                    "an outline has 3 to " + MOST_POINTS + " points, and this has " + outline.size(),
                    "Give the area's corners in order");
        }
        return find(outline, size)
                .orElseThrow(() -> new BadInput(
                        "", "the area holds no tile of the map", "Choose one between 0 and " + size + " m"));
    }

    /** As {@link #of}, but empty if no tile is inside. */
    public static Optional<Region> find(List<Point> outline, int size) {
        return outline.isEmpty()
                ? Optional.empty()
                : Optional.of(new Region(outline, size)).filter(region -> !region.tiles.isEmpty());
    }

    /** A rectangle's outline. */
    public static List<Point> corners(Area area) {
        return List.of(
                new Point(area.x(), area.z()),
                new Point(area.right(), area.z()),
                new Point(area.right(), area.bottom()),
                new Point(area.x(), area.bottom()));
    }

    public List<Point> outline() {
        return outline;
    }

    public Area bounds() {
        return bounds;
    }

    /** By its column and row in the bounds. */
    boolean holdsTile(int x, int z) {
        return x >= 0 && z >= 0 && x < bounds.width() && z < bounds.depth() && tiles.get(z * bounds.width() + x);
    }

    /** By its column and row in the bounds, in a layer's own samples. A corner belongs to every tile that it touches. */
    boolean holdsSample(LayerKind kind, int x, int z) {
        return kind.side(0) == 0
                ? holdsTile(x / kind.perTile(), z / kind.perTile())
                : holdsTile(x, z) || holdsTile(x - 1, z) || holdsTile(x, z - 1) || holdsTile(x - 1, z - 1);
    }

    /** A place on the map. The edge counts as inside. */
    public boolean holds(Point point) {
        double x = point.x() - bounds.x();
        double z = point.z() - bounds.z();
        int west = (int) Math.ceil(x) - 1;
        int north = (int) Math.ceil(z) - 1;
        int east = (int) Math.floor(x);
        int south = (int) Math.floor(z);
        return holdsTile(east, south) || holdsTile(west, south) || holdsTile(east, north) || holdsTile(west, north);
    }

    /** The corners that lie on the edge, by their column and row in the bounds. */
    List<Point> rim() {
        var rim = new ArrayList<Point>();
        for (int z = 0; z <= bounds.depth(); z++) {
            for (int x = 0; x <= bounds.width(); x++) {
                if (inset(x, z) == 0 && holdsSample(LayerKind.HEIGHT, x, z)) {
                    rim.add(new Point(x, z));
                }
            }
        }
        return rim;
    }

    /** How far inside the edge a sample lies, in metres, up to 50. */
    double inset(LayerKind kind, int column, int row) {
        double x = kind.metres(column);
        double z = kind.metres(row);
        int left = (int) x;
        int top = (int) z;
        if (left == x) {
            return inset(left, top);
        }
        return Math.fma(inset(left + 1, top) - inset(left, top), x - left, inset(left, top)) * (top + 1 - z)
                + Math.fma(inset(left + 1, top + 1) - inset(left, top + 1), x - left, inset(left, top + 1)) * (z - top);
    }

    private double inset(int x, int z) {
        byte[] known = insets;
        if (known == null) {
            known = measureInsets();
            insets = known;
        }
        return (known[z * (bounds.width() + 1) + x] & 255) / (double) STRAIGHT;
    }

    private byte[] measureInsets() {
        int columns = bounds.width() + 1;
        var steps = new byte[columns * (bounds.depth() + 1)];
        for (int z = 1; z < bounds.depth(); z++) {
            for (int x = 1; x < bounds.width(); x++) {
                if (holdsTile(x, z) && holdsTile(x - 1, z) && holdsTile(x, z - 1) && holdsTile(x - 1, z - 1)) {
                    steps[z * columns + x] = (byte) Math.min(250, nearest(steps, z * columns + x, -1, -columns));
                }
            }
        }
        for (int i = steps.length - 1; i >= 0; i--) {
            if (steps[i] != 0) {
                steps[i] = (byte) Math.min(steps[i] & 255, nearest(steps, i, 1, columns));
            }
        }
        return steps;
    }

    private static int nearest(byte[] steps, int at, int along, int across) {
        return Math.min(
                Math.min(steps[at + along] & 255, steps[at + across] & 255) + STRAIGHT,
                Math.min(steps[at + across - 1] & 255, steps[at + across + 1] & 255) + DIAGONAL);
    }

    private void fill(int row) {
        double z = bounds.z() + row + 0.5;
        DoubleStream.Builder found = DoubleStream.builder();
        Point from = outline.getLast();
        for (Point to : outline) {
            if ((from.z() <= z) != (to.z() <= z)) {
                found.add(from.x() + (to.x() - from.x()) * (z - from.z()) / (to.z() - from.z()));
            }
            from = to;
        }
        double[] crossings = found.build().sorted().toArray();
        for (int i = 0; i < crossings.length; i += 2) {
            tiles.set(row * bounds.width() + column(crossings[i]), row * bounds.width() + column(crossings[i + 1]));
        }
    }

    private int column(double x) {
        return Math.clamp(Math.round(x) - bounds.x(), 0, bounds.width());
    }
}
