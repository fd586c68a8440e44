package dev.sandtable.bench;

import dev.sandtable.catalog.Catalog;
import dev.sandtable.level.Level;
import dev.sandtable.net.Guest;
import dev.sandtable.net.Levels;
import dev.sandtable.net.link.Invitation;
import dev.sandtable.net.wire.Build;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** Guests who meet in one room, each seated in turn. */
final class RoomGuests implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofMinutes(2);

    private final Guest.Setup setup;
    private final List<Guest> guests = new ArrayList<>();

    RoomGuests(Level level, Catalog types) {
        setup = new Guest.Setup(
                "Player", new Build("bench", "", ""), Levels.of(types, () -> Map.of("level", level)), null);
    }

    List<Guest> guests() {
        return guests;
    }

    /** The first makes the room. {@code way} is where this one reaches the relay. */
    void add(Invitation relay, InetSocketAddress way) throws InterruptedException {
        Invitation to = guests.isEmpty()
                ? relay
                : Invitation.parse(guests.getFirst().state().code());
        guests.add(Guest.join(to.at(way).code(), setup));
        await(guests.getLast(), state -> state.phase() == Guest.Phase.LOBBY);
    }

    void start() throws InterruptedException {
        Guest host = guests.getFirst();
        host.chooseLevel("level");
        for (Guest guest : guests) {
            await(guest, state -> state.level().isPresent());
            guest.setReady(true);
        }
        await(host, state -> state.roster().obstacle().isEmpty());
        host.start();
        for (Guest guest : guests) {
            await(guest, state -> state.phase() == Guest.Phase.PLAYING);
        }
    }

    static void await(Guest guest, Predicate<Guest.State> wanted) throws InterruptedException {
        long start = System.nanoTime();
        while (!wanted.test(guest.state())) {
            if (guest.state().phase() == Guest.Phase.CLOSED || System.nanoTime() - start > PATIENCE.toNanos()) {
                throw new IllegalStateException("A guest is stuck at "
                        + guest.state().phase() + ". " + guest.state().problem());
            }
            Thread.sleep(10);
        }
    }

    @Override
    public void close() {
        guests.forEach(Guest::close);
    }
}
