package dev.sandtable.survey;

import dev.sandtable.level.Point;
import dev.sandtable.nav.Reach;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToIntFunction;

/**
 * Where a unit that is sent to a point can stand.
 *
 * @param places the point itself if it is open, else the centres of the nearest open tiles; none if the region is 0
 */
public record Foothold(int region, List<Point> places) {
    /** Enough to step out of a large building, in metres. */
    static final int FURTHEST = 16;

    /** Of regions that are about as near it takes the largest, not a nook between two buildings. */
    public static Foothold near(Reach reach, Point point) {
        int column = (int) Math.floor(point.x());
        int row = (int) Math.floor(point.z());
        if (reach.region(column, row) != 0) {
            return new Foothold(reach.region(column, row), List.of(point));
        }
        var open = new ArrayList<Point>();
        for (int z = row - FURTHEST - 1; z <= row + FURTHEST; z++) {
            for (int x = column - FURTHEST - 1; x <= column + FURTHEST; x++) {
                var centre = new Point(x + 0.5, z + 0.5);
                if (reach.region(x, z) != 0 && centre.distanceTo(point) <= FURTHEST) {
                    open.add(centre);
                }
            }
        }
        double nearest = open.stream().mapToDouble(point::distanceTo).min().orElse(0);
        open.removeIf(centre -> centre.distanceTo(point) > nearest + 1);
        ToIntFunction<Point> regionOf = centre -> reach.region((int) centre.x(), (int) centre.z());
        int region = open.stream()
                .map(regionOf::applyAsInt)
                .max(Comparator.comparingInt(reach::area))
                .orElse(0);
        return new Foothold(
                region,
                open.stream()
                        .filter(centre -> regionOf.applyAsInt(centre) == region)
                        .toList());
    }

    boolean includes(Point point) {
        return places.stream().anyMatch(place -> place.distanceTo(point) < 0.001);
    }

    /** The place that is most on the way to somewhere else. */
    Point towards(Point goal) {
        return Collections.min(places, Comparator.comparingDouble(goal::distanceTo));
    }
}
