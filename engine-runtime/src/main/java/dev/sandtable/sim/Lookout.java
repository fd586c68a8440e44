package dev.sandtable.sim;

import dev.sandtable.core.Fixed;
import dev.sandtable.nav.Point;

/** Finds the nearest enemy, or the nearest ally in trouble. Ties go to the lower row, so the order of a search decides nothing. One instance serves one thread. */
final class Lookout {
    private static final int HELP_REACH = 8 * Fixed.ONE;

    private final World world;
    private final Units units;
    private int row;
    private int x;
    private int z;
    private int body;
    private int wanted;
    private int best;
    private int least;

    Lookout(World world) {
        this.world = world;
        units = world.units;
    }

    /** The bits of {@link Presence} for a unit's enemies. */
    private int enemiesOf(int unit) {
        return world.diplomacy.enemyTeams[world.team(unit)];
    }

    /** The nearest unit that it can see and should attack, within a gap; or -1. */
    int enemy(int unit, int reach) {
        begin(unit, enemiesOf(unit), reach);
        searchSquares();
        return best;
    }

    /** The same, of buildings. */
    int building(int unit, int reach) {
        begin(unit, enemiesOf(unit), reach);
        SpatialGrid grid = world.grids[2];
        int span = reach + body + grid.extent;
        search(grid, x - span, z - span, x + span, z + span);
        return best;
    }

    /** Who has just hurt this unit, or else the nearest ally that has been hurt; or -1. */
    int offender(int unit) {
        begin(unit, Presence.ALARM, HELP_REACH);
        searchSquares();
        return best < 0 ? -1 : world.livingRow(units.attacker[best]);
    }

    private void begin(int unit, int bits, int reach) {
        row = unit;
        x = units.x[unit];
        z = units.z[unit];
        body = world.stats(unit).extent();
        wanted = bits;
        best = -1;
        least = reach;
    }

    /** Lines of squares go from the unit's own outwards, and each find narrows the rest. */
    private void searchSquares() {
        GridSquares buckets = world.presence.buckets;
        char[] squares = world.presence.squares;
        int side = 1 << buckets.shift;
        int bodies = body + (world.grids[1].count > 0 ? world.grids[1].extent : world.grids[0].extent);
        if (least > 2 * side && (world.presence.around(x, z, least + bodies) & wanted) == 0) {
            return;
        }
        int own = buckets.line(z);
        int last = buckets.line(Integer.MAX_VALUE);
        for (int step = 0; ; step++) {
            int line = own + ((step & 1) == 0 ? step / 2 : -(step + 1) / 2);
            int span = least + bodies;
            if ((Math.abs(line - own) - 1) * side > span) {
                return;
            }
            int dz = Math.max(0, Math.max(line * side - z, z - (line + 1) * side));
            if (line < 0 || line > last || dz > span) {
                continue;
            }
            int start = buckets.start(line);
            for (int column = buckets.line(x - span), end = buckets.line(x + span); column <= end; column++) {
                if ((squares[start + column] & wanted) != 0
                        && Fixed.lengthSquared(Math.max(0, Math.max(column * side - x, x - (column + 1) * side)), dz)
                                <= Fixed.square(least + bodies)) {
                    search(world.grids[0], column * side, line * side, (column + 1) * side - 1, (line + 1) * side - 1);
                    search(world.grids[1], column * side, line * side, (column + 1) * side - 1, (line + 1) * side - 1);
                }
            }
        }
    }

    private void search(SpatialGrid grid, int left, int top, int right, int bottom) {
        int[] bodies = grid.bodies;
        int teams = wanted == Presence.ALARM ? world.diplomacy.alliedTeams[world.team(row)] : wanted;
        int both = body + grid.extent;
        for (int line = grid.line(top), last = grid.count == 0 ? -1 : grid.line(bottom); line <= last; line++) {
            for (int at = grid.from(line, left), end = grid.to(line, right); at < end; at += SpatialGrid.WORDS) {
                if ((teams >> Traits.team(bodies[at + SpatialGrid.TRAITS]) & 1) != 0
                        && Fixed.lengthSquared(bodies[at + SpatialGrid.X] - x, bodies[at + SpatialGrid.Z] - z)
                                <= Fixed.square(least + both + 1)) {
                    consider(bodies[at + SpatialGrid.ROW]);
                }
            }
        }
    }

    private void consider(int other) {
        if (wanted == Presence.ALARM && units.alarmUntil[other] <= world.tick()) {
            return;
        }
        int gap = Math.max(0, world.gap(row, other));
        if ((gap < least || (gap == least && (best < 0 || other < best)))
                && (wanted == Presence.ALARM ? canAvenge(other) : canAttack(other, gap))) {
            least = gap;
            best = other;
        }
    }

    private boolean canAvenge(int ally) {
        int attacker = world.livingRow(units.attacker[ally]);
        return attacker >= 0
                && world.areEnemies(row, attacker)
                && world.stats(row).weapon().hits(world.stats(attacker))
                && !isCutOff(attacker);
    }

    private boolean canAttack(int enemy, int gap) {
        Stats.Weapon weapon = world.stats(row).weapon();
        return weapon.hits(world.stats(enemy))
                && world.sees(row, enemy)
                && (gap <= weapon.range() || (!isPastLeash(enemy) && !isCutOff(enemy)));
    }

    private boolean isPastLeash(int enemy) {
        return units.task[row] == Units.GUARD
                && world.distance(enemy, units.leashX[row], units.leashZ[row]) > Targeting.leash(world.stats(row));
    }

    private boolean isCutOff(int enemy) {
        if (units.wary[row] != 0) {
            long stand = Planning.placeInRange(world, row, enemy);
            return !world.canWalkStraight(row, Point.x(stand), Point.z(stand));
        }
        Stats stats = world.stats(row);
        if (stats.shoots()) {
            return false;
        }
        int theirs = world.grid(row).region(stats.size(), units.x[enemy], units.z[enemy]);
        return theirs == 0
                ? world.stats(enemy).travel() != stats.travel()
                        && !world.stats(enemy).building()
                : theirs != world.region(row);
    }
}
