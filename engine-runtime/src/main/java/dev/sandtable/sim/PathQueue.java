package dev.sandtable.sim;

import static dev.sandtable.sim.PathJob.MEMBER_WORDS;

import dev.sandtable.catalog.Travel;
import dev.sandtable.core.Fixed;
import dev.sandtable.nav.Flow;
import dev.sandtable.nav.MinHeap;
import dev.sandtable.nav.Point;
import dev.sandtable.nav.Search;

/**
 * Serves the units that wait for a path, in the order of their tickets, with one search for all who share a ticket. A few get routes, and a group gets a flow field.
 * Work is counted, not timed, so the tick on which a path arrives is the same on every machine.
 */
final class PathQueue {
    static final int FEWEST_FOR_FLOW = 8;

    /** In a larger group, nobody waits while each looks for a straight way. */
    private static final int MOST_LOOKING = 128;
    /** One step of a search costs 1. */
    private static final int BUDGET_A_TICK = 8192;

    private static final int JOB_COST = 16;
    private static final int WAYPOINT_COST = 16;
    private static final int CELLS_OF_LINE_FOR_ONE = 32;
    private static final int FLOW_WORDS_FOR_ONE = 16;
    private static final int BEARING_COST = 8;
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
        search = new Search(world.field.grid(Travel.GROUND));
        waiting = new MinHeap(units.count);
    }

    void run() {
        waiting.clear();
        for (int row = 0; row < units.count; row++) {
            if (units.ticket[row] == 0) {
                continue;
            }
            if (units.ticket[row] == Units.WANTED) {
                units.ticket[row] = world.state.globals.newTicket();
            }
            if (job.count == 0 || units.ticket[row] != job.ticket[0]) {
                waiting.add((long) units.ticket[row] << 32 | row);
            }
        }
        if (job.count > 0 && isAbandoned()) {
            job.count = 0;
        }
        world.state.flows.dropUnused(world.tick());
        int budget = BUDGET_A_TICK;
        while (budget > 0 && (job.count > 0 || !waiting.isEmpty())) {
            budget -= job.count == 0 ? beginJob() : advanceJob(budget);
        }
    }

    /** The ground has changed. The members of the search keep their tickets, so it starts again. */
    void restart() {
        world.state.flows.count = 0;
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
        job.type[0] = units.type[first];
        boolean toRally = units.routeToX[first] == units.rallyX[first] && units.routeToZ[first] == units.rallyZ[first];
        job.flowing[0] =
                toRally && units.crowd[first] >= FEWEST_FOR_FLOW && units.routeFor[first] == Handles.NONE ? 1 : 0;
        job.members[0] = heap.begin();
        while (!waiting.isEmpty() && waiting.peek() >> 32 == job.ticket[0]) {
            heap.append(job.members[0], units.handle[(int) waiting.poll()]);
            heap.append(job.members[0], 0);
            heap.append(job.members[0], 0);
        }
        int toX = units.routeToX[first];
        int toZ = units.routeToZ[first];
        long goal = world.grid(first).nearest(world.stats(first).size(), world.region(first), toX, toZ);
        job.goalX[0] = Point.x(goal);
        job.goalZ[0] = Point.z(goal);
        int rings = Fixed.length(Point.x(goal) - toX, Point.z(goal) - toZ) >> Fixed.BITS;
        if (job.flowing[0] != 0) {
            job.route[0] = world.state.flows.find(job.goalX[0], job.goalZ[0], world.stats(first), world.tick());
        }
        return JOB_COST + Math.min(rings * rings, BUDGET_A_TICK);
    }

    /** Returns the cost of what it did. */
    private int advanceJob(int budget) {
        if (job.stage[0] == PathJob.SEARCHING) {
            int steps = search.run(budget);
            job.searchSteps[0] += steps;
            if (search.isDone()) {
                job.stage[0] = PathJob.DELIVERING;
                job.route[0] = Heap.NONE;
                return steps + (job.flowing[0] == 0 ? 0 : keepFlow());
            }
            return steps;
        }
        int member = job.cursor[0];
        boolean looking = job.stage[0] == PathJob.LOOKING;
        if (member < heap.length(job.members[0])) {
            job.cursor[0] += MEMBER_WORDS;
            return looking ? look(member) : deliver(member);
        }
        if (looking && !isAbandoned()) {
            job.stage[0] = PathJob.SEARCHING;
            job.cursor[0] = 0;
            beginSearch();
        } else {
            job.count = 0;
        }
        return 0;
    }

    private int keepFlow() {
        int length = search.flow();
        job.route[0] = heap.add(search.words(), length);
        world.state.flows.keep(job.goalX[0], job.goalZ[0], world.type(job.type[0]), job.route[0], world.tick());
        return length / FLOW_WORDS_FOR_ONE;
    }

    /** Sends on its way a member that can walk straight to its goal or use a flow field that is there, and notes where any other starts. */
    private int look(int member) {
        int members = job.members[0];
        int row = rowOf(member);
        if (row < 0) {
            heap.set(members, member, Handles.NONE);
            return 1;
        }
        boolean few = heap.length(members) <= MOST_LOOKING * MEMBER_WORDS;
        heap.set(members, member + 1, units.x[row]);
        heap.set(members, member + 2, units.z[row]);
        if (few
                && units.routeFor[row] == Handles.NONE
                && world.canWalkStraight(row, units.goalX[row], units.goalZ[row])) {
            heap.set(members, member, Handles.NONE);
            hand(row, Heap.NONE);
        } else if (few
                && job.route[0] != Heap.NONE
                && Flow.next(
                                world.grid(row),
                                world.stats(row).size(),
                                heap.words,
                                job.route[0] + 1,
                                units.x[row],
                                units.z[row])
                        != Flow.LOST) {
            heap.set(members, member, Handles.NONE);
            handFlow(row);
        }
        return few
                ? BEARING_COST + (world.distance(row, job.goalX[0], job.goalZ[0]) >> Fixed.BITS) / CELLS_OF_LINE_FOR_ONE
                : 1;
    }

    private void beginSearch() {
        int members = job.members[0];
        Stats type = world.type(job.type[0]);
        if (job.flowing[0] == 0) {
            search.begin(world.field.grid(type), type.size(), job.goalX[0], job.goalZ[0]);
        } else {
            search.beginFlow(world.field.grid(type), type.size(), job.goalX[0], job.goalZ[0]);
        }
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
            // It has been shut in, or stands on a map with no room for its size.
            units.dropRoute(row);
            units.way[row] = Units.NOWHERE;
            return 1;
        }
        if (job.flowing[0] != 0) {
            handFlow(row);
            // Its first bearing is taken in the same tick.
            return BEARING_COST / 2;
        }
        int shared = job.route[0];
        if (shared != Heap.NONE
                && Fixed.length(x - job.routeFromX[0], z - job.routeFromZ[0]) <= SHARING_REACH
                && world.canWalkStraight(row, heap.get(shared, 0), heap.get(shared, 1))) {
            hand(row, shared);
            return BEARING_COST;
        }
        job.routeFromX[0] = x;
        job.routeFromZ[0] = z;
        int length = search.route(x, z);
        int route = heap.add(search.words(), length);
        appendRest(route, units.route[row], heap.get(route, length - 2), heap.get(route, length - 1));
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

    private void handFlow(int row) {
        units.dropRoute(row);
        units.flow[row] = job.route[0];
        units.way[row] = units.target[row] == Handles.NONE ? Units.UNPLANNED : units.way[row];
        units.alert[row] = Units.NOW;
    }

    private void hand(int row, int route) {
        units.alert[row] = Units.NOW;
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
