package dev.sandtable.net.wire;

import dev.sandtable.level.Player;
import dev.sandtable.sim.Order;
import dev.sandtable.sim.Sim;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A closed turn. Its orders take effect, in this order, before its first tick.
 *
 * @param number from 0
 */
public record Turn(int number, List<Order> orders) {
    public static final int TICKS = 3;
    public static final int PER_SECOND = Sim.TICKS_PER_SECOND / TICKS;
    public static final long NANOS = 1_000_000_000L / PER_SECOND;
    public static final int MOST_ORDERS = 4096;

    private static List<OrderPacking> packings() {
        return Stream.generate(OrderPacking::new).limit(Player.MOST).toList();
    }

    /** Writes a room's log. An empty turn is one byte. */
    public static final class Writer {
        private final ByteLog log;
        private final List<OrderPacking> packings = packings();
        private final long[] written = new long[Player.MOST];
        private int closed;

        public Writer(ByteLog log) {
            this.log = log;
        }

        /** Closes the next turn, with at most {@link #MOST_ORDERS} orders that pass {@link OrderPacking#passes}, each of a player from 1 to 8. */
        public void close(List<Order> orders) {
            for (Order order : orders) {
                var body = new ByteLog();
                packings.get(order.player() - 1).write(body, order);
                long before = log.end();
                LogEntries.write(log, order.player() - 1, body);
                written[order.player() - 1] += log.end() - before;
            }
            log.number(0);
            closed++;
        }

        /** How many bytes of the log hold a player's orders. */
        public long written(int player) {
            return written[player - 1];
        }

        /** About how many bytes of memory it holds, beside the log. */
        public long footprint() {
            return packings.stream().mapToLong(OrderPacking::footprint).sum();
        }

        /** How many are closed, which is the number of the open one. */
        public int closed() {
            return closed;
        }
    }

    /** Reads a room's log from its start. */
    public static final class Reader {
        private static final int ORDER_BYTES = 96;
        private static final int TURN_BYTES = 32;
        private final LogEntries frames = new LogEntries();
        private final List<OrderPacking> packings = packings();
        private final List<Order> orders = new ArrayList<>();
        private int number;
        private long unpackedBytes;

        public void add(byte[] bytes) {
            frames.add(bytes);
        }

        /** Null until another is whole. Throws {@link Malformed}. */
        public @Nullable Turn next() {
            while (frames.next() instanceof LogEntries.Frame(int tag, Cursor body)) {
                if (body.left() == 0) {
                    var turn = new Turn(number++, List.copyOf(orders));
                    orders.clear();
                    count(TURN_BYTES);
                    return turn;
                } else if (orders.size() == MOST_ORDERS) {
                    throw new Malformed("a turn has more than " + MOST_ORDERS + " orders");
                }
                OrderPacking packing = packings.get(tag);
                long before = packing.unpackedIds();
                Order order = packing.read(body, tag + 1);
                count(ORDER_BYTES + 2L * order.words().length() + Long.BYTES * (packing.unpackedIds() - before));
                orders.add(order);
            }
            return null;
        }

        /** A few bytes can stand for a whole army, and the match keeps every order. */
        private void count(long bytes) {
            unpackedBytes += bytes;
            if (unpackedBytes > Limits.UNPACKED_LOG_BYTES) {
                throw new Malformed("its turns unpack to over " + (Limits.UNPACKED_LOG_BYTES >> 20) + " MB");
            }
        }
    }
}
