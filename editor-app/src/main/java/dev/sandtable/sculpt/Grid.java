package dev.sandtable.sculpt;

import dev.sandtable.level.Chunk;
import dev.sandtable.level.Layer;
import dev.sandtable.level.Terrain;
import org.jspecify.annotations.Nullable;

/** A layer that can be read and written at random. It copies a chunk when it is first written. One thread. */
final class Grid {
    private final Layer layer;
    private final int across;
    private final int[] @Nullable [] written;

    Grid(Layer layer) {
        this.layer = layer;
        this.across = layer.chunks();
        this.written = new int[across * across][];
    }

    /** All zeros, for marking corners. */
    static Grid marks(Terrain terrain) {
        return new Grid(Layer.filled(terrain.size() + 1, 0));
    }

    boolean holds(int x, int z) {
        return x >= 0 && z >= 0 && x < layer.side() && z < layer.side();
    }

    /** The position must be one that it {@link #holds}, as for {@link #set}. */
    int get(int x, int z) {
        int[] samples = written[(z >> Chunk.SHIFT) * across + (x >> Chunk.SHIFT)];
        return samples == null ? layer.get(x, z) : samples[index(x, z)];
    }

    void set(int x, int z, int value) {
        int key = (z >> Chunk.SHIFT) * across + (x >> Chunk.SHIFT);
        int[] samples = written[key];
        if (samples == null) {
            samples = layer.chunk(x >> Chunk.SHIFT, z >> Chunk.SHIFT).samples();
            written[key] = samples;
        }
        samples[index(x, z)] = value;
    }

    /** Gives up its samples, so it must not be written again. */
    Layer finish() {
        Layer.Draft draft = layer.draft();
        for (int key = 0; key < written.length; key++) {
            int[] samples = written[key];
            if (samples != null) {
                draft.put(key % across, key / across, samples);
            }
        }
        return draft.finish();
    }

    private static int index(int x, int z) {
        return (z & (Chunk.SIDE - 1)) << Chunk.SHIFT | (x & (Chunk.SIDE - 1));
    }
}
