package dev.sandtable.sim;

import dev.sandtable.core.Fixed;
import dev.sandtable.nav.NavGrid;
import dev.sandtable.nav.Point;

/** The pass that moves and turns each unit as it last chose, and never into a closed cell. */
final class Movement {
    private static final int TURN_A_TICK = Fixed.angleOfDegrees(12);

    private Movement() {}

    static void run(World world, int from, int to) {
        Units units = world.units;
        System.arraycopy(units.x, from, units.lastX, from, to - from);
        System.arraycopy(units.z, from, units.lastZ, from, to - from);
        System.arraycopy(units.facing, from, units.lastFacing, from, to - from);
        for (int row = from; row < to; row++) {
            int turn = Math.max(-TURN_A_TICK, Math.min(TURN_A_TICK, Fixed.turn(units.facing[row], units.heading[row])));
            units.facing[row] = (units.facing[row] + turn) & (Fixed.ONE - 1);
        }
        for (int row = from; row < to; row++) {
            if ((units.stepX[row] | units.stepZ[row]) != 0) {
                step(world, units, row);
            }
        }
    }

    /** By a wall it goes one axis at a time, so that it slides along and never slips between two corners. */
    private static void step(World world, Units units, int row) {
        Stats stats = world.stats(row);
        NavGrid grid = world.field.grid(stats);
        int x = units.x[row] + units.stepX[row];
        int z = units.z[row] + units.stepZ[row];
        if (!grid.isOpen(stats.size() + 1, x, z)) {
            x = grid.isOpen(stats.size(), x, units.z[row]) ? x : units.x[row];
            z = grid.isOpen(stats.size(), x, z) ? z : units.z[row];
            long point = grid.keptOffWalls(stats.radius(), x, z);
            x = Point.x(point);
            z = Point.z(point);
        }
        units.x[row] = x;
        units.z[row] = z;
    }
}
