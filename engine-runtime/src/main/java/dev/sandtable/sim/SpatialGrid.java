package dev.sandtable.sim;

import dev.sandtable.core.Fixed;
import java.util.Arrays;

/**
 * The living units, or the standing buildings, sorted into square buckets at the start of a tick. The buckets of one
 * line lie together in {@link #rows}, so a query reads one run of it for each line.
 */
final class SpatialGrid {
    final int[] rows;

    private final boolean buildings;
    private final int shift;
    private final int across;
    private final int[] starts;

    /** Buckets are two metres wide, or wider if that would make more than {@code mostAcross} a side. */
    SpatialGrid(int side, int mostAcross, int capacity, boolean buildings) {
        int bits = 1;
        while (side >> bits > mostAcross) {
            bits++;
        }
        this.buildings = buildings;
        shift = Fixed.BITS + bits;
        across = (side >> bits) + 1;
        starts = new int[across * across + 1];
        rows = new int[capacity];
    }

    void fill(World world) {
        Units units = world.units;
        Arrays.fill(starts, 0);
        for (int row = 0; row < units.count; row++) {
            if (holds(world, row)) {
                starts[line(units.z[row]) * across + line(units.x[row])]++;
            }
        }
        for (int bucket = 1; bucket < starts.length; bucket++) {
            starts[bucket] += starts[bucket - 1];
        }
        for (int row = units.count - 1; row >= 0; row--) {
            if (holds(world, row)) {
                rows[--starts[line(units.z[row]) * across + line(units.x[row])]] = row;
            }
        }
    }

    /** The line, or column, of buckets that holds a coordinate. */
    int line(int coordinate) {
        return Math.clamp(coordinate >> shift, 0, across - 1);
    }

    /** The index in {@link #rows} at which a line's run from {@code x} begins. */
    int from(int line, int x) {
        return starts[line * across + line(x)];
    }

    /** The index just past a line's run to {@code x}. */
    int to(int line, int x) {
        return starts[line * across + line(x) + 1];
    }

    private boolean holds(World world, int row) {
        return world.units.isAlive(row) && world.stats(row).building() == buildings;
    }
}
