package dev.sandtable.sim;

import dev.sandtable.core.Fixed;

/** The units that one unit nearly touches, as they were at the start of the tick. */
final class Neighbours {
    /** How far ahead a unit feels its way. */
    static final int PROBE = Fixed.ONE / 4;

    /** Bounds the cost of a heap of units on one spot. */
    private static final int MOST = 24;

    private static final int NO_STANCE = 3;
    private static final int NO_TEAM = 15;

    int count;
    /** From the unit to each. */
    final int[] dx = new int[MOST];

    final int[] dz = new int[MOST];
    final int[] apart = new int[MOST];
    /** The distance at which the two touch. */
    final int[] touch = new int[MOST];

    final int[] traits = new int[MOST];
    final int[] rows = new int[MOST];

    private final int[] shortlisted = new int[4 * MOST];

    /**
     * A walker takes no notice of the idle, who step aside; so one who is wedged in a gap cannot close it. One who is out to
     * fight hand to hand also slips through its own side's line of shooters.
     */
    void find(World world, int row, Stats stats, boolean walking) {
        count = 0;
        boolean closing = walking && stats.armed() && !stats.shoots() && world.units.task[row] != Units.MOVE;
        add(world, world.grids[0], row, walking ? Units.STANDING : NO_STANCE, closing ? world.team(row) : NO_TEAM);
        if (world.grids[1].count > 0) {
            add(world, world.grids[1], row, walking ? Units.STANDING : NO_STANCE, closing ? world.team(row) : NO_TEAM);
        }
    }

    private void add(World world, SpatialGrid grid, int row, int ignoredStance, int ignoredShooters) {
        Stats stats = world.stats(row);
        int x = world.units.x[row];
        int z = world.units.z[row];
        int[] bodies = grid.bodies;
        int travel = stats.travel().ordinal();
        for (int i = 0, found = shortlist(grid, x, z, stats.radius() + grid.extent + PROBE);
                i < found && count < MOST;
                i++) {
            int at = shortlisted[i];
            int toX = bodies[at + SpatialGrid.X] - x;
            int toZ = bodies[at + SpatialGrid.Z] - z;
            int theirs = bodies[at + SpatialGrid.TRAITS];
            dx[count] = toX;
            dz[count] = toZ;
            apart[count] = Fixed.length(toX, toZ);
            touch[count] = stats.radius() + Traits.radius(theirs);
            traits[count] = theirs;
            rows[count] = bodies[at + SpatialGrid.ROW];
            // Each term is negative for a reason to leave it out.
            int unwanted = (touch[count] + PROBE - apart[count] - 1)
                    | -(Traits.travel(theirs) ^ travel)
                    | ((Traits.stance(theirs) ^ ignoredStance) - 1)
                    | (Traits.unlessShootingFor(theirs, ignoredShooters) - 1)
                    | ((rows[count] ^ row) - 1);
            count += ~unwanted >>> 31;
        }
    }

    /** Counts by the sign of a difference, since a branch on it would be guessed wrong half of the time. */
    private int shortlist(SpatialGrid grid, int x, int z, int span) {
        int[] bodies = grid.bodies;
        long spanSquared = Fixed.square(span);
        int left = grid.line(x - span);
        int right = grid.line(x + span);
        int found = 0;
        for (int line = grid.line(z - span), last = grid.count == 0 ? -1 : grid.line(z + span); line <= last; line++) {
            for (int at = grid.start(line, left), end = grid.start(line, right + 1);
                    at < end && found < shortlisted.length;
                    at += SpatialGrid.WORDS) {
                shortlisted[found] = at;
                found += (int) ((Fixed.lengthSquared(bodies[at + SpatialGrid.X] - x, bodies[at + SpatialGrid.Z] - z)
                                - spanSquared)
                        >>> 63);
            }
        }
        return found;
    }

    int stance(int n) {
        return Traits.stance(traits[n]);
    }
}
