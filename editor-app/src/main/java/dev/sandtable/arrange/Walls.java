package dev.sandtable.arrange;

import dev.sandtable.catalog.Catalog;
import dev.sandtable.catalog.Footprint;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Level;
import dev.sandtable.level.Point;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** Lays pieces of wall end to end. A piece's ends are the middles of its footprint's left and right sides. */
public final class Walls {
    /**
     * One end of a piece.
     *
     * @param heading the facing in which the wall goes on from it
     * @param right whether it is the piece's right end, so that the next piece can show the same side
     */
    public record Joint(Point at, double heading, boolean right) {}

    public static final int MOST_PIECES = 10_000;

    /** Ends this close are joined already. */
    private static final double TOUCHING = 0.1;

    private static final double LONGEST_PIECE = 64;

    private Walls() {}

    /** None, for a footprint that does not join. */
    public static List<Joint> joints(Footprint footprint, Spot spot) {
        double half = footprint.width() * spot.scale() / 2;
        var frame = new Plot(spot.x(), spot.z(), 0, 0, spot.facing());
        return footprint.joins()
                ? List.of(
                        new Joint(frame.at(-half, 0), spot.facing() - 90 - footprint.bend() / 2, false),
                        new Joint(frame.at(half, 0), spot.facing() + 90 + footprint.bend() / 2, true))
                : List.of();
    }

    /** The nearest end within {@code reach} of a point that no other piece meets, leaving out the {@code ignored}. */
    public static Optional<Joint> freeJoint(
            Level level, Catalog catalog, Point near, double reach, Set<EntityId> ignored) {
        double far = reach + LONGEST_PIECE / 2;
        List<Joint> joints =
                level.entities().within(near.x() - far, near.z() - far, near.x() + far, near.z() + far).stream()
                        .filter(entity -> !ignored.contains(entity.id()))
                        .flatMap(entity -> joints(Plot.footprintOf(catalog, entity.type()), Spot.of(entity)).stream())
                        .filter(joint -> joint.at().distanceTo(near) <= reach + TOUCHING)
                        .toList();
        return joints.stream()
                .filter(joint -> joint.at().distanceTo(near) <= reach)
                .filter(joint -> joints.stream()
                                .filter(other -> other.at().distanceTo(joint.at()) < TOUCHING)
                                .count()
                        == 1)
                .min(Comparator.comparingDouble(joint -> joint.at().distanceTo(near)));
    }

    /** A piece that goes on from a joint. A corner turns the way that brings it nearer to {@code toward}. */
    public static Spot attached(Footprint footprint, double scale, Joint joint, Point toward) {
        double half = footprint.width() * scale / 2;
        double leftward = joint.heading() + footprint.bend() / 2;
        double rightward = joint.heading() - footprint.bend() / 2;
        Spot byLeftEnd = Spot.at(Spot.ahead(joint.at(), leftward, half), leftward - 90);
        Spot byRightEnd = Spot.at(Spot.ahead(joint.at(), rightward, half), rightward + 90);
        boolean left = footprint.bend() == 0
                ? joint.right()
                : byLeftEnd.position().distanceTo(toward)
                        <= byRightEnd.position().distanceTo(toward);
        return (left ? byLeftEnd : byRightEnd).scaledTo(scale);
    }

    /**
     * Whole pieces from one point towards another, at least one.
     *
     * @param exact whether they overlap a little so as to end at {@code to}
     * @param flipped whether their fronts are on the other side
     */
    public static List<Spot> run(double length, Point from, Point to, boolean exact, boolean flipped) {
        double distance = from.distanceTo(to);
        double heading = Spot.facing(from, to);
        int count = Math.clamp(
                (long) (exact ? Math.ceil(distance / length - 0.01) : Math.rint(distance / length)), 1, MOST_PIECES);
        double stride = exact && count > 1 ? Math.min(length, (distance - length) / (count - 1)) : length;
        return IntStream.range(0, count)
                .mapToObj(i ->
                        Spot.at(Spot.ahead(from, heading, length / 2 + i * stride), heading + (flipped ? 90 : -90)))
                .toList();
    }
}
