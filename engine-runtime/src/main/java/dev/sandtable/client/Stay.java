package dev.sandtable.client;

import dev.sandtable.api.Shell;
import dev.sandtable.catalog.Catalog;
import dev.sandtable.code.GameModule;
import dev.sandtable.level.Level;
import dev.sandtable.match.Match;
import dev.sandtable.net.Guest;
import dev.sandtable.net.Lineup;
import dev.sandtable.net.Lockstep;
import dev.sandtable.net.wire.Roster;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One stay in one room. The host's thread changes it. */
final class Stay implements AutoCloseable {
    private final Guest guest;
    private final @Nullable OwnRelay relay;
    private final Set<Integer> hiddenSlots = new HashSet<>();
    private @Nullable String firstLevel;
    private String arranged = "";
    private String told = "";
    private volatile @Nullable Lockstep lockstep;

    /** {@code firstLevel} is given by the one who makes the room. */
    Stay(Guest guest, @Nullable OwnRelay relay, @Nullable String firstLevel) {
        this.guest = guest;
        this.relay = relay;
        this.firstLevel = firstLevel;
    }

    Guest guest() {
        return guest;
    }

    String code() {
        String code = guest.state().code();
        return relay == null || code.isEmpty() ? code : relay.outward(code);
    }

    Optional<Lockstep.Status> status() {
        return Optional.ofNullable(lockstep).map(Lockstep::status);
    }

    boolean isServing() {
        return relay != null && relay.clients() > 1;
    }

    void advance() {
        Guest.State state = guest.state();
        if (state.phase() != Guest.Phase.LOBBY || !state.isHost()) {
            return;
        }
        if (firstLevel != null) {
            guest.chooseLevel(firstLevel);
            firstLevel = null;
        }
        String hash = state.roster().level().hash();
        if (state.level().isPresent() && !hash.equals(arranged)) {
            arranged = hash;
            arrange(state.level().get(), state.roster().slots().size());
        }
    }

    /** The relay knows no level, so the host keeps people out of the sides that a menu does not offer. */
    private void arrange(Level level, int slots) {
        Set<Integer> offered =
                LocalShell.sidesOf(level).stream().map(Shell.Side::number).collect(Collectors.toSet());
        for (int side = 1; side <= Math.min(slots, level.players().size()); side++) {
            dev.sandtable.level.Player player = level.player(side);
            if (!offered.contains(side)) {
                hiddenSlots.add(side);
                guest.setSlot(
                        side,
                        Lineup.computerOf(player.control()).orElse(Roster.Holder.CLOSED),
                        Math.max(1, player.team()));
            } else if (hiddenSlots.remove(side)) {
                guest.setSlot(side, Roster.Holder.OPEN, side);
            }
        }
    }

    /** Why a wish has been declined since the last call. */
    Optional<String> takeDeclined() {
        Guest.State state = guest.state();
        boolean fresh = !state.problem().equals(told) && !state.problem().isEmpty() && !state.isOver();
        told = state.problem();
        return fresh ? Optional.of(told) : Optional.empty();
    }

    boolean isDue() {
        return lockstep == null && guest.state().phase() == Guest.Phase.PLAYING;
    }

    Party.Begun begin(Catalog catalog, GameModule module) {
        Match match = guest.newMatch(catalog, module);
        var begun =
                new Party.Begun(match, new Lockstep(guest, match), guest.state().player());
        lockstep = begun.lockstep();
        return begun;
    }

    /** Gives back the relay if a match runs on it. */
    Optional<OwnRelay> leave() {
        Guest.State state = guest.state();
        // One who was cut off, or refused for a reason that can be mended, may want the seat again.
        if (relay != null
                || state.phase() != Guest.Phase.CLOSED
                || (state.started().isEmpty() && state.refusal().isEmpty())) {
            guest.leave();
        }
        if (relay != null && state.started().isPresent()) {
            guest.close();
            return Optional.of(relay);
        }
        close();
        return Optional.empty();
    }

    @Override
    public void close() {
        guest.close();
        if (relay != null) {
            relay.close();
        }
    }
}
