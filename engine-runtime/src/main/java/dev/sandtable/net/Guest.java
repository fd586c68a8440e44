package dev.sandtable.net;

import dev.sandtable.catalog.Catalog;
import dev.sandtable.code.GameModule;
import dev.sandtable.level.Level;
import dev.sandtable.match.Match;
import dev.sandtable.net.link.Invitation;
import dev.sandtable.net.wire.Build;
import dev.sandtable.net.wire.Message;
import dev.sandtable.net.wire.OrderPacking;
import dev.sandtable.net.wire.Reason;
import dev.sandtable.net.wire.Roster;
import dev.sandtable.net.wire.Turn;
import dev.sandtable.sim.Order;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One client of a room: its connection, which mends itself, and its view of the room. It has no match of its own. Any thread may call it, and
 * only {@link #close} waits. A wish shows in the {@link #state} once the relay has agreed to it.
 */
public final class Guest implements AutoCloseable {
    /** The folder is the user's own, for the ticket to rejoin by and for reports; with none, neither is written. */
    public record Setup(
            String name,
            Build build,
            Levels levels,
            @Nullable Path folder) {}

    public enum Phase {
        /** Also of one who joins a match that has begun, until its level is there. */
        CONNECTING,
        LOBBY,
        /** {@link #newMatch} can be asked. */
        PLAYING,
        /** For good, as the players' checksums differ. */
        HALTED,
        /** Left, refused, dropped, or cut off for good. */
        CLOSED
    }

    /**
     * The room at one moment.
     *
     * @param reconnecting whether the connection has broken, and is being made again
     * @param code the room's invitation; empty until the relay has answered
     * @param member this client's id in the roster
     * @param level the room's, once this client has it
     * @param chat the latest lines, of {@code chatCount} in all
     * @param problem for the player: why it is closed or halted, or why the last wish was declined; else empty
     * @param refusal why it is closed, unless it left or the network failed
     */
    public record State(
            Phase phase,
            boolean reconnecting,
            String code,
            int member,
            Roster roster,
            Optional<Level> level,
            Optional<Message.Started> started,
            List<Message.Said> chat,
            int chatCount,
            String problem,
            Optional<Reason> refusal,
            Optional<Message.Halt> halt,
            Optional<ChecksumSender.Report> report) {
        /** The side that this client plays; 0 for an observer. */
        public int player() {
            return started.flatMap(start -> start.roster().member(member))
                    .or(() -> roster.member(member))
                    .map(Roster.Member::player)
                    .orElse(0);
        }

        public boolean isOver() {
            return phase == Phase.HALTED || phase == Phase.CLOSED;
        }

        public boolean isHost() {
            return member != 0 && roster.host() == member;
        }
    }

    final Setup setup;
    final Visit visit;

    private Guest(Setup setup, boolean observer, Supplier<Ticket> ticket) {
        this.setup = setup;
        visit = new Visit(setup, observer);
        post(() -> {
            try {
                visit.open(ticket.get());
            } catch (IllegalArgumentException e) {
                visit.failed(Optional.empty(), String.valueOf(e.getMessage()));
            }
        });
    }

    /** Makes a room on the relay whose own code this is. Every failure shows as {@link Phase#CLOSED}, a mistyped code too. */
    public static Guest host(String relayCode, Setup setup) {
        return join(relayCode, setup);
    }

    /** Takes an open slot, or observes if there is none or the match has begun. */
    public static Guest join(String code, Setup setup) {
        return new Guest(setup, false, () -> new Ticket(Invitation.parse(code), ""));
    }

    public static Guest observe(String code, Setup setup) {
        return new Guest(setup, true, () -> new Ticket(Invitation.parse(code), ""));
    }

    /** Whether a game with this folder stopped in a match that it had not left. */
    public static boolean canRejoin(Path folder) {
        return Ticket.read(folder).isPresent();
    }

    /** Goes back to that seat. The turns come again from the first. */
    public static Optional<Guest> rejoin(Setup setup) {
        return Optional.ofNullable(setup.folder())
                .flatMap(Ticket::read)
                .map(ticket -> new Guest(setup, false, () -> ticket));
    }

    public State state() {
        return visit.state();
    }

    /** It runs on the connection's thread after each new state and each new turn, and must be quick. */
    public void onChange(Runnable watcher) {
        visit.watchers.add(watcher);
    }

    /** For the host: one of the {@link Setup#levels}. */
    public void chooseLevel(String name) {
        visit.level.choose(name);
    }

    /** For the host. */
    public void setSlot(int player, Roster.Holder holder, int team) {
        wish(new Message.SetSlot(player, holder, team));
    }

    /** Moves to an open slot, or with 0 to the observers. */
    public void sit(int player) {
        wish(new Message.Sit(player));
    }

    public void setTeam(int team) {
        wish(new Message.SetTeam(team));
    }

    /** Takes effect once the room's level is here. */
    public void setReady(boolean ready) {
        post(() -> visit.setReady(ready));
    }

    /** For the host. */
    public void start() {
        wish(new Message.Start());
    }

    public void say(String text) {
        wish(new Message.Say(text));
    }

    /** For everyone. */
    public void pause(boolean paused) {
        wish(new Message.Pause(paused));
    }

    /** Whether the match is to stand still until those who lag or are gone are back. */
    public void setWaiting(boolean waiting) {
        wish(new Message.Wait(waiting));
    }

    /** One who lags or is gone; in the lobby, for the host, anyone. */
    public void drop(int member) {
        wish(new Message.Drop(member));
    }

    /** The room's match at tick 0, once the phase has been {@link Phase#PLAYING}. Throws {@link BadInput} as a new {@link Match} does. */
    public Match newMatch(Catalog catalog, GameModule module) {
        State now = state();
        Message.Started start = now.started().orElseThrow();
        return new Match(Lineup.of(now.level().orElseThrow(), start.roster()), catalog, module, start.seed());
    }

    /** It is this client's player's, whoever it names. An observer's is ignored, as is one that only the editor gives. */
    public void order(Order order) {
        if (OrderPacking.passes(order)) {
            post(() -> visit.order(order));
        }
    }

    /** The checksum when so many ticks have run. */
    public void checked(int tick, long checksum) {
        visit.logs.checked(tick, checksum);
    }

    /** So many turns have been played. */
    public void played(int turns) {
        visit.logs.played(turns);
    }

    public int playedTurns() {
        return visit.logs.playedTurns();
    }

    public int closedTurns() {
        return visit.logs.closedTurns();
    }

    /** Each closed turn once, from the first; null while there is no other. */
    public @Nullable Turn nextTurn() {
        return visit.logs.nextTurn();
    }

    public long roundTripNanos() {
        return visit.logs.roundTripNanos();
    }

    /** Gives up the seat for good. It must still be closed. */
    public void leave() {
        post(visit::leave);
    }

    /** Keeps the seat of a match that it has not left, and its ticket. Waits up to a second for the relay to hear. */
    @Override
    public void close() {
        post(() -> visit.end(Optional.empty(), Optional.empty(), ""));
        visit.connection.close();
    }

    private void wish(Message message) {
        post(() -> visit.wish(message));
    }

    void post(Runnable task) {
        visit.connection.execute(task);
    }
}
