package dev.sandtable.level;

import dev.sandtable.core.Hash;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * Something that two merged versions changed differently. The level holds "mine" in place until one side is chosen.
 */
public sealed interface Conflict {
    int MOST = 100_000;

    /** One of the two versions. */
    enum Side {
        MINE,
        THEIRS
    }

    /** Lasts through saves, edits and merges. */
    String id();

    /**
     * Values in the tree at {@code path} within a part of the level. A name that only one side holds is absent in the
     * other. A step such as {@code name=Trees} picks an item of a list.
     */
    record Values(String id, String part, List<String> path, Fields mine, Fields theirs) implements Conflict {
        public Values {
            path = List.copyOf(path);
        }

        public static Values of(String part, List<String> path, Fields mine, Fields theirs) {
            return new Values(named(Json.write(List.of(part, path, mine, theirs))), part, path, mine, theirs);
        }

        public Fields of(Side side) {
            return side == Side.MINE ? mine : theirs;
        }

        /** Of the values that clash. */
        public List<String> names() {
            return Stream.concat(mine.asMap().keySet().stream(), theirs.asMap().keySet().stream())
                    .distinct()
                    .toList();
        }
    }

    /** A connected patch of samples, in any layers. Its paint indexes its own {@code grounds}. */
    record Samples(String id, List<String> grounds, List<Piece> pieces) implements Conflict {
        public Samples {
            grounds = List.copyOf(grounds);
            pieces = List.copyOf(pieces);
        }

        public static Samples of(List<String> grounds, List<Piece> pieces) {
            return new Samples(
                    named(Json.write(pieces.stream().map(ConflictText::piece).toList())), grounds, pieces);
        }
    }

    /** Versions that cannot lie in one level, such as two sizes. Mine is the level that holds this. */
    record Whole(String id, String cause, Level theirs) implements Conflict {
        /** Conflicts of this kind do not nest, so any in {@code theirs} are left out. */
        public static Whole of(String cause, Level theirs) {
            Level plain = theirs.withConflicts(theirs.conflicts().stream()
                    .filter(conflict -> !(conflict instanceof Whole))
                    .toList());
            return new Whole(named(LevelFile.write(plain)), cause, plain);
        }
    }

    /** A chunk's share of a patch: the samples where the two sides differ. Elsewhere both hold 0. */
    record Piece(LayerKind kind, ChunkAt at, Chunk mine, Chunk theirs) {
        /** Takes one sample in conflict, by its column and row in the layer. */
        public interface Visitor {
            void visit(int x, int z, int mine, int theirs);
        }

        public void forEach(Visitor visitor) {
            for (int i = 0; i < Chunk.AREA; i++) {
                if (mine.get(i) != theirs.get(i)) {
                    visitor.visit(
                            at.x() * Chunk.SIDE + i % Chunk.SIDE,
                            at.z() * Chunk.SIDE + i / Chunk.SIDE,
                            mine.get(i),
                            theirs.get(i));
                }
            }
        }
    }

    /** Gathers samples into pieces. One thread. */
    final class Pieces {
        private final SortedMap<Long, int[][]> chunks = new TreeMap<>();

        public void add(LayerKind kind, int x, int z, int mine, int theirs) {
            long key = ((long) kind.ordinal() << 32) | ((long) (z >> Chunk.SHIFT) << 16) | (x >> Chunk.SHIFT);
            int[][] sides = chunks.computeIfAbsent(key, _ -> new int[2][Chunk.AREA]);
            sides[0][Chunk.index(x, z)] = mine;
            sides[1][Chunk.index(x, z)] = theirs;
        }

        /** Ends the gathering. */
        public List<Piece> finish() {
            var pieces = new ArrayList<Piece>();
            chunks.forEach((key, sides) -> pieces.add(new Piece(
                    LayerKind.values()[(int) (key >> 32)],
                    new ChunkAt((int) (key & 0xffff), (int) ((key >> 16) & 0xffff)),
                    new Chunk(sides[0]),
                    new Chunk(sides[1]))));
            return pieces;
        }
    }

    private static String named(String content) {
        return Hash.of(content).toString().substring(0, 12);
    }
}
