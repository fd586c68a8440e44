package dev.sandtable.sim;

import dev.sandtable.core.Fixed;
import dev.sandtable.nav.Point;

/** The pass in which each unit picks the point to walk towards or face, and notices that it has arrived. */
final class Steering {
    private static final int AT_GOAL = Fixed.ONE / 16;
    private static final int PATIENT_LOOKS = 4;

    /** With each look that finds it no nearer, a unit will settle for a place this much further from its goal. */
    private static final int SETTLING = Fixed.ONE / 4;

    private Steering() {}

    static void run(World world, int from, int to) {
        Units units = world.units;
        for (int row = from; row < to; row++) {
            int way = units.way[row];
            boolean walking = way == Units.STRAIGHT || way == Units.BY_ROUTE;
            if (!walking && units.stance[row] != Units.FIGHTING) {
                continue;
            }
            if (units.stance[row] != Units.FIGHTING) {
                units.stance[row] = Units.WALKING;
            }
            int target = world.livingRow(units.target[row]);
            if (units.stance[row] == Units.WALKING && way == Units.BY_ROUTE) {
                units.aimX[row] = world.heap.get(units.route[row], units.cursor[row]);
                units.aimZ[row] = world.heap.get(units.route[row], units.cursor[row] + 1);
            } else if (target >= 0) {
                long point = world.nearestPoint(target, units.x[row], units.z[row]);
                units.aimX[row] = Point.x(point);
                units.aimZ[row] = Point.z(point);
            } else if (hasArrived(world, row)) {
                units.setTask(row, Units.NO_TASK);
            } else {
                units.aimX[row] = units.goalX[row];
                units.aimZ[row] = units.goalZ[row];
            }
        }
    }

    private static boolean hasArrived(World world, int row) {
        Units units = world.units;
        int distance = world.distance(row, units.goalX[row], units.goalZ[row]);
        if (world.isLooking(row)) {
            if (distance < units.closest[row] - world.stats(row).speed() * World.LOOK_TICKS / 4) {
                units.closest[row] = distance;
                units.stalledLooks[row] = 0;
            } else {
                units.stalledLooks[row]++;
            }
        }
        int stalled = units.stalledLooks[row];
        return distance <= AT_GOAL || (stalled >= PATIENT_LOOKS && distance / SETTLING < stalled);
    }
}
