package dev.sandtable.level;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/** An immutable square grid of samples, in chunks. All untouched chunks are one object, so memory follows the edits. */
public final class Layer {
    private final int side;
    private final Chunk blank;
    private final Chunk[][] rows;

    private Layer(int side, Chunk blank, Chunk[][] rows) {
        this.side = side;
        this.blank = blank;
        this.rows = rows;
    }

    public static Layer filled(int side, int value) {
        Chunk blank = Chunk.filled(value);
        Chunk[] row = new Chunk[Math.ceilDiv(side, Chunk.SIDE)];
        Arrays.fill(row, blank);
        Chunk[][] rows = new Chunk[row.length][];
        Arrays.fill(rows, row);
        return new Layer(side, blank, rows);
    }

    /** Samples a side. */
    public int side() {
        return side;
    }

    /** Chunks a side. The last may reach past the layer, where it stays blank. */
    public int chunks() {
        return rows.length;
    }

    /** A position outside the layer reads the nearest edge. */
    public int get(int x, int z) {
        int column = Math.max(0, Math.min(x, side - 1));
        int row = Math.max(0, Math.min(z, side - 1));
        return rows[row >> Chunk.SHIFT][column >> Chunk.SHIFT].samples[Chunk.index(column, row)];
    }

    public Chunk chunk(int chunkX, int chunkZ) {
        return rows[chunkZ][chunkX];
    }

    public boolean isBlank(int chunkX, int chunkZ) {
        return rows[chunkZ][chunkX].equals(blank);
    }

    /** The chunks that differ from an earlier version's; all of them if that had another size. */
    @SuppressWarnings("ReferenceEquality")
    public List<ChunkAt> changedSince(Layer before) {
        var changed = new ArrayList<ChunkAt>();
        boolean resized = before.side != side;
        for (int z = 0; z < rows.length; z++) {
            if (!resized && rows[z] == before.rows[z]) {
                continue;
            }
            for (int x = 0; x < rows.length; x++) {
                if (resized || !rows[z][x].equals(before.rows[z][x])) {
                    changed.add(new ChunkAt(x, z));
                }
            }
        }
        return changed;
    }

    /** Changes every sample of the chunks that are not blank. The change must leave the blank value alone. */
    public Layer mapped(IntUnaryOperator change) {
        Draft draft = draft();
        for (int z = 0; z < rows.length; z++) {
            for (int x = 0; x < rows.length; x++) {
                if (!isBlank(x, z)) {
                    draft.touched.put(
                            z * rows.length + x,
                            Arrays.stream(rows[z][x].samples).map(change).toArray());
                }
            }
        }
        return draft.finish();
    }

    /**
     * Fills {@code out} with the rows of a rectangle, far faster than {@link #get} would. Outside the layer it reads the
     * nearest edge.
     */
    public void read(int left, int top, int width, int depth, int[] out) {
        for (int z = 0; z < depth; z++) {
            int row = Math.clamp(top + (long) z, 0, side - 1);
            int x = 0;
            while (x < width) {
                int column = left + x;
                if (column < 0 || column >= side) {
                    out[z * width + x++] = get(column, row);
                } else {
                    int run = Math.min(Math.min(width - x, side - column), Chunk.SIDE - column % Chunk.SIDE);
                    System.arraycopy(
                            rows[row >> Chunk.SHIFT][column >> Chunk.SHIFT].samples,
                            Chunk.index(column, row),
                            out,
                            z * width + x,
                            run);
                    x += run;
                }
            }
        }
    }

    public Draft draft() {
        return new Draft();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Layer layer
                && side == layer.side
                && changedSince(layer).isEmpty();
    }

    @Override
    public int hashCode() {
        return Arrays.deepHashCode(rows);
    }

    /** The next version of a layer while it is being written. Copies a chunk when it is first touched. One thread. */
    public final class Draft {
        private final Map<Integer, int[]> touched = new HashMap<>();
        private int lastKey = -1;
        private int[] last = {};

        private Draft() {}

        /** Ignores a position outside the layer. */
        public void set(int x, int z, int value) {
            if (x < 0 || z < 0 || x >= side || z >= side) {
                return;
            }
            int key = (z >> Chunk.SHIFT) * rows.length + (x >> Chunk.SHIFT);
            if (key != lastKey) {
                last = touched.computeIfAbsent(key, k -> rows[k / rows.length][k % rows.length].samples.clone());
                lastKey = key;
            }
            last[Chunk.index(x, z)] = value;
        }

        /** Takes ownership of a whole chunk's samples, in rows. Those past the layer's edge are ignored. */
        public void put(int chunkX, int chunkZ, int[] samples) {
            int columns = side - chunkX * Chunk.SIDE;
            int lines = side - chunkZ * Chunk.SIDE;
            for (int i = 0; Math.min(columns, lines) < Chunk.SIDE && i < Chunk.AREA; i++) {
                if (i % Chunk.SIDE >= columns || i / Chunk.SIDE >= lines) {
                    samples[i] = blank.min();
                }
            }
            touched.put(chunkZ * rows.length + chunkX, samples);
            lastKey = -1;
        }

        /** The new version, or the old one itself if nothing changed. The draft starts afresh. */
        public Layer finish() {
            Chunk[][] next = rows.clone();
            var copied = new BitSet();
            touched.forEach((key, samples) -> {
                int x = key % rows.length;
                int z = key / rows.length;
                if (!Arrays.equals(samples, rows[z][x].samples)) {
                    if (!copied.get(z)) {
                        copied.set(z);
                        next[z] = rows[z].clone();
                    }
                    next[z][x] = Arrays.equals(samples, blank.samples) ? blank : new Chunk(samples);
                }
            });
            touched.clear();
            lastKey = -1;
            return copied.isEmpty() ? Layer.this : new Layer(side, blank, next);
        }
    }
}
