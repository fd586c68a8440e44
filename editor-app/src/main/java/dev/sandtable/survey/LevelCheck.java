package dev.sandtable.survey;

import dev.sandtable.catalog.BuildingType;
import dev.sandtable.catalog.Catalog;
import dev.sandtable.catalog.GroundType;
import dev.sandtable.catalog.Placeable;
import dev.sandtable.catalog.PropType;
import dev.sandtable.catalog.UnitType;
import dev.sandtable.core.Fixed;
import dev.sandtable.core.Log;
import dev.sandtable.core.schema.Schema;
import dev.sandtable.level.Entity;
import dev.sandtable.level.Level;
import dev.sandtable.level.MatchSettings;
import dev.sandtable.level.PaintRule;
import dev.sandtable.level.Spline;
import dev.sandtable.level.Terrain;
import dev.sandtable.nav.Footprint;
import dev.sandtable.nav.Land;
import dev.sandtable.nav.NavGrid;
import dev.sandtable.nav.NavMap;
import dev.sandtable.nav.Obstacle;
import dev.sandtable.nav.Reach;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds what is wrong with a level. Asked again after an edit, it judges only the tiles that changed. One thread. */
public final class LevelCheck {
    /** Past this many flaws of one kind, the rest are listed as one. */
    private static final int MOST_OF_A_KIND = 10;

    /** Looking for more in a heap of buildings would take time that follows the square of their number. */
    private static final int MOST_OVERLAPS = 200;

    private static final String OVERLAPS = "buildings overlap others";
    private static final Set<Obstacle> NO_PLACE_FOR_ANYTHING =
            Set.of(Obstacle.BORDER, Obstacle.CLIFF, Obstacle.DEEP_WATER);

    private @Nullable Reach last;

    public List<Flaw> flaws(Level level, Catalog catalog) {
        Land land = Land.of(level, catalog);
        Reach reach = last == null
                ? Reach.of(NavMap.of(land), 1)
                : last.after(last.map().after(land), 1);
        last = reach;
        var flaws = new ArrayList<Flaw>();
        var byType = new HashMap<String, List<Entity>>();
        level.entities()
                .forEach(entity -> byType.computeIfAbsent(entity.type(), _ -> new ArrayList<>())
                        .add(entity));
        var kinds = new LinkedHashMap<String, List<Flaw>>();
        BiConsumer<String, Flaw> report = (kind, flaw) ->
                kinds.computeIfAbsent(kind, _ -> new ArrayList<>()).add(flaw);
        new TreeMap<>(byType).forEach((name, entities) -> {
            switch (catalog.find(name, Placeable.class).orElse(null)) {
                case null ->
                    flaws.add(Flaw.error(
                            "it places the missing type \"" + name + "\" (" + entities.size() + " in all)",
                            "Restore the type, or give them another in the inspector",
                            entities));
                case UnitType unit -> entities.forEach(entity -> checkUnit(reach.map(), entity, unit, report));
                case BuildingType _ ->
                    entities.forEach(entity -> {
                        checkBuilding(reach.map(), entity, report);
                        if (kinds.getOrDefault(OVERLAPS, List.of()).size() < MOST_OVERLAPS) {
                            checkOverlap(land, entity, report);
                        }
                    });
                case PropType prop
                when prop.footprint().bridge() -> entities.forEach(entity -> checkBridge(land, entity, report));
                case PropType _ -> {}
            }
        });
        checkCap(level, catalog, byType, flaws);
        checkTerrainTypes(level.terrain(), catalog, flaws);
        flaws.addAll(StartCheck.flaws(reach, byType.getOrDefault(Entity.START, List.of())));
        kinds.forEach((kind, found) -> flaws.addAll(shortened(kind, found)));
        return flaws;
    }

    private static void checkCap(Level level, Catalog catalog, Map<String, List<Entity>> byType, List<Flaw> flaws) {
        int count = byType.entrySet().stream()
                .filter(type -> catalog.find(type.getKey(), Placeable.class)
                        .filter(found -> !(found instanceof PropType))
                        .isPresent())
                .mapToInt(type -> type.getValue().size())
                .sum();
        int cap = level.settings().match().unitCap();
        if (count > cap) {
            flaws.add(Flaw.error(
                    "it has " + count + " units and buildings, and its unit cap is " + cap + ", so it cannot be played",
                    "Remove some, or raise the cap on the inspector's Map page, up to " + MatchSettings.MOST_UNITS,
                    List.of()));
        }
    }

    private static void checkUnit(NavMap map, Entity unit, UnitType type, BiConsumer<String, Flaw> report) {
        int size = NavGrid.sizeOf(Fixed.of(type.radius()));
        Fit.Judge judge = Fit.judge(map.land(), type.travel(), map::walking, map::building);
        if (size == 1 && judge.at((int) unit.x(), (int) unit.z()) == Obstacle.NONE) {
            return;
        }
        Obstacle under = Fit.ofWalker(unit, 1, judge).obstacle();
        if (under != Obstacle.NONE) {
            boolean crowded = under == Obstacle.FOOTPRINT || under == Obstacle.RAILING;
            report.accept(
                    "units stand " + under.where(),
                    Flaw.of(
                            crowded ? Log.Severity.WARNING : Log.Severity.ERROR,
                            Flaw.naming(unit) + " stands " + under.where(),
                            switch (type.travel()) {
                                case GROUND -> "Move it to walkable ground";
                                case WATER -> "Move it to water that is too deep to wade";
                                case AIR -> "Move it inside the border";
                            },
                            List.of(unit)));
        } else if (!Fit.ofWalker(unit, size, judge).fits()) {
            report.accept(
                    "units have too little room",
                    Flaw.of(
                            Log.Severity.WARNING,
                            Flaw.naming(unit) + " has too little room for its size",
                            "Move it into the open",
                            List.of(unit)));
        }
    }

    private static void checkBuilding(NavMap map, Entity building, BiConsumer<String, Flaw> report) {
        Land land = map.land();
        if (land.bridge(building).isPresent()) {
            checkBridge(land, building, report);
            return;
        }
        Footprint footprint = land.footprint(building).orElseThrow();
        Obstacle under = Fit.over(
                        footprint,
                        (x, z) -> map.building(x, z) == Obstacle.FOOTPRINT ? Obstacle.NONE : map.building(x, z))
                .obstacle();
        if (under != Obstacle.NONE) {
            report.accept(
                    "buildings stand " + under.where(),
                    Flaw.of(
                            NO_PLACE_FOR_ANYTHING.contains(under) ? Log.Severity.ERROR : Log.Severity.WARNING,
                            Flaw.naming(building) + " stands " + under.where(),
                            under == Obstacle.STEEP ? "Move it, or flatten the ground" : "Move it to buildable ground",
                            List.of(building)));
        }
    }

    private static void checkOverlap(Land land, Entity building, BiConsumer<String, Flaw> report) {
        Fit.clashes(land, building, land.footprint(building).orElseThrow()).stream()
                .filter(other -> other.id().compareTo(building.id()) > 0
                        && land.catalog().find(other.type(), BuildingType.class).isPresent())
                .min(Comparator.comparing(Entity::id))
                .ifPresent(other -> report.accept(
                        OVERLAPS,
                        Flaw.error(
                                Flaw.naming(building) + " overlaps " + Flaw.naming(other),
                                "Move one of them",
                                List.of(building, other))));
    }

    private static void checkBridge(Land land, Entity bridge, BiConsumer<String, Flaw> report) {
        if (!Fit.of(land, bridge).fits()) {
            report.accept(
                    "bridges miss a bank",
                    Flaw.of(
                            Log.Severity.WARNING,
                            Flaw.naming(bridge) + " has an end that does not meet its bank, so nobody can cross it",
                            "Move, turn or scale it, or level its banks",
                            List.of(bridge)));
        }
    }

    private static void checkTerrainTypes(Terrain terrain, Catalog catalog, List<Flaw> flaws) {
        Predicate<String> missing =
                name -> !name.isEmpty() && catalog.find(name, GroundType.class).isEmpty();
        terrain.grounds().stream()
                .filter(missing)
                .forEach(name -> flaws.add(Flaw.error(
                        "it uses the missing ground type \"" + name + "\"",
                        "Make a ground type of that name",
                        List.of())));
        terrain.rules().stream()
                .map(PaintRule::ground)
                .distinct()
                .filter(missing)
                .forEach(name -> flaws.add(Flaw.error(
                        "a paint rule lays the missing ground type \"" + name + "\"",
                        "Give the rule another in the Paint tool",
                        List.of())));
        for (Spline spline : terrain.splines()) {
            Consumer<String> report = what -> flaws.add(new Flaw(
                    Log.Severity.ERROR,
                    "a " + Schema.plain(spline.kind()) + " " + what,
                    "Give it another in the Paths tool",
                    List.of(),
                    spline.points().stream().skip(spline.points().size() / 2).findFirst()));
            if (missing.test(spline.ground())) {
                report.accept("paints the missing ground type \"" + spline.ground() + "\"");
            }
            if (!spline.prop().isEmpty()
                    && catalog.find(spline.prop(), Placeable.class).isEmpty()) {
                report.accept("is lined with the missing type \"" + spline.prop() + "\"");
            }
        }
    }

    private static List<Flaw> shortened(String kind, List<Flaw> flaws) {
        if (flaws.size() <= MOST_OF_A_KIND + 1) {
            return flaws;
        }
        List<Flaw> rest = flaws.subList(MOST_OF_A_KIND, flaws.size());
        var all = new Flaw(
                rest.getFirst().severity(),
                (flaws.size() == MOST_OVERLAPS ? "at least " : "") + rest.size() + " more " + kind,
                "Move them",
                rest.stream()
                        .flatMap(flaw -> flaw.entities().stream())
                        .distinct()
                        .toList(),
                Optional.empty());
        return Stream.concat(flaws.stream().limit(MOST_OF_A_KIND), Stream.of(all))
                .toList();
    }
}
