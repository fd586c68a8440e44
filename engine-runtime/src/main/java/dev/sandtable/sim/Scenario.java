package dev.sandtable.sim;

import static dev.sandtable.sim.Sim.TICKS_PER_SECOND;

import dev.sandtable.catalog.BuildingType;
import dev.sandtable.catalog.Catalog;
import dev.sandtable.catalog.Placeable;
import dev.sandtable.catalog.PropType;
import dev.sandtable.catalog.UnitType;
import dev.sandtable.catalog.WeaponType;
import dev.sandtable.core.Fixed;
import dev.sandtable.level.Entity;
import dev.sandtable.level.Level;
import dev.sandtable.level.Player;
import dev.sandtable.nav.Footprint;
import dev.sandtable.nav.Land;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * All that a match knows of a level and a catalog, in whole numbers. Art has no way past here. Nothing in it changes.
 *
 * @param closed the tiles, row after row, that nobody could walk on even if nothing stood there
 * @param props the footprints of the props that block, those along splines too
 * @param types a building's type appears once for each scale that it is placed at
 * @param teams by player: equal for allies, and 0 for the neutral alone
 */
public record Scenario(
        int side, BitSet closed, List<Footprint> props, List<Stats> types, List<Spawn> spawns, int[] teams) {
    /** A unit or building at the start; {@code type} indexes {@link #types}. */
    public record Spawn(long id, int type, int player, int x, int z, int facing) {}

    /** Bodies never quite overlap, so a weapon with no reach at all could not be used. */
    private static final double SHORTEST_RANGE = 0.1;

    /** Leaves out the entities whose type is missing. A unit whose weapon is missing is unarmed. */
    public static Scenario of(Level level, Catalog catalog) {
        Land land = Land.of(level, catalog);
        var props = new ArrayList<Footprint>();
        land.ground().props().stream()
                .filter(land::blocks)
                .forEach(prop -> land.footprint(prop).ifPresent(props::add));
        var types = new ArrayList<Stats>();
        var spawns = new ArrayList<Spawn>();
        Map<Stats, Integer> indexes = new HashMap<>();
        for (Entity entity : level.entities()) {
            Placeable type = catalog.find(entity.type(), Placeable.class).orElse(null);
            int x = Fixed.of(Math.clamp(entity.x(), 0, level.size()));
            int z = Fixed.of(Math.clamp(entity.z(), 0, level.size()));
            int facing = Fixed.angleOfDegrees(entity.facing());
            if (type instanceof PropType && land.blocks(entity)) {
                land.footprint(entity).ifPresent(props::add);
            }
            Stats stats = switch (type) {
                case UnitType unit -> stats(entity, unit, catalog);
                case BuildingType building -> stats(entity, building, catalog);
                case null, default -> null;
            };
            if (stats != null) {
                if (indexes.putIfAbsent(stats, types.size()) == null) {
                    types.add(stats);
                }
                spawns.add(
                        new Spawn(entity.id().value(), indexes.getOrDefault(stats, 0), entity.player(), x, z, facing));
            }
        }
        return new Scenario(level.size(), land.closedByGround(), props, types, spawns, teamsOf(level));
    }

    /** See {@link #teams}. A player of team 0 has no allies. */
    public static int[] teamsOf(Level level) {
        var teams = new int[Player.HOSTILE + 1];
        for (int player = 1; player <= Player.HOSTILE; player++) {
            int team = level.player(player).team();
            teams[player] = team == 0 ? Player.MOST + player : team;
        }
        return teams;
    }

    private static Stats stats(Entity entity, UnitType type, Catalog catalog) {
        return new Stats(
                entity.type(),
                /* building= */ false,
                /* blocks= */ false,
                type.health(),
                perTick(type.speed()),
                Fixed.of(type.radius()),
                0,
                0,
                Fixed.of(type.sight()),
                weapon(type.weapon(), catalog));
    }

    private static Stats stats(Entity entity, BuildingType type, Catalog catalog) {
        return new Stats(
                entity.type(),
                /* building= */ true,
                type.footprint().blocks() && !type.footprint().bridge(),
                type.health(),
                0,
                0,
                half(type.footprint().width(), entity),
                half(type.footprint().depth(), entity),
                Fixed.of(type.sight()),
                weapon(type.weapon(), catalog));
    }

    private static Stats.Weapon weapon(String name, Catalog catalog) {
        return catalog.find(name, WeaponType.class)
                .map(weapon -> new Stats.Weapon(
                        weapon.damage(),
                        Fixed.of(Math.max(weapon.range(), SHORTEST_RANGE)),
                        ticks(weapon.cooldown()),
                        ticks(weapon.windUp()),
                        perTick(weapon.projectileSpeed())))
                .orElse(Stats.Weapon.NONE);
    }

    private static int half(double metres, Entity entity) {
        return Fixed.of(metres * entity.scale() / 2);
    }

    private static int perTick(double metresASecond) {
        return metresASecond == 0 ? 0 : Math.max(1, Fixed.of(metresASecond / TICKS_PER_SECOND));
    }

    private static int ticks(double seconds) {
        return (int) Math.round(seconds * TICKS_PER_SECOND);
    }
}
