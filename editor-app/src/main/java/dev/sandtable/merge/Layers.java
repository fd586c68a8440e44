package dev.sandtable.merge;

import dev.sandtable.level.Chunk;
import dev.sandtable.level.ChunkAt;
import dev.sandtable.level.Conflict;
import dev.sandtable.level.Layer;
import dev.sandtable.level.LayerKind;
import dev.sandtable.level.Paint;
import dev.sandtable.level.Terrain;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntUnaryOperator;

/** Merges terrain layers sample by sample, and groups the samples that clash into patches. */
final class Layers {
    /** Clashes in neighbouring squares of this many metres are one patch. */
    private static final int CELL = 2;

    /** Past this, squares grow until there are fewer patches: nobody decides more one by one. */
    private static final int MOST_PATCHES = 200;

    private Layers() {}

    /** The three have one size and one list of grounds. */
    static Terrain merged(Terrain base, Terrain ours, Terrain theirs, List<Conflict> conflicts) {
        var clashes = new Conflict.Pieces();
        Terrain result = ours;
        for (LayerKind kind : LayerKind.values()) {
            Layer.Draft draft = ours.layer(kind).draft();
            for (ChunkAt at : theirs.layer(kind).changedSince(base.layer(kind))) {
                Chunk was = base.layer(kind).chunk(at.x(), at.z());
                Chunk other = theirs.layer(kind).chunk(at.x(), at.z());
                int[] samples = ours.layer(kind).chunk(at.x(), at.z()).samples();
                for (int i = 0; i < Chunk.AREA; i++) {
                    if (samples[i] == was.get(i)) {
                        samples[i] = other.get(i);
                    } else if (other.get(i) != was.get(i) && other.get(i) != samples[i]) {
                        clashes.add(
                                kind,
                                at.x() * Chunk.SIDE + i % Chunk.SIDE,
                                at.z() * Chunk.SIDE + i / Chunk.SIDE,
                                samples[i],
                                other.get(i));
                    }
                }
                draft.put(at.x(), at.z(), samples);
            }
            result = result.with(kind, draft.finish());
        }
        List<Conflict.Piece> pieces = clashes.finish();
        if (!pieces.isEmpty()) {
            patches(pieces, ours.size(), CELL).forEach(patch -> conflicts.add(named(patch, ours.grounds())));
        }
        return result;
    }

    /** With one side of a patch in place. The list of grounds may grow past the limit. */
    static Terrain settled(Terrain terrain, Conflict.Samples patch, Conflict.Side side) {
        Terrain result = terrain.withGrounds(Grounds.joined(terrain.grounds(), patch.grounds()));
        int[] indices = Grounds.indices(patch.grounds(), result.grounds());
        List<Layer.Draft> drafts = terrain.layers().stream().map(Layer::draft).toList();
        for (Conflict.Piece piece : patch.pieces()) {
            Layer.Draft draft = drafts.get(piece.kind().ordinal());
            piece.forEach((x, z, mine, theirs) -> {
                int sample = side == Conflict.Side.MINE ? mine : theirs;
                draft.set(x, z, piece.kind() == LayerKind.PAINT ? Paint.renumbered(sample, indices) : sample);
            });
        }
        for (LayerKind kind : LayerKind.values()) {
            result = result.with(kind, drafts.get(kind.ordinal()).finish());
        }
        return result;
    }

    /** With a list of only the grounds that the patch's paint shows. */
    private static Conflict named(List<Conflict.Piece> pieces, List<String> grounds) {
        var used = new BitSet();
        pieces.stream()
                .filter(piece -> piece.kind() == LayerKind.PAINT)
                .forEach(piece -> piece.forEach((_, _, mine, theirs) -> {
                    Grounds.mark(mine, used);
                    Grounds.mark(theirs, used);
                }));
        if (used.isEmpty()) {
            return Conflict.Samples.of(List.of(), pieces);
        }
        List<String> own = used.stream().mapToObj(grounds::get).toList();
        int[] indices = Grounds.indices(grounds, own);
        var renumbered = new Conflict.Pieces();
        for (Conflict.Piece piece : pieces) {
            IntUnaryOperator change =
                    piece.kind() == LayerKind.PAINT ? sample -> Paint.renumbered(sample, indices) : sample -> sample;
            piece.forEach((x, z, mine, theirs) ->
                    renumbered.add(piece.kind(), x, z, change.applyAsInt(mine), change.applyAsInt(theirs)));
        }
        return Conflict.Samples.of(own, renumbered.finish());
    }

    private static List<List<Conflict.Piece>> patches(List<Conflict.Piece> pieces, int size, int cell) {
        // A spare column keeps the end of one row from touching the start of the next.
        int width = size / cell + 2;
        var open = new BitSet();
        pieces.forEach(piece -> piece.forEach((x, z, _, _) -> open.set(square(piece.kind(), x, z, cell, width))));
        var patches = new ArrayList<BitSet>();
        for (int seed = open.nextSetBit(0); seed >= 0; seed = open.nextSetBit(seed)) {
            if (patches.size() == MOST_PATCHES) {
                return patches(pieces, size, cell * 2);
            }
            patches.add(flooded(open, seed, width));
        }
        if (patches.size() == 1) {
            return List.of(pieces);
        }
        List<Conflict.Pieces> gathered =
                patches.stream().map(_ -> new Conflict.Pieces()).toList();
        int[] last = {0};
        pieces.forEach(piece -> piece.forEach((x, z, mine, theirs) -> {
            while (!patches.get(last[0]).get(square(piece.kind(), x, z, cell, width))) {
                last[0] = (last[0] + 1) % patches.size();
            }
            gathered.get(last[0]).add(piece.kind(), x, z, mine, theirs);
        }));
        return gathered.stream().map(Conflict.Pieces::finish).toList();
    }

    private static int square(LayerKind kind, int x, int z, int cell, int width) {
        return z / kind.perTile() / cell * width + x / kind.perTile() / cell;
    }

    /** Takes the squares that connect to a seed out of {@code open}. */
    private static BitSet flooded(BitSet open, int seed, int width) {
        var patch = new BitSet();
        var queue = new ArrayDeque<>(List.of(seed));
        open.clear(seed);
        while (!queue.isEmpty()) {
            int square = queue.remove();
            patch.set(square);
            for (int i = 0; i < 9; i++) {
                int next = square + (i / 3 - 1) * width + i % 3 - 1;
                if (next >= 0 && open.get(next)) {
                    open.clear(next);
                    queue.add(next);
                }
            }
        }
        return patch;
    }
}
