package dev.sandtable.sim;

import static dev.sandtable.sim.PathJob.MEMBER_WORDS;

import dev.sandtable.core.Fixed;
import dev.sandtable.nav.MinHeap;
import dev.sandtable.nav.Point;
import dev.sandtable.nav.Search;

/**
 * Serves the units that wait for a path, in the order of their tickets, with one search for all who share a ticket.
 * Work is counted, not timed, so the tick on which a path arrives is the same on every machine.
 */
final class PathQueue {
    /** One step of a search costs 1. */
    private static final int BUDGET_A_TICK = 8192;

    private static final int JOB_COST = 16;
    private static final int WAYPOINT_COST = 16;
    private static final int CELLS_OF_LINE_FOR_ONE = 8;
    private static final int SHARING_REACH = 8 * Fixed.ONE;

    private final World world;
    private final Units units;
    private final Heap heap;
    private final PathJob job;
    private final Search search;
    private final MinHeap waiting;

    PathQueue(World world) {
        this.world = world;
        units = world.units;
        heap = world.heap;
        job = world.state.pathJob;
        search = new Search(world.nav);
        waiting = new MinHeap(units.count);
    }

    void run() {
        waiting.clear();
        for (int row = 0; row < units.count; row++) {
            if (units.ticket[row] == Units.WANTED) {
                units.ticket[row] = world.state.globals.newTicket();
            }
            if (units.ticket[row] != 0 && (job.count == 0 || units.ticket[row] != job.ticket[0])) {
                waiting.add((long) units.ticket[row] << 32 | row);
            }
        }
        if (job.count > 0 && isAbandoned()) {
            job.count = 0;
        }
        int budget = BUDGET_A_TICK;
        while (budget > 0 && (job.count > 0 || !waiting.isEmpty())) {
            budget -= job.count == 0 ? beginJob() : advanceJob(budget);
        }
    }

    /** The ground has changed under the search. Its members keep their tickets, so it starts again. */
    void restartJob() {
        job.count = 0;
    }

    /** After a restore, brings the search back to where the state says that it is. */
    void repeatSearch() {
        if (job.count > 0 && job.stage[0] != PathJob.LOOKING) {
            beginSearch();
            search.run(job.searchSteps[0]);
        }
    }

    private int beginJob() {
        int first = (int) waiting.peek();
        job.addRow();
        job.ticket[0] = units.ticket[first];
        job.size[0] = world.stats(first).size();
        job.members[0] = heap.begin();
        while (!waiting.isEmpty() && waiting.peek() >> 32 == job.ticket[0]) {
            heap.append(job.members[0], units.handle[(int) waiting.poll()]);
            heap.append(job.members[0], 0);
            heap.append(job.members[0], 0);
        }
        int toX = units.routeToX[first];
        int toZ = units.routeToZ[first];
        long goal = world.nav.nearest(job.size[0], world.region(first), toX, toZ);
        job.goalX[0] = Point.x(goal);
        job.goalZ[0] = Point.z(goal);
        int rings = Fixed.length(Point.x(goal) - toX, Point.z(goal) - toZ) >> Fixed.BITS;
        return JOB_COST + rings * rings;
    }

    /** Returns the cost of what it did. */
    private int advanceJob(int budget) {
        if (job.stage[0] == PathJob.SEARCHING) {
            int steps = search.run(budget);
            job.searchSteps[0] += steps;
            if (search.isDone()) {
                job.stage[0] = PathJob.DELIVERING;
            }
            return steps;
        }
        int member = job.cursor[0];
        boolean looking = job.stage[0] == PathJob.LOOKING;
        if (member < heap.length(job.members[0])) {
            job.cursor[0] += MEMBER_WORDS;
            return looking ? look(member) : deliver(member);
        }
        if (looking) {
            job.stage[0] = PathJob.SEARCHING;
            job.cursor[0] = 0;
            beginSearch();
        } else {
            job.count = 0;
        }
        return 0;
    }

    /** Sends on its way a member that can walk straight to its goal, and notes where any other starts. */
    private int look(int member) {
        int row = rowOf(member);
        if (row < 0) {
            heap.set(job.members[0], member, Handles.NONE);
            return 1;
        }
        if (units.routeFor[row] != Handles.NONE || !world.canWalkStraight(row, units.goalX[row], units.goalZ[row])) {
            heap.set(job.members[0], member + 1, units.x[row]);
            heap.set(job.members[0], member + 2, units.z[row]);
        } else {
            heap.set(job.members[0], member, Handles.NONE);
            hand(row, Heap.NONE);
        }
        return 1 + (world.distance(row, job.goalX[0], job.goalZ[0]) >> Fixed.BITS) / CELLS_OF_LINE_FOR_ONE;
    }

    private void beginSearch() {
        int members = job.members[0];
        search.begin(world.nav, job.size[0], job.goalX[0], job.goalZ[0]);
        for (int member = 0; member < heap.length(members); member += MEMBER_WORDS) {
            if (heap.get(members, member) != Handles.NONE) {
                search.addStart(heap.get(members, member + 1), heap.get(members, member + 2));
            }
        }
    }

    private int deliver(int member) {
        int row = rowOf(member);
        if (row < 0) {
            return 1;
        }
        int x = heap.get(job.members[0], member + 1);
        int z = heap.get(job.members[0], member + 2);
        if (!search.hasReached(x, z)) {
            // It is shut in where it cannot stand, on a map with no room for its size.
            units.setTask(row, Units.NO_TASK);
            return 1;
        }
        int shared = job.route[0];
        if (shared != Heap.NONE
                && Fixed.length(x - job.routeFromX[0], z - job.routeFromZ[0]) <= SHARING_REACH
                && world.canWalkStraight(row, heap.get(shared, 0), heap.get(shared, 1))) {
            hand(row, shared);
            return Search.LONGEST_LEG / CELLS_OF_LINE_FOR_ONE;
        }
        job.routeFromX[0] = x;
        job.routeFromZ[0] = z;
        int route = heap.begin();
        int count = search.route(x, z);
        for (int word = 0; word < count; word += 2) {
            x = search.words()[word];
            z = search.words()[word + 1];
            heap.append(route, x);
            heap.append(route, z);
        }
        appendRest(route, units.route[row], x, z);
        job.route[0] = route;
        hand(row, route);
        return WAYPOINT_COST * heap.length(route) / 2;
    }

    /** Where a new route ends on a waypoint of the old one, it goes on as that did. */
    private void appendRest(int route, int old, int endX, int endZ) {
        boolean rejoined = false;
        for (int at = 0; at < heap.length(old); at += 2) {
            if (rejoined) {
                heap.append(route, heap.get(old, at));
                heap.append(route, heap.get(old, at + 1));
            }
            rejoined |= heap.get(old, at) == endX && heap.get(old, at + 1) == endZ;
        }
    }

    private void hand(int row, int route) {
        units.dropRoute(row);
        units.route[row] = route;
        if (units.routeFor[row] == units.target[row]) {
            units.way[row] = route == Heap.NONE ? Units.STRAIGHT : Units.BY_ROUTE;
        }
    }

    private boolean isAbandoned() {
        for (int member = 0; member < heap.length(job.members[0]); member += MEMBER_WORDS) {
            if (rowOf(member) >= 0) {
                return false;
            }
        }
        return true;
    }

    /** -1 for a member that has died or no longer wants this path. */
    private int rowOf(int member) {
        int row = world.livingRow(heap.get(job.members[0], member));
        return row >= 0 && units.ticket[row] == job.ticket[0] ? row : -1;
    }
}
