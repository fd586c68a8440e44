package dev.sandtable.arrange;

import dev.sandtable.asset.Bounds;
import dev.sandtable.catalog.Footprint;
import dev.sandtable.level.Point;
import java.util.Arrays;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** A footprint measured from a mesh, with the turn and shift of the look that put the mesh on it. */
public record MeshFit(double turn, double shiftX, double shiftZ, Footprint footprint) {
    /** What is above this is walked under, as eaves and branches are. */
    private static final double HEADROOM = 1.8;
    /** What is taller and wider than this hides a unit. */
    private static final double SCREEN = 2;
    /** A base narrower than this share of the whole is a trunk. */
    private static final double TRUNK = 0.5;

    private static final int DECK_SAMPLES = 24;

    /**
     * Covers what a unit would walk into.
     *
     * @param tree whether it may be one, which blocks with its trunk alone
     */
    public static MeshFit solid(Mesh model, double scale, double turn, boolean tree, boolean blocks) {
        Mesh mesh = model.placed(scale, turn);
        Bounds whole = mesh.bounds();
        double ground = Math.max(0, whole.minY());
        Bounds base = mesh.between(ground, ground + HEADROOM).orElse(whole);
        for (int percent = 7; tree && whole.maxY() > SCREEN && percent <= 20; percent++) {
            double height = ground + (whole.maxY() - ground) * percent / 100;
            Bounds slice = mesh.between(height, height).orElse(base);
            if (slice.width() + slice.depth()
                    < Math.min(base.width() + base.depth(), TRUNK * (whole.width() + whole.depth()))) {
                base = slice;
            }
        }
        Point middle = middle(base);
        double east = Math.abs(middle.x()) / base.width();
        double south = Math.abs(middle.z()) / base.depth();
        // An origin that lies outside the base, or at a corner of it.
        boolean off = Math.max(east, south) > 0.5 || Math.min(east, south) > 0.4;
        return of(
                turn,
                off ? middle : new Point(0, 0),
                scale,
                new Footprint(
                        metres(base.width()), metres(base.depth()), blocks, blocks && screens(whole), false, 0, 0));
    }

    /** A straight piece, turned to run along x. */
    public static MeshFit wall(Mesh model, double scale) {
        double turn = lengthwise(model) - 90;
        turn += turn <= -90 ? 180 : 0;
        Mesh mesh = model.placed(scale, turn);
        Bounds whole = mesh.bounds();
        // An open gate swings out of the wall, whose line is that of its ends.
        DoubleSummaryStatistics post = mesh.spreadWestOf(whole.minX() + whole.width() / 12);
        var middle = new Point(middle(whole).x(), (post.getMin() + post.getMax()) / 2);
        return of(
                turn,
                middle,
                scale,
                new Footprint(
                        metres(whole.width()),
                        metres(post.getMax() - post.getMin()),
                        true,
                        screens(whole),
                        false,
                        0,
                        0,
                        true,
                        0));
    }

    /**
     * A piece that turns, with its ends on the x axis and its middle to the front. Its ends are the sides of its hull next
     * to the one that spans the inside of the turn. Without such a side it is straight.
     */
    public static MeshFit corner(Mesh model, double scale) {
        Mesh mesh = model.placed(scale, 0);
        List<Point> hull = mesh.hull();
        IntFunction<Point> corner = i -> hull.get(Math.floorMod(i, hull.size()));
        IntToDoubleFunction length = i -> corner.apply(i).distanceTo(corner.apply(i + 1));
        IntToDoubleFunction heading = i -> Spot.facing(corner.apply(i), corner.apply(i + 1));
        IntFunction<Point> middle =
                i -> Spot.ahead(corner.apply(i), heading.applyAsDouble(i), length.applyAsDouble(i) / 2);
        Optional<Integer> lid = IntStream.range(0, hull.size())
                .filter(i -> {
                    Point inside =
                            Spot.ahead(middle.apply(i), heading.applyAsDouble(i) - 90, length.applyAsDouble(i) / 20);
                    return mesh.floorsAt(inside.x(), inside.z()).findAny().isEmpty();
                })
                .boxed()
                .max(Comparator.comparingDouble(length::applyAsDouble));
        if (lid.isEmpty()) {
            return wall(model, scale);
        }
        IntUnaryOperator end = way -> IntStream.iterate(lid.get() + way, i -> i + way)
                .filter(i -> length.applyAsDouble(i) > length.applyAsDouble(lid.get()) / 25)
                .findFirst()
                .orElseThrow();
        int first = end.applyAsInt(-1);
        int second = end.applyAsInt(1);
        double between =
                Math.abs(Math.IEEEremainder(heading.applyAsDouble(second) - heading.applyAsDouble(first), 360));
        double bend = Snapping.round(180 - between, 5);
        if (bend < 10 || bend > 135) {
            return wall(model, scale);
        }
        Point left = middle.apply(first);
        Point right = middle.apply(second);
        double turn = Math.rint(Math.IEEEremainder(90 - Spot.facing(left, right), 360));
        Point centre = new Plot(0, 0, 0, 0, turn).at((left.x() + right.x()) / 2, (left.z() + right.z()) / 2);
        Bounds whole = model.placed(scale, turn).bounds();
        return of(
                turn,
                centre,
                scale,
                new Footprint(
                        metres(left.distanceTo(right)),
                        metres(whole.depth()),
                        true,
                        screens(whole),
                        false,
                        0,
                        0,
                        true,
                        bend));
    }

    /** Turned to be crossed along z, with a deck that follows its walkable top. */
    public static MeshFit bridge(Mesh model, double scale) {
        double along = lengthwise(model);
        boolean wide = parapet(model.placed(scale, along + 90)) > parapet(model.placed(scale, along)) + 0.2;
        double turn = Math.IEEEremainder(wide ? along + 90 : along, 180);
        Mesh mesh = model.placed(scale, turn);
        Bounds whole = mesh.bounds();
        Point middle = middle(whole);
        double[] deck = deck(mesh, whole);
        // The least-squares fit of height = ends + arch * hump.
        double[] hump = IntStream.range(0, DECK_SAMPLES)
                .mapToDouble(i -> (i + 0.5) / DECK_SAMPLES)
                .map(t -> 4 * t * (1 - t))
                .toArray();
        double meanHump = Arrays.stream(hump).average().orElseThrow();
        double arch = Math.clamp(
                IntStream.range(0, DECK_SAMPLES)
                                .mapToDouble(i -> (hump[i] - meanHump) * deck[i])
                                .sum()
                        / Arrays.stream(hump)
                                .map(h -> (h - meanHump) * (h - meanHump))
                                .sum(),
                0,
                50);
        double ends = Math.clamp(Arrays.stream(deck).average().orElseThrow() - arch * meanHump, -50, 50);
        return of(
                turn,
                middle,
                scale,
                new Footprint(
                        metres(whole.width()),
                        metres(whole.depth()),
                        false,
                        false,
                        true,
                        Snapping.round(ends, 0.01),
                        Snapping.round(arch, 0.01)));
    }

    /** The heights that a walker finds down the middle. He steps on near the ground, and never up to a roof or a beam. */
    private static double[] deck(Mesh mesh, Bounds whole) {
        var heights = new double[DECK_SAMPLES];
        double stride = whole.depth() / DECK_SAMPLES;
        double x = middle(whole).x();
        double last = mesh.floorsAt(x, whole.minZ() + stride / 2)
                .boxed()
                .min(Comparator.comparingDouble(Math::abs))
                .orElse(0.0);
        for (int i = 0; i < DECK_SAMPLES; i++) {
            double from = last;
            double[] floors =
                    mesh.floorsAt(x, whole.minZ() + (i + 0.5) * stride).toArray();
            // Between planks he keeps his height.
            last = Arrays.stream(floors)
                    .filter(floor -> Math.abs(floor - from) <= Math.max(2 * stride, HEADROOM / 2))
                    .max()
                    .orElse(from);
            heights[i] = last;
        }
        return heights;
    }

    /** How far the sides stand above the middle, halfway along z. */
    private static double parapet(Mesh mesh) {
        Bounds whole = mesh.bounds();
        Point middle = middle(whole);
        DoubleUnaryOperator top = share -> mesh.floorsAt(whole.minX() + whole.width() * share, middle.z())
                .max()
                .orElse(whole.minY());
        return DoubleStream.of(0.01, 0.02, 0.04, 0.07, 0.1).map(top).max().orElseThrow() - top.applyAsDouble(0.5);
    }

    /** The turn, in whole degrees from 0 to 179, that lays a mesh along z in the smallest rectangle. */
    private static double lengthwise(Mesh mesh) {
        List<Point> hull = mesh.hull();
        double best = 0;
        double least = Double.MAX_VALUE;
        for (int turn = 0; turn < 90; turn++) {
            var frame = new Plot(0, 0, 0, 0, turn);
            List<Point> turned =
                    hull.stream().map(point -> frame.at(point.x(), point.z())).toList();
            DoubleSummaryStatistics x = turned.stream().mapToDouble(Point::x).summaryStatistics();
            DoubleSummaryStatistics z = turned.stream().mapToDouble(Point::z).summaryStatistics();
            double width = x.getMax() - x.getMin();
            double depth = z.getMax() - z.getMin();
            // Artists mostly work square to the axes, so those win a near tie.
            double area = width * depth * (turn == 0 ? 0.85 : 1);
            if (area < least) {
                least = area;
                best = width > depth ? turn + 90 : turn;
            }
        }
        return best;
    }

    /** {@code middle} is the point of the scaled and turned mesh that goes to the origin. */
    private static MeshFit of(double turn, Point middle, double scale, Footprint footprint) {
        Point own =
                new Plot(0, 0, 0, 0, -turn).at(Snapping.round(middle.x(), 0.005), Snapping.round(middle.z(), 0.005));
        DoubleUnaryOperator shift =
                metres -> Math.clamp(Math.rint(-metres / scale * 10_000) / 10_000, -100_000, 100_000) + 0.0;
        return new MeshFit(turn + 0.0, shift.applyAsDouble(own.x()), shift.applyAsDouble(own.z()), footprint);
    }

    private static boolean screens(Bounds whole) {
        return whole.maxY() > SCREEN && Math.max(whole.width(), whole.depth()) > SCREEN;
    }

    private static Point middle(Bounds box) {
        return new Point((box.minX() + box.maxX()) / 2, (box.minZ() + box.maxZ()) / 2);
    }

    private static double metres(double extent) {
        return Math.clamp(Snapping.round(extent, 0.01), 0.1, 128);
    }
}
