package dev.sandtable.net.wire;

import dev.sandtable.sim.Order;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;

/** Packs one player's orders, without the player. Each depends on those before it. Units arrive sorted, and once each. */
public final class OrderPacking {
    public static final int MOST_UNITS = 32_768;
    public static final int MOST_WORDS_BYTES = 4096;

    /** An id takes ten bytes at worst. */
    static final int MOST_BYTES = 10 * MOST_UNITS + MOST_WORDS_BYTES + 64;

    /** The wire has the position in this list. The editor's own kinds are not in it. */
    private static final List<Order.Kind> KINDS = List.of(
            Order.Kind.SELECT,
            Order.Kind.MOVE,
            Order.Kind.ATTACK_MOVE,
            Order.Kind.ATTACK,
            Order.Kind.GAME,
            Order.Kind.GROUP,
            Order.Kind.STOP,
            Order.Kind.HOLD,
            Order.Kind.PATROL,
            Order.Kind.FOLLOW,
            Order.Kind.SKIP,
            Order.Kind.LEAVE);

    private static final int QUEUED = 1;
    private static final int PLACE = 2;
    private static final int TARGET = 4;
    private static final int FLAG_BITS = 3;

    private final UnitPacking units = new UnitPacking();
    private byte[] lastWords = {};

    OrderPacking() {}

    /** Whether it is of a kind that players give, and within the limits. */
    public static boolean passes(Order order) {
        return KINDS.contains(order.kind())
                && order.units().length <= MOST_UNITS
                && order.words().getBytes(StandardCharsets.UTF_8).length <= MOST_WORDS_BYTES;
    }

    long unpackedIds() {
        return units.unpackedIds();
    }

    long footprint() {
        return units.footprint() + lastWords.length;
    }

    void write(ByteLog out, Order order) {
        if (!passes(order)) {
            throw new IllegalArgumentException("This " + order.kind() + " order cannot cross the wire");
        }
        boolean placed = order.x() != 0 || order.z() != 0;
        out.number(KINDS.indexOf(order.kind()) << FLAG_BITS
                | (order.queued() ? QUEUED : 0)
                | (placed ? PLACE : 0)
                | (order.target() != 0 ? TARGET : 0));
        units.writeSet(out, order.units());
        if (placed) {
            out.number(Integer.toUnsignedLong(order.x()));
            out.number(Integer.toUnsignedLong(order.z()));
        }
        if (order.target() != 0) {
            units.writeId(out, order.target());
        }
        if (order.kind() == Order.Kind.GAME) {
            writeWords(out, order.words().getBytes(StandardCharsets.UTF_8));
        }
    }

    Order read(Cursor in, int player) {
        int head = in.upTo((KINDS.size() << FLAG_BITS) - 1);
        Order.Kind kind = KINDS.get(head >> FLAG_BITS);
        long[] ids = units.readSet(in);
        int x = (head & PLACE) == 0 ? 0 : (int) in.number();
        int z = (head & PLACE) == 0 ? 0 : (int) in.number();
        long target = (head & TARGET) == 0 ? 0 : units.readId(in);
        String words = kind == Order.Kind.GAME ? readWords(in) : "";
        in.finish();
        return new Order(kind, player, ids, x, z, target, (head & QUEUED) != 0, words);
    }

    /** Leaves out the start that they share with the last, which is the order's name and often more. */
    private void writeWords(ByteLog out, byte[] words) {
        int differs = Arrays.mismatch(lastWords, words);
        int shared = differs < 0 ? words.length : differs;
        out.number(shared);
        out.append(Arrays.copyOfRange(words, shared, words.length));
        lastWords = words;
    }

    private String readWords(Cursor in) {
        int shared = in.upTo(lastWords.length);
        int rest = in.left();
        if (shared + rest > MOST_WORDS_BYTES) {
            throw new Malformed("an order has more than " + MOST_WORDS_BYTES + " bytes of words");
        }
        lastWords = Arrays.copyOf(lastWords, shared + rest);
        System.arraycopy(in.bytes(rest), 0, lastWords, shared, rest);
        try {
            return StandardCharsets.UTF_8
                    .newDecoder()
                    .decode(ByteBuffer.wrap(lastWords))
                    .toString();
        } catch (java.nio.charset.CharacterCodingException _) {
            throw new Malformed("an order's words are not text");
        }
    }
}
