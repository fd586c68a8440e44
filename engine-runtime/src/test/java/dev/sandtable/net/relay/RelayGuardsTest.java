package dev.sandtable.net.relay;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sandtable.net.link.Invitation;
import dev.sandtable.net.wire.Limits;
import dev.sandtable.net.wire.Message;
import dev.sandtable.net.wire.Reason;
import dev.sandtable.net.wire.Roster;
import dev.sandtable.net.wire.Uplink;
import dev.sandtable.sim.Order;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.stream.LongStream;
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
    void oneWhoSendsNonsenseOrSpeaksAsTheRelayIsDroppedAlone() throws IOException {
        try (var venue = new Venue()) {
            List<Caller> players = venue.match("Ann", "Bob", "Cy");
            players.get(1).link().sendDatagram(new byte[] {-1, -1, 127, 0});
            players.get(1).refused(Reason.MALFORMED);
            players.get(2).send(new Message.Said(1, "Ann", "I give up")).refused(Reason.FORBIDDEN);
            players.getFirst().turnOf(Order.leave(2));
            players.getFirst().turnOf(Order.leave(3));
            playsOn(players.getFirst());
        }
    }

    @Test
    void aMatchThatOutgrowsItsLogEndsAlone() throws IOException {
        try (var venue = new Venue(capacity(9, 9, 1 << 24, 5000))) {
            Caller ann = venue.match("Ann").getFirst();
            ann.send(new Message.Pause(true)).settle();
            List<Caller> endless = venue.match("Bob", "Cy");
            venue.relay.skip(5000);
            endless.forEach(player -> player.refused(Reason.LOG_SIZE));
            playsOn(ann.send(new Message.Pause(false)));
            assertThat(venue.relay.stats().rooms()).isEqualTo(1);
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
}
