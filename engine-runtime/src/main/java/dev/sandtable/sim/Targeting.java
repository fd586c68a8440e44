package dev.sandtable.sim;

import dev.sandtable.core.Fixed;
import dev.sandtable.nav.Point;

/** How a unit chooses whom to fight, and when to give up. One instance serves one thread. */
final class Targeting {
    /** How much further than it can see a unit will chase on its own. */
    private static final int LEASH = 8 * Fixed.ONE;

    /** How often one that is jammed looks beyond its weapon's range. */
    private static final int JAMMED_TICKS = 128;

    private static final int CALM_TICKS = 180;
    /** How much nearer another enemy must be to be worth turning to. */
    private static final int LOYALTY = Fixed.HALF;

    private final World world;
    private final Units units;
    private final Lookout lookout;

    Targeting(World world) {
        this.world = world;
        units = world.units;
        lookout = new Lookout(world);
    }

    /** Ends a chase that leads too far or nowhere. */
    static void giveUp(World world, int row) {
        world.units.calmUntil[row] = world.tick() + CALM_TICKS;
        world.units.wary[row] = 1;
        dropTarget(world, row);
    }

    static int leash(Stats stats) {
        return Math.max(stats.sight(), stats.weapon().range()) + LEASH;
    }

    private static boolean hasOrderedTarget(Units units, int row) {
        return units.task[row] == Units.HUNT || units.task[row] == Units.FOLLOW;
    }

    static void dropTarget(World world, int row) {
        if (hasOrderedTarget(world.units, row)) {
            Agenda.finish(world, row);
        } else {
            world.units.setTarget(row, Handles.NONE);
        }
    }

    /** Returns the row of its target, or -1. */
    int update(int row, Stats stats) {
        int target = world.livingRow(units.target[row]);
        boolean looking = world.isDue(row, units.task[row] == Units.NO_TASK ? World.LOOK_TICKS : World.WATCH_TICKS);
        if (target >= 0 && world.isDue(row, World.WATCH_TICKS) && units.windUp[row] == 0 && !world.sees(row, target)) {
            lose(row, target);
            return -1;
        }
        // An attack that was queued may be on one who has since become a friend.
        while (target < 0
                ? units.target[row] != Handles.NONE
                : units.task[row] == Units.HUNT && !world.areEnemies(row, target)) {
            dropTarget(world, row);
            target = world.livingRow(units.target[row]);
            looking = true;
        }
        if (!looking
                || !stats.armed()
                || world.team(row) == 0
                || units.task[row] == Units.MOVE
                || units.windUp[row] > 0) {
            return target;
        }
        boolean mobile = stats.mobile() && units.task[row] != Units.HOLD;
        if (target >= 0) {
            boolean fighting = units.stance[row] == Units.FIGHTING;
            if (!fighting && !mobile) {
                dropTarget(world, row);
                return world.livingRow(units.target[row]);
            }
            if (hasOrderedTarget(units, row)
                    || (fighting && !world.stats(target).building())) {
                return target;
            }
            if (!fighting && world.distance(row, units.leashX[row], units.leashZ[row]) > leash(stats)) {
                giveUp(world, row);
                return -1;
            }
        }
        boolean free = mobile && (units.jammed[row] == 0 || world.isDue(row, JAMMED_TICKS));
        int chosen = choose(row, stats, target, free && world.tick() >= units.calmUntil[row]);
        if (chosen != target) {
            engage(row, chosen, target < 0, mobile);
        }
        return chosen;
    }

    /** One that was sent after it goes to where it was last seen. */
    private void lose(int row, int target) {
        if (hasOrderedTarget(units, row) && world.stats(row).mobile()) {
            long place = reachable(row, units.x[target], units.z[target]);
            units.setTask(
                    row,
                    units.task[row] == Units.HUNT ? Units.ATTACK_MOVE : Units.MOVE,
                    Point.x(place),
                    Point.z(place));
        } else if (units.way[row] == Units.BY_ROUTE) {
            giveUp(world, row);
        } else {
            dropTarget(world, row);
        }
    }

    private long reachable(int row, int x, int z) {
        return world.region(row) == 0
                ? Point.of(x, z)
                : world.grid(row).nearest(world.stats(row).size(), world.region(row), x, z);
    }

    private void engage(int row, int enemy, boolean first, boolean mobile) {
        int task = units.task[row];
        if (first && task != Units.GUARD && task != Units.SEEK) {
            leaveFromHere(row);
        }
        if (mobile && (task == Units.NO_TASK || task == Units.SEEK)) {
            units.setTask(row, Units.GUARD, units.leashX[row], units.leashZ[row]);
        }
        units.setTarget(row, units.handle[enemy]);
    }

    private void leaveFromHere(int row) {
        units.leashX[row] = units.x[row];
        units.leashZ[row] = units.z[row];
    }

    /** Units in sight come first, then whoever hurts it or a neighbour, then buildings. */
    private int choose(int row, Stats stats, int current, boolean chases) {
        int reach = chases
                ? Math.max(stats.sight(), stats.weapon().range())
                : stats.weapon().range();
        if (current >= 0) {
            int nearer = world.stats(current).building() ? reach : Math.min(reach, world.gap(row, current) - LOYALTY);
            int enemy = nearer < 0 || !world.isDue(row, World.RETHINK_TICKS) ? -1 : lookout.enemy(row, nearer);
            return enemy >= 0 ? enemy : current;
        }
        int enemy = lookout.enemy(row, reach);
        if (enemy < 0 && chases) {
            int offender = lookout.offender(row);
            if (offender >= 0 && world.sees(row, offender)) {
                return offender;
            }
            if (offender >= 0 && units.task[row] == Units.NO_TASK) {
                seek(row, offender);
            }
        }
        return enemy < 0 ? lookout.building(row, reach) : enemy;
    }

    /** Shot at from the fog, it goes to look, if the way is plain. */
    private void seek(int row, int offender) {
        long place = Planning.placeInRange(world, row, offender);
        if (world.canWalkStraight(row, Point.x(place), Point.z(place))) {
            leaveFromHere(row);
            units.setTask(row, Units.SEEK, Point.x(place), Point.z(place));
        }
    }
}
