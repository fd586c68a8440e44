package dev.sandtable.edit.terrain;

import dev.sandtable.catalog.Catalog;
import dev.sandtable.catalog.Kind;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.edit.Lookup;
import dev.sandtable.level.Chunk;
import dev.sandtable.level.Layer;
import dev.sandtable.level.Paint;
import dev.sandtable.level.PaintRule;
import dev.sandtable.level.Spline;
import dev.sandtable.level.Terrain;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Keeps a level's list of ground types, which its paint indexes. */
final class GroundSlots {
    private GroundSlots() {}

    static void check(Catalog catalog, String ground) {
        Lookup.type(catalog, ground, Kind.GROUND::equals, "ground type");
    }

    /** With a place for the type. In a full list it takes that of one that is no longer used, so no index changes. */
    static Terrain with(Terrain terrain, String ground) {
        if (ground.isEmpty() || terrain.grounds().contains(ground)) {
            return terrain;
        }
        var grounds = new ArrayList<>(terrain.grounds());
        if (grounds.size() < Terrain.MAX_GROUNDS) {
            grounds.add(ground);
        } else {
            grounds.set(unused(terrain), ground);
        }
        return terrain.withGrounds(grounds);
    }

    /** In the paint, the base, the rules and the splines. */
    static Terrain replaced(Terrain terrain, String from, String to) {
        UnaryOperator<String> renamed = name -> name.equals(from) ? to : name;
        List<String> grounds =
                terrain.grounds().stream().map(renamed).distinct().toList();
        int[] indices = terrain.grounds().stream()
                .map(renamed)
                .mapToInt(grounds::indexOf)
                .toArray();
        return new Terrain(
                        terrain.layers(),
                        grounds,
                        terrain.rules().stream()
                                .map(rule -> Lookup.changed(
                                        PaintRule.class, rule, Fields.of("ground", renamed.apply(rule.ground()))))
                                .toList(),
                        terrain.splines().stream()
                                .map(spline -> Lookup.changed(
                                        Spline.class, spline, Fields.of("ground", renamed.apply(spline.ground()))))
                                .toList())
                .withPaint(
                        grounds.size() == indices.length
                                ? terrain.paint()
                                : terrain.paint().mapped(sample -> Paint.renumbered(sample, indices)));
    }

    /** The first type of a kind with the earliest of these words in its name, or empty. Only ever a suggestion. */
    static String named(Catalog catalog, Kind kind, String... words) {
        List<String> names = catalog.names(kind::equals);
        return Stream.of(words)
                .flatMap(word -> names.stream()
                        .filter(name -> name.toLowerCase(Locale.ROOT).contains(word))
                        .sorted(Comparator.comparingInt(String::length)))
                .findFirst()
                .orElse("");
    }

    private static int unused(Terrain terrain) {
        long used = 1;
        Layer paint = terrain.paint();
        for (int i = 0; i < paint.chunks() * paint.chunks(); i++) {
            Chunk chunk = paint.chunk(i % paint.chunks(), i / paint.chunks());
            for (int at = 0; at < (chunk.min() == chunk.max() ? 1 : Chunk.AREA); at++) {
                used |= (1L << Paint.firstType(chunk.get(at))) | (1L << Paint.secondType(chunk.get(at)));
            }
        }
        Set<String> derived = Stream.concat(
                        terrain.rules().stream().map(PaintRule::ground),
                        terrain.splines().stream().map(Spline::ground))
                .collect(Collectors.toSet());
        for (int index = 1; index < Terrain.MAX_GROUNDS; index++) {
            if ((used & (1L << index)) == 0
                    && !derived.contains(terrain.grounds().get(index))) {
                return index;
            }
        }
        throw new BadInput(
                "",
                "a level uses at most " + Terrain.MAX_GROUNDS + " ground types",
                "Replace one of them with another first");
    }
}
