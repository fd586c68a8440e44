package dev.sandtable.net.wire;

import dev.sandtable.sim.Order;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.LongStream;

/** Well-formed traffic of every kind, and seeded damage to it. */
public final class Mutations {
    public static final Build BUILD = new Build("engine", "data", "code");
    private static final Roster.Offer LEVEL = new Roster.Offer("delta", "abc", 5, 2);
    private static final Roster ROSTER = new Roster(
            Roster.Phase.PLAYING,
            1,
            LEVEL,
            List.of(new Roster.Slot(Roster.Holder.PERSON, 1), new Roster.Slot(Roster.Holder.HARD, 2)),
            List.of(new Roster.Member(1, "Zoë", 1, true, Roster.Presence.HERE)),
            "",
            false);

    public static final List<Message> MESSAGES = List.of(
            new Message.Hello(Message.PROTOCOL, "secret", "token", "Ada", BUILD, false),
            new Message.Refused(Reason.SECRET, "No"),
            new Message.Welcome(1, 2, "secret", "token", 3),
            new Message.Changed(ROSTER),
            new Message.Declined("Not now"),
            new Message.SetLevel(LEVEL),
            new Message.SetSlot(2, Roster.Holder.EASY, 2),
            new Message.Sit(1),
            new Message.SetTeam(2),
            new Message.Ready(true, "abc"),
            new Message.WantLevel("abc"),
            new Message.LevelPart("abc", 0, new byte[5]),
            new Message.Start(),
            new Message.Started(7, ROSTER),
            new Message.Say("héllo 世界"),
            new Message.Said(1, "Ada", "hello"),
            new Message.Pause(true),
            new Message.Wait(true),
            new Message.Drop(1),
            new Message.Leave(),
            new Message.LogPart(new byte[2]),
            new Message.Halt(30, List.of(new Message.Halt.Sum(1, 99)), true, 2),
            new Message.StatePart(4, 0, new byte[4]));

    private Mutations() {}

    /** Neighbouring seeds give {@link Random} alike first numbers. */
    public static Random random(int seed) {
        return new Random(seed * 0x9E3779B97F4A7C15L);
    }

    public static byte[] damaged(byte[] good, Random random) {
        byte[] bytes = good.clone();
        for (int edits = 1 + random.nextInt(3); edits > 0 && bytes.length > 0; edits--) {
            int at = random.nextInt(bytes.length);
            switch (random.nextInt(8)) {
                case 0 -> bytes = Arrays.copyOf(bytes, at);
                case 1 -> bytes = spliced(bytes, at, random.nextInt(bytes.length));
                case 2 -> Arrays.fill(bytes, at, Math.min(bytes.length, at + 1 + random.nextInt(10)), (byte) -1);
                case 3 -> bytes[at] = (byte) (random.nextBoolean() ? 0 : 0x7F + random.nextInt(2));
                case 4 -> bytes[at] = (byte) (bytes[at] + (random.nextBoolean() ? 1 : -1));
                case 5 -> bytes[at] = (byte) (bytes[at] ^ (1 << random.nextInt(Byte.SIZE)));
                default -> bytes[at] = (byte) random.nextInt();
            }
        }
        return bytes;
    }

    /** Jumps from one place to another, which drops a stretch or repeats it. */
    private static byte[] spliced(byte[] bytes, int from, int to) {
        return ByteBuffer.allocate(from + bytes.length - to)
                .put(bytes, 0, from)
                .put(bytes, to, bytes.length - to)
                .array();
    }

    /** Its units are often those of an earlier one, or some of them, so that every form of packing comes up. */
    public static Order order(int player, Random random) {
        List<Order.Kind> kinds = List.of(Order.Kind.SELECT, Order.Kind.MOVE, Order.Kind.ATTACK, Order.Kind.GAME);
        Order.Kind kind = kinds.get(random.nextInt(kinds.size()));
        int step = 1 + 9 * random.nextInt(2);
        long[] units = LongStream.range(random.nextInt(3), 10L * random.nextInt(4))
                .map(unit -> 1000 + unit * step)
                .toArray();
        return new Order(
                kind,
                player,
                units,
                random.nextInt(1 << 22),
                random.nextInt(1 << 22),
                kind == Order.Kind.ATTACK ? 1000 + random.nextInt(40) : 0,
                random.nextBoolean(),
                kind == Order.Kind.GAME ? "Train é" + random.nextInt(20) : "");
    }

    /** A client's log as its first datagram would carry it. */
    public static byte[] upwardPiece(Random random) {
        var log = new ByteLog();
        var writer = new Uplink.Writer(log);
        for (int turn = 0; turn < 8; turn++) {
            writer.add(new Uplink.Ordered(turn, order(1, random)));
            writer.add(turn % 4 == 3 ? new Uplink.Checked(turn / 4 * 30 + 30, 7) : new Uplink.Played(turn));
        }
        return new Courier(log).datagram(1100);
    }
}
