package dev.sandtable.merge;

import dev.sandtable.level.Chunk;
import dev.sandtable.level.Layer;
import dev.sandtable.level.Paint;
import dev.sandtable.level.PaintRule;
import dev.sandtable.level.Spline;
import dev.sandtable.level.Terrain;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Moves paint between lists of ground types, so that samples can be compared by name. */
final class Grounds {
    private Grounds() {}

    /** The terrain under another list, which holds every name that its paint uses. */
    static Terrain under(Terrain terrain, List<String> names) {
        List<String> own = terrain.grounds();
        int[] indices = indices(own, names);
        boolean same = IntStream.range(0, indices.length).allMatch(i -> indices[i] == i || !names.contains(own.get(i)));
        return terrain.withGrounds(names)
                .withPaint(
                        same ? terrain.paint() : terrain.paint().mapped(sample -> Paint.renumbered(sample, indices)));
    }

    static int[] indices(List<String> from, List<String> to) {
        return from.stream().mapToInt(name -> Math.max(0, to.indexOf(name))).toArray();
    }

    static List<String> joined(Collection<String> first, Collection<String> then) {
        return Stream.concat(first.stream(), then.stream()).distinct().toList();
    }

    /** With another ground under all paint. The list may grow past the limit, until it is {@link #fitted}. */
    static Terrain based(Terrain terrain, String base) {
        return under(terrain, joined(List.of(base), terrain.grounds()));
    }

    /**
     * Cuts the list down to what is used, and as much of {@code wanted} as there is room for. Empty if more are used
     * than a level holds.
     */
    static Optional<Terrain> fitted(Terrain terrain, List<String> wanted) {
        List<String> derived = Stream.concat(
                        terrain.rules().stream().map(PaintRule::ground),
                        terrain.splines().stream().map(Spline::ground))
                .filter(name -> !name.isEmpty())
                .toList();
        List<String> all = joined(terrain.grounds(), derived);
        if (all.size() <= Terrain.MAX_GROUNDS && wanted.containsAll(terrain.grounds())) {
            return Optional.of(terrain.withGrounds(all));
        }
        var kept = new HashSet<>(derived);
        kept.add(all.getFirst());
        painted(terrain.paint()).stream().forEach(index -> kept.add(all.get(index)));
        wanted.stream().takeWhile(_ -> kept.size() < Terrain.MAX_GROUNDS).forEach(kept::add);
        return kept.size() > Terrain.MAX_GROUNDS
                ? Optional.empty()
                : Optional.of(under(terrain, all.stream().filter(kept::contains).toList()));
    }

    /** Adds the indices that a sample shows. */
    static void mark(int sample, BitSet used) {
        used.set(Paint.firstType(sample));
        used.set(Paint.secondType(sample));
    }

    private static BitSet painted(Layer paint) {
        var used = new BitSet();
        for (int i = 0; i < paint.chunks() * paint.chunks(); i++) {
            Chunk chunk = paint.chunk(i % paint.chunks(), i / paint.chunks());
            for (int at = 0; at < (chunk.min() == chunk.max() ? 1 : Chunk.AREA); at++) {
                mark(chunk.get(at), used);
            }
        }
        return used;
    }
}
