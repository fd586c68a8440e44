package dev.sandtable.survey;

import dev.sandtable.catalog.BuildingType;
import dev.sandtable.catalog.Catalog;
import dev.sandtable.catalog.Footprint;
import dev.sandtable.catalog.Kind;
import dev.sandtable.catalog.UnitType;
import dev.sandtable.catalog.WeaponType;
import dev.sandtable.level.Entity;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Level;
import dev.sandtable.level.Point;
import dev.sandtable.render.Overlay;
import dev.sandtable.render.Sketch;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Outlines how far weapons reach: to a target's edge from the attacker's, as a match measures it. */
public final class Ranges {
    private static final int MOST = 500;
    private static final int STEPS_A_CORNER = 12;

    private Ranges() {}

    /** For the armed among the selection, or else among all. Of too many, buildings come first. */
    public static List<Sketch> of(Level level, Catalog catalog, Set<EntityId> selection) {
        Set<String> armed = catalog.names(Kind::placeable).stream()
                .filter(type -> weapon(catalog, type).isPresent())
                .collect(Collectors.toSet());
        Set<String> buildings = Set.copyOf(catalog.names(Kind.BUILDING::equals));
        List<Entity> all = level.entities().stream()
                .filter(entity -> armed.contains(entity.type()))
                .toList();
        List<Entity> chosen =
                all.stream().filter(entity -> selection.contains(entity.id())).toList();
        return (chosen.isEmpty() ? all : chosen)
                .stream()
                        .sorted(Comparator.comparing(entity -> !buildings.contains(entity.type())))
                        .limit(MOST)
                        .flatMap(entity -> outline(
                                level,
                                catalog,
                                new Overlay.Ghost(
                                        entity.type(),
                                        entity.x(),
                                        entity.z(),
                                        entity.facing(),
                                        entity.scale(),
                                        entity.player(),
                                        true))
                                .stream())
                        .toList();
    }

    /** Empty for what is unarmed. A white edge lets a green player's line show on grass. */
    public static List<Sketch> outline(Level level, Catalog catalog, Overlay.Ghost thing) {
        int colour = level.player(thing.player()).colour().rgb();
        return weapon(catalog, thing.type())
                .map(weapon -> List.of(
                        line(catalog, thing, weapon.range(), 0xffffff, 4),
                        line(catalog, thing, weapon.range(), colour, 2.5)))
                .orElse(List.of());
    }

    private static Sketch line(Catalog catalog, Overlay.Ghost thing, double range, int colour, double width) {
        return catalog.find(thing.type(), BuildingType.class)
                .<Sketch>map(building -> new Sketch.Path(round(thing, building.footprint(), range), colour, width))
                .orElseGet(() -> new Sketch.Ring(
                        thing.x(),
                        thing.z(),
                        range
                                + catalog.find(thing.type(), UnitType.class)
                                        .orElseThrow()
                                        .radius(),
                        colour,
                        width));
    }

    private static Optional<WeaponType> weapon(Catalog catalog, String type) {
        return catalog.find(type, UnitType.class)
                .map(UnitType::weapon)
                .or(() -> catalog.find(type, BuildingType.class).map(BuildingType::weapon))
                .flatMap(name -> catalog.find(name, WeaponType.class));
    }

    private static List<Point> round(Overlay.Ghost building, Footprint footprint, double range) {
        double sin = Math.sin(Math.toRadians(building.facing()));
        double cos = Math.cos(Math.toRadians(building.facing()));
        var points = new ArrayList<Point>();
        for (int corner = 0; corner < 4; corner++) {
            for (int step = 0; step <= STEPS_A_CORNER; step++) {
                double angle = (corner + step / (double) STEPS_A_CORNER) * Math.PI / 2;
                double across = (corner == 0 || corner == 3 ? 0.5 : -0.5) * footprint.width() * building.scale()
                        + range * Math.cos(angle);
                double along =
                        (corner < 2 ? 0.5 : -0.5) * footprint.depth() * building.scale() + range * Math.sin(angle);
                points.add(new Point(
                        building.x() + across * cos + along * sin, building.z() - across * sin + along * cos));
            }
        }
        points.add(points.getFirst());
        return points;
    }
}
