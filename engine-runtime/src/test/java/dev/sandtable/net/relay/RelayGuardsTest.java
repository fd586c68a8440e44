package dev.sandtable.net.relay;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sandtable.net.link.Endpoint;
import dev.sandtable.net.link.Invitation;
import dev.sandtable.net.wire.Limits;
import dev.sandtable.net.wire.Message;
import dev.sandtable.net.wire.Reason;
import dev.sandtable.net.wire.Roster;
import dev.sandtable.net.wire.Uplink;
import dev.sandtable.sim.Order;
import java.io.IOException;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Semaphore;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class RelayGuardsTest {
    private static final Duration LONG = Duration.ofMinutes(5);

    private static Relay.Capacity capacity(int rooms, int connections, long memoryBytes, int logBytes) {
        return new Relay.Capacity(rooms, connections, connections, memoryBytes, logBytes, LONG, LONG);
    }

    private static void playsOn(Caller player) {
        player.awaitTurns(player.turns().size() + 2);
    }

    @Test
    void nobodyGetsInWithoutTheSecret() throws IOException {
        try (var venue = new Venue()) {
            Caller ann = venue.host("Ann");
            for (String secret : List.of(
                    "",
                    Invitation.newSecret(),
                    ann.welcome().secret().substring(0, 19),
                    ann.welcome().token())) {
                Caller stranger =
                        venue.dial().send(Venue.hello(secret, ann.welcome().token(), "Eve", false));
                stranger.refused(Reason.SECRET);
                assertThat(stranger.has(Message.Welcome.class)).isFalse();
            }
            venue.dial().send(new Message.Say("hello")).refused(Reason.NO_HELLO);
            ann.settle();
            assertThat(ann.sees(_ -> true).members()).hasSize(1);
            assertThat(venue.relay.stats().drops()).containsEntry(Reason.SECRET, 4L);
        }
    }

    @Test
    void silenceAndEmptyRoomsExpire() throws IOException {
        try (var venue = new Venue(
                new Relay.Capacity(9, 9, 9, 1 << 20, 1 << 20, Duration.ofSeconds(1), Duration.ofMillis(100)))) {
            Caller ann = venue.match("Ann").getFirst();
            venue.dial().refused(Reason.NO_HELLO);
            assertThat(venue.relay.stats().rooms()).isEqualTo(1);
            ann.link().close("killed");
            Caller.await("the room to close", () -> venue.relay.stats().rooms() == 0);
            venue.rejoin(ann).refused(Reason.SECRET);
        }
    }

    @Test
    void roomsAndConnectionsAreBoundedAndStrangersMakeWay() throws IOException {
        try (var venue = new Venue(capacity(1, 2, 1 << 20, 1 << 20))) {
            Caller ann = venue.host("Ann");
            ann.welcome();
            venue.host("Cy").refused(Reason.ROOMS);
            Caller silent = venue.dial();
            Caller.await("the stranger", () -> venue.relay.stats().clients() == 2);
            Caller bob = venue.join(ann, "Bob");
            silent.refused(Reason.CONNECTIONS);
            venue.dial().refused(Reason.CONNECTIONS);
            ann.settle();
            bob.settle();
        }
    }

    @Test
    void oneWhoPassesALimitIsDroppedAlone() throws IOException {
        long[] army = LongStream.range(0, 30_000).toArray();
        List<Map.Entry<Reason, Consumer<Caller>>> offences = List.of(
                Map.entry(Reason.MESSAGE_SIZE, caller -> caller.link().send(new byte[Limits.MESSAGE_BYTES + 1])),
                Map.entry(Reason.MALFORMED, caller -> caller.link().sendDatagram(new byte[] {-1, -1, 127, 0})),
                Map.entry(Reason.FORBIDDEN, caller -> caller.send(new Message.Said(1, "Ann", "I give up"))),
                Map.entry(
                        Reason.CHAT_RATE,
                        caller -> IntStream.range(0, 60).forEach(_ -> caller.send(new Message.Say("hi")))),
                Map.entry(
                        Reason.MESSAGE_RATE,
                        caller -> IntStream.range(0, 500).forEach(_ -> caller.send(new Message.Pause(false)))),
                Map.entry(
                        Reason.ORDER_RATE,
                        caller -> caller.add(Collections.nCopies(450, new Uplink.Ordered(0, Order.stop(1, 1)))
                                .toArray(Uplink[]::new))),
                Map.entry(
                        Reason.ORDER_RATE,
                        caller -> caller.add(Collections.nCopies(150, new Uplink.Ordered(0, Order.stop(1, army)))
                                .toArray(Uplink[]::new))));
        try (var venue = new Venue()) {
            List<Caller> players = venue.match("Ann", "B", "C", "D", "E", "F", "G", "H");
            for (int i = 0; i < offences.size(); i++) {
                offences.get(i).getValue().accept(players.get(i + 1));
                players.get(i + 1).refused(offences.get(i).getKey());
                players.getFirst().turnOf(Order.leave(i + 2));
            }
            playsOn(players.getFirst());
        }
    }

    @Test
    void oneWhoFillsTheirShareOfTheLogIsDroppedAlone() throws IOException {
        try (var venue = new Venue(capacity(9, 9, 1 << 24, 20_000))) {
            List<Caller> players = venue.match("Ann", "Bob");
            Order big = Order.stop(2, LongStream.range(0, 3000).toArray());
            players.get(1).add(new Uplink.Ordered(0, big));
            players.get(1).turnOf(big);
            players.forEach(player -> player.add(new Uplink.Ordered(0, Order.hold(1, 1))));
            players.get(1).refused(Reason.LOG_SIZE);
            players.get(0).turnOf(Order.hold(1, 1));
        }
    }

    @Test
    void levelsAndOrdersCannotFillTheMemoryForOthers() throws IOException {
        try (var venue = new Venue(capacity(9, 9, 1 << 20, 1 << 20))) {
            venue.host("Huge")
                    .send(new Message.SetLevel(new Roster.Offer("a", "a", Limits.LEVEL_BYTES + 1, 2)))
                    .refused(Reason.LEVEL_SIZE);
            venue.host("First")
                    .send(new Message.SetLevel(new Roster.Offer("a", "a", 600_000, 2)))
                    .settle();
            venue.host("Second")
                    .send(new Message.SetLevel(new Roster.Offer("a", "a", 600_000, 2)))
                    .refused(Reason.MEMORY);

            Caller ann = venue.match("Ann").getFirst();
            Caller hog = venue.match("Hog").getFirst();
            hog.add(new Uplink.Ordered(
                    0, Order.stop(1, LongStream.range(0, 30_000).toArray())));
            hog.refused(Reason.MEMORY);
            ann.add(new Uplink.Ordered(0, Order.stop(1, 1)));
            ann.turnOf(Order.stop(1, 1));
        }
    }

    @Test
    void aFaultInOneRoomStopsNoOther() throws IOException {
        try (var venue = new Venue(Relay.Capacity.USUAL, line -> {
            if (line.contains("Bob\" left")) {
                throw new IllegalStateException("a fault");
            }
        })) {
            List<Caller> failing = venue.match("Ann", "Bob");
            Caller other = venue.match("Cy").getFirst();
            failing.get(1).send(new Message.Leave());
            failing.get(0).refused(Reason.FAULT);
            playsOn(other);
            assertThat(venue.relay.stats().rooms()).isEqualTo(1);
        }
    }

    @Test
    @Tag("slow")
    void aStalledClientIsSentLittleAndDroppedWhenChatPilesUp() throws IOException, InterruptedException {
        var thaw = new Semaphore(0);
        try (var venue = new Venue();
                var frozen = new Endpoint("frozen")) {
            Caller ann = venue.host("Ann");
            ann.sendLevel("hash", new byte[4 << 20], 8);
            ann.settle();
            var stalled = new Caller(frozen, venue.relay.invitation())
                    .send(Venue.hello(ann.welcome().secret(), "", "Slow", false));
            stalled.welcome();
            Stats before = venue.relay.stats();
            frozen.execute(() -> {
                stalled.send(new Message.WantLevel("hash"));
                frozen.execute(thaw::acquireUninterruptibly);
            });
            try {
                Caller.await(
                        "the first parts",
                        () -> venue.relay.stats().bytesOut() > before.bytesOut() + Limits.PART_BYTES);
                Thread.sleep(300);
                assertThat(venue.relay.stats().bytesOut() - before.bytesOut()).isLessThan(1 << 20);
                assertThat(venue.relay.stats().memoryBytes()).isEqualTo(before.memoryBytes());

                String wide = Character.toString(0x1f600).repeat(Limits.CHAT_LETTERS);
                while (ann.sees(_ -> true).member(stalled.id()).isPresent()) {
                    Caller talker = venue.join(ann, "Talker");
                    IntStream.range(0, 9).forEach(_ -> talker.send(new Message.Say(wide)));
                    talker.send(new Message.Leave());
                    Caller.await("the talker to leave", talker::isClosed);
                }
                assertThat(venue.relay.stats().drops()).containsEntry(Reason.STALLED, 1L);
                ann.settle();
            } finally {
                thaw.release();
            }
        }
    }
}
