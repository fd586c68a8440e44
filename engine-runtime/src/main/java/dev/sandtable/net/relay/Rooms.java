package dev.sandtable.net.relay;

import dev.sandtable.net.link.Link;
import dev.sandtable.net.wire.Build;
import dev.sandtable.net.wire.Message;
import dev.sandtable.net.wire.Reason;
import dev.sandtable.net.wire.Turn;
import dev.sandtable.net.wire.Violation;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** All of a relay's rooms and connections: who gets in, and whose turn is due. */
final class Rooms {
    /** A room's turns fall on one beat in every turn's time, so that the rooms' work is spread. */
    static final long BEAT_NANOS = 2_000_000;

    private static final int BEATS = (int) (Turn.NANOS / BEAT_NANOS);
    /** After a longer hold-up of the relay, the turns that were missed are not made up for. */
    private static final long MOST_LATE_NANOS = 10 * Turn.NANOS;

    private final String secret;
    private final Relay.Capacity capacity;
    private final Meter meter;
    private final Set<Connection> connections = new LinkedHashSet<>();
    private final List<List<Room>> byBeat =
            Stream.<List<Room>>generate(ArrayList::new).limit(BEATS).toList();
    private int made;
    private long beats;
    private long firstBeat;

    Rooms(String secret, Relay.Capacity capacity, Meter meter) {
        this.secret = secret;
        this.capacity = capacity;
        this.meter = meter;
    }

    /** Takes the same time however much of the offer is right. */
    static boolean matches(String secret, String offered) {
        return MessageDigest.isEqual(secret.getBytes(StandardCharsets.UTF_8), offered.getBytes(StandardCharsets.UTF_8));
    }

    Link.Listener accept(Link link) {
        var connection = new Connection(link, this, meter);
        connections.add(connection);
        if (connections.size() > capacity.connections()) {
            // The oldest that has shown no secret goes, so strangers cannot keep out those who have one.
            connections.stream()
                    .filter(other -> !other.seated())
                    .findFirst()
                    .orElseThrow()
                    .refuse(new Violation(
                            Reason.CONNECTIONS,
                            "The relay is full, with " + capacity.connections() + " connections. Try later"));
        }
        meter.clients.set(connections.size());
        return connection;
    }

    void forget(Connection connection) {
        connections.remove(connection);
        meter.clients.set(connections.size());
    }

    void admit(Connection connection, Message.Hello hello) {
        Room room = matches(secret, hello.secret())
                ? make(hello.build())
                : all().filter(other -> matches(other.secret, hello.secret()))
                        .findFirst()
                        .orElseThrow(() -> new Violation(
                                Reason.SECRET,
                                "No room has this code. It may have closed: ask the host for a new one"));
        room.admit(connection, hello);
    }

    void beat() {
        long now = System.nanoTime();
        // The timer has a fixed rate and is never early, so its earliest beat tells when they are all due.
        firstBeat = beats == 0 ? now : Math.min(firstBeat, now - beats * BEAT_NANOS);
        long due = firstBeat + beats * BEAT_NANOS;
        int beat = (int) (beats++ % BEATS);
        if (now - due > MOST_LATE_NANOS) {
            return;
        }
        for (Room room : List.copyOf(byBeat.get(beat))) {
            try {
                room.turn(due);
                if (room.abandoned(now)) {
                    remove(room);
                    meter.log("room " + room.id + ": closed, being empty");
                }
            } catch (Violation e) {
                end(room, e);
            } catch (RuntimeException fault) {
                fail(room, fault);
            }
        }
        if (beat == 0) {
            sweep(now);
        }
    }

    void fail(Room room, RuntimeException fault) {
        end(room, new Violation(Reason.FAULT, "The relay failed in this room. Host a new one"));
        // An exception's own message might quote a client.
        meter.log("room " + room.id + ": failed with " + fault.getClass().getName() + " at "
                + Arrays.stream(fault.getStackTrace()).limit(4).toList());
    }

    void skip(int turns) {
        all().forEach(room -> room.skip(turns));
    }

    void stop() {
        List.copyOf(connections)
                .forEach(connection -> connection.refuse(new Violation(Reason.STOPPING, "The relay has stopped")));
        all().toList().forEach(this::remove);
    }

    private void sweep(long now) {
        for (Connection connection : List.copyOf(connections)) {
            if (!connection.seated()
                    && now - connection.opened > capacity.hello().toNanos()) {
                connection.refuse(new Violation(Reason.NO_HELLO, "No hello came in time"));
            }
        }
    }

    private Stream<Room> all() {
        return byBeat.stream().flatMap(List::stream);
    }

    private Room make(Build build) {
        if (meter.rooms.get() >= capacity.rooms()) {
            throw new Violation(Reason.ROOMS, "The relay is full, with " + capacity.rooms() + " rooms. Try later");
        }
        var room = new Room(++made, build, capacity, meter);
        Collections.min(byBeat, Comparator.comparingInt(List::size)).add(room);
        meter.rooms.incrementAndGet();
        return room;
    }

    private void end(Room room, Violation why) {
        remove(room);
        room.connections().forEach(connection -> connection.refuse(why));
    }

    private void remove(Room room) {
        if (byBeat.stream().anyMatch(rooms -> rooms.remove(room))) {
            meter.rooms.decrementAndGet();
            room.account.close();
        }
    }
}
