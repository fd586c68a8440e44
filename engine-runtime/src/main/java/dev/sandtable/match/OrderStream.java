package dev.sandtable.match;

import dev.sandtable.game.Gameplay;
import dev.sandtable.level.Player;
import dev.sandtable.match.Replay.Stamped;
import dev.sandtable.sim.Order;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** A match's orders by tick, and how far through them it is. After a rewind, some lie ahead. */
final class OrderStream {
    private static final long[] NOBODY = {};

    /** By player, what the orders behind the cursor leave selected. */
    private final long[][] selections = new long[Player.MOST + 1][0];

    /** The same for each player's control groups in turn. */
    private final long[][] groups = new long[selections.length * MatchView.GROUPS][0];

    private final List<Stamped> orders = new ArrayList<>();
    private int next;

    /** The player whose side a test order behind the cursor last took, or 0. */
    int switchedTo;

    void load(List<Stamped> recorded) {
        orders.addAll(recorded);
    }

    /** Forgets all but the orders of the tick that is next. */
    void restartAt(int tick) {
        orders.removeIf(stamped -> stamped.tick() != tick || stamped.amendment() != null);
        next = 0;
    }

    /** Puts an order after all others of its tick, which must not have been played yet. */
    void add(Stamped stamped) {
        int tick = stamped.tick();
        int at = next;
        while (at < orders.size() && orders.get(at).tick() == tick) {
            at++;
        }
        orders.add(at, stamped);
    }

    void dropAhead() {
        orders.subList(next, orders.size()).clear();
    }

    void play(int tick, Gameplay game, Consumer<Amendment> amend) {
        while (next < orders.size() && orders.get(next).tick() == tick) {
            Amendment edit = orders.get(next).amendment();
            Order order = take();
            if (edit == null) {
                game.apply(order);
            } else {
                amend.accept(edit);
            }
        }
    }

    /** The last edit behind the cursor. */
    Optional<Amendment> lastEdit() {
        return played().reversed().stream()
                .flatMap(stamped -> Stream.ofNullable(stamped.amendment()))
                .findFirst();
    }

    long editsPlayed() {
        return played().stream().filter(stamped -> stamped.amendment() != null).count();
    }

    void moveTo(int tick) {
        switchedTo = 0;
        next = 0;
        Arrays.fill(selections, NOBODY);
        Arrays.fill(groups, NOBODY);
        while (next < orders.size() && orders.get(next).tick() < tick) {
            take();
        }
    }

    /** All that it would hold after taking some more, which drop what lies ahead if one changes the match. */
    List<Stamped> with(List<Stamped> more) {
        boolean takesOver = more.stream().anyMatch(entry -> entry.order().kind().changesTheMatch());
        return Stream.concat((takesOver ? played() : orders).stream(), more.stream())
                .sorted(Comparator.comparingInt(Stamped::tick))
                .toList();
    }

    void writeSelections(MatchView view) {
        System.arraycopy(selections, 0, view.selections, 0, view.selections.length);
        System.arraycopy(groups, 0, view.groups, 0, view.groups.length);
    }

    List<Stamped> played() {
        return orders.subList(0, next);
    }

    private Order take() {
        Order order = orders.get(next++).order();
        if (order.player() < 0 || order.player() >= selections.length) {
            return order;
        }
        if (order.is(Order.Test.SWITCH)) {
            switchedTo = order.player();
        } else if (order.kind() == Order.Kind.SELECT) {
            selections[order.player()] = order.units();
        } else if (order.kind() == Order.Kind.GROUP && order.target() >= 0 && order.target() < MatchView.GROUPS) {
            groups[order.player() * MatchView.GROUPS + (int) order.target()] = order.units();
        }
        return order;
    }
}
