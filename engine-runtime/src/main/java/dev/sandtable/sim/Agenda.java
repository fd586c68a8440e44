package dev.sandtable.sim;

import dev.sandtable.nav.Point;

/**
 * The orders that a unit has yet to carry out, as a list of entries. Patrols at the end of the list repeat. A unit
 * moves through its list by itself, but only an order between ticks makes a new one.
 */
final class Agenda {
    /** Any more are ignored. */
    static final int MOST_ORDERS = 64;

    // The words of an entry, which are named as the columns that they fill.
    static final int TASK = 0;
    static final int GOAL_X = 1;
    static final int GOAL_Z = 2;
    static final int RALLY_X = 3;
    static final int RALLY_Z = 4;
    static final int CROWD = 5;
    static final int TARGET = 6;
    static final int WORDS = 7;

    private Agenda() {}

    /** Ends a unit's task, and starts its next. */
    static void finish(World world, int row) {
        Units units = world.units;
        Heap heap = world.heap;
        int list = units.agenda[row];
        int at = units.agendaAt[row];
        if (at == heap.length(list)) {
            while (at > 0 && heap.get(list, at - WORDS + TASK) == Units.PATROL) {
                at -= WORDS;
            }
        }
        if (at == heap.length(list)) {
            clear(units, row);
            units.setTask(row, Units.NO_TASK);
        } else {
            units.agendaAt[row] = at + WORDS;
            begin(units, row, heap.words, list + 1 + at);
        }
    }

    static void clear(Units units, int row) {
        units.agenda[row] = Heap.NONE;
        units.agendaAt[row] = 0;
    }

    static void begin(Units units, int row, int[] entry, int at) {
        units.setTask(row, entry[at + TASK], entry[at + GOAL_X], entry[at + GOAL_Z]);
        units.rallyX[row] = entry[at + RALLY_X];
        units.rallyZ[row] = entry[at + RALLY_Z];
        units.crowd[row] = entry[at + CROWD];
        units.target[row] = entry[at + TARGET];
        units.calmUntil[row] = 0;
        units.wary[row] = 0;
    }

    /** Whether it has nothing to finish before a queued order. */
    static boolean isFree(Units units, int row) {
        int task = units.task[row];
        return task == Units.NO_TASK || task == Units.GUARD || task == Units.SEEK || task == Units.HOLD;
    }

    /** The {@link Point} at which its orders end. */
    static long end(World world, int row) {
        Units units = world.units;
        int list = units.agenda[row];
        int last = world.heap.length(list) - WORDS;
        return last >= 0
                ? Point.of(world.heap.get(list, last + GOAL_X), world.heap.get(list, last + GOAL_Z))
                : isFree(units, row)
                        ? Point.of(units.x[row], units.z[row])
                        : Point.of(units.goalX[row], units.goalZ[row]);
    }

    /** Adds an entry at the end. A patrol instead goes before the way home of the one that is there, or gets {@code home} after it. */
    static void append(World world, int row, int[] entry, int[] home) {
        Units units = world.units;
        Heap heap = world.heap;
        int old = units.agenda[row];
        int length = heap.length(old);
        boolean patrol = entry[TASK] == Units.PATROL;
        boolean extending = patrol && length > 0 && heap.get(old, length - WORDS + TASK) == Units.PATROL;
        int from = extending ? 0 : units.agendaAt[row];
        if (length - from >= MOST_ORDERS * WORDS) {
            return;
        }
        int split = extending ? length - WORDS : length;
        int list = heap.begin();
        for (int at = from; at < split; at++) {
            heap.append(list, heap.get(old, at));
        }
        for (int word : entry) {
            heap.append(list, word);
        }
        for (int at = 0; patrol && at < WORDS; at++) {
            heap.append(list, extending ? heap.get(old, split + at) : home[at]);
        }
        units.agenda[row] = list;
        units.agendaAt[row] += (units.agendaAt[row] > split ? WORDS : 0) - from;
    }
}
