package dev.sandtable.net.relay;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sandtable.net.link.Endpoint;
import dev.sandtable.net.link.Link;
import dev.sandtable.net.wire.ClientLogs;
import dev.sandtable.net.wire.Malformed;
import dev.sandtable.net.wire.Message;
import dev.sandtable.net.wire.Messages;
import dev.sandtable.net.wire.Mutations;
import dev.sandtable.net.wire.Reason;
import dev.sandtable.net.wire.Roster;
import dev.sandtable.net.wire.Turn;
import dev.sandtable.net.wire.Violation;
import dev.sandtable.sim.Order;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Clients who hold the secrets send damaged and misplaced traffic, in rooms of their own and as observers of an honest one. */
@Timeout(600)
class RelayFuzzTest {
    private final List<String> log = new CopyOnWriteArrayList<>();
    private final Endpoint endpoint = new Endpoint("clients");
    private final Relay relay;

    RelayFuzzTest() throws IOException {
        relay = Relay.start(Relay.Options.loopback()
                .logging(log::add)
                .with(new Relay.Capacity(
                        1000, 1000, 1000, 1L << 30, 32 << 20, Duration.ofSeconds(60), Duration.ofSeconds(1))));
    }

    private final class Caller implements Link.Listener {
        final BlockingQueue<Message> heard = new LinkedBlockingQueue<>();
        final ClientLogs logs = new ClientLogs();
        final List<Throwable> unreadable = new CopyOnWriteArrayList<>();
        final Link link = endpoint.dial(relay.address(), relay.invitation().fingerprint(), this)
                .join();
        volatile boolean honest;
        volatile boolean closed;

        void send(Message message) {
            link.send(Messages.write(message));
        }

        Caller hello(String secret, boolean observer) {
            send(new Message.Hello(Message.PROTOCOL, secret, "", "Ada", Mutations.BUILD, observer));
            return this;
        }

        <M extends Message> M next(Class<M> kind) {
            await(() -> heard.stream().anyMatch(kind::isInstance));
            return kind.cast(heard.stream().filter(kind::isInstance).findFirst().orElseThrow());
        }

        /** Makes a room, and starts its match with one other player, whom it returns. */
        Caller startWithGuest() {
            hello(relay.invitation().secret(), false)
                    .send(new Message.SetLevel(new Roster.Offer("delta", "abc", 0, 2)));
            Caller guest = new Caller().hello(next(Message.Welcome.class).secret(), false);
            guest.send(new Message.Ready(true, "abc"));
            await(() -> heard.stream()
                    .anyMatch(message -> message instanceof Message.Changed(Roster roster)
                            && roster.members().stream().anyMatch(Roster.Member::ready)));
            send(new Message.Start());
            guest.next(Message.Started.class);
            return guest;
        }

        void play() {
            logs.reconnect();
            honest = true;
        }

        @Override
        public void message(byte[] bytes) {
            try {
                Message message = Messages.read(bytes);
                if (message instanceof Message.LogPart(byte[] piece)) {
                    datagram(piece);
                } else {
                    heard.add(message);
                }
            } catch (Violation e) {
                unreadable.add(e);
            }
        }

        @Override
        public void datagram(byte[] piece) {
            if (honest) {
                try {
                    logs.receive(piece, System.nanoTime());
                } catch (Malformed e) {
                    unreadable.add(e);
                }
                logs.played(logs.closedTurns());
                link.sendDatagram(logs.datagram(link.mostDatagram(), System.nanoTime()));
            }
        }

        @Override
        public void drained() {}

        @Override
        public void closed(String reason) {
            closed = true;
        }
    }

    @AfterEach
    void close() {
        endpoint.close();
        relay.close();
    }

    @Test
    void anHonestRoomPlaysOn() {
        fuzz(20);
    }

    @Test
    @Tag("slow")
    void anHonestRoomPlaysOnThroughMuchMore() {
        fuzz(1000);
    }

    private void fuzz(int rounds) {
        var ada = new Caller();
        Caller bo = ada.startWithGuest();
        ada.play();
        bo.play();
        var given = new ArrayList<Integer>();
        var callers = new ArrayList<>(List.of(ada, bo));
        for (int seed = 0; seed < rounds; seed++) {
            if (seed % 5 == 0) {
                given.add(seed + 1);
                ada.logs.order(new Order(Order.Kind.MOVE, 1, new long[] {7}, seed + 1, 0, 0, false));
            }
            callers.addAll(round(seed, ada.next(Message.Welcome.class).secret()));
        }

        int turns = bo.logs.closedTurns() + 10;
        for (Caller player : List.of(ada, bo)) {
            var orders = new ArrayList<Order>();
            await(() -> {
                while (player.logs.nextTurn() instanceof Turn turn) {
                    orders.addAll(turn.orders());
                }
                return player.closed || (player.logs.closedTurns() >= turns && orders.size() >= given.size());
            });
            assertThat(player.closed).isFalse();
            assertThat(orders)
                    .allMatch(order -> order.player() == 1)
                    .map(Order::x)
                    .isEqualTo(given);
        }
        assertThat(callers)
                .flatMap(caller -> caller.unreadable)
                .as("all that the relay sent can be read")
                .isEmpty();
        assertThat(log)
                .noneMatch(line -> line.contains("failed with") || line.chars().anyMatch(Character::isISOControl));
        assertThat(relay.stats().drops().get(Reason.MALFORMED)).isPositive();

        callers.forEach(caller -> caller.link.close("Done"));
        await(() -> relay.stats().rooms() == 0 && relay.stats().clients() == 0);
        assertThat(relay.stats().memoryBytes()).isZero();
    }

    private List<Caller> round(int seed, String honestRoom) {
        Random random = Mutations.random(seed);
        var first = new Caller();
        List<Caller> callers = switch (seed % 4) {
            case 0 -> List.of(first);
            case 1 -> List.of(first.hello(honestRoom, true));
            case 2 ->
                List.of(
                        first.hello(relay.invitation().secret(), false),
                        new Caller().hello(first.next(Message.Welcome.class).secret(), false));
            default -> List.of(first, first.startWithGuest());
        };
        for (int sent = 0; sent < 40; sent++) {
            Link link = callers.get(random.nextInt(callers.size())).link;
            if (random.nextInt(8) == 0) {
                byte[] piece = Mutations.damaged(Mutations.upwardPiece(random), random);
                link.sendDatagram(piece.length > 0 ? piece : new byte[1]);
            } else {
                byte[] message = Messages.write(wish(random));
                link.send(random.nextInt(6) == 0 ? Mutations.damaged(message, random) : message);
            }
        }
        // No kind has this number, so whoever has lasted is dropped once all before it has been heard.
        callers.forEach(caller -> caller.link.send(new byte[] {-1}));
        await(() -> callers.stream().allMatch(caller -> caller.closed));
        return callers;
    }

    /** Mostly what a client may send, so that it lasts long enough to reach the room's deeper states. */
    private static Message wish(Random random) {
        int number = random.nextInt(4) == 0 ? random.nextInt() : random.nextInt(4);
        return switch (random.nextInt(14)) {
            case 0 -> Mutations.MESSAGES.get(random.nextInt(Mutations.MESSAGES.size()));
            case 1 -> new Message.SetLevel(new Roster.Offer("delta", "abc", random.nextInt(3), 1 + random.nextInt(8)));
            case 2 ->
                new Message.SetSlot(
                        number,
                        Roster.Holder.values()[random.nextInt(Roster.Holder.values().length)],
                        random.nextInt(9));
            case 3 -> new Message.Sit(number);
            case 4 -> new Message.SetTeam(number);
            case 5, 6 -> new Message.Ready(true, "abc");
            case 7 -> new Message.Start();
            case 8 -> new Message.WantLevel("abc");
            case 9 -> new Message.LevelPart("abc", number, new byte[random.nextInt(3)]);
            case 10 -> new Message.Pause(random.nextBoolean());
            case 11 -> new Message.Wait(random.nextBoolean());
            case 12 -> new Message.Drop(number);
            default -> new Message.Say("line\n" + number);
        };
    }

    private static void await(BooleanSupplier condition) {
        long end = System.nanoTime() + Duration.ofSeconds(60).toNanos();
        while (!condition.getAsBoolean()) {
            assertThat(end - System.nanoTime()).as("the time left to wait").isPositive();
            LockSupport.parkNanos(1_000_000);
        }
    }
}
