package dev.sandtable.trigger;

import dev.sandtable.api.Unit;
import dev.sandtable.core.Fixed;
import dev.sandtable.sim.Units;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * Finds who has entered or left a region since it last looked. Each unit has a box that no region's edge crosses, and is
 * tested only when it leaves that. It is a cache: it has always looked by the end of a tick, so positions alone rebuild it.
 */
final class RegionWatch {
    private static final int MOST_CELLS_A_SIDE = 128;
    private static final int SMALLEST_SHIFT = 18;
    private static final Zone[] NONE = {};

    // After a unit's box come where it was last tested.
    private static final int X = 4;
    private static final int Z = 5;
    private static final int WORDS = 6;

    private final Host host;
    private final Units units;
    private final int shift;
    private final int side;

    /** Each in the level's order; empty if no region is watched. */
    private final Zone[][] cells;

    // By the units' slots.
    private final long[] ids;
    private final int[] boxes;

    RegionWatch(Host host, List<Zone> zones) {
        this.host = host;
        units = host.sim().units();
        int bits = SMALLEST_SHIFT;
        while ((host.level().size() * Fixed.ONE) >> bits > MOST_CELLS_A_SIDE) {
            bits++;
        }
        shift = bits;
        side = zones.isEmpty() ? 0 : ((host.level().size() * Fixed.ONE) >> shift) + 1;
        ids = new long[zones.isEmpty() ? 0 : units.x.length];
        boxes = new int[WORDS * ids.length];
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
        for (int row = 0; side > 0 && row < units.count(); row++) {
            note(row);
        }
        for (int slot = 0; slot < ids.length; slot++) {
            ids[slot] = host.sim().levers().rowOf(ids[slot]) < 0 ? 0 : ids[slot];
        }
    }

    /** Raises events by row; for each unit its leavings, and then its enterings. */
    void look() {
        int[] xs = units.x;
        int[] zs = units.z;
        for (int row = 0, count = side == 0 ? 0 : units.count(); row < count; row++) {
            int slot = units.slot(row);
            int at = WORDS * slot;
            int x = xs[row];
            int z = zs[row];
            boolean known = ids[slot] == units.id(row);
            if ((((x - boxes[at]) | (boxes[at + 1] - x) | (z - boxes[at + 2]) | (boxes[at + 3] - z)) < 0 || !known)
                    && units.isAlive(row)) {
                test(row, known, boxes[at + X], boxes[at + Z]);
                note(row);
            }
        }
    }

    private void test(int row, boolean known, int oldX, int oldZ) {
        int x = units.x[row];
        int z = units.z[row];
        for (Zone zone : known ? cells[line(oldZ) * side + line(oldX)] : NONE) {
            if (!zone.leaving.isEmpty() && zone.contains(oldX, oldZ) && !zone.contains(x, z)) {
                Unit unit = host.referents().unitOf(units.id(row));
                host.raised().add(new EventWords.Left(unit, host.referents().playerOf(units.player[row]), zone));
            }
        }
        for (Zone zone : cells[line(z) * side + line(x)]) {
            if (zone.contains(x, z) && !(known && zone.contains(oldX, oldZ)) && !zone.entering.isEmpty()) {
                Unit unit = host.referents().unitOf(units.id(row));
                host.raised().add(new EventWords.Entered(unit, host.referents().playerOf(units.player[row]), zone));
            }
        }
    }

    private void note(int row) {
        int at = WORDS * units.slot(row);
        int x = units.x[row];
        int z = units.z[row];
        ids[units.slot(row)] = units.id(row);
        boxes[at] = x >> shift << shift;
        boxes[at + 1] = boxes[at] + (1 << shift) - 1;
        boxes[at + 2] = z >> shift << shift;
        boxes[at + 3] = boxes[at + 2] + (1 << shift) - 1;
        boxes[at + X] = x;
        boxes[at + Z] = z;
        for (Zone zone : cells[line(z) * side + line(x)]) {
            zone.narrow(x, z, boxes, at);
        }
    }
}
