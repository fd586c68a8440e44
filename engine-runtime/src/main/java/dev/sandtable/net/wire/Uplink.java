package dev.sandtable.net.wire;

import dev.sandtable.sim.Order;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** An entry of the log that a client sends during a match. Each connection starts a new log. */
public sealed interface Uplink {
    /** An order, for a turn that may have closed by the time it arrives. Its player is not sent. */
    record Ordered(int turn, Order order) implements Uplink {}

    /** The state's checksum when so many ticks have run. */
    record Checked(int tick, long checksum) implements Uplink {}

    /** How many turns the client has played. */
    record Played(int turns) implements Uplink {}

    final class Writer {
        private static final int ORDERED = 0;
        private static final int CHECKED = 1;
        private static final int PLAYED = 2;

        private final ByteLog log;
        private final OrderPacking packing = new OrderPacking();

        public Writer(ByteLog log) {
            this.log = log;
        }

        /** An order must pass {@link OrderPacking#passes}. */
        public void add(Uplink entry) {
            var body = new ByteLog();
            int tag = switch (entry) {
                case Ordered(int turn, Order order) -> {
                    body.number(turn);
                    packing.write(body, order);
                    yield ORDERED;
                }
                case Checked(int tick, long checksum) -> {
                    body.number(tick);
                    body.append(
                            ByteBuffer.allocate(Long.BYTES).putLong(checksum).array());
                    yield CHECKED;
                }
                case Played(int turns) -> {
                    body.number(turns);
                    yield PLAYED;
                }
            };
            LogEntries.write(log, tag, body);
        }
    }

    /** It holds one unfinished entry at most, if it is read until it has none. */
    final class Reader {
        private final LogEntries frames = new LogEntries();
        private final OrderPacking packing = new OrderPacking();
        private final int player;

        /** Every order that it reads is this player's. */
        public Reader(int player) {
            this.player = player;
        }

        /** About how many bytes of memory it holds. */
        public long footprint() {
            return 2 * frames.unread() + packing.footprint();
        }

        public void add(byte[] bytes) {
            frames.add(bytes);
        }

        /** Null until another is whole. Throws {@link Malformed}. */
        public @Nullable Uplink next() {
            if (!(frames.next() instanceof LogEntries.Frame(int tag, Cursor body))) {
                return null;
            }
            int when = body.upTo(Integer.MAX_VALUE);
            Uplink entry = switch (tag) {
                case Writer.ORDERED -> new Ordered(when, packing.read(body, player));
                case Writer.CHECKED ->
                    new Checked(when, ByteBuffer.wrap(body.bytes(Long.BYTES)).getLong());
                case Writer.PLAYED -> new Played(when);
                default -> throw new Malformed("an entry is of an unknown kind");
            };
            body.finish();
            return entry;
        }
    }
}
