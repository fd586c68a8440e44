package dev.sandtable.net.relay;

import dev.sandtable.net.wire.Limits;
import dev.sandtable.net.wire.Message;
import dev.sandtable.net.wire.Reason;
import dev.sandtable.net.wire.Roster;
import dev.sandtable.net.wire.Roster.Holder;
import dev.sandtable.net.wire.Roster.Slot;
import dev.sandtable.net.wire.Violation;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A room's level and slots, and who sits where. */
final class Lobby {
    private final List<Seat> seats;
    private final Account account;
    /** A slot in which somebody sits is kept as open. */
    private final List<Slot> slots = new ArrayList<>();

    private Roster.Offer offer = Roster.Offer.NONE;
    private Parcel level = parcel(offer);
    private @Nullable Seat sender;

    Lobby(List<Seat> seats, Account account) {
        this.seats = seats;
        this.account = account;
        resize(offer.players());
    }

    Roster.Offer offer() {
        return offer;
    }

    List<Slot> slots() {
        return IntStream.range(0, slots.size())
                .mapToObj(i -> sitting(i + 1).isPresent()
                        ? new Slot(Holder.PERSON, slots.get(i).team())
                        : slots.get(i))
                .toList();
    }

    /** The first open slot's player, or 0. */
    int vacancy() {
        return IntStream.rangeClosed(1, slots.size())
                .filter(this::isOpen)
                .findFirst()
                .orElse(0);
    }

    boolean levelIsWhole() {
        return level.filled() == level.size();
    }

    void setLevel(Seat host, Roster.Offer next) {
        if (next.size() > Limits.LEVEL_BYTES) {
            throw new Violation(Reason.LEVEL_SIZE, "A level may have " + (Limits.LEVEL_BYTES >> 20) + " MB at most");
        }

        replace(next);
        sender = host;
        resize(next.players());
        for (Seat seat : seats) {
            if (seat.player > slots.size()) {
                seat.player = vacancy();
            }
        }
    }

    void addToLevel(Seat from, Message.LevelPart part) {
        // Parts may follow a choice of level that was declined.
        if (from.equals(sender) && part.hash().equals(offer.hash())) {
            level.add(part.offset(), part.bytes());
            connections().forEach(Connection::flush);
        }
    }

    void sendLevel(Seat to, String hash) {
        if (hash.equals(offer.hash()) && to.connection instanceof Connection connection) {
            Declined.unless(level.size() > 0, "The host has not sent the level " + offer.name());
            connection.deliver(level);
        }
    }

    /** A level that will never be whole is withdrawn. */
    void parted(Seat seat) {
        if (seat.equals(sender) && !levelIsWhole()) {
            replace(new Roster.Offer("", "", 0, slots.size()));
        }
    }

    void setSlot(int player, Holder holder, int team) {
        Declined.unless(player >= 1 && player <= slots.size(), "The map has no such slot");
        Declined.unless(team >= 1 && team <= Limits.PLAYERS, "Teams run from 1 to " + Limits.PLAYERS);
        Declined.unless(holder != Holder.PERSON || sitting(player).isPresent(), "Nobody is in that slot");
        if (holder != Holder.PERSON) {
            sitting(player).ifPresent(seat -> seat.player = 0);
        }
        slots.set(player - 1, new Slot(holder == Holder.PERSON ? Holder.OPEN : holder, team));
        clearReady();
    }

    void sit(Seat seat, int player) {
        if (player != seat.player) {
            Declined.unless(
                    player == 0 || (player >= 1 && player <= slots.size() && isOpen(player)), "That slot is not open");
            seat.player = player;
            clearReady();
        }
    }

    void setTeam(Seat seat, int team) {
        Declined.unless(!seat.observes(), "An observer has no team");
        setSlot(seat.player, Holder.PERSON, team);
    }

    void ready(Seat seat, Message.Ready wish) {
        Declined.unless(!wish.ready() || !offer.hash().isEmpty(), "The host has not chosen a map");
        Declined.unless(
                !wish.ready() || wish.level().equals(offer.hash()),
                "Your level differs from the host's " + offer.name());
        seat.ready = wish.ready();
    }

    private void replace(Roster.Offer next) {
        account.take(next.size() - level.size());
        connections().forEach(connection -> connection.withdraw(level));
        offer = next;
        level = parcel(next);
        clearReady();
    }

    private static Parcel parcel(Roster.Offer offer) {
        return new Parcel(offer.size(), (offset, part) -> new Message.LevelPart(offer.hash(), offset, part));
    }

    private void resize(int players) {
        while (slots.size() < players) {
            slots.add(new Slot(Holder.OPEN, slots.size() + 1));
        }
        slots.subList(players, slots.size()).clear();
    }

    private boolean isOpen(int player) {
        return slots.get(player - 1).holder() == Holder.OPEN && sitting(player).isEmpty();
    }

    private Optional<Seat> sitting(int player) {
        return seats.stream().filter(seat -> seat.player == player).findFirst();
    }

    private Stream<Connection> connections() {
        return seats.stream().flatMap(seat -> Stream.ofNullable(seat.connection));
    }

    private void clearReady() {
        seats.forEach(seat -> seat.ready = false);
    }
}
