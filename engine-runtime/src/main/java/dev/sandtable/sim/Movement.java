package dev.sandtable.sim;

import dev.sandtable.core.Fixed;
import dev.sandtable.core.Pcg32;
import dev.sandtable.nav.Point;

/**
 * The pass that moves and turns each unit: towards its aim, round those who stand fighting, out of its neighbours, and
 * never into a closed cell. It sees the others where they were at the last tick. One instance serves one thread.
 */
final class Movement {
    /** With the fastest speed that a type may have, under a cell a tick, so that no step jumps a wall. */
    private static final int STRONGEST_PUSH = Fixed.of(0.08);

    /** An overlap this small pushes nobody, so that a crowd comes to a full rest. */
    private static final int SLACK = Fixed.ONE / 32;

    /** By stance: the idle make way for walkers, and both for fighters. */
    private static final int[] FIRMNESS = {1, 3, 40};

    private static final int PROBE = Fixed.ONE / 4;
    private static final int DETOUR_ANGLE = Fixed.angleOfDegrees(22.5);
    private static final int DETOUR_STEPS = 7;
    private static final int TURN_A_TICK = Fixed.angleOfDegrees(12);
    private static final int SAME_WAY = Fixed.angleOfDegrees(50);
    private static final int OPPOSITE_WAYS = Fixed.angleOfDegrees(110);
    private static final int AHEAD_COSINE = Fixed.of(0.7);

    /** Bounds the cost of a heap of units on one spot. */
    private static final int MOST_NEIGHBOURS = 48;

    private final World world;
    private final Units units;
    private final int[] neighbours = new int[MOST_NEIGHBOURS];
    private int neighbourCount;
    private int stepX;
    private int stepZ;

    Movement(World world) {
        this.world = world;
        units = world.units;
    }

    void run(int from, int to) {
        for (int row = from; row < to; row++) {
            Stats stats = world.stats(row);
            if (!units.isAlive(row) || stats.building()) {
                continue;
            }
            if (units.stance[row] == Units.FIGHTING) {
                turn(row, units.aimX[row] - units.x[row], units.aimZ[row] - units.z[row]);
            }
            if (stats.mobile()) {
                stepX = 0;
                stepZ = 0;
                findNeighbours(row, stats.radius());
                if (units.stance[row] == Units.WALKING) {
                    walk(row, stats);
                } else {
                    units.detour[row] = 0;
                }
                separate(row, stats.radius());
                takeStep(row, stats);
            }
        }
    }

    private void findNeighbours(int row, int radius) {
        SpatialGrid grid = world.unitGrid;
        int x = units.x[row];
        int z = units.z[row];
        int span = radius + world.largestRadius + PROBE;
        neighbourCount = 0;
        for (int line = grid.line(z - span); line <= grid.line(z + span); line++) {
            for (int at = grid.from(line, x - span), end = grid.to(line, x + span); at < end; at++) {
                int other = grid.rows[at];
                long distance = Fixed.lengthSquared(units.lastX[other] - x, units.lastZ[other] - z);
                if (distance < Fixed.square(span)
                        && other != row
                        && !makesWayFor(other, row)
                        && distance < Fixed.square(radius + world.stats(other).radius() + PROBE)) {
                    neighbours[neighbourCount++] = other;
                    if (neighbourCount == MOST_NEIGHBOURS) {
                        return;
                    }
                }
            }
        }
    }

    /** A walker takes no notice of the idle, who step aside; so one who is wedged in a gap cannot close it. */
    private boolean makesWayFor(int idler, int walker) {
        return units.stance[walker] == Units.WALKING
                && units.stance[idler] == Units.STANDING
                && world.stats(idler).mobile();
    }

    private void walk(int row, Stats stats) {
        int distance = world.distance(row, units.aimX[row], units.aimZ[row]);
        if (distance == 0) {
            return;
        }
        long heading = detour(
                row,
                stats,
                Fixed.scale(units.aimX[row] - units.x[row], Fixed.ONE, distance),
                Fixed.scale(units.aimZ[row] - units.z[row], Fixed.ONE, distance));
        int headX = Point.x(heading);
        int headZ = Point.z(heading);
        turn(row, headX, headZ);

        int pace = Math.min(stats.speed(), distance);
        boolean queueing = false;
        int swerve = 0;
        for (int n = 0; n < neighbourCount; n++) {
            int other = neighbours[n];
            int dx = units.lastX[other] - units.x[row];
            int dz = units.lastZ[other] - units.z[row];
            int apart = Fixed.length(dx, dz);
            int overlap = stats.radius() + world.stats(other).radius() - apart;
            if (overlap <= 0 || Fixed.mul(dx, headX) + Fixed.mul(dz, headZ) <= Fixed.mul(apart, AHEAD_COSINE)) {
                continue;
            }
            if (units.stance[other] == Units.WALKING && angleBetween(row, other) < SAME_WAY) {
                queueing |= overlap > 2 * SLACK;
            } else {
                swerve += sideAwayFrom(dx, dz, headX, headZ);
            }
        }
        int forward = queueing ? pace / 3 : swerve != 0 ? pace * 4 / 5 : pace;
        int sideways = Integer.signum(swerve) * pace * 3 / 5;
        stepX = Fixed.mul(headX, forward) + Fixed.mul(headZ, sideways);
        stepZ = Fixed.mul(headZ, forward) - Fixed.mul(headX, sideways);
    }

    /**
     * The free direction nearest to the wanted one, or no direction. A unit keeps to one side while it is among
     * fighters, so it follows their line to its end, and that is how a target comes to be surrounded.
     */
    private long detour(int row, Stats stats, int wantX, int wantZ) {
        int blocker = blocker(row, stats.radius(), wantX, wantZ);
        if (blocker < 0) {
            if (!isNearFighter()) {
                units.detour[row] = 0;
            }
            return Point.of(wantX, wantZ);
        }
        if (units.detour[row] == 0) {
            units.detour[row] = sideAwayFrom(
                    units.lastX[blocker] - units.x[row], units.lastZ[blocker] - units.z[row], wantX, wantZ);
        }
        for (int step = 1; step <= DETOUR_STEPS; step++) {
            int sin = Fixed.sin(units.detour[row] * step * DETOUR_ANGLE);
            int cos = Fixed.cos(step * DETOUR_ANGLE);
            int x = Fixed.mul(wantX, cos) + Fixed.mul(wantZ, sin);
            int z = Fixed.mul(wantZ, cos) - Fixed.mul(wantX, sin);
            if (blocker(row, stats.radius(), x, z) < 0) {
                if (world.nav.isOpen(stats.size(), units.x[row] + x * 2 / 3, units.z[row] + z * 2 / 3)) {
                    return Point.of(x, z);
                }
                break;
            }
        }
        units.detour[row] = -units.detour[row];
        return Point.of(0, 0);
    }

    private boolean isNearFighter() {
        for (int n = 0; n < neighbourCount; n++) {
            if (units.stance[neighbours[n]] == Units.FIGHTING
                    || !world.stats(neighbours[n]).mobile()) {
                return true;
            }
        }
        return false;
    }

    /** A neighbour that will not make way and that a short step in this direction would run into, or -1. */
    private int blocker(int row, int radius, int headX, int headZ) {
        for (int n = 0; n < neighbourCount; n++) {
            int other = neighbours[n];
            if (!isInTheWay(row, other)) {
                continue;
            }
            int dx = units.lastX[other] - units.x[row];
            int dz = units.lastZ[other] - units.z[row];
            long after = Fixed.lengthSquared(dx - Fixed.mul(headX, PROBE), dz - Fixed.mul(headZ, PROBE));
            if (after < Fixed.lengthSquared(dx, dz)
                    && after < Fixed.square(radius + world.stats(other).radius() - SLACK)) {
                return other;
            }
        }
        return -1;
    }

    /** A unit also goes round another that is already going round, or it would pin that one against the fighters. */
    private boolean isInTheWay(int row, int other) {
        if (units.handle[other] == units.target[row]) {
            return false;
        }
        if (units.stance[other] == Units.FIGHTING || !world.stats(other).mobile()) {
            return true;
        }
        return units.lastDetour[other] != 0
                && units.stance[other] == Units.WALKING
                && Fixed.lengthSquared(units.aimX[row] - units.lastX[other], units.aimZ[row] - units.lastZ[other])
                        < Fixed.lengthSquared(units.aimX[row] - units.x[row], units.aimZ[row] - units.z[row]);
    }

    /** 1 to turn anticlockwise, -1 clockwise. Two who meet head on both turn clockwise, and so pass. */
    private static int sideAwayFrom(int dx, int dz, int headX, int headZ) {
        return (long) dx * headZ - (long) dz * headX < 0 ? 1 : -1;
    }

    private int angleBetween(int row, int other) {
        return Math.abs(Fixed.turn(units.lastFacing[row], units.lastFacing[other]));
    }

    private void separate(int row, int radius) {
        int pushX = 0;
        int pushZ = 0;
        int mine = FIRMNESS[units.stance[row]];
        for (int n = 0; n < neighbourCount; n++) {
            int other = neighbours[n];
            int dx = units.x[row] - units.lastX[other];
            int dz = units.z[row] - units.lastZ[other];
            int apart = Fixed.length(dx, dz);
            int overlap = radius + world.stats(other).radius() - apart;
            if (overlap <= SLACK) {
                continue;
            }
            if (apart == 0) {
                int angle = Pcg32.draw(world.tick(), units.handle[row], Fixed.ONE);
                dx = Fixed.sin(angle);
                dz = Fixed.cos(angle);
                apart = Fixed.ONE;
            }
            int theirs = FIRMNESS[world.stats(other).mobile() ? units.stance[other] : Units.FIGHTING];
            int push = Fixed.scale(overlap, theirs, 2 * (mine + theirs));
            if (units.stance[row] == Units.WALKING
                    && units.stance[other] == Units.WALKING
                    && angleBetween(row, other) > OPPOSITE_WAYS) {
                // Only sideways, so that two who meet in a narrow place squeeze past and never hold each other up.
                int sin = Fixed.sin(units.lastFacing[row]);
                int cos = Fixed.cos(units.lastFacing[row]);
                int across = Fixed.mul(dx, cos) - Fixed.mul(dz, sin);
                dx = Fixed.mul(across, cos);
                dz = -Fixed.mul(across, sin);
            }
            if (makesWayFor(row, other)) {
                // Out of its line, or the walker would drive this one along in front.
                int sin = Fixed.sin(units.lastFacing[other]);
                int cos = Fixed.cos(units.lastFacing[other]);
                int aside = -sideAwayFrom(dx, dz, sin, cos) * push;
                pushX += Fixed.mul(aside, cos);
                pushZ -= Fixed.mul(aside, sin);
            }
            pushX += Fixed.scale(dx, push, apart);
            pushZ += Fixed.scale(dz, push, apart);
        }
        int strength = Math.max(Fixed.length(pushX, pushZ), STRONGEST_PUSH);
        stepX += Fixed.scale(pushX, STRONGEST_PUSH, strength);
        stepZ += Fixed.scale(pushZ, STRONGEST_PUSH, strength);
    }

    /** One axis at a time, so that a unit slides along a wall and never slips between two corners. */
    private void takeStep(int row, Stats stats) {
        int x = units.x[row];
        int z = units.z[row];
        if (world.nav.isOpen(stats.size(), x + stepX, z)) {
            x += stepX;
        }
        if (world.nav.isOpen(stats.size(), x, z + stepZ)) {
            z += stepZ;
        }
        long point = world.nav.keptOffWalls(stats.radius(), x, z);
        units.x[row] = Point.x(point);
        units.z[row] = Point.z(point);
    }

    private void turn(int row, int x, int z) {
        if (x != 0 || z != 0) {
            int turn = Math.clamp(Fixed.turn(units.facing[row], Fixed.angle(x, z)), -TURN_A_TICK, TURN_A_TICK);
            units.facing[row] = (units.facing[row] + turn) & (Fixed.ONE - 1);
        }
    }
}
