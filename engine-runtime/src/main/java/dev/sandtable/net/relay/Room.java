package dev.sandtable.net.relay;

import dev.sandtable.net.link.Invitation;
import dev.sandtable.net.wire.Build;
import dev.sandtable.net.wire.Limits;
import dev.sandtable.net.wire.Message;
import dev.sandtable.net.wire.Messages;
import dev.sandtable.net.wire.Plain;
import dev.sandtable.net.wire.Reason;
import dev.sandtable.net.wire.Roster;
import dev.sandtable.net.wire.Roster.Presence;
import dev.sandtable.net.wire.Violation;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A room's members, and what each of them may ask for. */
final class Room {
    private static final SecureRandom SEEDS = new SecureRandom();

    final int id;
    final String secret = Invitation.newSecret();
    final Account account;

    private final Build build;
    private final Relay.Capacity capacity;
    private final Meter meter;
    private final List<Seat> seats = new ArrayList<>();
    private final Lobby lobby;
    private @Nullable Play play;
    private @Nullable Seat host;
    private @Nullable Roster shown;
    private int joined;
    private long lastVisited = System.nanoTime();

    Room(int id, Build build, Relay.Capacity capacity, Meter meter) {
        this.id = id;
        this.build = build;
        this.capacity = capacity;
        this.meter = meter;
        account = new Account(meter, capacity.memoryBytes());
        lobby = new Lobby(seats, account);
    }

    void admit(Connection connection, Message.Hello hello) {
        same(build.engine(), hello.build().engine(), Reason.ENGINE, "Your engine differs");
        same(build.data(), hello.build().data(), Reason.DATA, "Your game data differs");
        same(build.code(), hello.build().code(), Reason.CODE, "Your game code differs");
        Seat seat = seats.stream()
                .filter(other -> Rooms.matches(other.token, hello.token()))
                .findFirst()
                .orElseGet(() -> newSeat(hello));
        if (seat.presence.isOut()) {
            throw new Violation(
                    Reason.SEAT,
                    seat.presence == Presence.LEFT ? "You have left this match" : "You were dropped from this match");
        }
        if (seat.connection instanceof Connection old) {
            old.refuse(new Violation(Reason.REPLACED, "Your seat was taken up by a newer connection"));
        }
        connection.sit(seat);
        connection.send(new Message.Welcome(id, seat.id, secret, seat.token, play == null ? 0 : play.ordersOf(seat)));
        if (play != null) {
            play.connect(seat);
        }
        shown = null;
        publish();
        if (play != null) {
            connection.send(play.started);
        }
        log(seat + (seat.observes() ? " observes" : " is player " + seat.player));
    }

    void hear(Seat from, Message message) {
        try {
            grant(from, message);
        } catch (Declined e) {
            from.send(new Message.Declined(String.valueOf(e.getMessage())));
        }
        publish();
    }

    void receive(Seat from, byte[] piece) {
        if (play != null) {
            play.receive(from, piece);
        }
    }

    /** Called twenty times a second, in the lobby too. */
    void turn(long due) {
        for (Seat seat : List.copyOf(seats)) {
            if (seat.connection instanceof Connection connection) {
                lastVisited = due;
                if (connection.stalled()) {
                    expel(seat, new Violation(Reason.STALLED, "Your game stopped reading what the relay sent"));
                }
            }
        }
        if (play != null && lastVisited == due && play.turn(due)) {
            publish();
        }
    }

    void skip(int turns) {
        for (int i = 0; i < turns && play != null && roster().running(); i++) {
            play.close();
        }
    }

    boolean abandoned(long now) {
        boolean over = play != null && seats.stream().allMatch(seat -> seat.presence.isOut());
        return over
                || (now - lastVisited > capacity.emptyRoom().toNanos()
                        && connections().isEmpty());
    }

    List<Connection> connections() {
        return seats.stream()
                .flatMap(seat -> Stream.ofNullable(seat.connection))
                .toList();
    }

    void lost(Seat seat) {
        part(seat, Presence.GONE);
        log(seat + " lost the connection");
    }

    void expel(Seat seat, Violation why) {
        if (seat.connection instanceof Connection connection) {
            connection.refuse(why);
        } else {
            meter.dropped(why.reason());
            log("dropped " + seat + " for " + why.reason());
        }
        boolean mayReturn = switch (why.reason()) {
            case STALLED, MEMORY, MISMATCH -> true;
            default -> false;
        };
        part(seat, mayReturn ? Presence.GONE : Presence.DROPPED);
    }

    void log(String line) {
        meter.log("room " + id + ": " + line);
    }

    private void grant(Seat from, Message message) {
        switch (message) {
            case Message.SetLevel(var level) -> asHost(from).setLevel(from, level);
            case Message.SetSlot(int player, var holder, int team) ->
                asHost(from).setSlot(player, holder, team);
            case Message.Start() -> start(from);
            case Message.Sit(int player) -> inLobby().sit(from, player);
            case Message.SetTeam(int team) -> inLobby().setTeam(from, team);
            case Message.Ready wish -> inLobby().ready(from, wish);
            case Message.LevelPart part -> lobby.addToLevel(from, part);
            case Message.WantLevel(String hash) -> lobby.sendLevel(from, hash);
            case Message.Say(String text) -> say(from, text);
            case Message.Pause(boolean paused) -> asPlayer(from).pause(paused ? from.name : "");
            case Message.Wait(boolean waiting) -> asPlayer(from).await(waiting);
            case Message.Drop(int member) -> drop(from, member);
            case Message.Leave() -> leave(from);
            case Message.LogPart(byte[] piece) -> receive(from, piece);
            case Message.StatePart part when play != null -> play.audit.addToState(from, part);
            default ->
                throw new Violation(
                        Reason.FORBIDDEN,
                        "A client may not send " + message.getClass().getSimpleName() + " here");
        }
    }

    private Lobby inLobby() {
        Declined.unless(play == null, Message.Declined.TOO_LATE);
        return lobby;
    }

    private Lobby asHost(Seat seat) {
        Declined.unless(seat.equals(host), "Only the host can do that");
        return inLobby();
    }

    private Play asPlayer(Seat seat) {
        Declined.unless(play != null, "The match has not begun");
        Declined.unless(!seat.observes(), "An observer cannot do that");
        return Objects.requireNonNull(play);
    }

    private void start(Seat from) {
        boolean whole = asHost(from).levelIsWhole();
        Optional<String> obstacle = roster().obstacle();
        Declined.unless(obstacle.isEmpty(), obstacle.orElse(""));
        Declined.unless(whole, "The level is still being sent");
        var first =
                new Roster(Roster.Phase.PLAYING, from.id, lobby.offer(), lobby.slots(), roster().members(), "", false);
        var begun = new Play(new Message.Started(SEEDS.nextLong(), first), seats, account, capacity.logBytes(), meter);
        play = begun;
        seats.forEach(begun::connect);
        publish();
        seats.forEach(seat -> seat.send(begun.started));
        log("started");
    }

    private void say(Seat from, String text) {
        from.chats.spend(1);
        if (!text.isEmpty()) {
            seats.forEach(seat -> seat.send(new Message.Said(from.id, from.name, text)));
        }
    }

    private void drop(Seat from, int member) {
        Optional<Seat> other = seats.stream()
                .filter(seat -> seat.id == member && seat.id != from.id)
                .findFirst();
        if (play == null) {
            asHost(from);
        } else {
            asPlayer(from);
            Declined.unless(from.presence == Presence.HERE, "Catch up first");
            Declined.unless(
                    other.isPresent() && other.get().presence.isLate(), "Only one who lags or is gone can be dropped");
        }
        other.ifPresent(seat -> expel(seat, new Violation(Reason.DROPPED, "You were dropped by " + from.name)));
    }

    private void leave(Seat seat) {
        Objects.requireNonNull(seat.connection).close("You have left");
        part(seat, Presence.LEFT);
        log(seat + " left");
    }

    private void part(Seat seat, Presence how) {
        seat.presence = how;
        if (play == null || seat.observes()) {
            seats.remove(seat);
        }
        lobby.parted(seat);
        if (play != null) {
            play.parted(seat);
        }
        publish();
    }

    private Seat newSeat(Message.Hello hello) {
        int player = play != null || hello.observer() ? 0 : lobby.vacancy();
        if (seats.size() >= Limits.PLAYERS + Limits.OBSERVERS
                || (player == 0 && seats.stream().filter(Seat::observes).count() >= Limits.OBSERVERS)) {
            throw new Violation(Reason.ROOM_FULL, "The room is full");
        }
        var seat = new Seat(this, ++joined, unused(hello.name()), meter);
        seat.player = player;
        seats.add(seat);
        return seat;
    }

    private String unused(String wanted) {
        Set<String> taken = seats.stream().map(seat -> seat.name).collect(Collectors.toSet());
        String name = wanted;
        for (int number = 2; taken.contains(name); number++) {
            name = Plain.line(wanted, Limits.NAME_LETTERS - 3) + " " + number;
        }
        return name;
    }

    private static void same(String rooms, String offered, Reason reason, String differs) {
        if (!rooms.equals(offered)) {
            throw new Violation(reason, differs + " from the host's. Use the same version of the game");
        }
    }

    private Roster roster() {
        return new Roster(
                play == null ? Roster.Phase.LOBBY : play.phase(),
                host == null ? 0 : host.id,
                lobby.offer(),
                lobby.slots(),
                seats.stream().map(Seat::member).toList(),
                play == null ? "" : play.pausedBy(),
                play != null && play.waiting());
    }

    private void publish() {
        if (host == null || host.connection == null) {
            host = seats.stream()
                    .filter(seat -> seat.connection != null)
                    .min(Comparator.comparing(Seat::observes))
                    .orElse(null);
        }
        Roster roster = roster();
        if (!roster.equals(shown)) {
            shown = roster;
            byte[] message = Messages.write(new Message.Changed(roster));
            connections().forEach(connection -> connection.show(message));
        }
    }
}
