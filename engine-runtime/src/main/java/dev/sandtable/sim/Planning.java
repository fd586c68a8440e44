package dev.sandtable.sim;

import dev.sandtable.core.Fixed;
import dev.sandtable.nav.Flow;
import dev.sandtable.nav.Point;

/** How a unit decides whether to fight, walk straight, follow its route or flow field, or ask for a new one. */
final class Planning {
    private static final int FURTHEST_SHORT_CUT = 48 * Fixed.ONE;
    /** How often a unit on a flow field takes a new bearing, and how often it looks for its own place however far off that is. */
    private static final int BEARING_TICKS = 32;

    private static final int FAR_LOOK_TICKS = 128;
    /** This far outside its formation a unit leaves the flow field, and finds its own way. */
    private static final int FORMATION_MARGIN = 4 * Fixed.ONE;

    private static final int LOOK_AHEAD = 3 * Fixed.ONE;
    private static final int NEAR_WAYPOINT = 2 * Fixed.ONE;
    private static final int AT_WAYPOINT = Fixed.of(0.3);

    /** A unit slides past a corner that it only grazes, so one look at a wall is no reason to search. */
    private static final int MOST_BLOCKED_LOOKS = 3;

    /** Keeps a fighter that is jostled at the edge of its range from stopping and starting. */
    private static final int RANGE_SLACK = Fixed.of(0.2);

    /** How far a building's closed cells may stand out from its walls, for each size of unit. */
    private static final int CELL_OVERHANG = Fixed.of(0.75);

    private Planning() {}

    static void plan(World world, int row, Stats stats, int target) {
        Units units = world.units;
        int task = units.task[row];
        if (target >= 0 && task != Units.FOLLOW && (units.windUp[row] > 0 || isInRange(world, row, target))) {
            units.stance[row] = Units.FIGHTING;
            units.way[row] = Units.UNPLANNED;
            return;
        }
        boolean walking = units.stance[row] == Units.WALKING;
        units.stance[row] = Units.STANDING;
        if (task == Units.NO_TASK || task == Units.HOLD || !stats.mobile()) {
            return;
        }
        if (task == Units.FOLLOW
                && target >= 0
                && world.gap(row, target) <= followingGap(units, row, stats) + (walking ? 0 : Fixed.ONE)) {
            units.dropRoute(row);
            units.way[row] = Units.UNPLANNED;
        } else if (units.way[row] == Units.NOWHERE) {
            Agenda.finish(world, row);
        } else if (units.way[row] == Units.UNPLANNED || world.isLooking(row) || isAtWaypoint(world, row)) {
            if (target >= 0) {
                if (units.way[row] != Units.STRAIGHT || world.isDue(row, BEARING_TICKS)) {
                    chase(world, row, target);
                }
            } else if (units.target[row] == Handles.NONE) {
                march(world, row);
            }
        }
    }

    /** Enough for all who follow to stand within it. */
    private static int followingGap(Units units, int row, Stats stats) {
        return Fixed.ONE + 2 * stats.radius() * (int) Math.sqrt(units.crowd[row]);
    }

    private static boolean isInRange(World world, int row, int target) {
        Units units = world.units;
        Stats stats = world.stats(row);
        boolean fighting = units.stance[row] == Units.FIGHTING;
        int beyond = world.gap(row, target) - stats.weapon().range() - (fighting ? RANGE_SLACK : 0);
        if (beyond <= 0 || beyond > overhang(world, row, target)) {
            return beyond <= 0;
        }
        long wall = world.nearestPoint(target, units.x[row], units.z[row]);
        long ahead = world.towards(row, Point.x(wall), Point.z(wall), CELL_OVERHANG);
        return fighting || !world.canWalkStraight(row, Point.x(ahead), Point.z(ahead));
    }

    /** How much further off than its range a unit may be kept by the cells that its target, or a wall, closes. */
    private static int overhang(World world, int row, int target) {
        Stats stats = world.stats(row);
        if (!stats.mobile()) {
            return 0;
        }
        return CELL_OVERHANG * (world.stats(target).building() ? stats.size() : stats.size() - 1);
    }

    /** The {@link Point} on the straight line to a target at which it comes into range. */
    static long placeInRange(World world, int row, int target) {
        return placeAtGap(world, row, target, world.stats(row).weapon().range());
    }

    private static long placeAtGap(World world, int row, int target, int gap) {
        long point = world.nearestPoint(target, world.units.x[row], world.units.z[row]);
        int walk = world.gap(row, target) - gap - overhang(world, row, target);
        return world.towards(row, Point.x(point), Point.z(point), Math.max(0, walk));
    }

    private static void chase(World world, int row, int target) {
        Units units = world.units;
        long stand = units.task[row] == Units.FOLLOW
                ? placeAtGap(world, row, target, Fixed.ONE)
                : placeInRange(world, row, target);
        if (takeShortCut(world, row, Point.x(stand), Point.z(stand), FURTHEST_SHORT_CUT)) {
            return;
        }
        long point = world.nearestPoint(target, units.x[row], units.z[row]);
        int x = Point.x(point);
        int z = Point.z(point);
        int strayed = Fixed.length(units.x[target] - units.routeToX[row], units.z[target] - units.routeToZ[row]);
        boolean stale =
                !world.stats(target).building() && strayed > Math.max(2 * Fixed.ONE, world.distance(row, x, z) / 4);
        if (!hasRoute(units, row)) {
            await(units, row, x, z);
        } else if (!follow(world, row)) {
            if (stale) {
                await(units, row, x, z);
            } else {
                Targeting.giveUp(world, row);
            }
        } else if (stale && units.ticket[row] == 0) {
            units.askForRoute(row, Units.WANTED, x, z);
        }
    }

    private static void march(World world, int row) {
        Units units = world.units;
        int x = units.goalX[row];
        int z = units.goalZ[row];
        int way = units.way[row];
        if (way == Units.STRAIGHT && !isLost(world, row, x, z)) {
            return;
        }
        int furthest =
                way == Units.BY_FLOW && world.isDue(row, FAR_LOOK_TICKS) ? Integer.MAX_VALUE : FURTHEST_SHORT_CUT;
        if (takeShortCut(world, row, x, z, furthest)
                || followFlow(world, row)
                || (hasRoute(units, row) && follow(world, row))) {
            return;
        }
        if (units.crowd[row] >= PathQueue.FEWEST_FOR_FLOW && !isAmongItsPlaces(world, row)) {
            await(units, row, units.rallyX[row], units.rallyZ[row]);
        } else {
            units.crowd[row] = units.ticket[row] == 0 ? 0 : units.crowd[row];
            await(units, row, x, z);
        }
    }

    private static boolean isAmongItsPlaces(World world, int row) {
        Units units = world.units;
        return world.distance(row, units.rallyX[row], units.rallyZ[row])
                <= FORMATION_MARGIN
                        + Fixed.length(units.goalX[row] - units.rallyX[row], units.goalZ[row] - units.rallyZ[row]);
    }

    /** False if it has no flow field that leads on from here. */
    private static boolean followFlow(World world, int row) {
        Units units = world.units;
        if (units.flow[row] == Heap.NONE) {
            return false;
        }
        if (units.way[row] == Units.BY_FLOW
                && !world.isDue(row, BEARING_TICKS)
                && world.distance(row, units.aimX[row], units.aimZ[row]) > NEAR_WAYPOINT) {
            return true;
        }
        long next = isAmongItsPlaces(world, row)
                ? Flow.LOST
                : Flow.next(
                        world.grid(row),
                        world.stats(row).size(),
                        world.heap.words,
                        units.flow[row] + 1,
                        units.x[row],
                        units.z[row]);
        if (next == Flow.LOST) {
            units.flow[row] = Heap.NONE;
            return false;
        }
        units.aimX[row] = Point.x(next);
        units.aimZ[row] = Point.z(next);
        units.way[row] = Units.BY_FLOW;
        return true;
    }

    private static boolean takeShortCut(World world, int row, int x, int z, int furthest) {
        Units units = world.units;
        if (world.distance(row, x, z) > furthest || !world.canWalkStraight(row, x, z)) {
            return false;
        }
        // A route to the goal outlasts a fight on the way.
        if (units.routeFor[row] == units.target[row]) {
            units.dropRoute(row);
        }
        units.way[row] = Units.STRAIGHT;
        return true;
    }

    private static boolean hasRoute(Units units, int row) {
        return units.route[row] != Heap.NONE && units.routeFor[row] == units.target[row];
    }

    private static void await(Units units, int row, int x, int z) {
        if (units.ticket[row] == 0 || units.route[row] != Heap.NONE || units.routeFor[row] != units.target[row]) {
            units.askForRoute(row, Units.WANTED, x, z);
        }
        units.route[row] = Heap.NONE;
        units.way[row] = Units.WAITING;
    }

    /** Moves the cursor to the waypoint to make for. False once the route is used up. */
    private static boolean follow(World world, int row) {
        Units units = world.units;
        Heap heap = world.heap;
        int route = units.route[row];
        int cursor = units.cursor[row];
        boolean more = cursor + 2 < heap.length(route);
        if (isAtWaypoint(world, row) || (more && canCutCorner(world, row))) {
            if (!more) {
                return false;
            }
            units.cursor[row] += 2;
            units.blockedLooks[row] = 0;
        } else if (units.way[row] == Units.UNPLANNED
                ? !canWalkTo(world, row, cursor)
                : isLost(world, row, heap.get(route, cursor), heap.get(route, cursor + 1))) {
            // A short search, to rejoin the route further on.
            int rejoin = more ? cursor + 2 : cursor;
            if (units.ticket[row] == 0) {
                units.askForRoute(row, Units.WANTED, heap.get(route, rejoin), heap.get(route, rejoin + 1));
            }
        }
        units.way[row] = Units.BY_ROUTE;
        return true;
    }

    /** Close to a waypoint it is enough that the next leg starts clear, so nobody turns back through a crowd. */
    private static boolean canCutCorner(World world, int row) {
        Heap heap = world.heap;
        int route = world.units.route[row];
        int cursor = world.units.cursor[row];
        if (world.distance(row, heap.get(route, cursor), heap.get(route, cursor + 1)) > NEAR_WAYPOINT) {
            return canWalkTo(world, row, cursor + 2);
        }
        long ahead = world.towards(row, heap.get(route, cursor + 2), heap.get(route, cursor + 3), 2 * LOOK_AHEAD);
        return world.canWalkStraight(row, Point.x(ahead), Point.z(ahead));
    }

    private static boolean canWalkTo(World world, int row, int cursor) {
        int route = world.units.route[row];
        return world.canWalkStraight(row, world.heap.get(route, cursor), world.heap.get(route, cursor + 1));
    }

    private static boolean isAtWaypoint(World world, int row) {
        Units units = world.units;
        if (units.way[row] == Units.BY_FLOW) {
            return Fixed.lengthSquared(units.aimX[row] - units.x[row], units.aimZ[row] - units.z[row])
                    <= Fixed.square(2 * AT_WAYPOINT);
        }
        if (units.way[row] != Units.BY_ROUTE) {
            return false;
        }
        int dx = world.heap.get(units.route[row], units.cursor[row]) - units.x[row];
        int dz = world.heap.get(units.route[row], units.cursor[row] + 1) - units.z[row];
        return Fixed.lengthSquared(dx, dz) <= Fixed.square(AT_WAYPOINT);
    }

    private static boolean isLost(World world, int row, int x, int z) {
        long ahead = world.towards(row, x, z, LOOK_AHEAD);
        boolean clear = world.canWalkStraight(row, Point.x(ahead), Point.z(ahead));
        world.units.blockedLooks[row] = clear ? 0 : world.units.blockedLooks[row] + 1;
        return world.units.blockedLooks[row] >= MOST_BLOCKED_LOOKS;
    }
}
