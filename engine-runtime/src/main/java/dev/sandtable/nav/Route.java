package dev.sandtable.nav;

import dev.sandtable.core.Fixed;

/** Turns the portals that a search found into cells, and those into a few straight legs. */
final class Route {
    /** Moving the corner after a shorter leg than this, in cells, gains too little. */
    private static final int SHORTEST_SLACK = 8;

    private final Ways ways;
    private final IntList words;

    /** Each is a z above an x. */
    private final IntList cells = new IntList();

    private long start;

    Route(Ways ways, IntList words) {
        this.ways = ways;
        this.words = words;
    }

    void write(int x, int z) {
        words.clear();
        start = Point.of(x, z);
        long goal = ways.sectors.centre(ways.goalSector, ways.goalCell);
        if (sees(start, goal)) {
            addLeg(start, goal);
            return;
        }
        trace(x >> Fixed.BITS, z >> Fixed.BITS);
        int last = cells.count() - 1;
        int from = 0;
        int corner = farthestSeen(0);
        while (corner < last) {
            int next = farthestSeen(corner);
            if (next - from > SHORTEST_SLACK && !isTight(corner)) {
                if (sees(point(from), point(next))) {
                    corner = next;
                    continue;
                }
                corner = drawnBack(from, corner, next);
            }
            addLeg(point(from), point(corner));
            from = corner;
            corner = next;
        }
        addLeg(point(from), goal);
    }

    private void trace(int cellX, int cellZ) {
        Sectors sectors = ways.sectors;
        int sector = sectors.at(cellX, cellZ);
        int cell = Sector.cell(cellX, cellZ);
        int exit = ways.best(sector, cell);
        cells.clear();
        if (exit == Ways.GOAL) {
            char[] field = ways.goalField();
            for (; cell != ways.goalCell; cell = Fields.step(cell, field[cell])) {
                add(origin(sector), cell);
            }
            add(origin(sector), cell);
            return;
        }
        int entrance = 0;
        for (; exit != Ways.GOAL; exit = ways.next(exit)) {
            cross(sector, cell, Ways.slot(exit));
            sector = sectors.beyond(sector, Ways.slot(exit));
            entrance = Ways.slot(exit) ^ Sector.FACING;
            cell = Sector.rim(entrance);
        }
        int first = cells.count();
        cross(sector, ways.goalCell, entrance);
        for (int last = cells.count() - 1; first < last; first++, last--) {
            int swapped = cells.get(first);
            cells.set(first, cells.get(last));
            cells.set(last, swapped);
        }
    }

    /** Adds the cells from one to a portal, with both of those. Open ground needs only a few. */
    private void cross(int sector, int from, int portal) {
        Sector inside = ways.sectors.get(sector);
        int origin = origin(sector);
        int end = Sector.rim(portal);
        int field = inside.field(portal);
        for (int cell = from;
                cell != end;
                cell = inside.open ? inside.towards(cell, portal, 4) : inside.step(cell, field)) {
            add(origin, cell);
        }
        add(origin, end);
    }

    private int origin(int sector) {
        return ways.sectors.cellZ(sector, 0) << 16 | ways.sectors.cellX(sector, 0);
    }

    private void add(int origin, int cell) {
        cells.add(origin | Sector.z(cell) << 16 | Sector.x(cell));
    }

    /** Looks in growing leaps, and then in shrinking ones. The next cell is always in sight. */
    private int farthestSeen(int from) {
        long eye = point(from);
        int last = cells.count() - 1;
        int seen = from + 1;
        int step = cells.get(seen) - cells.get(from);
        while (from > 0 && seen < last && cells.get(seen + 1) - cells.get(seen) == step) {
            seen++;
        }
        if (seen < last && isTight(seen)) {
            return seen;
        }
        int leap = 2;
        while (seen < last && sees(eye, point(Math.min(last, seen + leap)))) {
            seen = Math.min(last, seen + leap);
            leap *= 2;
        }
        for (leap /= 2; leap > 0; leap /= 2) {
            if (seen + leap < last && sees(eye, point(seen + leap))) {
                seen += leap;
            }
        }
        return seen;
    }

    /** Whether the way turns square round a closed cell here. */
    private boolean isTight(int corner) {
        int in = cells.get(corner) - cells.get(corner - 1);
        int out = cells.get(corner + 1) - cells.get(corner);
        int inner = cells.get(corner - 1) + out;
        return Math.abs((long) in * out) == 1 << 16 && ways.sectors.sight.isClosed(inner & 0xFFFF, inner >> 16);
    }

    /** The farthest cell in sight lies past the real corner. This moves it back while both legs stay clear. */
    private int drawnBack(int from, int corner, int next) {
        int best = corner;
        for (int leap = corner - from < SHORTEST_SLACK ? 0 : Integer.highestOneBit(corner - from) / 2;
                leap > 0;
                leap /= 2) {
            long tried = point(best - leap);
            if (sees(tried, point(next)) && sees(point(from), tried)) {
                best -= leap;
            }
        }
        return best;
    }

    private void addLeg(long from, long to) {
        int dx = Point.x(to) - Point.x(from);
        int dz = Point.z(to) - Point.z(from);
        int longest = Search.LONGEST_LEG * Fixed.ONE;
        int parts = Math.abs(dx) + Math.abs(dz) < longest ? 1 : 1 + Fixed.length(dx, dz) / longest;
        for (int part = 1; part < parts; part++) {
            words.add(Point.x(from) + Fixed.scale(dx, part, parts));
            words.add(Point.z(from) + Fixed.scale(dz, part, parts));
        }
        words.add(Point.x(to));
        words.add(Point.z(to));
    }

    private boolean sees(long from, long to) {
        return ways.sectors.sight.sees(from, to, Sight.HAIR);
    }

    private long point(int index) {
        int cell = cells.get(index);
        return index == 0 ? start : Point.of(NavGrid.centre(cell & 0xFFFF), NavGrid.centre(cell >> 16));
    }
}
