package dev.sandtable.sim;

import dev.sandtable.core.Fixed;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Living bodies of one order of size, sorted into squares at the start of a tick, with what their neighbours need to know of
 * them. A query reads one run of {@link #bodies} for each line of squares, and must check each body's place.
 */
final class SpatialGrid {
    // The words of a body.
    static final int X = 0;
    static final int Z = 1;
    static final int TRAITS = 2;
    static final int ROW = 3;
    static final int WORDS = 4;

    final GridSquares buckets;
    int[] bodies = {};
    int count;
    /** No part of a body is further than this from its centre. */
    final int extent;

    private final int kind;
    private final int[] types;

    private int[] starts = {};
    private int[] rows = {};
    private int[] squares = {};

    /** {@code kind} is one of the grids that {@link Traits} names. */
    SpatialGrid(Scenario scenario, int metres, int kind) {
        this.kind = kind;
        buckets = new GridSquares(scenario.side(), Fixed.BITS + Integer.numberOfTrailingZeros(metres));
        types = IntStream.range(0, scenario.types().size())
                .filter(type -> Traits.gridOf(scenario.types().get(type)) == kind)
                .toArray();
        extent = Arrays.stream(types)
                .map(type -> scenario.types().get(type).extent())
                .max()
                .orElse(0);
    }

    void fill(World world) {
        Units units = world.units;
        count = 0;
        for (int type : types) {
            count += world.census[type];
        }
        if (count == 0) {
            return;
        }
        int size = buckets.fit(2 * count) + 1;
        starts = starts.length < size ? new int[size] : starts;
        if (rows.length <= count) {
            rows = new int[2 * count];
            squares = new int[rows.length];
            bodies = new int[rows.length * WORDS];
        }
        for (int row = 0, found = 0; row < units.count; row++) {
            rows[found] = row;
            found += ((Traits.grid(units.traits[row]) ^ kind) - 1) >>> 31;
        }
        Arrays.fill(starts, 0, size, 0);
        for (int i = 0; i < count; i++) {
            squares[i] = buckets.at(units.x[rows[i]], units.z[rows[i]]);
            starts[squares[i]] += WORDS;
        }
        for (int square = 0, sum = 0; square < size; square++) {
            sum += starts[square];
            starts[square] = sum;
        }
        for (int i = count - 1; i >= 0; i--) {
            int row = rows[i];
            int at = starts[squares[i]] - WORDS;
            starts[squares[i]] = at;
            bodies[at + X] = units.x[row];
            bodies[at + Z] = units.z[row];
            bodies[at + TRAITS] = units.traits[row];
            bodies[at + ROW] = row;
        }
    }

    int line(int coordinate) {
        return buckets.line(coordinate);
    }

    /** The index in {@link #bodies} of a square's first. Not for an empty grid. */
    int start(int line, int column) {
        return starts[buckets.start(line) + column];
    }

    /** The index at which a line's run from {@code x} begins. */
    int from(int line, int x) {
        return starts[buckets.start(line) + line(x)];
    }

    /** The index just past a line's run to {@code x}. */
    int to(int line, int x) {
        return starts[buckets.start(line) + line(x) + 1];
    }
}
