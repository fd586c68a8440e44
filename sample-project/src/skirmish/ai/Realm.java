package skirmish.ai;

import dev.sandtable.api.Game;
import dev.sandtable.api.Order;
import dev.sandtable.api.Player;
import dev.sandtable.api.Type;
import dev.sandtable.api.Unit;
import dev.sandtable.api.Vec;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import skirmish.data.Base;
import skirmish.data.Deposit;
import skirmish.data.Gatherer;
import skirmish.data.Strength;
import skirmish.query.Deposits;

/**
 * What one computer player has and sees, for the length of one decision.
 *
 * @param enemies the units and buildings in its sight
 * @param deposits those that it has a depot for
 */
record Realm(
        Game game,
        Player me,
        Strength strength,
        Vec home,
        List<Unit> workers,
        List<Unit> soldiers,
        List<Unit> buildings,
        List<Unit> enemies,
        List<Unit> deposits) {
    static Realm of(Game game, Player me, Strength strength) {
        List<Unit> mine = me.units();
        return new Realm(
                game,
                me,
                strength,
                mine.stream()
                        .filter(unit -> unit.has(Base.class))
                        .findFirst()
                        .orElse(mine.getFirst())
                        .position(),
                mine.stream().filter(unit -> unit.has(Gatherer.class)).toList(),
                mine.stream().filter(unit -> Roles.isSoldier(unit.type())).toList(),
                mine.stream().filter(unit -> unit.type().isBuilding()).toList(),
                game.units().stream()
                        .filter(unit -> unit.owner().isEnemyOf(me) && me.sees(unit))
                        .toList(),
                Deposits.served(game, me));
    }

    void order(List<Unit> units, Order order) {
        if (!units.isEmpty()) {
            game.order(me, units, order, false);
        }
    }

    /** Finished or not. */
    List<Unit> buildings(Predicate<Type> role) {
        return buildings.stream().filter(building -> role.test(building.type())).toList();
    }

    /** How many gatherers its deposits can use. */
    int places() {
        return 2
                * deposits.stream()
                        .mapToInt(deposit -> deposit.getOrDefault(Deposit.class).places())
                        .sum();
    }

    boolean isDangerous(Vec place) {
        return enemies.stream()
                .anyMatch(
                        enemy -> Roles.isArmed(enemy.type()) && enemy.position().distanceTo(place) < 14);
    }

    static Optional<Unit> nearest(Stream<Unit> units, Vec place) {
        return units.min(Comparator.comparingDouble(unit -> unit.position().distanceTo(place)));
    }
}
