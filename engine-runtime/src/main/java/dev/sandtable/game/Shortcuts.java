package dev.sandtable.game;

import dev.sandtable.code.GameModule;
import dev.sandtable.core.Fixed;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Json;
import dev.sandtable.sim.Order;
import java.util.stream.IntStream;

/** Carries out test orders. Anybody may have written one, so what does not fit is ignored. */
final class Shortcuts {
    private static final int SPACING = 3 * Fixed.ONE / 2;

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
        } else if (order.is(Order.Test.HAND_OVER) && Standings.takesPart(stage.level, player)) {
            stage.standings.set(player, dev.sandtable.api.Player.Control.NORMAL);
        } else if (order.is(Order.Test.BRING)) {
            bring(order, stage);
        } else if (order.is(Order.Test.KILL)) {
            for (long id : order.units()) {
                int row = stage.levers.rowOf(id);
                if (row >= 0 && stage.units.isAlive(row)) {
                    stage.levers.setHealth(row, 0);
                }
            }
        }
    }

    private static void bring(Order order, Stage stage) {
        int[] rows = IntStream.range(0, stage.units.count())
                .filter(row -> stage.units.isAlive(row)
                        && stage.units.player[row] == order.player()
                        && !stage.sim.stats(row).building())
                .toArray();
        int files = 1;
        while (files * files < rows.length) {
            files++;
        }
        int edge = stage.level.size() * Fixed.ONE - 1;
        for (int i = 0; i < rows.length; i++) {
            stage.levers.teleport(
                    rows[i],
                    Math.clamp(order.x() + (2L * (i % files) + 1 - files) * SPACING / 2, 0, edge),
                    Math.clamp(order.z() + (2L * (i / files) + 1 - files) * SPACING / 2, 0, edge));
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
