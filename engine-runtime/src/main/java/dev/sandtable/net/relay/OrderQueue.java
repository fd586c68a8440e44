package dev.sandtable.net.relay;

import dev.sandtable.net.wire.Limits;
import dev.sandtable.net.wire.Reason;
import dev.sandtable.net.wire.Uplink;
import dev.sandtable.net.wire.Violation;
import dev.sandtable.sim.Order;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/** One player's orders that wait for their turns. They leave in the order that they came, whatever turns they want. */
final class OrderQueue {
    final Allowance bytes;

    private final Allowance orders;
    private final Allowance units;
    private final Deque<Uplink.Ordered> waiting = new ArrayDeque<>();
    private int taken;
    private long footprint;

    OrderQueue(Meter meter) {
        bytes = meter.allowance(Limits.ORDER_BYTES_A_SECOND, Reason.ORDER_RATE, "bytes of orders");
        orders = meter.allowance(Limits.ORDERS_A_SECOND, Reason.ORDER_RATE, "orders");
        units = meter.allowance(Limits.ORDERED_UNITS_A_SECOND, Reason.ORDER_RATE, "units in orders");
    }

    /** About how much memory an order takes. */
    static long size(Order order) {
        return 128 + 8L * order.units().length + 2L * order.words().length();
    }

    int taken() {
        return taken;
    }

    long footprint() {
        return footprint;
    }

    void add(int turn, Order order) {
        orders.spend(1);
        units.spend(order.units().length);
        if (waiting.size() >= Limits.WAITING_ORDERS) {
            throw new Violation(
                    Reason.ORDER_RATE, "Too many orders: " + Limits.WAITING_ORDERS + " may wait for their turns");
        }
        waiting.add(new Uplink.Ordered(turn, order));
        footprint += size(order);
        taken++;
    }

    /** The relay's own order, which no limit holds back. */
    void addLast(Order order) {
        waiting.add(new Uplink.Ordered(0, order));
        footprint += size(order);
    }

    void drain(int turn, List<Order> into) {
        while (!waiting.isEmpty() && waiting.getFirst().turn() <= turn) {
            into.add(waiting.removeFirst().order());
            footprint -= size(into.getLast());
        }
    }
}
