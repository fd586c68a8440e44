package dev.sandtable.sim;

import dev.sandtable.core.Fixed;
import dev.sandtable.level.Player;
import dev.sandtable.nav.Point;
import java.util.Arrays;
import java.util.BitSet;

/** Turns an order into tasks for those of its units that may obey it. */
final class Orders {
    private static final int ROW_BITS = 18;

    private final World world;
    private final Units units;
    private final Formation formation;
    private final BitSet rows = new BitSet();
    private final int[] entry = new int[Agenda.WORDS];
    private final int[] home = new int[Agenda.WORDS];
    private long[] sorted = {};

    Orders(World world) {
        this.world = world;
        units = world.units;
        formation = new Formation(world);
    }

    void apply(Order order) {
        int player = order.player();
        if (!order.kind().changesTheMatch() || player < 1 || player > Player.HOSTILE) {
            return;
        }
        rows.clear();
        for (long id : order.units()) {
            int row = world.rowOf(id);
            if (row >= 0 && units.player[row] == player) {
                rows.set(row);
            }
        }
        switch (order.kind()) {
            case SELECT, GROUP, GAME, SKIP, FIRE, EDIT, TEST, LEAVE -> {}
            case MOVE -> move(order, Units.MOVE);
            case ATTACK_MOVE -> move(order, Units.ATTACK_MOVE);
            case PATROL -> move(order, Units.PATROL);
            case ATTACK -> pursue(order, Units.HUNT);
            case FOLLOW -> pursue(order, Units.FOLLOW);
            case STOP -> stay(order, Units.NO_TASK);
            case HOLD -> stay(order, Units.HOLD);
        }
    }

    private void stay(Order order, int task) {
        for (int row = rows.nextSetBit(0); row >= 0; row = rows.nextSetBit(row + 1)) {
            long place = start(row, order);
            describe(entry, task, place, place, 0);
            give(row, order);
        }
    }

    private void move(Order order, int task) {
        int edge = world.field.side * Fixed.ONE;
        if (order.x() < 0 || order.z() < 0 || order.x() > edge || order.z() > edge) {
            return;
        }
        int count = sortIntoGroups();
        for (int from = 0, to = 0; from < count; from = to) {
            formation.clear();
            for (; to < count && sorted[to] >> ROW_BITS == sorted[from] >> ROW_BITS; to++) {
                formation.add(row(to), start(row(to), order));
            }
            int first = row(from);
            long rally =
                    world.grid(first).nearest(world.stats(first).size(), world.region(first), order.x(), order.z());
            long origin = start(first, order);
            formation.arrange(Point.x(rally), Point.z(rally));
            int ticket = world.state.globals.newTicket();
            for (int member = 0; member < to - from; member++) {
                int row = formation.row(member);
                describe(entry, task, formation.place(member), rally, to - from);
                describe(home, task, start(row, order), origin, to - from);
                if (give(row, order)) {
                    units.askForRoute(row, ticket, Point.x(rally), Point.z(rally));
                    // It has nothing to think about until its way is found, and the path queue then wakes it.
                    units.alert[row] = Units.SELDOM;
                }
            }
        }
    }

    private void pursue(Order order, int task) {
        int target = world.rowOf(order.target());
        if (target < 0 || rows.isEmpty() || !world.sees(rows.nextSetBit(0), target)) {
            return;
        }
        long place = Point.of(units.x[target], units.z[target]);
        describe(entry, task, place, place, rows.cardinality());
        entry[Agenda.TARGET] = units.handle[target];
        for (int row = rows.nextSetBit(0); row >= 0; row = rows.nextSetBit(row + 1)) {
            Stats stats = world.stats(row);
            if (task == Units.FOLLOW
                    ? row == target || !stats.mobile()
                    : !world.areEnemies(row, target) || !stats.weapon().hits(world.stats(target))) {
                rows.clear(row);
            } else if (task == Units.HUNT && !order.queued() && units.target[row] == units.handle[target]) {
                // Repeating an order must not cancel the blow that it is winding up.
                Agenda.clear(units, row);
                units.task[row] = task;
                rows.clear(row);
            } else if (!give(row, order)) {
                rows.clear(row);
            }
        }
        for (int at = 0, count = sortIntoGroups(), ticket = 0; at < count; at++) {
            if (at == 0 || sorted[at] >> ROW_BITS != sorted[at - 1] >> ROW_BITS) {
                ticket = world.state.globals.newTicket();
                place = world.nearestPoint(target, units.x[row(at)], units.z[row(at)]);
            }
            units.askForRoute(row(at), ticket, Point.x(place), Point.z(place));
        }
    }

    /** Gives a unit {@link #entry}, and returns whether it starts on it now. */
    private boolean give(int row, Order order) {
        if (order.queued() && !Agenda.isFree(units, row)) {
            Agenda.append(world, row, entry, home);
            return false;
        }
        Agenda.clear(units, row);
        if (entry[Agenda.TASK] == Units.PATROL) {
            Agenda.append(world, row, entry, home);
            Agenda.finish(world, row);
        } else {
            Agenda.begin(units, row, entry, 0);
        }
        return true;
    }

    private long start(int row, Order order) {
        return order.queued() ? Agenda.end(world, row) : Point.of(units.x[row], units.z[row]);
    }

    private static void describe(int[] words, int task, long goal, long rally, int crowd) {
        words[Agenda.TASK] = task;
        words[Agenda.GOAL_X] = Point.x(goal);
        words[Agenda.GOAL_Z] = Point.z(goal);
        words[Agenda.RALLY_X] = Point.x(rally);
        words[Agenda.RALLY_Z] = Point.z(rally);
        words[Agenda.CROWD] = crowd;
        words[Agenda.TARGET] = Handles.NONE;
    }

    /**
     * Lists those that can walk so that any who can share a search are together, and returns how many. A group goes by its
     * first row, since the number of its region depends on how the map came to be as it is.
     */
    private int sortIntoGroups() {
        sorted = sorted.length < rows.cardinality() ? new long[2 * rows.cardinality()] : sorted;
        int count = 0;
        for (int row = rows.nextSetBit(0); row >= 0; row = rows.nextSetBit(row + 1)) {
            int region = world.stats(row).mobile() ? world.region(row) : 0;
            if (region != 0) {
                sorted[count++] =
                        (Integer.toUnsignedLong(region) << 8 | Flows.walker(world.stats(row))) << ROW_BITS | row;
            }
        }
        Arrays.sort(sorted, 0, count);
        long group = -1;
        long leader = 0;
        for (int at = 0; at < count; at++) {
            leader = sorted[at] >> ROW_BITS == group ? leader : row(at);
            group = sorted[at] >> ROW_BITS;
            sorted[at] = leader << ROW_BITS | row(at);
        }
        Arrays.sort(sorted, 0, count);
        return count;
    }

    private int row(int at) {
        return (int) sorted[at] & ((1 << ROW_BITS) - 1);
    }
}
