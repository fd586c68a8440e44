package dev.sandtable.render;

import dev.sandtable.asset.Bounds;
import dev.sandtable.catalog.Catalog;
import dev.sandtable.core.Fixed;
import dev.sandtable.gfx.Gfx;
import dev.sandtable.ground.Bridge;
import dev.sandtable.ground.Footprints;
import dev.sandtable.ground.Ground;
import dev.sandtable.level.Area;
import dev.sandtable.level.Chunk;
import dev.sandtable.level.Entity;
import dev.sandtable.level.Level;
import dev.sandtable.level.Terrain;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.BitSet;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The ground and the bridges under a match's units, on the GPU, for just the chunks that any has entered.
 *
 * <p>All is floats. First, for each chunk, a quarter of where its page starts. A page has the heights of its corners and
 * of one more all round, the number of its bridges, and eight numbers for each of those.
 */
final class Footholds {
    private static final int SIDE = Chunk.SIDE + 3;

    private final GrowingBuffer store;
    private final BitSet written = new BitSet();
    private final int[] heights = new int[SIDE * SIDE];
    private @Nullable Level level;
    private Catalog catalog = Catalog.EMPTY;
    private int across;
    private int floats;
    private @Nullable Bounds covered;

    Footholds(Gfx gfx) {
        store = new GrowingBuffer(gfx, "footholds");
    }

    /** Returns whether the pages were dropped. */
    @SuppressWarnings("ReferenceEquality")
    boolean update(Scene scene) {
        if (scene.level() == level && scene.catalog() == catalog) {
            return false;
        }
        level = scene.level();
        catalog = scene.catalog();
        across = Math.ceilDiv(level.size(), Chunk.SIDE);
        floats = Math.ceilDiv(across * across, 4) * 4;
        written.clear();
        covered = null;
        return true;
    }

    int chunksAcross() {
        return across;
    }

    /** Round the ground of all the pages. */
    Bounds covered() {
        return covered == null ? Bounds.ORIGIN : covered;
    }

    Gfx.Buffer buffer() {
        return store.buffer();
    }

    /** Makes sure of the page for a point. */
    void cover(float x, float z) {
        int chunk = Math.clamp((int) z / Chunk.SIDE, 0, across - 1) * across
                + Math.clamp((int) x / Chunk.SIDE, 0, across - 1);
        if (!written.get(chunk)) {
            written.set(chunk);
            write(Objects.requireNonNull(level), chunk);
        }
    }

    private void write(Level from, int chunk) {
        var area = new Area(chunk % across * Chunk.SIDE - 1, chunk / across * Chunk.SIDE - 1, SIDE, SIDE);
        Ground ground = Ground.of(from);
        Footprints footprints = Footprints.placed(from, catalog);
        List<Entity> bridges = footprints.bridgesNear(area);
        int size = Math.ceilDiv(heights.length + 1 + 8 * bridges.size(), 4) * 4;
        ByteBuffer page = Bytes.allocate(size * Float.BYTES);
        ground.readHeights(area.x(), area.z(), SIDE, SIDE, heights);
        for (int height : heights) {
            page.putFloat((float) height / Terrain.STEPS_PER_METRE);
        }
        IntSummaryStatistics range = Arrays.stream(heights).summaryStatistics();
        var box = new Bounds(
                (float) area.x(),
                (float) range.getMin() / Terrain.STEPS_PER_METRE,
                (float) area.z(),
                (float) area.right(),
                (float) range.getMax() / Terrain.STEPS_PER_METRE,
                (float) area.bottom());
        covered = covered == null ? box : covered.union(box);
        page.putFloat((float) bridges.size());
        for (Entity entity : bridges) {
            Bridge deck = Bridge.of(entity, Objects.requireNonNull(footprints.of(entity)), ground);
            IntStream.of(
                            deck.x(),
                            deck.z(),
                            deck.sin(),
                            deck.cos(),
                            deck.halfWidth(),
                            deck.halfDepth(),
                            deck.deck(),
                            deck.arch())
                    .forEach(value -> page.putFloat(Fixed.toFloat(value)));
        }
        store.write(floats * Float.BYTES, page.clear());
        store.write(chunk * Float.BYTES, Bytes.allocate(Float.BYTES).putFloat(0, floats / 4f));
        floats += size;
    }
}
