package dev.sandtable.net.relay;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sandtable.net.link.Endpoint;
import dev.sandtable.net.wire.Limits;
import dev.sandtable.net.wire.Message;
import dev.sandtable.net.wire.Messages;
import dev.sandtable.net.wire.Reason;
import dev.sandtable.net.wire.Roster;
import dev.sandtable.net.wire.Uplink;
import dev.sandtable.sim.Order;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/**
 * The protocol's limits, by the manual's numbers: Bob goes up to each and stays, passes it and is dropped, and Ann plays on. The clock of the rates
 * moves only when a test moves it.
 */
class RelayLimitsTest {
    private final AtomicLong clock = new AtomicLong();

    @AutoClose
    private final Venue venue;

    private final Caller ann;
    private final Caller bob;

    RelayLimitsTest() throws IOException {
        venue = new Venue(Relay.Capacity.USUAL, _ -> {}, clock::get);
        List<Caller> players = venue.match("Ann", "Bob");
        ann = players.get(0);
        bob = players.get(1);
    }

    private void pass(int seconds) {
        clock.addAndGet(Duration.ofSeconds(seconds).toNanos());
    }

    private void bobSends(int count, Message message) {
        IntStream.range(0, count).forEach(_ -> bob.send(message));
    }

    private void bobOrders(int count, IntFunction<Order> order) {
        bob.add(IntStream.range(0, count)
                .mapToObj(i -> new Uplink.Ordered(0, order.apply(i)))
                .toArray(Uplink[]::new));
    }

    private void ordersTaken(int count) {
        Caller.await(count + " orders", () -> venue.relay.stats().orders() == count);
    }

    private void bobAloneIsDropped(Reason reason, String words) {
        assertThat(bob.refused(reason).words()).contains(words);
        ann.send(new Message.Pause(false)).turnOf(Order.leave(2));
        annPlaysOn(reason);
    }

    private void annPlaysOn(Reason onlyDrop) {
        ann.add(new Uplink.Ordered(0, Order.hold(1, 7)));
        ann.turnOf(Order.hold(1, 7));
        assertThat(venue.relay.stats().drops())
                .allSatisfy(
                        (reason, count) -> assertThat(count).as("%s", reason).isEqualTo(reason == onlyDrop ? 1 : 0));
    }

    @Test
    void aRoomHoldsEightPlayersAndEightObservers() {
        Caller host = venue.host("Host");
        IntStream.range(1, 16).forEach(_ -> venue.join(host, "Guest"));
        venue.dial()
                .send(Venue.hello(host.welcome().secret(), "", "Late", false))
                .refused(Reason.ROOM_FULL);
        assertThat(host.sees(roster -> roster.members().size() == 16).members())
                .filteredOn(Roster.Member::observes)
                .hasSize(8);
        annPlaysOn(Reason.ROOM_FULL);
    }

    @Test
    void aMessageHas32Kilobytes() {
        int header = Messages.write(new Message.LevelPart("", 0, new byte[0])).length;
        bob.send(new Message.LevelPart("", 0, new byte[32_768 - header])).settle();
        bob.send(new Message.LevelPart("", 0, new byte[32_769 - header]));
        bobAloneIsDropped(Reason.MESSAGE_SIZE, "32768 bytes");
    }

    @Test
    void aLevelHas16Megabytes() {
        Caller host = venue.host("Host");
        host.send(new Message.SetLevel(new Roster.Offer("a", "a", 16 << 20, 2))).settle();
        host.send(new Message.SetLevel(new Roster.Offer("b", "b", (16 << 20) + 1, 2)))
                .refused(Reason.LEVEL_SIZE);
        annPlaysOn(Reason.LEVEL_SIZE);
    }

    @Test
    void aLongLineOfChatIsCut() {
        // A record cuts its text when it is made, so the letters go into the bytes.
        bob.link()
                .send(ByteBuffer.allocate(5 + 201)
                        .put(Messages.write(new Message.Say(""))[0])
                        .putInt(201)
                        .put("a".repeat(201).getBytes(StandardCharsets.UTF_8))
                        .array());
        assertThat(ann.next(Message.Said.class).text()).isEqualTo("a".repeat(200));
        bob.settle();
    }

    @Test
    void anOrderHas32768Units() {
        bob.addRaw(stopOf(32_768));
        bob.turnOf(Order.stop(2, LongStream.rangeClosed(1, 32_768).toArray()));
        bob.addRaw(stopOf(32_769));
        bobAloneIsDropped(Reason.MALFORMED, "The orders could not be read");
    }

    @Test
    void anOrderHas4KilobytesOfWords() {
        bob.addRaw(wordsOf(4096));
        bob.turnOf(worded("a".repeat(4096)));
        bob.addRaw(wordsOf(4097));
        bobAloneIsDropped(Reason.MALFORMED, "4096 bytes of words");
    }

    @Test
    void thirtyOrdersASecondAreSavedUpForTenSecondsAndNoLonger() {
        bobOrders(1, _ -> Order.stop(2, 1));
        ordersTaken(1);
        pass(60);
        bobOrders(300, _ -> Order.stop(2, 1));
        ordersTaken(301);
        pass(1);
        bobOrders(31, _ -> Order.stop(2, 1));
        bobAloneIsDropped(Reason.ORDER_RATE, "orders: the limit is 30 a second");
        assertThat(ann.orders()).filteredOn(Order.stop(2, 1)::equals).hasSize(331);
    }

    @Test
    void ordersHave32KilobytesASecond() {
        IntFunction<Order> unlikeTheLast = i -> worded((i % 2 == 0 ? "a" : "b").repeat(4096));
        bobOrders(78, unlikeTheLast);
        ordersTaken(78);
        bobOrders(2, unlikeTheLast);
        bobAloneIsDropped(Reason.ORDER_RATE, "bytes of orders");
    }

    @Test
    void ordersHave200000UnitsASecond() {
        long[] army = LongStream.range(0, 10_000).toArray();
        bobOrders(200, _ -> Order.stop(2, army));
        ordersTaken(200);
        bobOrders(1, _ -> Order.stop(2, 1));
        bobAloneIsDropped(Reason.ORDER_RATE, "units in orders");
    }

    @Test
    void fiveHundredOrdersMayWait() {
        ann.send(new Message.Pause(true)).settle();
        bobOrders(300, _ -> Order.stop(2, 1));
        ordersTaken(300);
        pass(10);
        bobOrders(200, _ -> Order.stop(2, 1));
        ordersTaken(500);
        bobOrders(1, _ -> Order.stop(2, 1));
        bobAloneIsDropped(Reason.ORDER_RATE, "500 may wait");
    }

    @Test
    void oneLineOfChatASecond() {
        bobSends(10, new Message.Say("hi"));
        bob.settle();
        bobSends(1, new Message.Say("hi"));
        bobAloneIsDropped(Reason.CHAT_RATE, "lines of chat");
    }

    @Test
    void tenMessagesASecond() {
        pass(10);
        bobSends(99, new Message.Pause(false));
        bob.settle();
        bobSends(1, new Message.Pause(false));
        bobAloneIsDropped(Reason.MESSAGE_RATE, "messages");
    }

    @Test
    void fiveHundredPartsASecond() {
        var part = new Message.LevelPart("", 0, new byte[1]);
        bobSends(5000, part);
        bob.settle();
        bobSends(1, part);
        bobAloneIsDropped(Reason.MESSAGE_RATE, "parts");
    }

    @Test
    void twoHundredDatagramsASecond() {
        // Some may be lost, so it goes on until enough have come.
        Caller.await("the refusal", () -> {
            IntStream.range(0, 30).forEach(_ -> bob.add());
            return bob.has(Message.Refused.class);
        });
        bobAloneIsDropped(Reason.MESSAGE_RATE, "datagrams: the limit is 200 a second");
    }

    @Test
    void tenThousandReportsASecond() {
        bob.plays(false);
        bob.add(IntStream.rangeClosed(0, 100_000)
                .mapToObj(_ -> new Uplink.Played(0))
                .toArray(Uplink[]::new));
        bobAloneIsDropped(Reason.MESSAGE_RATE, "reports: the limit is 10000 a second");
    }

    @Test
    void aStalledClientIsSentLittleAndDroppedWhenChatPilesUp() {
        Caller host = venue.host("Host");
        host.sendLevel("hash", new byte[2 << 20], 8);
        host.settle();
        var thaw = new Semaphore(0);
        try (var frozen = new Endpoint("frozen")) {
            var stalled = new Caller(frozen, venue.relay.invitation())
                    .send(Venue.hello(host.welcome().secret(), "", "Slow", false));
            stalled.welcome();
            host.sees(stalled, Roster.Presence.HERE);
            Stats before = venue.relay.stats();
            frozen.execute(() -> {
                stalled.send(new Message.WantLevel("hash"));
                frozen.execute(thaw::acquireUninterruptibly);
            });
            try {
                Caller.await(
                        "the first parts",
                        () -> venue.relay.stats().bytesOut() > before.bytesOut() + Limits.PART_BYTES);
                ann.awaitTurns(ann.turns().size() + 2);
                assertThat(venue.relay.stats().bytesOut() - before.bytesOut()).isLessThan(256 << 10);
                // Meanwhile Ann's match has grown by some bytes.
                assertThat(venue.relay.stats().memoryBytes() - before.memoryBytes())
                        .isLessThan(1000);

                var wide = new Message.Say(Character.toString(0x1f600).repeat(200));
                for (int sent = 0; sent <= 256 << 10; sent += 10 * Messages.write(wide).length) {
                    pass(10);
                    IntStream.range(0, 10).forEach(_ -> host.send(wide));
                    host.settle();
                }
                host.sees(roster -> roster.member(stalled.id()).isEmpty());
                host.settle();
                annPlaysOn(Reason.STALLED);
            } finally {
                thaw.release();
            }
        }
    }

    private static Order worded(String words) {
        return new Order(Order.Kind.GAME, 2, new long[0], 0, 0, 0, false, words);
    }

    /** Turn 0, a stop, a set as gaps with no known unit, and the ids from 1. */
    private static byte[] stopOf(int units) {
        return entry(units, 1, 0, 6 << 3, 25, 0, units);
    }

    /** Turn 0, a game's order, the empty set, and words that share nothing with the last. */
    private static byte[] wordsOf(int bytes) {
        return entry(bytes, 'a', 0, 4 << 3, 24, 0);
    }

    private static byte[] entry(int fillers, int filler, int... numbers) {
        var body = new ByteArrayOutputStream();
        Arrays.stream(numbers).forEach(number -> write(body, number));
        IntStream.range(0, fillers).forEach(_ -> body.write(filler));
        var entry = new ByteArrayOutputStream();
        write(entry, body.size() << 3);
        entry.writeBytes(body.toByteArray());
        return entry.toByteArray();
    }

    private static void write(ByteArrayOutputStream out, int number) {
        int rest = number;
        for (; rest > 0x7f; rest >>>= 7) {
            out.write(rest | 0x80);
        }
        out.write(rest);
    }
}
