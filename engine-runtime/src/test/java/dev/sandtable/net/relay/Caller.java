package dev.sandtable.net.relay;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sandtable.net.link.Endpoint;
import dev.sandtable.net.link.Invitation;
import dev.sandtable.net.link.Link;
import dev.sandtable.net.wire.ByteLog;
import dev.sandtable.net.wire.Courier;
import dev.sandtable.net.wire.Limits;
import dev.sandtable.net.wire.Message;
import dev.sandtable.net.wire.Messages;
import dev.sandtable.net.wire.Reason;
import dev.sandtable.net.wire.Roster;
import dev.sandtable.net.wire.Turn;
import dev.sandtable.net.wire.Uplink;
import dev.sandtable.sim.Order;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A client that says exactly what a test tells it to, right or wrong, over a real link. */
final class Caller implements Link.Listener {
    private final Link link;
    private final List<Message> unread = new ArrayList<>();
    private final ByteLog upward = new ByteLog();
    private final Uplink.Writer writer = new Uplink.Writer(upward);
    private final Courier courier = new Courier(upward);
    private final Turn.Reader reader = new Turn.Reader();
    private final List<Turn> turns = new ArrayList<>();
    private @Nullable Roster roster;
    private Message.@Nullable Welcome welcome;
    private boolean plays = true;
    private boolean closed;

    Caller(Endpoint endpoint, Invitation relay) {
        link = endpoint.dial(relay.address(), relay.fingerprint(), this).join();
    }

    static void await(String what, BooleanSupplier done) {
        long end = System.nanoTime() + 30_000_000_000L;
        while (!done.getAsBoolean()) {
            assertThat(System.nanoTime()).as("waiting for " + what).isLessThan(end);
            LockSupport.parkNanos(3_000_000);
        }
    }

    Link link() {
        return link;
    }

    Caller send(Message message) {
        link.send(Messages.write(message));
        return this;
    }

    void sendLevel(String hash, byte[] bytes, int players) {
        send(new Message.SetLevel(new Roster.Offer("ford", hash, bytes.length, players)));
        for (int at = 0; at < bytes.length; at += Limits.PART_BYTES) {
            send(new Message.LevelPart(
                    hash, at, Arrays.copyOfRange(bytes, at, Math.min(bytes.length, at + Limits.PART_BYTES))));
        }
    }

    synchronized void add(Uplink... entries) {
        Arrays.stream(entries).forEach(writer::add);
        while (courier.bulk(link.mostDatagram()).orElse(null) instanceof byte[] piece) {
            send(new Message.LogPart(piece));
        }
        link.sendDatagram(courier.datagram(link.mostDatagram()));
    }

    /** An entry that the writer would refuse. */
    synchronized void addRaw(byte[] entry) {
        upward.append(entry);
        add();
    }

    void awaitArrival() {
        long end;
        synchronized (this) {
            end = upward.end();
        }
        await("the relay's acknowledgement", () -> acknowledged() >= end);
    }

    private synchronized long acknowledged() {
        return courier.acknowledged();
    }

    /** Whether it reports the turns that it gets as played. */
    synchronized void plays(boolean on) {
        plays = on;
    }

    <M extends Message> M next(Class<M> kind) {
        await(kind.getSimpleName(), () -> has(kind));
        synchronized (this) {
            Message first = unread.stream().filter(kind::isInstance).findFirst().orElseThrow();
            unread.remove(first);
            return kind.cast(first);
        }
    }

    synchronized boolean has(Class<? extends Message> kind) {
        return unread.stream().anyMatch(kind::isInstance);
    }

    String declined(Message wish) {
        return send(wish).next(Message.Declined.class).words();
    }

    Message.Refused refused(Reason reason) {
        Message.Refused refusal = next(Message.Refused.class);
        assertThat(refusal.reason()).as(refusal.words()).isEqualTo(reason);
        await("the link to close", this::isClosed);
        return refusal;
    }

    Message.Welcome welcome() {
        if (welcome == null) {
            welcome = next(Message.Welcome.class);
        }
        return welcome;
    }

    int id() {
        return welcome().member();
    }

    Roster sees(Predicate<Roster> wanted) {
        await("a roster", () -> latest().filter(wanted).isPresent());
        return latest().orElseThrow();
    }

    void sees(Caller other, Roster.Presence presence) {
        sees(now -> now.member(other.id())
                .filter(member -> member.presence() == presence)
                .isPresent());
    }

    synchronized List<Turn> turns() {
        return List.copyOf(turns);
    }

    List<Order> orders() {
        return turns().stream().flatMap(turn -> turn.orders().stream()).toList();
    }

    void awaitTurns(int count) {
        await(count + " turns", () -> turns().size() >= count);
    }

    int turnOf(Order order) {
        await("an order", () -> orders().contains(order));
        return turns().stream()
                .filter(turn -> turn.orders().contains(order))
                .findFirst()
                .orElseThrow()
                .number();
    }

    /** Returns once the relay has dealt with all that this client sent, which shows too that it is still in. */
    void settle() {
        declined(new Message.Sit(-1));
    }

    synchronized boolean isClosed() {
        return closed;
    }

    private synchronized Optional<Roster> latest() {
        return Optional.ofNullable(roster);
    }

    @Override
    public synchronized void message(byte[] bytes) {
        switch (Messages.read(bytes)) {
            case Message.Changed(Roster now) -> roster = now;
            case Message.LogPart(byte[] piece) -> datagram(piece);
            case Message other -> unread.add(other);
        }
    }

    @Override
    public synchronized void datagram(byte[] piece) {
        reader.add(courier.receive(piece));
        while (reader.next() instanceof Turn turn) {
            turns.add(turn);
        }
        if (plays) {
            writer.add(new Uplink.Played(turns.size()));
        }
        add();
    }

    @Override
    public void drained() {}

    @Override
    public synchronized void closed(String reason) {
        closed = true;
    }
}
