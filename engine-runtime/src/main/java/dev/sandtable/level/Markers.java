package dev.sandtable.level;

import dev.sandtable.core.Problem;
import dev.sandtable.core.schema.Schema;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** The geometry of regions, points and routes. */
public final class Markers {
    /** The least width of a rectangle, and the least radius of a circle, in metres. */
    public static final double SMALLEST = 0.25;

    private static final double LEAST_AREA = SMALLEST * SMALLEST;
    private static final int LONGEST_NAME = 60;

    private Markers() {}

    /** To the millimetre, with no point twice running, and a rectangle from its north-west corner to its south-east one. */
    public static List<Point> tidied(Marker.Shape shape, List<Point> points) {
        var tidy = new ArrayList<Point>();
        for (Point given : points) {
            var point = new Point(Point.toMillimetre(given.x()) + 0.0, Point.toMillimetre(given.z()) + 0.0);
            if (shape == Marker.Shape.RECTANGLE
                    || tidy.isEmpty()
                    || !tidy.getLast().equals(point)) {
                tidy.add(point);
            }
        }
        if (shape == Marker.Shape.RECTANGLE && tidy.size() == 2) {
            return List.of(least(tidy), most(tidy));
        } else if (shape == Marker.Shape.POLYGON
                && tidy.size() > 1
                && tidy.getFirst().equals(tidy.getLast())) {
            tidy.removeLast();
        }
        return List.copyOf(tidy);
    }

    /** Why tidied points make no such shape on a map of this size. */
    public static Optional<Problem> flaw(Marker.Shape shape, List<Point> points, double radius, int size) {
        String it = "the " + Schema.plain(shape);
        int least = switch (shape) {
            case CIRCLE, POINT -> 1;
            case RECTANGLE, ROUTE -> 2;
            case POLYGON -> 3;
        };
        int most = isFreehand(shape) ? Marker.MOST_POINTS : least;
        if (points.size() < least || points.size() > most) {
            return flaw(
                    it + " has " + points.size() + (points.size() == 1 ? " point" : " points"),
                    "Give it "
                            + (least == most
                                    ? "exactly " + least
                                    : "from " + least + " to " + most + " different ones"));
        }
        for (Point point : points) {
            if (!(point.x() >= 0 && point.x() <= size && point.z() >= 0 && point.z() <= size)) {
                return flaw(
                        it + "'s point [" + point.x() + ", " + point.z() + "] is off the map",
                        "Keep x and z from 0 to " + size);
            }
        }
        if (shape == Marker.Shape.CIRCLE && !(radius >= SMALLEST && radius <= size)) {
            return flaw(it + "'s radius is " + radius + " m", "Give one from " + SMALLEST + " to " + size);
        } else if (shape == Marker.Shape.POLYGON && crosses(points)) {
            return flaw(it + "'s sides cross", "Give its corners in order round its edge");
        } else if ((shape == Marker.Shape.POLYGON && area(points) < LEAST_AREA)
                || (shape == Marker.Shape.RECTANGLE
                        && Math.min(
                                        points.get(1).x() - points.get(0).x(),
                                        points.get(1).z() - points.get(0).z())
                                < SMALLEST)) {
            return flaw(it + " has no area", "Make it at least " + SMALLEST + " m each way");
        }
        return Optional.empty();
    }

    private static Optional<Problem> flaw(String cause, String fix) {
        return Optional.of(new Problem("", 0, cause, fix));
    }

    /** Whether it takes any number of points. */
    public static boolean isFreehand(Marker.Shape shape) {
        return shape == Marker.Shape.POLYGON || shape == Marker.Shape.ROUTE;
    }

    /** A rectangle's four corners, or the points of any other shape. */
    public static List<Point> corners(Marker.Shape shape, List<Point> points) {
        if (shape != Marker.Shape.RECTANGLE) {
            return points;
        }
        Point from = points.getFirst();
        Point to = points.getLast();
        return List.of(from, new Point(to.x(), from.z()), to, new Point(from.x(), to.z()));
    }

    /** Its corners or stops, and the first again if it is closed. */
    public static List<Point> line(Marker marker) {
        var line = new ArrayList<>(corners(marker.shape(), marker.points()));
        if (line.size() > 1 && (marker.closed() || marker.shape().isRegion())) {
            line.add(line.getFirst());
        }
        return line;
    }

    /** The north-west corner of the box round some points. */
    public static Point least(List<Point> points) {
        return points.stream()
                .reduce((a, b) -> new Point(Math.min(a.x(), b.x()), Math.min(a.z(), b.z())))
                .orElseThrow();
    }

    public static Point most(List<Point> points) {
        return points.stream()
                .reduce((a, b) -> new Point(Math.max(a.x(), b.x()), Math.max(a.z(), b.z())))
                .orElseThrow();
    }

    public static Point middle(Marker marker) {
        return between(least(marker.points()), most(marker.points()));
    }

    public static Point between(Point one, Point other) {
        return new Point((one.x() + other.x()) / 2, (one.z() + other.z()) / 2);
    }

    public static List<Point> moved(List<Point> points, double dx, double dz) {
        return points.stream()
                .map(point -> new Point(point.x() + dx, point.z() + dz))
                .toList();
    }

    /** As much of a move as keeps the points on the map. */
    public static Point stepWithin(List<Point> points, double dx, double dz, int size) {
        Point least = least(points);
        Point most = most(points);
        return new Point(
                Point.toMillimetre(Math.max(-least.x(), Math.min(dx, size - most.x()))) + 0.0,
                Point.toMillimetre(Math.max(-least.z(), Math.min(dz, size - most.z()))) + 0.0);
    }

    /** In square metres; 0 for a point or a route. */
    public static double area(Marker marker) {
        return marker.shape() == Marker.Shape.CIRCLE
                ? Math.PI * marker.radius() * marker.radius()
                : marker.shape().isRegion() ? area(corners(marker.shape(), marker.points())) : 0;
    }

    private static double area(List<Point> corners) {
        double twice = 0;
        for (int i = 2; i < corners.size(); i++) {
            twice += side(corners.getFirst(), corners.get(i - 1), corners.get(i));
        }
        return Math.abs(twice) / 2;
    }

    public static boolean holds(Marker marker, Point at) {
        if (marker.shape() == Marker.Shape.CIRCLE) {
            return at.distanceTo(marker.points().getFirst()) <= marker.radius();
        }
        boolean inside = false;
        List<Point> line = marker.shape().isRegion() ? line(marker) : List.of();
        for (int i = 1; i < line.size(); i++) {
            Point a = line.get(i - 1);
            Point b = line.get(i);
            inside ^= (a.z() > at.z()) != (b.z() > at.z()) && (side(a, b, at) > 0) == (b.z() > a.z());
        }
        return inside;
    }

    /** From a place to its outline, its point or its route. */
    public static double metresToEdge(Marker marker, Point at) {
        double metres = at.distanceTo(marker.points().getFirst());
        if (marker.shape() == Marker.Shape.CIRCLE) {
            return Math.abs(metres - marker.radius());
        }
        List<Point> line = line(marker);
        for (int i = 1; i < line.size(); i++) {
            Point a = line.get(i - 1);
            double x = line.get(i).x() - a.x();
            double z = line.get(i).z() - a.z();
            double t = Math.clamp(((at.x() - a.x()) * x + (at.z() - a.z()) * z) / Math.max(1e-9, x * x + z * z), 0, 1);
            metres = Math.min(metres, at.distanceTo(new Point(a.x() + t * x, a.z() + t * z)));
        }
        return metres;
    }

    private static boolean crosses(List<Point> corners) {
        for (int i = 0; i < corners.size(); i++) {
            for (int j = i + 2; j < corners.size(); j++) {
                Point a = corners.get(i);
                Point b = corners.get(i + 1);
                Point c = corners.get(j);
                Point d = corners.get((j + 1) % corners.size());
                if (side(a, b, c) * side(a, b, d) < 0 && side(c, d, a) * side(c, d, b) < 0) {
                    return true;
                }
            }
        }
        return false;
    }

    private static double side(Point from, Point to, Point at) {
        return (to.x() - from.x()) * (at.z() - from.z()) - (to.z() - from.z()) * (at.x() - from.x());
    }

    /** "Gate" or "Gate 4" as "Gate 2", or with the next number that is free. */
    public static String freeName(String wanted, Predicate<String> taken) {
        String stem = wanted.replaceFirst(" \\d+$", "");
        String name = wanted;
        for (int number = 2; taken.test(name); number++) {
            name = stem.substring(0, Math.min(stem.length(), LONGEST_NAME - 8)) + " " + number;
        }
        return name;
    }
}
