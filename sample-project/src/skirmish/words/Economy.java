package skirmish.words;

import dev.sandtable.api.Default;
import dev.sandtable.api.Doc;
import dev.sandtable.api.Game;
import dev.sandtable.api.Having;
import dev.sandtable.api.Kinds;
import dev.sandtable.api.Player;
import dev.sandtable.api.Range;
import dev.sandtable.api.TriggerAction;
import dev.sandtable.api.TriggerValue;
import dev.sandtable.api.Type;
import dev.sandtable.api.Unit;
import dev.sandtable.api.Vec;
import dev.sandtable.api.World;
import java.util.List;
import skirmish.ai.Computer;
import skirmish.data.Cost;
import skirmish.data.Resource;
import skirmish.data.Upgrade;
import skirmish.order.Build;
import skirmish.order.Produce;
import skirmish.query.Ledger;
import skirmish.rules.Training;
import skirmish.rules.Treasury;

/** The values and actions that this game adds to the trigger editor. */
final class Economy {
    private static final String RESOURCES = "Resources";
    private static final String MAKING = "Building and training";

    private Economy() {}

    @TriggerValue(name = "resource.amount", category = RESOURCES, value = "the {resource} of {player}")
    @Doc("What the player has to spend.")
    static int amount(@Having(Resource.class) @Default("gold") Type resource, Player player) {
        return Ledger.stock(player, resource);
    }

    @TriggerValue(name = "supply.used", category = RESOURCES, value = "the supply that {player} uses")
    @Doc("By its units, and by those on order.")
    static int supplyUsed(Player player) {
        return Ledger.supplyUsed(player);
    }

    @TriggerValue(name = "supply.limit", category = RESOURCES, value = "the supply limit of {player}")
    @Doc("What its finished buildings house.")
    static int supplyLimit(World world, Player player) {
        return Ledger.supplyLimit(world, player);
    }

    @TriggerValue(name = "player.has", category = MAKING, value = "{player} has {type}")
    @Doc("It has researched the upgrade, or owns a finished unit or building of the type.")
    static boolean has(Player player, @Having(Cost.class) Type type) {
        return Ledger.has(player, type);
    }

    @TriggerAction(name = "resource.give", category = RESOURCES, value = "Give {amount} {resource} to {player}")
    @Doc("A negative amount takes it away, down to nothing.")
    static void give(
            Game game,
            @Default("100") @Range(min = -1_000_000, max = 1_000_000) int amount,
            @Having(Resource.class) @Default("gold") Type resource,
            Player player) {
        Treasury.add(game, player, resource, amount);
    }

    @TriggerAction(name = "resource.set", category = RESOURCES, value = "Set the {resource} of {player} to {amount}")
    @Doc("Whatever it had.")
    static void set(
            Game game,
            @Having(Resource.class) @Default("gold") Type resource,
            Player player,
            @Range(min = 0, max = 1_000_000) int amount) {
        Treasury.set(game, player, resource, amount);
    }

    @TriggerAction(name = "order.train", category = MAKING, value = "Have {player} train or research {type}")
    @Doc("In its building with the shortest queue. It pays, and is refused as a player's order would be.")
    static void train(Game game, Player player, @Having(Cost.class) Type type) {
        game.order(
                player,
                player.units().stream().filter(unit -> unit.type().isBuilding()).toList(),
                new Produce(type),
                false);
    }

    @TriggerAction(name = "order.build", category = MAKING, value = "Have {builders} build {type} at {at}")
    @Doc("Their owner pays, and is refused as a player's order would be.")
    static void build(Game game, List<Unit> builders, @Kinds("building") Type type, Vec at) {
        builders.stream()
                .filter(Unit::isAlive)
                .findFirst()
                .ifPresent(first -> game.order(first.owner(), builders, new Build(type, at), false));
    }

    @TriggerAction(name = "upgrade.grant", category = MAKING, value = "Grant {upgrade} to {player}")
    @Doc("At once and for nothing.")
    static void grant(Game game, @Having(Upgrade.class) Type upgrade, Player player) {
        Training.learn(game, player, upgrade);
    }

    @TriggerAction(name = "computer.attack", category = "Players", value = "Send the army of {player} to attack {at}")
    @Doc("All its soldiers. A computer player goes on attacking from there, until it is outmatched.")
    static void attack(Game game, Player player, Vec at) {
        Computer.attack(game, player, at);
    }
}
