package dev.sandtable.survey;

import dev.sandtable.level.Point;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The narrowest line across a passage between two open areas.
 *
 * @param width the metres of it that are not blocked
 */
public record Choke(Point from, Point to, double width) {
    public Point middle() {
        return new Point((from.x() + to.x()) / 2, (from.z() + to.z()) / 2);
    }

    boolean isCrossedBy(List<Point> route) {
        return IntStream.range(1, route.size()).anyMatch(leg -> {
            Point one = route.get(leg - 1);
            Point other = route.get(leg);
            return side(from, to, one) * side(from, to, other) <= 0
                    && side(one, other, from) * side(one, other, to) < 0;
        });
    }

    private static double side(Point from, Point to, Point point) {
        return (to.x() - from.x()) * (point.z() - from.z()) - (to.z() - from.z()) * (point.x() - from.x());
    }
}
