package dev.sandtable.sim;

import dev.sandtable.catalog.BuildingType;
import dev.sandtable.catalog.Catalog;
import dev.sandtable.catalog.Footprint;
import dev.sandtable.catalog.Placeable;
import dev.sandtable.catalog.Travel;
import dev.sandtable.catalog.TypeEntry;
import dev.sandtable.catalog.UnitType;
import dev.sandtable.catalog.WeaponType;
import dev.sandtable.core.Fixed;
import dev.sandtable.level.Entity;
import dev.sandtable.nav.NavGrid;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Turns a catalog's units and buildings into {@link Stats}, and numbers them. */
final class Roster {
    /** Bodies never quite overlap, so a weapon with no reach at all could not be used. */
    static final double SHORTEST_RANGE = 0.1;

    private final Catalog catalog;
    private final List<String> armourGroups = new ArrayList<>();
    private final Map<Stats, Integer> numbers = new LinkedHashMap<>();
    private final Map<String, Integer> byName = new HashMap<>();

    Roster(Catalog catalog) {
        this.catalog = catalog;
        for (TypeEntry entry : catalog.entries()) {
            if (entry.value() instanceof UnitType unit) {
                armourGroups.add(unit.armour().group());
            } else if (entry.value() instanceof BuildingType building) {
                armourGroups.add(building.armour().group());
            }
        }
        catalog.entries().forEach(entry -> byName.put(entry.name(), add(entry.name(), 1)));
    }

    List<Stats> types() {
        return List.copyOf(numbers.keySet());
    }

    /** -1 unless it is a unit or building. A building has a number for each scale. */
    int numberOf(Entity entity) {
        Integer known = entity.scale() == 1 ? byName.get(entity.type()) : null;
        return known != null ? known : add(entity.type(), entity.scale());
    }

    private int add(String written, double scale) {
        String name = catalog.entry(written).map(TypeEntry::name).orElse(written);
        Stats stats = switch (catalog.find(name, Placeable.class).orElse(null)) {
            case UnitType unit -> stats(name, unit);
            case BuildingType building -> stats(name, building, scale);
            case null, default -> null;
        };
        return stats == null ? -1 : numbers.computeIfAbsent(stats, _ -> numbers.size());
    }

    private Stats stats(String name, UnitType type) {
        int radius = Fixed.of(type.radius());
        return new Stats(
                name,
                /* building= */ false,
                type.travel(),
                type.health(),
                perTick(type.speed()),
                radius,
                NavGrid.sizeOf(radius),
                Fixed.of(type.sight()),
                armourGroups.indexOf(type.armour().group()),
                type.armour().blocks(),
                Stats.Site.NONE,
                weapon(type.weapon()));
    }

    private Stats stats(String name, BuildingType type, double scale) {
        Footprint shape = type.footprint();
        var site = new Stats.Site(
                Fixed.of(shape.width() * scale / 2),
                Fixed.of(shape.depth() * scale / 2),
                shape.blocks() && !shape.bridge(),
                shape.blocksSight());
        return new Stats(
                name,
                /* building= */ true,
                Travel.GROUND,
                type.health(),
                0,
                0,
                1,
                Fixed.of(type.sight()),
                armourGroups.indexOf(type.armour().group()),
                type.armour().blocks(),
                site,
                weapon(type.weapon()));
    }

    private Stats.Weapon weapon(String name) {
        return catalog.find(name, WeaponType.class)
                .map(weapon -> new Stats.Weapon(
                        weapon.damage(),
                        Fixed.of(Math.max(weapon.range(), SHORTEST_RANGE)),
                        ticks(weapon.cooldown()),
                        ticks(weapon.windUp()),
                        perTick(weapon.projectileSpeed()),
                        weapon.targets() != WeaponType.Targets.AIR,
                        weapon.targets() != WeaponType.Targets.SURFACE,
                        Fixed.of(weapon.splash()),
                        weapon.friendlyFire(),
                        percent(weapon.highGround()),
                        armourGroups.stream()
                                .map(group -> percentAgainst(weapon, group))
                                .toList()))
                .orElse(Stats.Weapon.NONE);
    }

    private static int percentAgainst(WeaponType weapon, String group) {
        return percent(weapon.bonuses().stream()
                .filter(bonus -> bonus.against().equals(group))
                .mapToDouble(WeaponType.Bonus::factor)
                .findFirst()
                .orElse(1));
    }

    private static int percent(double factor) {
        return (int) Math.round(100 * factor);
    }

    private static int perTick(double metresASecond) {
        return metresASecond == 0 ? 0 : Math.max(1, Fixed.of(metresASecond / Sim.TICKS_PER_SECOND));
    }

    private static int ticks(double seconds) {
        return (int) Math.round(seconds * Sim.TICKS_PER_SECOND);
    }
}
