package dev.sandtable.sim;

import dev.sandtable.core.Fixed;
import dev.sandtable.nav.Point;

/** The pass in which each armed unit chooses whom to fight, and when to give up. */
final class Targeting {
    /** How much further than it can see a unit will chase on its own. */
    private static final int LEASH = 8 * Fixed.ONE;

    private static final int CALM_TICKS = 180;
    private static final int HELP_REACH = 8 * Fixed.ONE;

    /** How much nearer another enemy must be to be worth turning to. */
    private static final int LOYALTY = Fixed.HALF;

    private Targeting() {}

    static void run(World world, int from, int to) {
        for (int row = from; row < to; row++) {
            if (world.units.isAlive(row) && world.stats(row).armed() && world.team(row) != 0) {
                update(world, row);
            }
        }
    }

    /** Ends a chase that leads too far or nowhere. */
    static void giveUp(World world, int row) {
        dropTarget(world.units, row);
        world.units.calmUntil[row] = world.tick() + CALM_TICKS;
        world.units.wary[row] = 1;
    }

    private static void update(World world, int row) {
        Units units = world.units;
        Stats stats = world.stats(row);
        int target = world.livingRow(units.target[row]);
        boolean looking = world.isLooking(row);
        if (target < 0 && units.target[row] != Handles.NONE) {
            dropTarget(units, row);
            looking = true;
        }
        if (!looking || units.task[row] == Units.MOVE || units.windUp[row] > 0) {
            return;
        }
        if (target >= 0) {
            boolean fighting = units.stance[row] == Units.FIGHTING;
            if (!fighting && !stats.mobile()) {
                dropTarget(units, row);
                target = -1;
            } else if (units.task[row] == Units.HUNT
                    || (fighting && !world.stats(target).building())) {
                return;
            } else if (!fighting && world.distance(row, units.leashX[row], units.leashZ[row]) > leash(stats)) {
                giveUp(world, row);
                return;
            }
        }
        int chosen = choose(world, row, target);
        if (chosen >= 0 && chosen != target) {
            if (target < 0 && units.task[row] != Units.GUARD) {
                units.leashX[row] = units.x[row];
                units.leashZ[row] = units.z[row];
            }
            if (units.task[row] == Units.NO_TASK && stats.mobile()) {
                units.task[row] = Units.GUARD;
                units.goalX[row] = units.x[row];
                units.goalZ[row] = units.z[row];
            }
            units.setTarget(row, units.handle[chosen]);
        }
    }

    private static void dropTarget(Units units, int row) {
        if (units.task[row] == Units.HUNT) {
            units.setTask(row, Units.NO_TASK);
        } else {
            units.setTarget(row, Handles.NONE);
        }
    }

    private static int leash(Stats stats) {
        return Math.max(stats.sight(), stats.weapon().range()) + LEASH;
    }

    /** Units in sight come first, then whoever hurts it or a neighbour, then buildings. */
    private static int choose(World world, int row, int current) {
        Units units = world.units;
        Stats stats = world.stats(row);
        boolean chases = stats.mobile() && world.tick() >= units.calmUntil[row];
        int range = stats.weapon().range();
        int reach = chases ? Math.max(stats.sight(), range) : range;
        int body = stats.radius() + stats.halfWidth() + stats.halfDepth();
        int largest = Math.max(world.largestRadius, world.largestBuilding);
        long near = world.presence.around(units.x[row], units.z[row], Math.max(reach + body + largest, HELP_REACH));
        boolean enemiesNear = (near & ~Presence.ALARM & ~(1L << world.team(row))) != 0;

        int enemy = enemiesNear ? nearest(world, row, world.unitGrid, reach, body + world.largestRadius) : -1;
        if (current >= 0) {
            boolean better = enemy >= 0
                    && (world.stats(current).building() || world.gap(row, enemy) < world.gap(row, current) - LOYALTY);
            return better ? enemy : current;
        }
        if (enemy < 0 && chases && (near & Presence.ALARM) != 0) {
            enemy = offender(world, row);
        }
        if (enemy < 0 && enemiesNear) {
            enemy = nearest(world, row, world.buildingGrid, reach, body + world.largestBuilding);
        }
        return enemy;
    }

    private static int nearest(World world, int row, SpatialGrid grid, int reach, int bodies) {
        Units units = world.units;
        int x = units.x[row];
        int z = units.z[row];
        int span = reach + bodies;
        int best = -1;
        int least = reach + 1;
        for (int line = grid.line(z - span); line <= grid.line(z + span); line++) {
            for (int at = grid.from(line, x - span), end = grid.to(line, x + span); at < end; at++) {
                int other = grid.rows[at];
                if (world.areEnemies(row, other)
                        && Fixed.lengthSquared(units.x[other] - x, units.z[other] - z)
                                <= Fixed.square(least + bodies)) {
                    int gap = world.gap(row, other);
                    if (gap < least
                            && (gap <= world.stats(row).weapon().range() || isWorthChasing(world, row, other))) {
                        least = gap;
                        best = other;
                    }
                }
            }
        }
        return best;
    }

    private static boolean isWorthChasing(World world, int row, int enemy) {
        Units units = world.units;
        boolean pastLeash = units.task[row] == Units.GUARD
                && world.distance(enemy, units.leashX[row], units.leashZ[row]) > leash(world.stats(row));
        return !pastLeash && !isCutOff(world, row, enemy);
    }

    private static boolean isCutOff(World world, int row, int enemy) {
        if (world.units.wary[row] != 0) {
            long stand = Planning.placeInRange(world, row, enemy);
            return !world.canWalkStraight(row, Point.x(stand), Point.z(stand));
        }
        Stats stats = world.stats(row);
        int theirs = world.nav.region(stats.size(), world.units.x[enemy], world.units.z[enemy]);
        return stats.weapon().projectileSpeed() == 0 && theirs != 0 && theirs != world.region(row);
    }

    /** Who has just hurt this unit, or else the nearest ally that has been hurt. */
    private static int offender(World world, int row) {
        Units units = world.units;
        SpatialGrid grid = world.unitGrid;
        int x = units.x[row];
        int z = units.z[row];
        int best = -1;
        int least = HELP_REACH;
        for (int line = grid.line(z - HELP_REACH); line <= grid.line(z + HELP_REACH); line++) {
            for (int at = grid.from(line, x - HELP_REACH), end = grid.to(line, x + HELP_REACH); at < end; at++) {
                int ally = grid.rows[at];
                if (units.alarmUntil[ally] > world.tick() && world.team(ally) == world.team(row)) {
                    int attacker = world.livingRow(units.attacker[ally]);
                    int distance = world.distance(ally, x, z);
                    if (attacker >= 0 && distance < least && !isCutOff(world, row, attacker)) {
                        least = distance;
                        best = attacker;
                    }
                }
            }
        }
        return best;
    }
}
