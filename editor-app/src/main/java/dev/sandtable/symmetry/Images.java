package dev.sandtable.symmetry;

import dev.sandtable.level.Chunk;
import dev.sandtable.level.ChunkAt;
import dev.sandtable.level.Layer;
import dev.sandtable.level.Symmetry;
import dev.sandtable.level.Turn;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;

/** A layer's chunks beside the samples that match them. */
final class Images {
    private Images() {}

    /** The chunks that hold an image of any of these, themselves included. */
    static List<ChunkAt> of(List<ChunkAt> chunks, int side, Symmetry symmetry) {
        var found = new LinkedHashSet<ChunkAt>();
        chunks.forEach(chunk -> symmetry.turns().forEach(turn -> found.addAll(under(chunk, side, turn))));
        return List.copyOf(found);
    }

    /** The turns that take a chunk to where two versions of a layer may differ. */
    static List<Turn> toChanges(Layer before, Layer after, ChunkAt chunk, Symmetry symmetry) {
        return symmetry.turns().stream()
                .filter(turn -> under(chunk, before.side(), turn).stream()
                        .anyMatch(at -> !before.chunk(at.x(), at.z()).equals(after.chunk(at.x(), at.z()))))
                .toList();
    }

    /** The chunks in which a chunk's corners land. */
    private static List<ChunkAt> under(ChunkAt chunk, int side, Turn turn) {
        var found = new ArrayList<ChunkAt>();
        int last = side - 1;
        for (int corner = 0; corner < 4; corner++) {
            int x = Math.min(last, chunk.x() * Chunk.SIDE + (corner & 1) * (Chunk.SIDE - 1));
            int z = Math.min(last, chunk.z() * Chunk.SIDE + (corner >> 1) * (Chunk.SIDE - 1));
            found.add(new ChunkAt(turn.x(x, z, last) / Chunk.SIDE, turn.z(x, z, last) / Chunk.SIDE));
        }
        return found;
    }

    /** For each sample of a chunk, the sample at the place that a turn takes it to. */
    static int[] read(Layer layer, ChunkAt chunk, Turn turn) {
        int far = Chunk.SIDE - 1;
        int last = layer.side() - 1;
        int x = chunk.x() * Chunk.SIDE;
        int z = chunk.z() * Chunk.SIDE;
        var window = new int[Chunk.AREA];
        layer.read(
                Math.min(turn.x(x, z, last), turn.x(x + far, z + far, last)),
                Math.min(turn.z(x, z, last), turn.z(x + far, z + far, last)),
                Chunk.SIDE,
                Chunk.SIDE,
                window);
        if (turn == Turn.NONE) {
            return window;
        }
        int first = turn.z(0, 0, far) * Chunk.SIDE + turn.x(0, 0, far);
        int across = turn.z(1, 0, far) * Chunk.SIDE + turn.x(1, 0, far) - first;
        int down = turn.z(0, 1, far) * Chunk.SIDE + turn.x(0, 1, far) - first;
        var turned = new int[Chunk.AREA];
        for (int i = 0; i < turned.length; i++) {
            turned[i] = window[first + (i & far) * across + (i >> Chunk.SHIFT) * down];
        }
        return turned;
    }
}
