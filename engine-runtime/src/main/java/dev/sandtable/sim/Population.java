package dev.sandtable.sim;

import dev.sandtable.core.Fixed;
import dev.sandtable.level.Area;
import dev.sandtable.level.EntityId;
import dev.sandtable.nav.NavGrid;
import dev.sandtable.nav.Point;
import java.util.Arrays;
import java.util.function.LongConsumer;

/** Brings units and buildings into the match and takes them out, and keeps the caches in step with that and with edits of the map. */
final class Population {
    static final int UNIT_LIES_TICKS = 600;
    static final int BUILDING_LIES_TICKS = 180;

    LongConsumer onGone = _ -> {};

    /** No part of the state. */
    int placings;

    private final World world;
    private final Units units;
    private final PathQueue paths;

    Population(World world, PathQueue paths) {
        this.world = world;
        this.paths = paths;
        units = world.units;
    }

    /** Returns its row, or -1 at the unit cap. */
    int spawn(int type, int player, int x, int z, int facing, long maker) {
        if (!makeRoom()) {
            return -1;
        }
        long series = EntityId.derive(maker, (long) world.type(type).name().hashCode() << Byte.SIZE | player);
        long id = Makers.nextId(world.state, series);
        while (isTaken(id)) {
            id = Makers.nextId(world.state, series);
        }
        return add(id, type, player, x, z, facing, maker);
    }

    /** False at the unit cap. */
    boolean makeRoom() {
        if (living() >= world.scenario.settings().unitCap()) {
            return false;
        }
        for (int row = units.isFull() ? units.count - 1 : -1; row >= 0; row--) {
            // An event may still name one that has only just died.
            if (!units.isAlive(row) && units.activityTicks[row] > 1) {
                remove(row);
            }
        }
        return !units.isFull();
    }

    /** Once there is room, and with an id that no row has. */
    int add(long id, int type, int player, int x, int z, int facing, long maker) {
        int edge = world.field.side * Fixed.ONE;
        int row = world.state.addUnit(
                id,
                type,
                world.type(type).health(),
                player,
                Math.clamp(x, 0, edge),
                Math.clamp(z, 0, edge),
                facing & (Fixed.ONE - 1));
        world.census[type]++;
        world.handlesById.put(id, units.handle[row]);
        occupy(row, true);
        settle(row);
        world.report(Events.Kind.SPAWNED, row, maker, 0);
        return row;
    }

    long newRowId() {
        long id;
        do {
            id = EntityId.derive(0, world.state.globals.made[0]++);
        } while (isTaken(id));
        return id;
    }

    private boolean isTaken(long id) {
        return world.handlesById.get(id) != Handles.NONE;
    }

    /** For one that has lain. The last row takes its place. */
    void remove(int row) {
        long id = units.id(row);
        world.handlesById.put(id, Handles.NONE);
        world.state.removeUnit(row);
        onGone.accept(id);
    }

    int living() {
        int living = 0;
        for (int count : world.census) {
            living += count;
        }
        return living;
    }

    /** Puts a unit on the nearest ground where it can stand, and lets it see. */
    void settle(int row) {
        placings++;
        Stats stats = world.stats(row);
        if (!stats.building()) {
            long point = world.grid(row).nearest(stats.size(), NavGrid.ANY_REGION, units.x[row], units.z[row]);
            units.x[row] = Point.x(point);
            units.z[row] = Point.z(point);
        }
        units.lastX[row] = units.x[row];
        units.lastZ[row] = units.z[row];
        units.traits[row] = Traits.of(world, row, stats);
        world.sight.open(row);
    }

    /** For one whose health has run out. It lies a while before its row goes. */
    void bury(int row) {
        lay(row);
        world.report(Events.Kind.DIED, row, world.idOf(units.attacker[row]), units.facing[row]);
    }

    /** The same, with no event. */
    void lay(int row) {
        Agenda.clear(units, row);
        units.setTask(row, Units.NO_TASK);
        units.setActivity(row, Units.DEAD);
        units.alert[row] = Units.NEVER;
        units.nearWall[row] = 0;
        units.traits[row] = 0;
        world.census[units.type[row]]--;
        world.sight.close(row);
        occupy(row, false);
    }

    /** Gives an area within the map another {@link Soil}, row after row. */
    void reshape(Area area, byte[] soil) {
        Field field = world.field;
        for (int z = 0; z < area.depth(); z++) {
            System.arraycopy(soil, z * area.width(), field.soil, (area.z() + z) * field.side + area.x(), area.width());
        }
        byte[] first = world.scenario.soil();
        int edits = world.heap.begin();
        for (int tile = 0, next;
                (next = Arrays.mismatch(first, tile, first.length, field.soil, tile, first.length)) >= 0;
                tile++) {
            tile += next;
            world.heap.append(edits, tile);
            world.heap.append(edits, field.soil[tile]);
        }
        world.state.globals.edits[0] = edits;
        field.repair(area);
        world.sight.repair(area);
        paths.restart();
        evict();
    }

    /** After the ground or the props have changed. */
    void reground() {
        paths.restart();
        evict();
    }

    void occupy(int row, boolean comes) {
        Stats.Site site = world.stats(row).site();
        if (site.blocksSight()) {
            world.sight.screen(world.footprint(row), comes ? 1 : -1);
        }
        if (site.blocks()) {
            world.field.setBlocked(world.footprint(row), comes);
            paths.restart();
            if (comes) {
                evict();
            }
        }
    }

    private void evict() {
        for (int row = 0; row < units.count; row++) {
            units.nearWall[row] = (units.stepX[row] | units.stepZ[row]) == 0 ? 0 : 1;
            if (units.isAlive(row)
                    && !world.stats(row).building()
                    && !world.grid(row).isOpen(world.stats(row).size(), units.x[row], units.z[row])) {
                settle(row);
            }
        }
    }
}
