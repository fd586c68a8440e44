package dev.sandtable.sim;

import dev.sandtable.core.Fixed;
import dev.sandtable.nav.Point;

/** How a unit picks the point to walk towards or face, and notices that it has arrived. */
final class Steering {
    private static final int AT_GOAL = Fixed.ONE / 16;
    private static final int PATIENT_LOOKS = 4;

    /** With each look that finds it no nearer, a unit will settle for a place this much further from its goal. */
    private static final int SETTLING = Fixed.ONE / 4;

    private Steering() {}

    static void aim(World world, int row, int target) {
        Units units = world.units;
        int way = units.way[row];
        if (way == Units.STRAIGHT || way == Units.BY_ROUTE || way == Units.BY_FLOW) {
            units.stance[row] = Units.WALKING;
        } else if (units.stance[row] != Units.FIGHTING) {
            return;
        }
        if (way == Units.BY_FLOW) {
            return;
        }
        if (way == Units.BY_ROUTE) {
            units.aimX[row] = world.heap.get(units.route[row], units.cursor[row]);
            units.aimZ[row] = world.heap.get(units.route[row], units.cursor[row] + 1);
        } else if (target >= 0) {
            long point = world.nearestPoint(target, units.x[row], units.z[row]);
            units.aimX[row] = Point.x(point);
            units.aimZ[row] = Point.z(point);
        } else if (!hasArrived(world, row)) {
            units.aimX[row] = units.goalX[row];
            units.aimZ[row] = units.goalZ[row];
        } else if (units.task[row] == Units.SEEK) {
            units.setTask(row, Units.GUARD, units.leashX[row], units.leashZ[row]);
        } else {
            Agenda.finish(world, row);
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
        // With more to do, it need not find its very place.
        boolean passing = units.agenda[row] != Heap.NONE && units.agendaAt[row] < world.heap.length(units.agenda[row]);
        return distance <= (passing ? Fixed.HALF : AT_GOAL)
                || (stalled >= PATIENT_LOOKS && distance / SETTLING < stalled);
    }
}
