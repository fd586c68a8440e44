package dev.sandtable.sim;

import dev.sandtable.core.Fixed;
import dev.sandtable.nav.MinHeap;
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
    private final int[] group;
    private final int goalX;
    private final int goalZ;
    private final int spacing;
    private final int sin;
    private final int cos;

    /** The group's rows must be of one size, and able to reach the goal. */
    Formation(World world, int[] group, int goalX, int goalZ) {
        this.world = world;
        this.group = group;
        this.goalX = goalX;
        this.goalZ = goalZ;
        long sumX = 0;
        long sumZ = 0;
        int radius = 0;
        for (int row : group) {
            sumX += goalX - world.units.x[row];
            sumZ += goalZ - world.units.z[row];
            radius = Math.max(radius, world.stats(row).radius());
        }
        spacing = 2 * radius + ELBOW_ROOM;
        int facing = Fixed.angle((int) (sumX / group.length), (int) (sumZ / group.length));
        sin = Fixed.sin(facing);
        cos = Fixed.cos(facing);
    }

    void setGoals() {
        Units units = world.units;
        int[] places = places();
        long[] keys = new long[group.length];
        for (int i = 0; i < keys.length; i++) {
            keys[i] = key(group[i], sin, cos);
        }
        Arrays.sort(keys);
        for (int from = 0, to = 0; from < keys.length; from = to) {
            for (; to < keys.length && places[to] / LATTICE == places[from] / LATTICE; to++) {
                keys[to] = key((int) keys[to], cos, -sin);
            }
            Arrays.sort(keys, from, to);
        }
        for (int i = 0; i < keys.length; i++) {
            int row = (int) keys[i];
            long goal = world.nav.keptOffWalls(world.stats(row).radius(), x(places[i]), z(places[i]));
            units.goalX[row] = Point.x(goal);
            units.goalZ[row] = Point.z(goal);
        }
    }

    /** Sorts by how far along a direction a unit stands. */
    private long key(int row, int alongX, int alongZ) {
        int along = Fixed.mul(world.units.x[row] - goalX, alongX) + Fixed.mul(world.units.z[row] - goalZ, alongZ);
        return (long) along << 32 | row;
    }

    /** One for each unit, by rank and then file. Where the ground has too few, they repeat. */
    private int[] places() {
        int size = world.stats(group[0]).size();
        var places = new int[group.length];
        var seen = new BitSet();
        var frontier = new MinHeap(group.length);
        seen.set(MIDDLE * LATTICE + MIDDLE);
        frontier.add(MIDDLE * LATTICE + MIDDLE);
        int found = 0;
        while (found < places.length && !frontier.isEmpty()) {
            int place = (int) frontier.poll();
            places[found++] = place;
            for (int step : NEIGHBOURS) {
                int next = place + step;
                long file = Math.abs(next % LATTICE - MIDDLE);
                long rank = Math.abs(next / LATTICE - MIDDLE);
                if (Math.max(file, rank) < MIDDLE
                        && !seen.get(next)
                        && world.nav.isClear(size, x(place), z(place), x(next), z(next))) {
                    seen.set(next);
                    // A rank counts for more than a file, which makes the group wider than it is deep.
                    frontier.add((2 * file * file + 3 * rank * rank) << 32 | next);
                }
            }
        }
        for (int i = found; i < places.length; i++) {
            places[i] = places[i - found];
        }
        Arrays.sort(places);
        return places;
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
