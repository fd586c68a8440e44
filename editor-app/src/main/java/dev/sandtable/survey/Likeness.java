package dev.sandtable.survey;

import dev.sandtable.catalog.PropType;
import dev.sandtable.catalog.TypeEntry;
import dev.sandtable.core.schema.Schema;
import dev.sandtable.level.Area;
import dev.sandtable.level.Entity;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Point;
import dev.sandtable.level.Symmetry;
import dev.sandtable.level.Turn;
import dev.sandtable.nav.Land;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Where a map differs from its images. Only what reaches a match counts, so paint and props that block nothing do not.
 *
 * @param declared whether the symmetry is the level's own, and not the one that fits best
 * @param tiles how many differ from an image in height, in walking or in building
 * @param patches the rectangles that hold those, the largest first
 * @param strays the entities that lack a twin
 */
public record Likeness(Symmetry mode, boolean declared, int tiles, List<Area> patches, List<Stray> strays) {
    /** Twins may be this far out, in metres. */
    private static final double NEAR = 0.5;

    private static final int MOST_NAMED = 4;

    public record Stray(EntityId id, String type, String title, Point at) {}

    static Likeness of(Land land, List<Entity> starts) {
        var relief = new Relief(land);
        List<Entity> all = land.level().entities().stream()
                .filter(entity -> matters(land, entity))
                .toList();
        Symmetry own = land.level().settings().symmetry();
        double area = (double) land.level().size() * land.level().size();
        return (own != Symmetry.NONE
                        ? Stream.of(own)
                        : Stream.of(Symmetry.values()).filter(mode -> mode != Symmetry.NONE))
                .map(mode -> {
                    BitSet differing = relief.differing(mode);
                    return new Likeness(
                            mode,
                            mode == own,
                            differing.cardinality(),
                            relief.patches(differing),
                            strays(land, all, starts, mode));
                })
                .min(Comparator.<Likeness>comparingDouble(
                                fit -> fit.tiles / area + fit.strays.size() / (1.0 + all.size()))
                        .thenComparingInt(fit -> -fit.mode.turns().size()))
                .orElseThrow();
    }

    private static boolean matters(Land land, Entity entity) {
        return entity.type().equals(Entity.START)
                || land.blocks(entity)
                || land.bridge(entity).isPresent()
                || land.catalog().find(entity.type(), PropType.class).isEmpty();
    }

    private static List<Stray> strays(Land land, List<Entity> all, List<Entity> starts, Symmetry mode) {
        return all.stream()
                .filter(entity -> mode.turns().stream()
                        .skip(1)
                        .anyMatch(
                                turn -> !hasTwin(land, entity, turn, heir(land, starts, entity.player(), mode, turn))))
                .map(entity -> new Stray(
                        entity.id(),
                        entity.type(),
                        land.catalog()
                                .entry(entity.type())
                                .map(TypeEntry::title)
                                .orElse(entity.type()),
                        entity.position()))
                .toList();
    }

    /** Who should own the image of a player's things: whoever starts nearest to the image of its start. */
    private static int heir(Land land, List<Entity> starts, int player, Symmetry mode, Turn turn) {
        int size = land.level().size();
        return starts.stream()
                .filter(start -> start.player() == player)
                .findFirst()
                .map(start -> turn.of(start.position(), size, size))
                .map(image -> Collections.min(
                                starts,
                                Comparator.comparingDouble(
                                        start -> start.position().distanceTo(image)))
                        .player())
                .orElse(mode.player(player, turn));
    }

    private static boolean hasTwin(Land land, Entity entity, Turn turn, int owner) {
        Point at = turn.of(entity.position(), land.level().size(), land.level().size());
        return land.level().entities().within(at.x() - NEAR, at.z() - NEAR, at.x() + NEAR, at.z() + NEAR).stream()
                .anyMatch(twin -> twin.type().equals(entity.type())
                        && twin.player() == owner
                        && Math.abs(twin.scale() - entity.scale()) < 0.05
                        && Riches.components(land.catalog(), twin).equals(Riches.components(land.catalog(), entity)));
    }

    /** Such as "Symmetric under rotate-2." */
    public String summary() {
        return (tiles == 0 && strays.isEmpty() ? "Symmetric under " : "Not symmetric under ")
                + Schema.plain(mode)
                + (declared ? "." : ", which fits best.");
    }

    List<String> findings(int size) {
        var findings = new ArrayList<String>();
        if (!patches.isEmpty()) {
            Area largest = patches.getFirst();
            String where = Math.min(largest.width(), largest.depth()) > size / 2
                    ? "all over the map"
                    : "most of all around " + (largest.x() + largest.width() / 2) + ", "
                            + (largest.z() + largest.depth() / 2);
            findings.add(String.format(Locale.ROOT, "The terrain is not symmetric on %,d m², %s.", tiles, where));
        }
        if (strays.size() == 1) {
            Stray only = strays.getFirst();
            findings.add(String.format(
                    Locale.ROOT, "%s at %.0f, %.0f has no matching twin.", only.title, only.at.x(), only.at.z()));
        } else if (!strays.isEmpty()) {
            Map<String, Long> counts =
                    strays.stream().collect(Collectors.groupingBy(Stray::title, TreeMap::new, Collectors.counting()));
            findings.add(String.format(
                    Locale.ROOT,
                    "%,d entities have no matching twin: %s%s.",
                    strays.size(),
                    counts.entrySet().stream()
                            .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
                            .limit(MOST_NAMED)
                            .map(count -> count.getKey() + " × " + count.getValue())
                            .collect(Collectors.joining(", ")),
                    counts.size() > MOST_NAMED ? " and others" : ""));
        }
        return findings;
    }
}
