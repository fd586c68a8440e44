package dev.sandtable.survey;

import dev.sandtable.catalog.UnitType;
import dev.sandtable.level.Point;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.IntStream;

/**
 * The shortest way on foot between two points. It ends beside a point that is inside an obstacle.
 *
 * @param route its corners; empty if there is no way
 */
public record Walk(Point from, Point to, List<Point> route) {
    public boolean reachable() {
        return !route.isEmpty();
    }

    public double metres() {
        return IntStream.range(1, route.size())
                .mapToDouble(leg -> route.get(leg).distanceTo(route.get(leg - 1)))
                .sum();
    }

    public double straightMetres() {
        return from.distanceTo(to);
    }

    /** Empty if there is no way, or the unit does not move. */
    public OptionalDouble seconds(UnitType unit) {
        return reachable() && unit.speed() > 0 ? OptionalDouble.of(metres() / unit.speed()) : OptionalDouble.empty();
    }
}
