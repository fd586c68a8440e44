package dev.sandtable.ui.model;

import dev.sandtable.level.Chunk;
import dev.sandtable.match.Insight;
import dev.sandtable.render.Tint;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Tints what is seen, with a bright edge, and dims the rest. */
final class SightTint implements Tint {
    private static final int SEEN = 0x38000000 | ScopeMarks.SIGHT;
    private static final int EDGE = 0xb0000000 | ScopeMarks.SIGHT;
    private static final int UNSEEN = 0x58000000;

    private final Insight.Seen seen;
    private final Map<List<Integer>, int[]> chunks = new ConcurrentHashMap<>();

    SightTint(Insight.Seen seen) {
        this.seen = seen;
    }

    @Override
    public int @Nullable [] chunk(int chunkX, int chunkZ) {
        return seen.cells().isEmpty()
                ? null
                : chunks.computeIfAbsent(
                        List.of(chunkX, chunkZ),
                        _ -> IntStream.range(0, Chunk.SIDE * Chunk.SIDE)
                                .map(tile -> colour(
                                        chunkX * Chunk.SIDE + tile % Chunk.SIDE,
                                        chunkZ * Chunk.SIDE + tile / Chunk.SIDE))
                                .toArray());
    }

    private int colour(int x, int z) {
        if (!seen.has(x, z)) {
            return UNSEEN;
        }
        return seen.has(x - 1, z) && seen.has(x + 1, z) && seen.has(x, z - 1) && seen.has(x, z + 1) ? SEEN : EDGE;
    }
}
