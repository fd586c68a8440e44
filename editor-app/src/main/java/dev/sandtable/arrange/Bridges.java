package dev.sandtable.arrange;

import dev.sandtable.ground.Ground;
import dev.sandtable.level.Level;
import dev.sandtable.level.Point;
import dev.sandtable.symmetry.Axes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Turns and sizes a bridge so that it reaches from bank to bank. */
public final class Bridges {
    private static final double STRIDE = 0.25;
    /** How far each end lies on its bank. */
    private static final double OVERLAP = 0.75;
    /** A bank goes on for as long as the ground climbs this steeply. */
    private static final double BANK_SLOPE = 0.3;
    /** How far above a dry gully's floor its banks are, at least. */
    private static final double GULLY_DEPTH = 1;
    /** How many times its own length a bridge grows to, unasked. */
    private static final double MOST_STRETCH = 3;

    private record Crossing(Point from, Point to) {
        double length() {
            return from.distanceTo(to);
        }
    }

    private Bridges() {}

    /** Across the water or gully at a point by the shortest way; empty if there is none that the bridge can span. */
    public static Optional<Spot> across(Ground ground, double length, Point at) {
        var crossings = new ArrayList<Crossing>();
        for (int heading = 0; heading < 180; heading += 5) {
            if (bank(ground, at, heading + 180, length * MOST_STRETCH) instanceof Point from
                    && bank(ground, at, heading, length * MOST_STRETCH) instanceof Point to
                    && from.distanceTo(to) <= length * MOST_STRETCH) {
                crossings.add(new Crossing(from, to));
            }
        }
        return crossings.stream()
                .min(Comparator.comparingDouble(Crossing::length))
                .map(shortest -> {
                    double heading = squarest(crossings, shortest.length());
                    var middle = new Point(
                            (shortest.from().x() + shortest.to().x()) / 2,
                            (shortest.from().z() + shortest.to().z()) / 2);
                    double half = Math.max(length, shortest.length() + 2 * OVERLAP) / 2;
                    return between(length, Spot.ahead(middle, heading, -half), Spot.ahead(middle, heading, half));
                });
    }

    /** A bridge that would overlap its own image under the level's symmetry moves on to the axis, where it is one. */
    public static Spot single(Level level, double width, Spot bridge) {
        return Spot.at(Axes.snapped(level, bridge.position(), width * bridge.scale() / 2), bridge.facing())
                .scaledTo(bridge.scale());
    }

    /** Banks are ragged, so the way across is the mean of all that are nearly the shortest. */
    private static double squarest(List<Crossing> crossings, double shortest) {
        double sin = 0;
        double cos = 0;
        for (Crossing crossing : crossings) {
            double weight = Math.max(0, 1.2 - crossing.length() / shortest);
            double doubled = 2 * Math.toRadians(Spot.facing(crossing.from(), crossing.to()));
            sin += weight * StrictMath.sin(doubled);
            cos += weight * StrictMath.cos(doubled);
        }
        return Math.rint(Math.toDegrees(StrictMath.atan2(sin, cos)) / 2);
    }

    /** With its ends at two points. {@code length} is its type's. */
    public static Spot between(double length, Point from, Point to) {
        return Spot.at(new Point((from.x() + to.x()) / 2, (from.z() + to.z()) / 2), Spot.facing(from, to))
                .scaledTo(from.distanceTo(to) / length);
    }

    private static @Nullable Point bank(Ground ground, Point start, double heading, double reach) {
        boolean river = wet(ground, start);
        double floor = ground.heightAt(start.x(), start.z());
        Point step = Spot.ahead(new Point(0, 0), heading, STRIDE);
        for (int i = 1; i * STRIDE <= reach; i++) {
            var point = new Point(start.x() + i * step.x(), start.z() + i * step.z());
            double height = ground.heightAt(point.x(), point.z());
            if ((river ? !wet(ground, point) : height > floor + GULLY_DEPTH)
                    && ground.heightAt(point.x() + step.x(), point.z() + step.z()) - height < BANK_SLOPE * STRIDE) {
                return point;
            }
        }
        return null;
    }

    private static boolean wet(Ground ground, Point point) {
        return ground.depth((int) Math.round(point.x()), (int) Math.round(point.z())) > 0;
    }
}
