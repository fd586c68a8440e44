package dev.sandtable.survey;

import dev.sandtable.catalog.Catalog;
import dev.sandtable.catalog.Kind;
import dev.sandtable.catalog.UnitType;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.Spelling;
import dev.sandtable.level.Entity;
import dev.sandtable.level.Level;
import dev.sandtable.level.Player;
import dev.sandtable.level.Point;
import dev.sandtable.level.Symmetry;
import dev.sandtable.nav.Land;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How fair a map is, found without playing on it. Lengths are metres.
 *
 * @param unit whose size and speed count; empty if the project has no unit
 * @param reach the longest walk to a deposit that counts as a start's own
 * @param findings what may be unfair, in sentences; none for a fair map
 */
public record MapReport(
        String unit,
        double reach,
        List<Start> starts,
        List<Trip> walks,
        List<Choke> chokes,
        Likeness symmetry,
        List<String> findings) {
    public static final double USUAL_REACH = 60;

    /** It lists every resource of the map, in order of name. */
    public record Start(int player, String name, Point at, List<Supply> resources) {}

    /** What lies within reach of a start; {@code nearest} is null if nothing does. */
    public record Supply(
            String resource,
            String title,
            long amount,
            int deposits,
            @Nullable Double nearest) {}

    /** Between two starts. The figures are null if there is no way, and {@code narrowest} if it passes no choke point. */
    public record Trip(
            int from,
            int to,
            @Nullable Double distance,
            @Nullable Double seconds,
            @Nullable Double narrowest,
            List<Point> route) {}

    /** With no {@code unit}, it takes the one that the level has most of, or else the project's first. */
    public static MapReport of(Level level, Catalog catalog, @Nullable String unit, double reach) {
        Land land = Land.of(level, catalog);
        String name = unit != null ? unit : commonestUnit(land);
        Optional<UnitType> walker = land.catalog().find(name, UnitType.class);
        if (unit != null && walker.isEmpty()) {
            throw new BadInput(
                    "",
                    "there is no unit type \"" + unit + "\"",
                    Spelling.hint(unit, land.catalog().names(Kind.UNIT::equals)));
        }
        var ruler = new Ruler(land, Ruler.sizeOf(walker));
        List<Entity> starts = Ruler.starts(level);
        Likeness likeness = Likeness.of(land, starts);
        List<Choke> chokes = Chokes.of(ruler.reach(), likeness.tiles() == 0 ? likeness.mode() : Symmetry.NONE, starts);
        List<Trip> walks = starts.stream()
                .flatMap(from -> starts.stream()
                        .filter(to -> to.player() > from.player())
                        .map(to -> trip(from, to, ruler.bestWalk(from.position(), to.position()), walker, chokes)))
                .toList();
        var riches = new Riches(land, ruler, starts, reach);
        List<String> findings = Stream.of(
                        walkFindings(level, starts, walks), riches.findings(), likeness.findings(level.size()))
                .flatMap(List::stream)
                .toList();
        return new MapReport(name, reach, riches.starts(), walks, chokes, likeness, findings);
    }

    public static MapReport of(Level level, Catalog catalog) {
        return of(level, catalog, null, USUAL_REACH);
    }

    /** Of a player who has a start. */
    public String nameOf(int player) {
        return starts.stream()
                .filter(start -> start.player == player)
                .findFirst()
                .orElseThrow()
                .name;
    }

    private static String commonestUnit(Land land) {
        Map<String, Long> placed =
                land.level().entities().stream().collect(Collectors.groupingBy(Entity::type, Collectors.counting()));
        return land.catalog().names(Kind.UNIT::equals).stream()
                .max(Comparator.comparing(name -> placed.getOrDefault(name, 0L)))
                .orElse("");
    }

    private static Trip trip(Entity from, Entity to, Walk walk, Optional<UnitType> walker, List<Choke> chokes) {
        OptionalDouble seconds = walker.map(walk::seconds).orElse(OptionalDouble.empty());
        return new Trip(
                from.player(),
                to.player(),
                walk.reachable() ? tenths(walk.metres()) : null,
                seconds.isPresent() ? tenths(seconds.getAsDouble()) : null,
                chokes.stream()
                        .filter(choke -> choke.isCrossedBy(walk.route()))
                        .map(Choke::width)
                        .min(Comparator.naturalOrder())
                        .orElse(null),
                walk.route().stream()
                        .map(corner -> new Point(tenths(corner.x()), tenths(corner.z())))
                        .toList());
    }

    private static List<String> walkFindings(Level level, List<Entity> starts, List<Trip> walks) {
        if (starts.size() < 2) {
            return List.of("The level has fewer than two start locations, so there are no starts to compare.");
        }
        var findings = new ArrayList<String>();
        var nearest = new TreeMap<Integer, Double>();
        for (Trip trip : walks) {
            Player from = level.player(trip.from);
            Player to = level.player(trip.to);
            if (trip.distance == null) {
                findings.add("There is no way on foot between " + from.name() + " and " + to.name() + ".");
            } else if (from.team() != to.team()) {
                nearest.merge(trip.from, trip.distance, Math::min);
                nearest.merge(trip.to, trip.distance, Math::min);
            }
        }
        nearest.entrySet().stream().max(Map.Entry.comparingByValue()).ifPresent(safest -> {
            var exposed = Collections.min(nearest.entrySet(), Map.Entry.comparingByValue());
            if (safest.getValue() > 1.15 * exposed.getValue()) {
                findings.add(String.format(
                        Locale.ROOT,
                        "%s is %.0f m from its nearest enemy, and %s only %.0f m.",
                        level.player(safest.getKey()).name(),
                        safest.getValue(),
                        level.player(exposed.getKey()).name(),
                        exposed.getValue()));
            }
        });
        return findings;
    }

    static double tenths(double number) {
        return Math.rint(number * 10) / 10;
    }
}
