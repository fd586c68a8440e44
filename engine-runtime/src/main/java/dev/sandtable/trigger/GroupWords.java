package dev.sandtable.trigger;

import dev.sandtable.api.Default;
import dev.sandtable.api.Doc;
import dev.sandtable.api.Game;
import dev.sandtable.api.Kinds;
import dev.sandtable.api.Player;
import dev.sandtable.api.Range;
import dev.sandtable.api.Region;
import dev.sandtable.api.TriggerAction;
import dev.sandtable.api.TriggerValue;
import dev.sandtable.api.Type;
import dev.sandtable.api.Unit;
import dev.sandtable.api.Unset;
import dev.sandtable.api.Vec;
import dev.sandtable.api.World;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Groups of units. A group holds each unit once, and the dead drop out of it. */
final class GroupWords {
    private static final String GROUPS = "Groups";

    private GroupWords() {}

    @TriggerValue(name = "group.of", category = GROUPS, value = "all of {type} owned by {player} in {region}")
    @Doc("Living units and buildings. Leave a blank empty to take any.")
    static List<Unit> of(
            World world,
            @Kinds({"unit", "building"}) Optional<Type> type,
            Optional<Player> player,
            @Unset("the whole map") Optional<Region> region) {
        return player.map(Player::units).orElseGet(world::units).stream()
                .filter(unit -> EventWords.is(type, unit.type())
                        && (region.isEmpty() || region.get().contains(unit.position())))
                .toList();
    }

    @TriggerValue(name = "group.in", category = GROUPS, value = "the units of {player} in {region}")
    @Doc("Those whose middle is inside, buildings too.")
    static List<Unit> in(World world, Optional<Player> player, Region region) {
        return of(world, Optional.empty(), player, Optional.of(region));
    }

    @TriggerValue(name = "group.player", category = GROUPS, value = "the units of {player}")
    @Doc("Buildings too.")
    static List<Unit> ofPlayer(@Default("1") Player player) {
        return player.units();
    }

    @TriggerValue(
            name = "group.near",
            category = GROUPS,
            value = "the units of {player} within {metres} metres of {point}")
    @Doc("Any part of a body counts. The nearest come first.")
    static List<Unit> near(
            World world,
            Optional<Player> player,
            @Default("8") @Range(min = 0, max = 8192, unit = "m") double metres,
            Vec point) {
        return world.unitsNear(point, metres).stream()
                .filter(unit -> EventWords.is(player, unit.owner()))
                .toList();
    }

    @TriggerValue(name = "group.spawned", category = GROUPS, value = "the units last spawned")
    @Doc("By any trigger's last \"Spawn\". Keep them in a variable before a wait.")
    static List<Unit> spawned(Machine machine) {
        return Values.living(machine.globals.get(Globals.SPAWNED));
    }

    @TriggerValue(name = "unit.last-spawned", category = "Units", value = "the unit last spawned")
    @Doc("The last of the units last spawned.")
    static Optional<Unit> lastSpawned(Machine machine) {
        return first(spawned(machine).reversed());
    }

    @TriggerValue(name = "unit.none", category = "Units", value = "no unit")
    @Doc("To empty a variable that holds a unit or a group.")
    static Optional<Unit> none() {
        return Optional.empty();
    }

    @TriggerValue(name = "group.plus", category = GROUPS, value = "{group} together with {others}")
    @Doc("Those that are in either.")
    static List<Unit> plus(List<Unit> group, List<Unit> others) {
        return Stream.concat(group.stream(), others.stream()).distinct().toList();
    }

    @TriggerValue(name = "group.minus", category = GROUPS, value = "{group} without {others}")
    @Doc("Those that are only in the first.")
    static List<Unit> minus(List<Unit> group, List<Unit> others) {
        Set<Unit> out = new HashSet<>(others);
        return group.stream().filter(unit -> !out.contains(unit)).toList();
    }

    @TriggerValue(name = "group.count", category = GROUPS, value = "the number of {group}")
    @Doc("How many are alive.")
    static int count(List<Unit> group) {
        return group.size();
    }

    @TriggerValue(name = "group.dead", category = GROUPS, value = "none of {group} is alive")
    @Doc("True of an empty group too.")
    static boolean dead(List<Unit> group) {
        return group.isEmpty();
    }

    @TriggerValue(name = "group.has", category = GROUPS, value = "{unit} is one of {group}")
    @Doc("False once it is dead.")
    static boolean has(Unit unit, List<Unit> group) {
        return group.contains(unit);
    }

    @TriggerValue(name = "group.first", category = GROUPS, value = "the first of {group}")
    @Doc("Nothing if none is alive.")
    static Optional<Unit> first(List<Unit> group) {
        return group.stream().findFirst();
    }

    @TriggerValue(name = "group.random", category = GROUPS, value = "a random unit of {group}")
    @Doc("Nothing if none is alive.")
    static Optional<Unit> random(Game game, List<Unit> group) {
        return group.isEmpty() ? Optional.empty() : Optional.of(group.get(game.random(group.size())));
    }

    @TriggerValue(name = "group.nearest", category = GROUPS, value = "the one of {group} nearest to {point}")
    @Doc("By their middles. Nothing if none is alive.")
    static Optional<Unit> nearest(List<Unit> group, Vec point) {
        return group.stream()
                .min(Comparator.comparingDouble(unit -> unit.position().distanceTo(point)));
    }

    @TriggerAction(
            name = "unit.spawn",
            category = "Units",
            value = "Spawn {count} {type} for {player} at {at}, facing {facing}")
    @Doc("Round that point, and no more than the level's unit cap allows. They become the units last spawned.")
    static void spawn(
            Machine machine,
            @Default("1") @Range(min = 0, max = 1000) int count,
            @Kinds({"unit", "building"}) Type type,
            @Default("1") Player player,
            Vec at,
            @Default("0") @Range(min = -360, max = 360, unit = "°") @Doc("0 is south, and 90 east.") double facing) {
        machine.spend(100 * count);
        var made = new ArrayList<Unit>();
        machine.globals.set(Globals.SPAWNED, made);
        for (int i = 0; i < count; i++) {
            machine.host
                    .game()
                    .spawn(type, player, UnitWords.spread(at, type, i), facing, machine.maker())
                    .ifPresent(made::add);
        }
    }
}
