package dev.sandtable.generate;

import dev.sandtable.level.Point;

/**
 * A round, level clearing.
 *
 * @param player whose base it is, or 0
 * @param mines how many of the first resource it has; any bring one of the second
 * @param raised whether it is a plateau, one cliff level up
 */
record Site(Point at, double radius, int player, int mines, boolean raised) {
    /** The ways east, south-east and so on. */
    private static final int WAYS = 8;

    Site movedTo(Point next) {
        return new Site(next, radius, player, mines, raised);
    }

    Site lowered() {
        return new Site(at, radius, player, mines, false);
    }

    /** At an angle in radians from east, towards south. */
    Point toward(double angle, double metres) {
        return new Point(at.x() + StrictMath.cos(angle) * metres, at.z() + StrictMath.sin(angle) * metres);
    }

    double angleTo(Point point) {
        return StrictMath.atan2(point.z() - at.z(), point.x() - at.x());
    }

    /** The nearest of the eight directions in which a ramp looks clean. */
    double gateTo(Point point) {
        return Math.rint(angleTo(point) * WAYS / (2 * Math.PI)) * 2 * Math.PI / WAYS;
    }
}
