package dev.sandtable.sculpt;

import dev.sandtable.level.Layer;
import dev.sandtable.level.LayerKind;
import dev.sandtable.level.Terrain;
import dev.sandtable.level.Water;
import java.util.PriorityQueue;

/** Moves water over a terrain, corner by corner. One use, on one thread. */
final class Flood {
    /** The most untouched ground, in corners, that an edit may flood by opening a way to it. */
    private static final int SMALL_HOLLOW = 400;

    /** Decides, as water reaches each corner, whether it has got away. */
    private interface Outlet {
        boolean at(int x, int z);
    }

    private final Terrain terrain;
    private final Relief relief;
    private final Grid water;

    Flood(Terrain terrain) {
        this.terrain = terrain;
        this.relief = Relief.of(terrain);
        this.water = new Grid(terrain.layer(LayerKind.WATER));
    }

    Terrain finish() {
        return terrain.with(LayerKind.WATER, water.finish());
    }

    private int surface(int x, int z) {
        return Water.surface(water.get(x, z));
    }

    private boolean isWet(int x, int z) {
        return surface(x, z) > relief.at(x, z);
    }

    /** Dries the body at a corner and its shore, and gives the body's corners; just that corner if it was dry. */
    Corners drain(int x, int z) {
        Corners body = Corners.of(x, z);
        if (!isWet(x, z)) {
            return body;
        }
        int sample = water.get(x, z);
        water.set(x, z, Water.DRY);
        for (int i = 0; i < body.size(); i++) {
            for (int way = 0; way < 8; way++) {
                int nextX = body.x(i) + Corners.AROUND_X[way];
                int nextZ = body.z(i) + Corners.AROUND_Z[way];
                if (water.holds(nextX, nextZ) && water.get(nextX, nextZ) == sample) {
                    if (isWet(nextX, nextZ)) {
                        body.add(nextX, nextZ);
                    }
                    water.set(nextX, nextZ, Water.DRY);
                }
            }
        }
        return body;
    }

    /** Covers those of the corners that lie below a surface, and all lower ground that joins them. */
    void fill(Corners from, int surface) {
        Corners wet = cover(from, surface);
        for (int i = 0; i < wet.size(); i++) {
            for (int way = 0; way < 8; way++) {
                wet(wet.x(i) + Corners.AROUND_X[way], wet.z(i) + Corners.AROUND_Z[way], surface, wet);
            }
        }
    }

    private Corners cover(Corners corners, int surface) {
        var wet = new Corners();
        for (int i = 0; i < corners.size(); i++) {
            wet(corners.x(i), corners.z(i), surface, wet);
        }
        return wet;
    }

    private void wet(int x, int z, int surface, Corners wet) {
        if (isOpen(x, z, surface)) {
            water.set(x, z, Water.at(surface));
            wet.add(x, z);
        }
    }

    /** Whether water at this surface would run onto a corner from beside it. */
    private boolean isOpen(int x, int z, int surface) {
        return water.holds(x, z) && surface(x, z) < surface && relief.at(x, z) < surface;
    }

    /** Lets each leaking corner's water run on, or lowers its body if that would get away. It may leave new leaks. */
    void spill(Corners leaks, Relief before) {
        Layer original = terrain.layer(LayerKind.WATER);
        for (int i = 0; i < leaks.size(); i++) {
            int x = leaks.x(i);
            int z = leaks.z(i);
            int surface = surface(x, z);
            if (water.get(x, z) == original.get(x, z) && !runsOn(x, z, surface, outlet(before, surface))) {
                Corners body = drain(x, z);
                cover(body, sill(body, surface, outlet(before, surface)));
            }
        }
    }

    private Outlet outlet(Relief before, int surface) {
        int[] untouched = {0};
        return (x, z) -> (isWet(x, z) && surface(x, z) < surface)
                || (terrain.layer(LayerKind.WATER).get(x, z) != Water.at(surface)
                        && before.at(x, z) == relief.at(x, z)
                        && ++untouched[0] > SMALL_HOLLOW);
    }

    /** Spreads the water from a corner; if that reaches the outlet, takes it all back and says no. */
    private boolean runsOn(int x, int z, int surface, Outlet outlet) {
        Corners wet = Corners.of(x, z);
        for (int i = 0; i < wet.size(); i++) {
            for (int way = 0; way < 8; way++) {
                int nextX = wet.x(i) + Corners.AROUND_X[way];
                int nextZ = wet.z(i) + Corners.AROUND_Z[way];
                if (isOpen(nextX, nextZ, surface)) {
                    if (outlet.at(nextX, nextZ)) {
                        for (int taken = 1; taken < wet.size(); taken++) {
                            water.set(wet.x(taken), wet.z(taken), Water.DRY);
                        }
                        return false;
                    }
                    wet(nextX, nextZ, surface, wet);
                }
            }
        }
        return true;
    }

    /** How high water must stand at a corner to run off the map. */
    int sillToEdge(int x, int z) {
        int size = terrain.size();
        return sill(
                Corners.of(x, z),
                Integer.MAX_VALUE,
                (column, row) -> column == 0 || row == 0 || column == size || row == size);
    }

    /** The lowest surface at which water from these corners reaches the outlet; always below the ceiling. */
    private int sill(Corners from, int ceiling, Outlet outlet) {
        Grid seen = Grid.marks(terrain);
        var rim = new PriorityQueue<Long>();
        for (int i = 0; i < from.size(); i++) {
            seen.set(from.x(i), from.z(i), 1);
        }
        for (int i = 0; i < from.size(); i++) {
            widen(rim, seen, from.x(i), from.z(i), relief.at(from.x(i), from.z(i)), ceiling);
        }
        while (!rim.isEmpty()) {
            long lowest = rim.remove();
            int height = (int) (lowest >> 32);
            int x = (int) lowest & 0xffff;
            int z = (int) lowest >> 16;
            if (outlet.at(x, z)) {
                return isWet(x, z) ? Math.max(height, surface(x, z)) : height;
            }
            widen(rim, seen, x, z, height, ceiling);
        }
        return ceiling - 1;
    }

    private void widen(PriorityQueue<Long> rim, Grid seen, int x, int z, int height, int ceiling) {
        for (int way = 0; way < 8; way++) {
            int nextX = x + Corners.AROUND_X[way];
            int nextZ = z + Corners.AROUND_Z[way];
            if (isOpen(nextX, nextZ, ceiling) && seen.get(nextX, nextZ) == 0) {
                seen.set(nextX, nextZ, 1);
                rim.add((long) Math.max(height, relief.at(nextX, nextZ)) << 32 | (long) nextZ << 16 | nextX);
            }
        }
    }
}
