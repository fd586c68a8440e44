package dev.sandtable.arrange;

import dev.sandtable.level.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** The shapes that several things can be put down in. */
public enum Formation {
    /** One rank from the start of the drag to its end. */
    LINE,
    /** The drag is the front rank, and the rest stand behind it. */
    BOX,
    /** Round the start of the drag, pointing at its end. */
    WEDGE,
    /** Round the start of the drag and through its end, facing out. */
    CIRCLE;

    public static final int MOST = 400;

    /** As a drag lays them out. Neighbours are never closer than {@code spacing}. */
    public List<Spot> dragged(Point from, Point to, int count, double spacing) {
        double length = from.distanceTo(to);
        double heading = Spot.facing(from, to);
        return switch (this) {
            case LINE -> {
                double gap = Math.max(spacing, length / Math.max(1, count - 1));
                yield ranks(Spot.ahead(from, heading, gap * (count - 1) / 2), heading + 90, count, gap, _ -> count);
            }
            case BOX -> {
                int files = Math.min(count, (int) (length / spacing + 1.5));
                yield ranks(
                        Spot.ahead(from, heading, spacing * (files - 1) / 2), heading + 90, count, spacing, _ -> files);
            }
            case WEDGE -> around(from, heading, count, spacing);
            case CIRCLE -> circle(from, heading, count, spacing, length);
        };
    }

    /** As a click lays them out: close together, round a point. */
    public List<Spot> around(Point middle, double facing, int count, double spacing) {
        int files = (int) Math.ceil(Math.sqrt(count));
        return switch (this) {
            case LINE -> ranks(middle, facing, count, spacing, _ -> count);
            case BOX ->
                ranks(
                        Spot.ahead(middle, facing, spacing * (Math.ceilDiv(count, files) - 1) / 2),
                        facing,
                        count,
                        spacing,
                        _ -> files);
            case WEDGE ->
                ranks(
                        Spot.ahead(middle, facing, spacing * (Math.sqrt(2.0 * count) - 1) / 2),
                        facing,
                        count,
                        spacing,
                        rank -> rank + 1);
            case CIRCLE -> circle(middle, facing, count, spacing, 0);
        };
    }

    /** Each rank is centred behind {@code front}. */
    private static List<Spot> ranks(
            Point front, double facing, int count, double spacing, IntUnaryOperator filesOfRank) {
        var frame = new Plot(front.x(), front.z(), 0, 0, facing);
        var spots = new ArrayList<Spot>();
        for (int rank = 0; spots.size() < count; rank++) {
            int files = Math.min(filesOfRank.applyAsInt(rank), count - spots.size());
            for (int file = 0; file < files; file++) {
                spots.add(Spot.at(frame.at((file - (files - 1) / 2.0) * spacing, -rank * spacing), facing));
            }
        }
        return spots;
    }

    private static List<Spot> circle(Point middle, double facing, int count, double spacing, double wanted) {
        double radius = Math.max(wanted, count == 1 ? 0 : spacing / 2 / StrictMath.sin(Math.PI / count));
        return IntStream.range(0, count)
                .mapToDouble(i -> facing + 360.0 * i / count)
                .mapToObj(out -> Spot.at(Spot.ahead(middle, out, radius), out))
                .toList();
    }
}
