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
            units.x[row] += units.stepX[row];
            units.z[row] += units.stepZ[row];
        }
        for (int row = from; row < to; row++) {
            if (units.nearWall[row] != 0) {
                keepOffWalls(world, units, row);
            }
        }
    }

    /** One axis at a time, so that it slides along a wall and never slips between two corners. */
    private static void keepOffWalls(World world, Units units, int row) {
        Stats stats = world.stats(row);
        NavGrid grid = world.field.grid(stats);
        if (!grid.isOpen(stats.size() + 1, units.x[row], units.z[row])) {
            int x = grid.isOpen(stats.size(), units.x[row], units.lastZ[row]) ? units.x[row] : units.lastX[row];
            int z = grid.isOpen(stats.size(), x, units.z[row]) ? units.z[row] : units.lastZ[row];
            long point = grid.keptOffWalls(stats.radius(), x, z);
            units.x[row] = Point.x(point);
            units.z[row] = Point.z(point);
            if (units.stance[row] == Units.STANDING
                    && world.distance(row, units.lastX[row], units.lastZ[row]) < Avoidance.WEAKEST_PUSH) {
                // Pressed against the wall, it rests.
                units.x[row] = units.lastX[row];
                units.z[row] = units.lastZ[row];
                units.stepX[row] = 0;
                units.stepZ[row] = 0;
                units.alert[row] = Units.LATER;
            }
        }
    }
}
