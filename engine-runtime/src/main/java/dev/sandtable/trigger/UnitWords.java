package dev.sandtable.trigger;

import dev.sandtable.api.Default;
import dev.sandtable.api.Doc;
import dev.sandtable.api.Game;
import dev.sandtable.api.Kinds;
import dev.sandtable.api.Player;
import dev.sandtable.api.Range;
import dev.sandtable.api.Region;
import dev.sandtable.api.Stat;
import dev.sandtable.api.TriggerAction;
import dev.sandtable.api.TriggerValue;
import dev.sandtable.api.Type;
import dev.sandtable.api.Unit;
import dev.sandtable.api.Unset;
import dev.sandtable.api.Vec;
import dev.sandtable.sim.Stats;
import java.util.List;
import java.util.Optional;

/** What triggers ask of units, and do to them. */
final class UnitWords {
    private static final String UNITS = "Units";

    private UnitWords() {}

    @TriggerValue(name = "unit.alive", category = UNITS, value = "{unit} is alive")
    @Doc("False for one that has died or been removed.")
    static boolean alive(Unit unit) {
        return unit.isAlive();
    }

    @TriggerValue(name = "unit.is", category = UNITS, value = "{unit} is {other}")
    @Doc("Whether they are the same unit.")
    static boolean same(Unit unit, Unit other) {
        return unit.equals(other);
    }

    @TriggerValue(name = "unit.is-type", category = UNITS, value = "{unit} is a {type}")
    @Doc("Whether it is of that type.")
    static boolean isType(Unit unit, @Kinds({"unit", "building"}) Type type) {
        return unit.type().equals(type);
    }

    @TriggerValue(name = "unit.belongs", category = UNITS, value = "{unit} belongs to {player}")
    @Doc("Whether that is its owner.")
    static boolean belongs(Unit unit, @Default("1") Player player) {
        return unit.owner().equals(player);
    }

    @TriggerValue(name = "unit.is-building", category = UNITS, value = "{unit} is a building")
    @Doc("Finished or not.")
    static boolean isBuilding(Unit unit) {
        return unit.type().isBuilding();
    }

    @TriggerValue(name = "unit.idle", category = UNITS, value = "{unit} is idle")
    @Doc("It has finished its orders, and fights nobody.")
    static boolean idle(Unit unit) {
        return unit.isAlive() && unit.isIdle();
    }

    @TriggerValue(name = "unit.in", category = "Regions", value = "{unit} is in {region}")
    @Doc("It is alive, and its middle is inside.")
    static boolean in(Unit unit, Region region) {
        return unit.isAlive() && region.contains(unit.position());
    }

    @TriggerValue(name = "unit.can-reach", category = UNITS, value = "{unit} can reach {point}")
    @Doc("Whether there is a way for it.")
    static boolean canReach(Unit unit, Vec point) {
        return unit.isAlive() && unit.canReach(point);
    }

    @TriggerValue(name = "unit.owner", category = UNITS, value = "the owner of {unit}")
    @Doc("The player that it belongs to.")
    static Player owner(Unit unit) {
        return unit.owner();
    }

    @TriggerValue(name = "unit.type", category = UNITS, value = "the type of {unit}")
    @Doc("As a text, it is the type's title.")
    static Type type(Unit unit) {
        return unit.type();
    }

    @TriggerValue(name = "type.is", category = UNITS, value = "the type {type} is {other}")
    @Doc("Whether they are the same type.")
    static boolean sameType(Type type, Type other) {
        return type.equals(other);
    }

    @TriggerValue(name = "unit.health", category = UNITS, value = "the health of {unit}")
    @Doc("In points.")
    static int health(Unit unit) {
        return unit.health();
    }

    @TriggerValue(name = "unit.health-percent", category = UNITS, value = "the health of {unit} in percent")
    @Doc("100 when it is whole.")
    static double percent(Unit unit) {
        return 100.0 * unit.health() / unit.stat(Stat.HEALTH);
    }

    @TriggerValue(name = "unit.stat", category = UNITS, value = "the stat {stat} of {unit}")
    @Doc("Its type's, with its bonus. The stat health is what it has when whole.")
    static double stat(@Default("damage") Stat stat, Unit unit) {
        return unit.stat(stat);
    }

    @TriggerValue(name = "unit.position", category = UNITS, value = "the position of {unit}")
    @Doc("Its middle. A unit also fits a point's blank as it is.")
    static Vec position(Unit unit) {
        return unit.position();
    }

    @TriggerValue(name = "unit.facing", category = UNITS, value = "the facing of {unit}")
    @Doc("In degrees: 0 is south, and 90 east.")
    static double facing(Unit unit) {
        return unit.facing();
    }

    @TriggerValue(name = "unit.target", category = UNITS, value = "the target of {unit}")
    @Doc("Whom it fights or follows.")
    static Optional<Unit> target(Unit unit) {
        return unit.target();
    }

    @TriggerAction(name = "unit.remove", category = UNITS, value = "Remove {units}")
    @Doc("Takes them out of the match, with no death.")
    static void remove(Game game, List<Unit> units) {
        units.forEach(game::remove);
    }

    @TriggerAction(name = "unit.kill", category = UNITS, value = "Kill {units}")
    @Doc("They die, even if they are invulnerable.")
    static void kill(Game game, List<Unit> units) {
        units.forEach(unit -> game.setHealth(unit, 0));
    }

    @TriggerAction(name = "unit.give", category = UNITS, value = "Hand {units} over to {player}")
    @Doc("They change owner, and drop their orders.")
    static void give(Game game, List<Unit> units, @Default("1") Player player) {
        units.forEach(unit -> game.setOwner(unit, player));
    }

    @TriggerAction(name = "unit.teleport", category = UNITS, value = "Teleport {units} to {to}")
    @Doc("They drop their orders. Buildings stay where they are.")
    static void teleport(Game game, List<Unit> units, Vec to) {
        for (int i = 0; i < units.size(); i++) {
            game.teleport(units.get(i), spread(to, units.get(i).type(), i));
        }
    }

    /** A sunflower's seeds, so that any number stand close together and not on one spot. */
    static Vec spread(Vec centre, Type type, int index) {
        return centre.plus(Vec.along(137.5 * index)
                .times(0.65 * Math.max(type.size().x(), type.size().z()) * Math.sqrt(index == 0 ? 0 : index + 1.5)));
    }

    @TriggerAction(name = "unit.set-health", category = UNITS, value = "Set the health of {units} to {percent} percent")
    @Doc("At 0 they die.")
    static void setHealth(Game game, List<Unit> units, @Default("100") @Range(min = 0, max = 100) double percent) {
        units.forEach(unit -> game.setHealth(unit, (int) Math.ceil(unit.stat(Stat.HEALTH) * percent / 100)));
    }

    @TriggerAction(name = "unit.heal", category = UNITS, value = "Heal {units} by {points}")
    @Doc("Up to what they have when whole.")
    static void heal(Game game, List<Unit> units, @Default("10") @Range(min = 0, max = 1_000_000) int points) {
        units.forEach(unit -> game.setHealth(unit, unit.health() + points));
    }

    @TriggerAction(
            name = "unit.hurt",
            category = UNITS,
            value = "Damage {units} by {points}, as a blow from {attacker}")
    @Doc("Whatever their armour, and even if they are invulnerable.")
    static void hurt(
            Game game,
            List<Unit> units,
            @Default("10") @Range(min = 0, max = 1_000_000) int points,
            @Unset("themselves") Optional<Unit> attacker) {
        units.forEach(unit -> game.hurt(unit, points, attacker.orElse(unit)));
    }

    @TriggerAction(name = "unit.set-stat", category = UNITS, value = "Set the stat {stat} of {units} to {value}")
    @Doc("In place of any bonus. It cannot arm a unit, or make one mobile.")
    static void setStat(
            Game game, @Default("damage") Stat stat, List<Unit> units, @Range(min = 0, max = 100_000) double value) {
        units.forEach(unit -> game.setBonus(unit, stat, value - unit.type().stat(stat)));
    }

    @TriggerAction(name = "unit.invulnerable", category = UNITS, value = "Make {units} invulnerable: {on}")
    @Doc("Weapons do them no harm, though enemies still try. It takes the place of any bonus to their armour.")
    static void invulnerable(Game game, List<Unit> units, @Default("true") boolean on) {
        units.forEach(unit -> game.setBonus(unit, Stat.ARMOUR, on ? Stats.INVULNERABLE : 0));
    }

    @TriggerAction(name = "unit.face", category = UNITS, value = "Turn {units} towards {point}, acting {act}")
    @Doc("Only those that stand still. They play their clip for the act.")
    static void face(Game game, List<Unit> units, Vec point, @Default("idle") Game.Act act) {
        units.forEach(unit -> game.act(unit, act, point));
    }
}
