package dev.sandtable.survey;

import dev.sandtable.catalog.Catalog;
import dev.sandtable.catalog.TypeEntry;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.level.Entity;
import dev.sandtable.level.Point;
import dev.sandtable.nav.Land;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** The deposits within a walk of each start. A deposit is whatever has a component with a {@code resource} and an {@code amount}. */
final class Riches {
    /** A start with less than this share of another's is poor. */
    private static final double FAIR_SHARE = 0.85;
    /** A deposit that is out of reach by less than this factor is not held against a start. */
    private static final double GRACE = 1.1;
    /** Walks to the nearest deposit may differ by this many metres. */
    private static final double FAIR_METRES = 8;

    private record Deposit(Point at, String resource, long amount) {}

    private record Visit(Deposit deposit, double metres) {}

    private final Land land;
    private final double reach;
    private final List<String> resources;
    private final Map<Entity, List<Visit>> visits = new LinkedHashMap<>();

    Riches(Land land, Ruler ruler, List<Entity> starts, double reach) {
        this.land = land;
        this.reach = reach;
        List<Deposit> deposits =
                land.level().entities().stream().flatMap(this::deposits).toList();
        resources = deposits.stream().map(Deposit::resource).distinct().sorted().toList();
        for (Entity start : starts) {
            var found = new ArrayList<Visit>();
            for (Deposit deposit : deposits) {
                if (deposit.at.distanceTo(start.position()) <= GRACE * reach + Foothold.FURTHEST) {
                    Walk walk = ruler.bestWalk(start.position(), deposit.at);
                    if (walk.reachable()) {
                        found.add(new Visit(deposit, walk.metres()));
                    }
                }
            }
            visits.put(start, found);
        }
    }

    /** Those of its type, with its own laid over them. */
    static Fields components(Catalog catalog, Entity entity) {
        Fields own = TypeEntry.componentsIn(entity.rest());
        Fields inherited =
                catalog.entry(entity.type()).map(TypeEntry::components).orElse(Fields.EMPTY);
        return own.isEmpty() ? inherited : inherited.patched(own);
    }

    private Stream<Deposit> deposits(Entity entity) {
        return components(land.catalog(), entity).asMap().values().stream()
                .flatMap(value -> value instanceof Fields component
                                && component.get("resource") instanceof String resource
                                && component.get("amount") instanceof Number amount
                        ? Stream.of(
                                new Deposit(entity.position(), land.catalog().current(resource), amount.longValue()))
                        : Stream.empty());
    }

    List<MapReport.Start> starts() {
        return visits.keySet().stream()
                .map(start -> new MapReport.Start(
                        start.player(),
                        name(start),
                        start.position(),
                        resources.stream()
                                .map(resource -> supply(start, resource, reach))
                                .toList()))
                .toList();
    }

    private String name(Entity start) {
        return land.level().player(start.player()).name();
    }

    private MapReport.Supply supply(Entity start, String resource, double within) {
        List<Visit> near = visits.getOrDefault(start, List.of()).stream()
                .filter(visit -> visit.deposit.resource.equals(resource) && visit.metres <= within)
                .toList();
        return new MapReport.Supply(
                resource,
                land.catalog().entry(resource).map(TypeEntry::title).orElse(resource),
                near.stream().mapToLong(visit -> visit.deposit.amount).sum(),
                near.size(),
                near.stream()
                        .map(visit -> MapReport.tenths(visit.metres))
                        .min(Comparator.naturalOrder())
                        .orElse(null));
    }

    List<String> findings() {
        return visits.keySet().stream()
                .flatMap(start -> resources.stream().flatMap(resource -> lack(start, resource).stream()))
                .toList();
    }

    private Optional<String> lack(Entity start, String resource) {
        Entity richest = Collections.max(
                visits.keySet(),
                Comparator.comparingLong(other -> supply(other, resource, reach).amount()));
        long most = supply(richest, resource, reach).amount();
        MapReport.Supply own = supply(start, resource, reach);
        String word = own.title().toLowerCase(Locale.ROOT);
        if (supply(start, resource, GRACE * reach).amount() < FAIR_SHARE * most) {
            return Optional.of(String.format(
                    Locale.ROOT,
                    "%s has %s %s within %.0f m, and %s has %,d.",
                    name(start),
                    own.amount() == 0 ? "no" : String.format(Locale.ROOT, "%,d", own.amount()),
                    word,
                    reach,
                    name(richest),
                    most));
        }
        ToDoubleFunction<Entity> walk = from ->
                Objects.requireNonNullElse(supply(from, resource, GRACE * reach).nearest(), GRACE * reach);
        Entity nearest = Collections.min(visits.keySet(), Comparator.comparingDouble(walk));
        return most > 0 && walk.applyAsDouble(start) > walk.applyAsDouble(nearest) + FAIR_METRES
                ? Optional.of(String.format(
                        Locale.ROOT,
                        "%s walks %.0f m to its nearest %s, and %s only %.0f m.",
                        name(start),
                        walk.applyAsDouble(start),
                        word,
                        name(nearest),
                        walk.applyAsDouble(nearest)))
                : Optional.empty();
    }
}
