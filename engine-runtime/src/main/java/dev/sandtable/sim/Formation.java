package dev.sandtable.sim;

import dev.sandtable.core.Fixed;
import dev.sandtable.nav.MinHeap;
import dev.sandtable.nav.NavGrid;
import dev.sandtable.nav.Point;
import java.util.Arrays;
import java.util.BitSet;

/**
 * Gives each unit of a group its own place round a goal. The places are in ranks that face the way the group comes, and
 * spread from the goal over open ground, so they fill a corridor and never lie beyond a wall. Those in front take the
 * far ranks, so that nobody has to push through those who have arrived.
 */
final class Formation {
    private static final int ELBOW_ROOM = Fixed.of(0.45);

    /** Places are numbered on a square lattice of this side, with the goal in its middle. */
    private static final int LATTICE = 1 << 10;

    private static final int MIDDLE = LATTICE / 2;
    private static final int[] NEIGHBOURS = {1, -1, LATTICE, -LATTICE};

    private final World world;
    private final BitSet seen = new BitSet();
    private final MinHeap frontier = new MinHeap(256);
    private int count;
    private int[] rows = new int[64];
    private long[] starts = new long[64];
    private int[] places = {};
    /** Each ends in the index of the member that takes the place of the same index. */
    private long[] keys = {};

    private int goalX;
    private int goalZ;
    private int spacing;
    private int sin;
    private int cos;

    Formation(World world) {
        this.world = world;
    }

    void clear() {
        count = 0;
    }

    /** Members must travel alike, be of one size, and be able to reach the goal. {@code start} is a {@link Point}. */
    void add(int row, long start) {
        if (count == rows.length) {
            rows = Arrays.copyOf(rows, 2 * count);
            starts = Arrays.copyOf(starts, 2 * count);
        }
        rows[count] = row;
        starts[count++] = start;
    }

    void arrange(int x, int z) {
        goalX = x;
        goalZ = z;
        long sumX = 0;
        long sumZ = 0;
        int radius = 0;
        for (int member = 0; member < count; member++) {
            sumX += x - Point.x(starts[member]);
            sumZ += z - Point.z(starts[member]);
            radius = Math.max(radius, world.stats(rows[member]).radius());
        }
        spacing = 2 * radius + ELBOW_ROOM;
        int facing = Fixed.angle((int) (sumX / count), (int) (sumZ / count));
        sin = Fixed.sin(facing);
        cos = Fixed.cos(facing);
        if (keys.length < count) {
            keys = new long[rows.length];
            places = new int[rows.length];
        }
        findPlaces();
        for (int i = 0; i < count; i++) {
            keys[i] = key(i, sin, cos);
        }
        Arrays.sort(keys, 0, count);
        for (int from = 0, to = 0; from < count; from = to) {
            for (; to < count && places[to] / LATTICE == places[from] / LATTICE; to++) {
                keys[to] = key((int) keys[to], cos, -sin);
            }
            Arrays.sort(keys, from, to);
        }
    }

    /** Who takes a place, once they are arranged. */
    int row(int place) {
        return rows[(int) keys[place]];
    }

    /** Its {@link Point}. */
    long place(int place) {
        return world.grid(row(place))
                .keptOffWalls(world.stats(row(place)).radius(), x(places[place]), z(places[place]));
    }

    /** Sorts by how far along a direction a member starts. */
    private long key(int member, int alongX, int alongZ) {
        int along =
                Fixed.mul(Point.x(starts[member]) - goalX, alongX) + Fixed.mul(Point.z(starts[member]) - goalZ, alongZ);
        return (long) along << 32 | member;
    }

    /** One for each member, by rank and then file. Where the ground has too few, they repeat. */
    private void findPlaces() {
        NavGrid grid = world.grid(rows[0]);
        int size = world.stats(rows[0]).size();
        seen.set(MIDDLE * LATTICE + MIDDLE);
        frontier.add(MIDDLE * LATTICE + MIDDLE);
        int found = 0;
        while (found < count && !frontier.isEmpty()) {
            int place = (int) frontier.poll();
            places[found++] = place;
            for (int step : NEIGHBOURS) {
                int next = place + step;
                long file = Math.abs(next % LATTICE - MIDDLE);
                long rank = Math.abs(next / LATTICE - MIDDLE);
                if (Math.max(file, rank) < MIDDLE
                        && !seen.get(next)
                        && grid.isClear(size, x(place), z(place), x(next), z(next))) {
                    seen.set(next);
                    // A rank counts for more than a file, which makes the group wider than it is deep.
                    frontier.add((2 * file * file + 3 * rank * rank) << 32 | next);
                }
            }
        }
        seen.clear();
        frontier.clear();
        for (int i = found; i < count; i++) {
            places[i] = places[i - found];
        }
        Arrays.sort(places, 0, count);
    }

    private int x(int place) {
        return goalX + Fixed.mul(spacing * (place / LATTICE - MIDDLE), sin) + Fixed.mul(across(place), cos);
    }

    private int z(int place) {
        return goalZ + Fixed.mul(spacing * (place / LATTICE - MIDDLE), cos) - Fixed.mul(across(place), sin);
    }

    private int across(int place) {
        return spacing * (place % LATTICE - MIDDLE);
    }
}
