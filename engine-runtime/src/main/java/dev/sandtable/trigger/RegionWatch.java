package dev.sandtable.trigger;

import dev.sandtable.api.Unit;
import dev.sandtable.core.Fixed;
import dev.sandtable.sim.Units;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/**
 * Finds who has entered or left a region since it last looked. Each unit has a disc that no region's edge crosses, and is
 * tested only when it leaves that. It is a cache: it has always looked by the end of a tick, so positions alone rebuild it.
 */
final class RegionWatch {
    private static final int MOST_CELLS_A_SIDE = 128;
    private static final int SMALLEST_SHIFT = 18;
    private static final Zone[] NONE = {};

    private final Host host;
    private final Units units;
    private final Borders borders;
    private final int shift;
    private final int side;

    /** For a unit that appears or leaps. Each is in the level's order; there are none if no region is watched. */
    private final Zone[][] cells;

    // By the rows of the last look.
    private final long[] ids;
    private final int[] lastX;
    private final int[] lastZ;
    private final int[] discX;
    private final int[] discZ;
    private final int[] discRadius;

    // By the units' slots, for one whose row changes.
    private final long[] owners;
    private final int[] rows;

    private final int[] due;

    RegionWatch(Host host, List<Zone> zones) {
        this.host = host;
        units = host.sim().units();
        borders = new Borders(zones, host.level().size());
        int bits = SMALLEST_SHIFT;
        while ((host.level().size() * Fixed.ONE) >> bits > MOST_CELLS_A_SIDE) {
            bits++;
        }
        shift = bits;
        side = zones.isEmpty() ? 0 : ((host.level().size() * Fixed.ONE) >> shift) + 1;
        int most = zones.isEmpty() ? 0 : units.x.length;
        ids = new long[most];
        lastX = new int[most];
        lastZ = new int[most];
        discX = new int[most];
        discZ = new int[most];
        discRadius = new int[most];
        owners = new long[most];
        rows = new int[most];
        due = new int[most];
        List<List<Zone>> lists = Stream.<List<Zone>>generate(ArrayList::new)
                .limit((long) side * side)
                .toList();
        for (Zone zone : zones) {
            for (int z = line(zone.minZ); z <= line(zone.maxZ); z++) {
                for (int x = line(zone.minX); x <= line(zone.maxX); x++) {
                    lists.get(z * side + x).add(zone);
                }
            }
        }
        cells = lists.stream().map(list -> list.toArray(NONE)).toArray(Zone[][]::new);
    }

    private int line(int coordinate) {
        return Math.clamp(coordinate >> shift, 0, side - 1);
    }

    /** Takes everyone to have been where they are. */
    void forget() {
        Arrays.fill(ids, 0);
        Arrays.fill(owners, 0);
        int count = side == 0 ? 0 : units.count();
        for (int row = 0; row < count; row++) {
            enrol(row);
            centre(row, 0);
        }
        remember(count);
    }

    /** Raises events by row; for each unit its leavings, and then its enterings. */
    void look() {
        int count = side == 0 ? 0 : units.count();
        int strays = findStrays(count);
        for (int i = 0; i < strays; i++) {
            test(due[i]);
        }
        remember(count);
    }

    /** Lists the rows that have left their discs or changed hands. It has no branch, which would often be mispredicted. */
    private int findStrays(int count) {
        int[] xs = units.x;
        int[] zs = units.z;
        int found = 0;
        for (int row = 0; row < count; row++) {
            long dx = (long) xs[row] - discX[row];
            long dz = (long) zs[row] - discZ[row];
            long radius = discRadius[row];
            long other = ids[row] ^ units.id(row);
            due[found] = row;
            found += (int) (((radius * radius - dx * dx - dz * dz) | other | -other) >>> 63);
        }
        return found;
    }

    private void test(int row) {
        int before = ids[row] == units.id(row) ? row : enrol(row);
        int x = units.x[row];
        int z = units.z[row];
        int oldX = before < 0 ? x : lastX[before];
        int oldZ = before < 0 ? z : lastZ[before];
        if (before >= 0 && borders.covers(oldX, oldZ, x, z)) {
            centre(row, (int) borders.clearance(oldX, oldZ, x, z));
            if (borders.suspectCount > 0) {
                leave(row, oldX, oldZ, borders.suspects, borders.suspectCount);
                enter(row, before, borders.suspects, borders.suspectCount);
            }
        } else {
            centre(row, 0);
            Zone[] from = before < 0 ? NONE : cells[line(oldZ) * side + line(oldX)];
            Zone[] to = cells[line(z) * side + line(x)];
            leave(row, oldX, oldZ, from, from.length);
            enter(row, before, to, to.length);
        }
    }

    private void leave(int row, int oldX, int oldZ, Zone[] zones, int count) {
        for (int i = 0; i < count; i++) {
            Zone zone = zones[i];
            if (!zone.leaving.isEmpty()
                    && !zone.contains(units.x[row], units.z[row])
                    && zone.contains(oldX, oldZ)
                    && units.isAlive(row)) {
                Unit unit = host.referents().unitOf(units.id(row));
                host.raised().add(new EventWords.Left(unit, host.referents().playerOf(units.player[row]), zone));
            }
        }
    }

    private void enter(int row, int before, Zone[] zones, int count) {
        for (int i = 0; i < count; i++) {
            Zone zone = zones[i];
            if (!zone.entering.isEmpty()
                    && zone.contains(units.x[row], units.z[row])
                    && (before < 0 || !zone.contains(lastX[before], lastZ[before]))
                    && units.isAlive(row)) {
                Unit unit = host.referents().unitOf(units.id(row));
                host.raised().add(new EventWords.Entered(unit, host.referents().playerOf(units.player[row]), zone));
            }
        }
    }

    /** Returns the row that the unit had at the last look, or -1 if it is new. */
    private int enrol(int row) {
        int slot = units.slot(row);
        int before = owners[slot] == units.id(row) ? rows[slot] : -1;
        ids[row] = units.id(row);
        owners[slot] = ids[row];
        rows[slot] = row;
        return before;
    }

    private void centre(int row, int radius) {
        discX[row] = units.x[row];
        discZ[row] = units.z[row];
        discRadius[row] = radius;
    }

    private void remember(int count) {
        System.arraycopy(units.x, 0, lastX, 0, count);
        System.arraycopy(units.z, 0, lastZ, 0, count);
    }
}
