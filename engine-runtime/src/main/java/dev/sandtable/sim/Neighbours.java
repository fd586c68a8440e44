package dev.sandtable.sim;

import dev.sandtable.core.Fixed;

/** The units that one unit nearly touches, as they were at the start of the tick. */
final class Neighbours {
    /** How far ahead a unit feels its way. */
    static final int PROBE = Fixed.ONE / 4;

    /** Bounds the cost of a heap of units on one spot. */
    private static final int MOST = 24;

    int count;
    /** From the unit to each. */
    final int[] dx = new int[MOST];

    final int[] dz = new int[MOST];
    final int[] apart = new int[MOST];
    /** The distance at which the two touch. */
    final int[] touch = new int[MOST];

    final int[] traits = new int[MOST];
    final int[] rows = new int[MOST];

    /** A walker takes no notice of the idle, who step aside; so one who is wedged in a gap cannot close it. */
    void find(World world, int row, Stats stats, boolean walking) {
        count = 0;
        int x = world.units.x[row];
        int z = world.units.z[row];
        add(world.grids[0], row, stats, x, z, walking ? Units.STANDING : -1);
        if (world.grids[1].count > 0) {
            add(world.grids[1], row, stats, x, z, walking ? Units.STANDING : -1);
        }
    }

    private void add(SpatialGrid grid, int row, Stats stats, int x, int z, int ignoredStance) {
        int[] bodies = grid.bodies;
        int span = stats.radius() + grid.extent + PROBE;
        long spanSquared = Fixed.square(span);
        int travel = stats.travel().ordinal();
        for (int line = grid.line(z - span), last = grid.count == 0 ? -1 : grid.line(z + span); line <= last; line++) {
            for (int at = grid.from(line, x - span), end = grid.to(line, x + span); at < end; at += SpatialGrid.WORDS) {
                int toX = bodies[at + SpatialGrid.X] - x;
                int toZ = bodies[at + SpatialGrid.Z] - z;
                long squared = Fixed.lengthSquared(toX, toZ);
                if (squared >= spanSquared) {
                    continue;
                }
                int theirs = bodies[at + SpatialGrid.TRAITS];
                int both = stats.radius() + Traits.radius(theirs);
                if (count < MOST
                        && squared < Fixed.square(both + PROBE)
                        && bodies[at + SpatialGrid.ROW] != row
                        && Traits.travel(theirs) == travel
                        && Traits.stance(theirs) != ignoredStance
                        && grid.line(z + toZ) == line) {
                    dx[count] = toX;
                    dz[count] = toZ;
                    apart[count] = Fixed.length(toX, toZ);
                    touch[count] = both;
                    traits[count] = theirs;
                    rows[count++] = bodies[at + SpatialGrid.ROW];
                }
            }
        }
    }

    int stance(int n) {
        return Traits.stance(traits[n]);
    }
}
