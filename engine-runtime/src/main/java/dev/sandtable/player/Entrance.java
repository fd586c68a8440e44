package dev.sandtable.player;

import dev.sandtable.client.Party;
import dev.sandtable.core.AtomicFile;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.Log;
import dev.sandtable.level.Level;
import dev.sandtable.net.ChecksumSender;
import dev.sandtable.net.Guest;
import dev.sandtable.net.Lineup;
import dev.sandtable.net.wire.Roster;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Takes a game into a room and through its lobby, as far as its options ask. */
final class Entrance {
    private static final Duration POLL = Duration.ofMillis(10);
    private static final Duration FOR_A_SEAT = Duration.ofSeconds(3);
    private static final Duration FOR_A_REPORT = Duration.ofSeconds(15);
    private static final Duration FOR_THE_OTHERS = Duration.ofSeconds(60);

    private final Party party;
    private final RoomOptions options;
    private final boolean screenless;
    private final boolean unattended;
    private Optional<Guest> entered = Optional.empty();
    private @Nullable Roster answered;
    private boolean codeGiven;
    private boolean seated;
    private long haltedNanos;

    /**
     * @param screenless whether no screen shows the lobby, so that nobody can click in it
     * @param timed whether it is to end at a tick
     */
    Entrance(Party party, RoomOptions options, boolean screenless, boolean timed) {
        this.party = party;
        this.options = options;
        this.screenless = screenless;
        unattended = screenless || timed;
    }

    Party party() {
        return party;
    }

    /** The level is for a room that it makes. Throws {@link BadInput}. */
    void enter(String level) {
        if (options.name != null) {
            party.goBy(options.name);
        }
        if (options.host != null) {
            party.host(level, options.host);
        } else if (options.hostOn != null) {
            party.hostOn(level, RoomOptions.code(options.hostOn));
        } else if (options.join != null) {
            party.join(RoomOptions.code(options.join), options.observe);
        } else if (options.rejoin) {
            party.rejoin();
        }
        entered = party.guest();
    }

    /** Call it for each frame. False, with the reason logged, if the room is lost and no player is there to be shown that. */
    boolean advance() {
        party.advance();
        if (entered.isEmpty() || !entered.equals(party.guest())) {
            return true;
        }
        Guest guest = entered.get();
        Guest.State state = guest.state();
        if (state.phase() == Guest.Phase.LOBBY
                && state.level().isPresent()
                && !state.roster().equals(answered)) {
            answered = state.roster();
            giveCode();
            answer(guest, state, state.level().get());
        }
        boolean noLevel = options.hosts()
                && state.phase() == Guest.Phase.LOBBY
                && state.level().isEmpty()
                && !state.problem().isEmpty();
        if (unattended && (noLevel || (state.isOver() && !awaitsReport(state)))) {
            Log.error(state.problem()
                    + state.report()
                            .flatMap(ChecksumSender.Report::folder)
                            .map(folder -> " The report and the replay are in " + folder + ".")
                            .orElse(""));
            return false;
        }
        return true;
    }

    private boolean awaitsReport(Guest.State state) {
        haltedNanos = haltedNanos == 0 ? System.nanoTime() : haltedNanos;
        return state.phase() == Guest.Phase.HALTED
                && state.report().filter(ChecksumSender.Report::compared).isEmpty()
                && System.nanoTime() - haltedNanos < FOR_A_REPORT.toNanos();
    }

    /** It stays out of the log, which players send to others. */
    private void giveCode() {
        if (codeGiven || !options.hosts()) {
            return;
        }
        codeGiven = true;
        if (options.codeFile == null) {
            System.err.println("Room code: " + party.code());
            return;
        }
        Path file = options.codeFile.toAbsolutePath();
        try {
            AtomicFile.writeSecret(file, party.code());
        } catch (IOException e) {
            throw BadInput.io(file, "written", e);
        }
    }

    /** One wish for each change of the room, so that it keeps far below the relay's limits. */
    private void answer(Guest guest, Guest.State state, Level level) {
        Roster roster = state.roster();
        int wanted = options.observe ? 0 : Objects.requireNonNullElse(options.side, state.player());
        if (wanted > roster.slots().size()) {
            throw new BadInput(
                    "",
                    "the room's level has no side " + wanted,
                    "Give --side from 1 to " + roster.slots().size());
        }
        seated |= state.player() == wanted;
        if (!seated) {
            // Standing up first lets two who want each other's slots pass.
            int next = wanted != 0 && roster.slots().get(wanted - 1).holder() == Roster.Holder.OPEN ? wanted : 0;
            if (next != state.player()) {
                guest.sit(next);
            }
        } else if (state.isHost() && options.hosts() && (options.players != null || screenless)) {
            startIfFull(guest, roster, level);
        } else if ((options.ready || screenless)
                && roster.member(state.member()).filter(me -> !me.ready()).isPresent()) {
            guest.setReady(true);
        }
    }

    private void startIfFull(Guest guest, Roster roster, Level level) {
        if (roster.members().stream().filter(member -> !member.observes()).count()
                        < Objects.requireNonNullElse(options.players, 2)
                || roster.obstacle().isPresent()) {
            return;
        }
        for (int side = 1;
                side <= Math.min(roster.slots().size(), level.players().size());
                side++) {
            Roster.Slot slot = roster.slots().get(side - 1);
            Optional<Roster.Holder> computer =
                    Lineup.computerOf(level.player(side).control());
            if (slot.holder() == Roster.Holder.OPEN && computer.isPresent()) {
                guest.setSlot(side, computer.get(), slot.team());
                return;
            }
        }
        guest.start();
    }

    /** Gives a match that has begun a moment to answer, so that one who comes back to it sees no menu. Returns as {@link #advance} does. */
    boolean awaitSeat() {
        long start = System.nanoTime();
        return advanceWhile(() -> !options.hosts()
                && entered.filter(guest -> guest.state().phase() == Guest.Phase.CONNECTING)
                        .isPresent()
                && System.nanoTime() - start < FOR_A_SEAT.toNanos());
    }

    /** Waits for as long as that holds. Returns as {@link #advance} does. */
    boolean advanceWhile(BooleanSupplier waiting) {
        boolean sound = true;
        while (sound && waiting.getAsBoolean()) {
            LockSupport.parkNanos(POLL.toNanos());
            sound = advance();
        }
        return sound;
    }

    /** Leaves, and lets those who play through this game come to the same tick. */
    void seeTheOthersOut() {
        party.leave();
        long start = System.nanoTime();
        advanceWhile(() -> party.isServing() && System.nanoTime() - start < FOR_THE_OTHERS.toNanos());
    }
}
