package skirmish.query;

import dev.sandtable.api.Player;
import dev.sandtable.api.Type;
import dev.sandtable.api.Unit;
import dev.sandtable.api.Vec;
import dev.sandtable.api.World;
import java.util.Locale;
import java.util.Optional;
import skirmish.data.Cost;
import skirmish.data.Deposit;
import skirmish.data.Depot;
import skirmish.data.Rulebook;
import skirmish.data.Upgrade;

/** The reasons for which the rules refuse an order, in the player's words. Each is empty if there is none. */
public final class WhyNot {
    private WhyNot() {}

    /** Prerequisites, price and supply. */
    public static Optional<String> buy(World world, Player player, Type type) {
        Cost cost = type.getOrDefault(Cost.class);
        return unlock(player, type).or(() -> afford(player, type)).or(() -> {
            boolean full =
                    cost.supply() > 0 && Ledger.supplyUsed(player) + cost.supply() > Ledger.supplyLimit(world, player);
            return when(full, "Not enough supply");
        });
    }

    public static Optional<String> unlock(Player player, Type type) {
        return type.getOrDefault(Cost.class).needs().stream()
                .filter(needed -> !Ledger.has(player, needed))
                .findFirst()
                .map(needed -> "Needs " + needed.title());
    }

    public static Optional<String> afford(Player player, Type type) {
        return type.getOrDefault(Cost.class).price().stream()
                .filter(part -> Ledger.stock(player, part.resource()) < part.amount())
                .findFirst()
                .map(part -> "Not enough " + part.resource().title().toLowerCase(Locale.ROOT));
    }

    public static Optional<String> produce(World world, Unit building, Type type) {
        Player owner = building.owner();
        boolean begun = type.has(Upgrade.class)
                && owner.units().stream().anyMatch(unit -> Offers.queue(unit).contains(type));
        return when(begun, "Already being researched")
                .or(() ->
                        when(Offers.queue(building).size() >= Rulebook.of(world).queueLength(), "The queue is full"))
                .or(() -> buy(world, owner, type));
    }

    public static Optional<String> cast(World world, Unit caster, Type ability) {
        return when(Offers.cooldown(world, caster, ability) > 0, "Not ready yet")
                .or(() -> buy(world, caster.owner(), ability));
    }

    /** The site alone: {@link #buy} has the rest. */
    public static Optional<String> buildAt(World world, Player player, Type building, Vec place) {
        if (!isOnMap(world, place) || !player.hasExplored(place)) {
            return Optional.of("Explore there first");
        }
        if (!world.fits(building, place, 0)) {
            return Optional.of("Cannot build there");
        }
        double reach = Math.max(building.size().x(), building.size().z()) / 2;
        double clearance = building.get(Depot.class).map(Depot::clearance).orElse(1.0);
        if (world.unitsNear(place, reach + clearance).stream().anyMatch(unit -> unit.has(Deposit.class))) {
            return Optional.of("Too near a deposit");
        }
        return when(
                world.unitsNear(place, reach).stream()
                        .anyMatch(unit -> unit.owner().isEnemyOf(player)),
                "Enemies are in the way");
    }

    public static boolean isOnMap(World world, Vec place) {
        return place.x() >= 0 && place.z() >= 0 && place.x() < world.size() && place.z() < world.size();
    }

    private static Optional<String> when(boolean refused, String reason) {
        return refused ? Optional.of(reason) : Optional.empty();
    }
}
