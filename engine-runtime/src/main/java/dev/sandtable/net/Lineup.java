package dev.sandtable.net;

import dev.sandtable.level.Level;
import dev.sandtable.level.Player;
import dev.sandtable.net.wire.Limits;
import dev.sandtable.net.wire.Malformed;
import dev.sandtable.net.wire.Roster;
import java.util.Optional;
import java.util.stream.IntStream;

/** Gives a level's sides to those who had the slots at the start. */
public final class Lineup {
    private Lineup() {}

    /** Who has the slot of a side that a level gives to the computer. */
    public static Optional<Roster.Holder> computerOf(Player.Control control) {
        return switch (control) {
            case WEAK -> Optional.of(Roster.Holder.EASY);
            case NORMAL -> Optional.of(Roster.Holder.NORMAL);
            case STRONG -> Optional.of(Roster.Holder.HARD);
            case HUMAN, NOBODY, CLOSED -> Optional.empty();
        };
    }

    /** An empty slot is closed, unless the level means nobody to play it. */
    static Level of(Level level, Roster roster) {
        return level.withPlayers(IntStream.rangeClosed(1, roster.slots().size())
                .mapToObj(
                        number -> seated(level.player(number), roster.slots().get(number - 1), roster.playing(number)))
                .toList());
    }

    /** Throws {@link Malformed} for a roster that no level could have. */
    static Roster checked(Roster roster) {
        int slots = roster.slots().size();
        if (slots > Limits.PLAYERS
                || roster.slots().stream().anyMatch(slot -> slot.team() < 0 || slot.team() > Limits.PLAYERS)
                || roster.members().stream().anyMatch(member -> member.player() < 0 || member.player() > slots)) {
            throw new Malformed("its list of players is impossible");
        }
        return roster;
    }

    private static Player seated(Player side, Roster.Slot slot, Optional<Roster.Member> member) {
        Player.Control control = switch (slot.holder()) {
            case PERSON -> Player.Control.HUMAN;
            case EASY -> Player.Control.WEAK;
            case NORMAL -> Player.Control.NORMAL;
            case HARD -> Player.Control.STRONG;
            case OPEN, CLOSED -> side.control() == Player.Control.NOBODY ? side.control() : Player.Control.CLOSED;
        };
        return control == Player.Control.NOBODY
                ? side
                : new Player(
                        member.map(Roster.Member::name).orElse(side.name()),
                        side.colour(),
                        slot.team(),
                        control,
                        side.rest());
    }
}
