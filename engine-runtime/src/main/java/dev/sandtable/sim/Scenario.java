package dev.sandtable.sim;

import dev.sandtable.catalog.Catalog;
import dev.sandtable.catalog.PropType;
import dev.sandtable.catalog.Travel;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.Fixed;
import dev.sandtable.level.Area;
import dev.sandtable.level.Entities;
import dev.sandtable.level.Entity;
import dev.sandtable.level.Level;
import dev.sandtable.level.MatchSettings;
import dev.sandtable.level.Player;
import dev.sandtable.nav.Footprint;
import dev.sandtable.nav.Land;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * All that a match knows of a level and a catalog, in whole numbers. Art has no way past here. Nothing in it changes.
 *
 * @param soil a {@link Soil} value for each tile, row after row
 * @param props the footprints of the props that block units, those along splines too
 * @param screens the same, of those that block sight
 * @param types every unit and building of the catalog; a building again for each other scale that it is placed at
 * @param teams by player: equal for allies, and 0 for the neutral alone
 * @param opening the orders that are given before the first tick
 */
public record Scenario(
        int side,
        byte[] soil,
        List<Footprint> props,
        List<Footprint> screens,
        List<Stats> types,
        List<Spawn> spawns,
        int[] teams,
        MatchSettings settings,
        List<Order> opening) {
    /** A unit or building at the start; {@code type} indexes {@link #types}. */
    public record Spawn(long id, int type, int player, int x, int z, int facing) {}

    /**
     * Leaves out the entities whose type is missing, or whose player is closed. A unit whose weapon is missing is unarmed. Throws {@link BadInput}
     * for a level with more units than its cap.
     */
    public static Scenario of(Level level, Catalog catalog) {
        Land land = Land.of(level, catalog);
        var props = new ArrayList<Footprint>();
        var screens = new ArrayList<Footprint>();
        readProps(land, props, screens);
        return populated(land, Soil.of(land, new Area(0, 0, level.size(), level.size())), props, screens);
    }

    /** What {@link #of} gives for {@code after}, if this is the scenario of {@code before}. It reads only the ground that differs. */
    @SuppressWarnings("ReferenceEquality")
    public Scenario after(Land before, Land after) {
        byte[] nextSoil = Soil.after(soil, after, after.changedSince(before));
        List<Entities.Change> changes =
                after.level().entities().changedSince(before.level().entities());
        boolean sameTypes = after.catalog().equals(before.catalog());
        if (!sameTypes
                || !after.ground().props().equals(before.ground().props())
                || changes.stream()
                        .flatMap(change ->
                                Stream.concat(Stream.ofNullable(change.before()), Stream.ofNullable(change.after())))
                        .anyMatch(entity -> after.catalog()
                                .find(entity.type(), PropType.class)
                                .isPresent())) {
            var nextProps = new ArrayList<Footprint>();
            var nextScreens = new ArrayList<Footprint>();
            readProps(after, nextProps, nextScreens);
            return populated(after, nextSoil, nextProps, nextScreens);
        }
        return changes.isEmpty()
                        && after.level().players().equals(before.level().players())
                        && after.level().settings().match().equals(settings)
                ? new Scenario(side, nextSoil, props, screens, types, spawns, teams, settings, opening)
                : populated(after, nextSoil, props, screens);
    }

    private static void readProps(Land land, List<Footprint> props, List<Footprint> screens) {
        Consumer<Entity> add =
                entity -> land.catalog().find(entity.type(), PropType.class).ifPresent(prop -> {
                    if (land.blocks(entity)) {
                        land.footprint(entity).ifPresent(props::add);
                    }
                    if (prop.footprint().blocksSight()) {
                        land.footprint(entity).ifPresent(screens::add);
                    }
                });
        land.ground().props().forEach(add);
        land.level().entities().forEach(add);
    }

    private static Scenario populated(Land land, byte[] soil, List<Footprint> props, List<Footprint> screens) {
        Level level = land.level();
        var roster = new Roster(land.catalog());
        var spawns = new ArrayList<Spawn>();
        for (Entity entity : level.entities()) {
            int type = roster.numberOf(entity);
            if (type >= 0 && level.player(entity.player()).control() != Player.Control.CLOSED) {
                spawns.add(new Spawn(
                        entity.id().value(),
                        type,
                        entity.player(),
                        onMap(entity.x(), level),
                        onMap(entity.z(), level),
                        Fixed.angleOfDegrees(entity.facing())));
            }
        }
        MatchSettings settings = level.settings().match();
        if (spawns.size() > settings.unitCap()) {
            throw new BadInput(
                    "",
                    "the level has " + spawns.size() + " units and buildings, and its unit cap is "
                            + settings.unitCap(),
                    "Remove some, or raise the cap in the level's match settings, up to " + MatchSettings.MOST_UNITS);
        }
        List<Stats> types = roster.types();
        return new Scenario(
                level.size(),
                soil,
                props,
                screens,
                types,
                spawns,
                teamsOf(level),
                settings,
                settings.charge() ? charges(level, types, spawns) : List.of());
    }

    /** See {@link #teams}. They count from 1 without a gap. A player of team 0 has no allies. */
    public static int[] teamsOf(Level level) {
        var teams = new int[Player.HOSTILE + 1];
        Map<Integer, Integer> numbers = new HashMap<>();
        for (int player = 1; player <= Player.HOSTILE; player++) {
            int team = level.player(player).team();
            teams[player] = numbers.computeIfAbsent(team == 0 ? -player : team, _ -> numbers.size() + 1);
        }
        return teams;
    }

    /** Whether the terrain itself closes a tile, counted row after row. */
    public boolean isClosed(int tile, Travel travel) {
        return Soil.isClosed(soil[tile], travel);
    }

    /** Whether a state of one fits the other as it is. Both must be of one level. */
    public boolean playsAs(Scenario other) {
        return types.equals(other.types)
                && spawns.equals(other.spawns)
                && props.equals(other.props)
                && screens.equals(other.screens)
                && Arrays.equals(soil, other.soil);
    }

    /** Whether a simulation of one can {@link Sim#become} the other, as its tables and their numbering stay. */
    public boolean hasTablesOf(Scenario other) {
        return types.equals(other.types)
                && Arrays.equals(teams, other.teams)
                && settings.fogOfWar() == other.settings.fogOfWar()
                && settings.unitCap() == other.settings.unitCap();
    }

    /** The index in {@link #types} of a catalog's type, or -1. */
    public int type(String name) {
        return IntStream.range(0, types.size())
                .filter(type -> types.get(type).name().equals(name))
                .findFirst()
                .orElse(-1);
    }

    private static List<Order> charges(Level level, List<Stats> types, List<Spawn> spawns) {
        int[] teams = teamsOf(level);
        List<Entity> starts = level.entities().stream()
                .filter(entity -> entity.type().equals(Entity.START))
                .toList();
        return starts.stream()
                .flatMap(own -> starts.stream()
                        .filter(other -> teams[other.player()] != teams[own.player()])
                        .min(Comparator.comparingLong(other ->
                                Fixed.lengthSquared(Fixed.of(other.x() - own.x()), Fixed.of(other.z() - own.z()))))
                        .map(enemy -> Order.attackMove(
                                own.player(),
                                spawns.stream()
                                        .filter(spawn -> spawn.player == own.player()
                                                && types.get(spawn.type).armed())
                                        .mapToLong(Spawn::id)
                                        .toArray(),
                                onMap(enemy.x(), level),
                                onMap(enemy.z(), level)))
                        .stream())
                .toList();
    }

    private static int onMap(double metres, Level level) {
        return Fixed.of(Math.clamp(metres, 0, level.size()));
    }
}
