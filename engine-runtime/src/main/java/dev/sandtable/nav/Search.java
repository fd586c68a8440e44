package dev.sandtable.nav;

import dev.sandtable.core.Fixed;

/**
 * A search over the portals between sectors, from a goal back to any number of starts, which can stop after any step and
 * carry on later. The same question and the same number of steps always leave it in the same state. Its memory is reused
 * by the next search. One thread.
 *
 * <p>It is A*. For a flow field, it goes on to mark a {@link Corridor} round the ways that it found, and then to find
 * the cheapest way from every portal in that.
 */
public final class Search {
    /** The longest straight stretch of a route, in cells, which bounds the cost of following one. */
    public static final int LONGEST_LEG = 48;

    /** A quarter over the true cost of a cell, which gives up a little length for far fewer steps. */
    private static final int HASTY_ESTIMATE = 15;

    private enum Stage {
        SEEKING,
        TRACING,
        FLOODING,
        DONE
    }

    /** Holds exits, and the complements of starts' numbers. */
    private final BucketQueue open = new BucketQueue();

    private final Ways ways;
    private final Starts starts;
    private final Corridor corridor;
    private final Route route;
    private final FlowWriter writer;
    private final IntList words = new IntList();
    private final int estimate;
    private NavGrid grid;
    private int size;
    private int region;
    private boolean flowing;
    private boolean seeded;
    private Stage stage = Stage.DONE;

    public Search(NavGrid grid) {
        this(grid, HASTY_ESTIMATE);
    }

    /** @param estimate the cost that it expects for each cell still to go */
    Search(NavGrid grid, int estimate) {
        this.estimate = estimate;
        this.grid = grid;
        ways = new Ways(grid.sectors(1), grid.side());
        starts = new Starts(grid.side());
        corridor = new Corridor(grid.side(), ways, starts);
        route = new Route(ways, words);
        writer = new FlowWriter(ways, corridor, words);
    }

    /**
     * Forgets the last search. The grid must be as large as the first, and must not change until the next call. A goal
     * where the unit cannot stand is reached from nowhere.
     */
    public void begin(NavGrid on, int unitSize, int goalX, int goalZ) {
        grid = on;
        size = unitSize;
        region = on.region(unitSize, goalX, goalZ);
        int last = on.side() - 1;
        ways.aim(
                on.sectors(unitSize),
                Math.clamp(goalX >> Fixed.BITS, 0, last),
                Math.clamp(goalZ >> Fixed.BITS, 0, last));
        starts.clear();
        flowing = false;
        stage = Stage.DONE;
        restart();
    }

    /** As {@link #begin}, for a search that ends in {@link #flow}. */
    public void beginFlow(NavGrid on, int unitSize, int goalX, int goalZ) {
        begin(on, unitSize, goalX, goalZ);
        flowing = true;
        corridor.clear();
    }

    /** Only before the first step. A start with no way to the goal is never reached, and costs no steps. */
    public void addStart(int x, int z) {
        int cellX = x >> Fixed.BITS;
        int cellZ = z >> Fixed.BITS;
        if (region == 0
                || grid.region(size, x, z) != region
                || starts.find(ways.sectors, cellX, cellZ) != Starts.NONE) {
            return;
        }
        int start = starts.add(ways.sectors.at(cellX, cellZ), cellX, cellZ);
        if (starts.sector(start) == ways.goalSector) {
            offerStart(start, 0, ways.costToGoal(starts.cell(start)));
        }
        stage = Stage.SEEKING;
    }

    public boolean isDone() {
        return stage == Stage.DONE;
    }

    /** Takes up to {@code budget} steps, and returns how many. */
    public int run(int budget) {
        int steps = 0;
        for (; steps < budget && stage != Stage.DONE; steps++) {
            if (stage == Stage.TRACING) {
                if (!corridor.extend()) {
                    stage = Stage.FLOODING;
                    restart();
                }
            } else if (!seeded) {
                seed();
            } else if (open.isEmpty()) {
                stage = Stage.DONE;
            } else {
                take(open.poll());
            }
        }
        return steps;
    }

    /** Whether the way from this start to the goal is known. */
    public boolean hasReached(int x, int z) {
        int start = grid.isOpen(size, x, z) ? starts.find(ways.sectors, x >> Fixed.BITS, z >> Fixed.BITS) : Starts.NONE;
        return start != Starts.NONE && starts.isReached(start) && (!flowing || isDone());
    }

    /**
     * Writes into {@link #words} the corners of the route from a start that {@link #hasReached}, as x and z in turn, and
     * returns the number of words. The start is left out, and the last is the centre of the goal's cell. Every leg is
     * clear.
     */
    public int route(int x, int z) {
        if (!hasReached(x, z)) {
            throw new IllegalArgumentException("The search has not reached this start");
        }
        route.write(x, z);
        return words.count();
    }

    /** Writes into {@link #words} the field that {@link Flow#next} reads, and returns its length. */
    public int flow() {
        if (!flowing || !isDone()) {
            throw new IllegalStateException("Only a finished search from beginFlow has a flow");
        }
        writer.write();
        return words.count();
    }

    /** What {@link #route} or {@link #flow} last wrote. Either may replace the array, so ask afterwards. */
    public int[] words() {
        return words.array();
    }

    private void restart() {
        ways.clear();
        open.clear();
        seeded = false;
    }

    private void seed() {
        seeded = true;
        Sector inside = ways.sectors.get(ways.goalSector);
        for (long left = inside.portals; left != 0; left &= left - 1) {
            int slot = Long.numberOfTrailingZeros(left);
            int cost = inside.cost(ways.goalCell, slot);
            if (cost != Fields.FAR) {
                offer(ways.goalSector, slot, cost, Ways.GOAL);
            }
        }
    }

    private void take(int exit) {
        if (exit < 0) {
            starts.reach(~exit);
            if (starts.areAllReached()) {
                stage = flowing ? Stage.TRACING : Stage.DONE;
            }
        } else if (ways.settle(exit)) {
            int sector = Ways.sector(exit);
            int slot = Ways.slot(exit);
            int cost = ways.cost(exit);
            Sector inside = ways.sectors.get(sector);
            int rank = inside.rank(slot);
            for (int at = inside.edges[rank], end = inside.edges[rank + 1]; at < end; at++) {
                int edge = inside.edges[at];
                offer(sector, Ways.slot(edge), cost + (edge >> Sector.SLOT_BITS), slot);
            }
            int start = stage == Stage.SEEKING ? starts.firstIn(sector) : Starts.NONE;
            for (; start != Starts.NONE; start = starts.next(start)) {
                offerStart(start, cost, inside.cost(starts.cell(start), slot));
            }
        }
    }

    /** Offers the way into a sector by a portal, from which it costs {@code onward} by way of {@code nextSlot}. */
    private void offer(int sector, int portal, int onward, int nextSlot) {
        Sectors sectors = ways.sectors;
        int from = sectors.beyond(sector, portal);
        int exit = Ways.exit(from, portal ^ Sector.FACING);
        int cost = onward + Fields.STRAIGHT;
        if (stage == Stage.FLOODING) {
            cost += corridor.toll(sector);
            if (corridor.covers(from) && ways.offer(exit, cost, nextSlot)) {
                open.add(cost, exit);
            }
        } else if (ways.offer(exit, cost, nextSlot)) {
            int cell = Sector.rim(Ways.slot(exit));
            open.add(cost + starts.distance(sectors.cellX(from, cell), sectors.cellZ(from, cell), estimate), exit);
        }
    }

    private void offerStart(int start, int onward, int withinSector) {
        if (withinSector != Fields.FAR && !starts.isReached(start)) {
            open.add(onward + withinSector, ~start);
        }
    }
}
