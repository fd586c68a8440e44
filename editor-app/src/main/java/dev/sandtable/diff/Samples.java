package dev.sandtable.diff;

import dev.sandtable.level.Chunk;
import dev.sandtable.level.ChunkAt;
import dev.sandtable.level.Layer;
import dev.sandtable.level.LayerKind;
import dev.sandtable.level.Paint;
import dev.sandtable.level.Terrain;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The samples of one layer that differ between two terrains of one size. */
public final class Samples {
    /** Is given a sample's column and row, and its two values. */
    public interface Visitor {
        void visit(int x, int z, int before, int after);
    }

    private final LayerKind kind;
    private final Layer before;
    private final Layer after;
    private final List<String> grounds;
    private final List<ChunkAt> chunks;

    private Samples(LayerKind kind, Layer before, Layer after, List<String> grounds) {
        this.kind = kind;
        this.before = before;
        this.after = after;
        this.grounds = grounds;
        chunks = after.changedSince(before);
    }

    /** Paint is compared by its ground types' names, so numbering them anew is no change. */
    static Samples between(LayerKind kind, Terrain before, Terrain after) {
        List<String> names = Stream.concat(
                        after.grounds().stream(),
                        before.grounds().stream()
                                .filter(name -> !after.grounds().contains(name)))
                .toList();
        int[] indices = IntStream.range(0, before.grounds().size())
                .map(i ->
                        i < names.size() && names.get(i).equals(before.grounds().get(i))
                                ? i
                                : names.indexOf(before.grounds().get(i)))
                .toArray();
        boolean renumbered =
                kind == LayerKind.PAINT && IntStream.range(0, indices.length).anyMatch(i -> indices[i] != i);
        Layer old =
                renumbered ? before.paint().mapped(sample -> Paint.renumbered(sample, indices)) : before.layer(kind);
        return new Samples(kind, old, after.layer(kind), names);
    }

    public LayerKind kind() {
        return kind;
    }

    /** The map's tiles a side. */
    int size() {
        return after.side() / kind.perTile();
    }

    /** The names that the types in both values of a paint sample stand for. */
    List<String> grounds() {
        return grounds;
    }

    /** Chunk by chunk, in rows. */
    public void forEach(Visitor visitor) {
        for (ChunkAt at : chunks) {
            Chunk old = before.chunk(at.x(), at.z());
            Chunk next = after.chunk(at.x(), at.z());
            for (int i = 0; i < Chunk.AREA; i++) {
                if (old.get(i) != next.get(i)) {
                    visitor.visit(
                            at.x() * Chunk.SIDE + i % Chunk.SIDE,
                            at.z() * Chunk.SIDE + i / Chunk.SIDE,
                            old.get(i),
                            next.get(i));
                }
            }
        }
    }
}
