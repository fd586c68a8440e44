package dev.sandtable.edit;

import dev.sandtable.core.Fixed;
import dev.sandtable.core.schema.FieldError;
import dev.sandtable.level.Level;
import dev.sandtable.level.Player;
import dev.sandtable.level.Point;
import dev.sandtable.sim.Order;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Who the designer is in a match.
 *
 * @param player from 1, or 0 for the level's first human
 * @param watching whether they give no orders
 * @param keepsView whether the camera keeps its angles and distance
 * @param at where the camera looks first
 */
public record Vantage(int player, boolean watching, boolean keepsView, Optional<Point> at) {
    public static final Vantage WATCHER = new Vantage(0, true, false, Optional.empty());

    private static final long[] NOBODY = {};

    /** Those that are not closed. */
    public static List<Integer> playersOf(Level level) {
        return IntStream.rangeClosed(1, level.players().size())
                .filter(number -> level.player(number).control() != Player.Control.CLOSED)
                .boxed()
                .toList();
    }

    public static void requirePlayer(int number, Level level) {
        if (!playersOf(level).contains(number)) {
            throw FieldError.wrong("player", number, "one of the level's players, " + playersOf(level));
        }
    }

    /** The recorded orders that seat the designer. The computer takes the human sides if the designer takes none of them. */
    public List<Order> opening(Level level, boolean bring) {
        List<Integer> humans = playersOf(level).stream()
                .filter(number -> level.player(number).control() == Player.Control.HUMAN)
                .toList();
        var orders = new ArrayList<Order>();
        if (watching || (player != 0 && !humans.contains(player))) {
            humans.forEach(human -> orders.add(Order.test(Order.Test.HAND_OVER, human, NOBODY, 0, 0, "")));
            if (!watching) {
                orders.add(seating());
            }
        }
        int own = player != 0 ? player : humans.isEmpty() ? 1 : humans.getFirst();
        at.filter(_ -> bring)
                .ifPresent(place -> orders.add(Order.test(
                        Order.Test.BRING,
                        own,
                        NOBODY,
                        Fixed.of(Math.clamp(place.x(), 0, level.size())),
                        Fixed.of(Math.clamp(place.z(), 0, level.size())),
                        "")));
        return orders;
    }

    Order seating() {
        return Order.test(Order.Test.SWITCH, player, NOBODY, 0, 0, "");
    }
}
