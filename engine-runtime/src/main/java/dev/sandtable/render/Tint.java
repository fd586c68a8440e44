package dev.sandtable.render;

import org.jspecify.annotations.Nullable;

/** Colours laid over the ground, one for each tile. Immutable, and safe on any thread. */
public interface Tint {
    /**
     * The rows of a chunk of {@link Chunk#SIDE} tiles a side, as sRGB 0xAARRGGBB, or null if all are clear. The renderer
     * asks only for what is in view, and uploads a chunk again only when it gets another array than it had.
     */
    int @Nullable [] chunk(int chunkX, int chunkZ);
}
