package dev.sandtable.game;

import dev.sandtable.code.GameModule;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Json;
import dev.sandtable.sim.Order;

/** Carries out test orders. Anybody may have written one, so what does not fit is ignored. */
final class Shortcuts {
    private Shortcuts() {}

    static void apply(Order order, Stage stage, Inbox inbox) {
        int player = order.player();
        if (player < 0 || player > dev.sandtable.level.Player.HOSTILE) {
            return;
        }
        if (order.is(Order.Test.GAME) && namesOne(order, stage.module)) {
            inbox.give(Order.game(player, order.units(), order.words()));
        } else if (order.is(Order.Test.SPAWN) && stage.typeOf(order.words()).number() >= 0) {
            stage.sim.spawn(stage.typeOf(order.words()).number(), player, order.x(), order.z(), 0, player);
        } else if (order.is(Order.Test.SWITCH) && Standings.takesPart(stage.level, player)) {
            stage.standings.set(player, dev.sandtable.api.Player.Control.HUMAN);
        } else if (order.is(Order.Test.KILL)) {
            for (long id : order.units()) {
                int row = stage.levers.rowOf(id);
                if (row >= 0 && stage.units.isAlive(row)) {
                    stage.levers.setHealth(row, 0);
                }
            }
        }
    }

    /** Whether an order's words are those of one of the game's test orders. */
    static boolean namesOne(Order order, GameModule module) {
        try {
            return !order.words().isEmpty()
                    && Json.parse(order.words()) instanceof Fields named
                    && named.asMap().keySet().stream()
                            .anyMatch(name -> module.testOrders().containsKey(name));
        } catch (IllegalArgumentException _) {
            return false;
        }
    }
}
