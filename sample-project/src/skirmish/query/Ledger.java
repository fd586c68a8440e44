package skirmish.query;

import dev.sandtable.api.Measure;
import dev.sandtable.api.Player;
import dev.sandtable.api.Type;
import dev.sandtable.api.Unit;
import dev.sandtable.api.World;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import skirmish.data.Amount;
import skirmish.data.Cost;
import skirmish.data.Gatherer;
import skirmish.data.Housing;
import skirmish.data.Resource;
import skirmish.data.Rulebook;
import skirmish.data.Upgrade;
import skirmish.state.Jobs;
import skirmish.state.Researched;
import skirmish.state.Stock;
import skirmish.state.Summoned;

/** What a player has. */
public final class Ledger {
    private Ledger() {}

    /** In the order in which they are shown. */
    public static List<Type> resources(World world) {
        return world.types(Resource.class).stream()
                .sorted(Comparator.comparingInt(
                        type -> type.getOrDefault(Resource.class).rank()))
                .toList();
    }

    public static int stock(Player player, Type resource) {
        for (Amount held : player.getOrDefault(Stock.class).amounts()) {
            if (held.resource().equals(resource)) {
                return held.amount();
            }
        }
        return resource.getOrDefault(Resource.class).starting();
    }

    /** By its units, and by those on order. */
    public static int supplyUsed(Player player) {
        int used = 0;
        for (Unit unit : player.units()) {
            used += unit.has(Summoned.class) ? 0 : unit.getOrDefault(Cost.class).supply();
            for (Type ordered : Offers.queue(unit)) {
                used += ordered.getOrDefault(Cost.class).supply();
            }
        }
        return used;
    }

    public static int supplyLimit(World world, Player player) {
        int limit = 0;
        for (Unit house : world.units(Housing.class)) {
            if (house.owner().equals(player) && house.built() == 1) {
                limit += house.getOrDefault(Housing.class).supply();
            }
        }
        return Math.min(limit, Rulebook.of(world).supplyCap());
    }

    /** Whether it has researched an upgrade, or owns a finished one of any other type. */
    public static boolean has(Player player, Type type) {
        return type.has(Upgrade.class)
                ? player.getOrDefault(Researched.class).upgrades().contains(type)
                : player.units().stream().anyMatch(unit -> unit.type().equals(type) && unit.built() == 1);
    }

    /** Its gatherers that have nothing to do. */
    public static List<Unit> idleWorkers(Player player) {
        return player.units().stream()
                .filter(unit -> unit.has(Gatherer.class) && !unit.has(Jobs.class) && unit.isIdle())
                .toList();
    }

    /** What the balance lab charts. */
    public static List<Measure> measures(World world, Player player) {
        var measures = new ArrayList<Measure>();
        resources(world).forEach(resource -> measures.add(new Measure(resource.title(), stock(player, resource))));
        int workers = 0;
        int army = 0;
        for (Unit unit : player.units()) {
            if (unit.has(Gatherer.class)) {
                workers++;
            } else if (unit.type().isUnit()) {
                army += unit.getOrDefault(Cost.class).total();
            }
        }
        measures.add(new Measure("Workers", workers));
        measures.add(new Measure("Army's worth", army));
        return measures;
    }
}
