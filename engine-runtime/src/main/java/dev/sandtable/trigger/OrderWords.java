package dev.sandtable.trigger;

import dev.sandtable.api.Default;
import dev.sandtable.api.Doc;
import dev.sandtable.api.Game;
import dev.sandtable.api.Order;
import dev.sandtable.api.Route;
import dev.sandtable.api.TriggerAction;
import dev.sandtable.api.Unit;
import dev.sandtable.api.Vec;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;

/** Orders, which each unit's owner gives as a player's mouse would. The neutral take none. */
final class OrderWords {
    private static final String ORDERS = "Orders";

    enum Way {
        MOVE,
        ATTACK_MOVE,
        PATROL
    }

    private OrderWords() {}

    private static void give(Game game, List<Unit> units, Order order, boolean queued) {
        units.stream()
                .collect(Collectors.groupingBy(Unit::owner, LinkedHashMap::new, Collectors.toList()))
                .forEach((owner, own) -> game.order(owner, own, order, queued));
    }

    private static void go(Game game, List<Unit> units, Way way, Vec to, boolean queued) {
        give(
                game,
                units,
                switch (way) {
                    case MOVE -> new Order.Move(to);
                    case ATTACK_MOVE -> new Order.AttackMove(to);
                    case PATROL -> new Order.Patrol(to);
                },
                queued);
    }

    @TriggerAction(name = "order.move", category = ORDERS, value = "Order {units} to move to {to}")
    @Doc("They walk past any enemy.")
    static void move(Game game, List<Unit> units, Vec to) {
        go(game, units, Way.MOVE, to, false);
    }

    @TriggerAction(name = "order.attack-move", category = ORDERS, value = "Order {units} to attack-move to {to}")
    @Doc("They fight whatever they meet on the way.")
    static void attackMove(Game game, List<Unit> units, Vec to) {
        go(game, units, Way.ATTACK_MOVE, to, false);
    }

    @TriggerAction(name = "order.patrol", category = ORDERS, value = "Order {units} to patrol to {to}")
    @Doc("They go to and fro, and fight.")
    static void patrol(Game game, List<Unit> units, Vec to) {
        go(game, units, Way.PATROL, to, false);
    }

    @TriggerAction(
            name = "order.then",
            category = ORDERS,
            value = "After their other orders, order {units} to {how} to {to}")
    @Doc("Queues it, as Shift does.")
    static void then(Game game, List<Unit> units, @Default("move") Way how, Vec to) {
        go(game, units, how, to, true);
    }

    @TriggerAction(name = "order.route", category = ORDERS, value = "Order {units} to {how} along {route}")
    @Doc(
            "From its first stop, for up to 64 stops. A patrol never ends: it goes round a closed route, and to and fro on an open one.")
    static void route(Machine machine, List<Unit> units, @Default("attack-move") Way how, Route route) {
        var stops = new ArrayList<>(route.stops());
        if (how == Way.PATROL && !route.isClosed() && stops.size() > 2) {
            stops.addAll(route.stops().subList(1, stops.size() - 1).reversed());
        } else if (how != Way.PATROL && route.isClosed()) {
            stops.add(stops.getFirst());
        }
        machine.spend(stops.size() * (20 + units.size()));
        for (int stop = 0; stop < stops.size(); stop++) {
            // A patrol comes back to where it was when it began.
            go(
                    machine.host.game(),
                    units,
                    stop == 0 && how == Way.PATROL ? Way.ATTACK_MOVE : how,
                    stops.get(stop),
                    stop > 0);
        }
    }

    @TriggerAction(name = "order.attack", category = ORDERS, value = "Order {units} to attack {target}")
    @Doc("Those whose owner cannot see it attack-move to where it is.")
    static void attack(Game game, List<Unit> units, Unit target) {
        give(game, units.stream().filter(unit -> unit.owner().sees(target)).toList(), new Order.Attack(target), false);
        attackMove(
                game, units.stream().filter(unit -> !unit.owner().sees(target)).toList(), target.position());
    }

    @TriggerAction(name = "order.follow", category = ORDERS, value = "Order {units} to follow {leader}")
    @Doc("Their owner must see it.")
    static void follow(Game game, List<Unit> units, Unit leader) {
        give(game, units, new Order.Follow(leader), false);
    }

    @TriggerAction(name = "order.stop", category = ORDERS, value = "Order {units} to stop")
    @Doc("They drop their orders.")
    static void stop(Game game, List<Unit> units) {
        give(game, units, new Order.Stop(), false);
    }

    @TriggerAction(name = "order.hold", category = ORDERS, value = "Order {units} to hold their ground")
    @Doc("They fight only what is within their range.")
    static void hold(Game game, List<Unit> units) {
        give(game, units, new Order.Hold(), false);
    }
}
