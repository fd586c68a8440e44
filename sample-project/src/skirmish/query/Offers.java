package skirmish.query;

import dev.sandtable.api.Api;
import dev.sandtable.api.Order;
import dev.sandtable.api.Player;
import dev.sandtable.api.Stat;
import dev.sandtable.api.Type;
import dev.sandtable.api.Unit;
import dev.sandtable.api.Vec;
import dev.sandtable.api.World;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import skirmish.data.Ability;
import skirmish.data.Builds;
import skirmish.data.Casts;
import skirmish.data.Deposit;
import skirmish.data.Gatherer;
import skirmish.data.Produces;
import skirmish.data.Upgrade;
import skirmish.order.Gather;
import skirmish.order.Repair;
import skirmish.order.SetRally;
import skirmish.state.Cooldowns;
import skirmish.state.Production;
import skirmish.state.Timer;

/** What a unit or building can be told to do. An unfinished building can do nothing. */
public final class Offers {
    private Offers() {}

    /** For {@link Build}. */
    public static List<Type> buildings(Unit unit) {
        return unit.getOrDefault(Builds.class).buildings().stream()
                .filter(type -> type.isBuilding() && unit.owner().isAllowed(type))
                .toList();
    }

    /** For {@link Produce}: units, then the upgrades that its owner lacks. */
    public static List<Type> products(Unit unit) {
        if (!unit.has(Produces.class) || unit.built() < 1) {
            return List.of();
        }
        Produces produces = unit.getOrDefault(Produces.class);
        return Stream.concat(
                        produces.units().stream().filter(Type::isUnit),
                        produces.upgrades().stream()
                                .filter(type -> type.has(Upgrade.class) && !Ledger.has(unit.owner(), type)))
                .filter(unit.owner()::isAllowed)
                .toList();
    }

    /** For {@link Cast}. */
    public static List<Type> abilities(Unit unit) {
        return unit.built() < 1
                ? List.of()
                : unit.getOrDefault(Casts.class).abilities().stream()
                        .filter(type -> type.has(Ability.class) && unit.owner().isAllowed(type))
                        .toList();
    }

    /** What it has on order, for {@link Cancel}. */
    public static List<Type> queue(Unit unit) {
        return unit.get(Production.class).map(Production::queue).orElse(List.of());
    }

    /** The seconds until it can cast an ability again, or 0. */
    public static double cooldown(World world, Unit unit, Type ability) {
        for (Timer timer : unit.getOrDefault(Cooldowns.class).timers()) {
            if (timer.ability().equals(ability)) {
                return Math.max(0.0, timer.until() - world.tick()) / Api.TICKS_PER_SECOND;
            }
        }
        return 0;
    }

    /** Whether builders of a player have anything to do on a unit. */
    public static boolean needsWork(Player player, Unit unit) {
        return unit.isAlive()
                && unit.type().isBuilding()
                && unit.owner().isAllyOf(player)
                && (unit.built() < 1 || unit.health() < unit.stat(Stat.HEALTH));
    }

    /** What a right click means to one selected unit. Where it is empty, the click is a plain move or attack. */
    public static Optional<Order> rightClick(Unit unit, Optional<Unit> clicked, Vec place) {
        if (unit.type().isBuilding() && unit.has(Produces.class)) {
            return clicked.filter(other -> other.owner().isEnemyOf(unit.owner()))
                            .isPresent()
                    ? Optional.empty()
                    : Optional.of(new SetRally(clicked.map(Unit::position).orElse(place)));
        }
        if (unit.has(Gatherer.class)
                && clicked.filter(other -> other.has(Deposit.class)).isPresent()) {
            return clicked.map(Gather::new);
        }
        return clicked.filter(other -> unit.has(Builds.class) && needsWork(unit.owner(), other))
                .map(Repair::new);
    }
}
