package dev.sandtable.ground;

import dev.sandtable.level.Chunk;
import dev.sandtable.level.ChunkAt;
import dev.sandtable.level.Entity;
import dev.sandtable.level.Spline;
import dev.sandtable.level.Terrain;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One spline laid over a map's chunks, whatever the ground's shape. Any thread. */
final class Track {
    private record Surveyed(Memo.Same ground, Profile profile) {}

    final Spline spline;
    final Section section;
    final Curve curve;
    private final Map<ChunkAt, int[]> segments = new HashMap<>();
    private volatile @Nullable Surveyed surveyed;
    private volatile @Nullable List<Entity> props;

    Track(Spline spline, int size) {
        this.spline = spline;
        this.section = Section.of(spline);
        this.curve = Curve.of(spline, size);
        var reaching = new HashMap<ChunkAt, IntStream.Builder>();
        int reach = section.reach() + Curve.METRE;
        for (int i = 0; i + 1 < curve.x.length; i++) {
            int right = chunk(Math.max(curve.x[i], curve.x[i + 1]) + reach, size);
            int bottom = chunk(Math.max(curve.z[i], curve.z[i + 1]) + reach, size);
            for (int z = chunk(Math.min(curve.z[i], curve.z[i + 1]) - reach, size); z <= bottom; z++) {
                for (int x = chunk(Math.min(curve.x[i], curve.x[i + 1]) - reach, size); x <= right; x++) {
                    reaching.computeIfAbsent(new ChunkAt(x, z), _ -> IntStream.builder())
                            .add(i);
                }
            }
        }
        reaching.forEach((chunk, found) -> segments.put(chunk, found.build().toArray()));
    }

    /** The column or row of height chunks that holds a coordinate, or is nearest to it. */
    static int chunk(long millimetres, int size) {
        return Math.clamp((millimetres + Curve.middle(size)) / Curve.METRE, 0, size) >> Chunk.SHIFT;
    }

    /** Every height chunk that it changes or reads. */
    Set<ChunkAt> chunks() {
        return segments.keySet();
    }

    Stretch stretch(ChunkAt chunk) {
        return new Stretch(section, atEnds(chunk, curve.x, curve.z));
    }

    /** Two values for each end of each segment that reaches a chunk. */
    IntBuffer atEnds(ChunkAt chunk, int[] first, int[] second) {
        int[] near = Objects.requireNonNull(segments.get(chunk));
        IntBuffer values = IntBuffer.allocate(4 * near.length);
        for (int i : near) {
            values.put(first[i]).put(second[i]).put(first[i + 1]).put(second[i + 1]);
        }
        return values.flip();
    }

    /** Worked out again only when the ground under the spline has changed. */
    Profile profile(Terrain terrain) {
        var under = new ArrayList<Chunk>();
        chunks().forEach(chunk -> under.addAll(Shaped.sources(terrain, chunk)));
        var ground = new Memo.Same(under);
        Surveyed last = surveyed;
        if (last == null || !last.ground.equals(ground)) {
            last = new Surveyed(ground, Profile.of(this, terrain));
            surveyed = last;
        }
        return last.profile;
    }

    /** Before any give way to other splines. */
    List<Entity> props() {
        List<Entity> known = props;
        if (known == null) {
            known = Lining.along(this);
            props = known;
        }
        return known;
    }
}
