package dev.sandtable.net.wire;

import java.util.List;
import java.util.Optional;

/**
 * A room as all its members see it.
 *
 * @param host a member's id, or 0 while nobody is connected
 * @param slots the first is player 1's
 * @param pausedBy a name, or empty
 * @param waiting whether the players chose to close no turns until nobody lags or is gone
 */
public record Roster(
        Phase phase, int host, Offer level, List<Slot> slots, List<Member> members, String pausedBy, boolean waiting) {
    public enum Phase {
        LOBBY,
        PLAYING,
        HALTED
    }

    /** Who plays a slot. The last three are the computer. */
    public enum Holder {
        OPEN,
        CLOSED,
        PERSON,
        EASY,
        NORMAL,
        HARD;
    }

    public enum Presence {
        HERE,
        /** Connected but behind, as is one who is catching up. */
        LAGGING,
        /** Not connected; may come back. */
        GONE,
        LEFT,
        DROPPED;

        /** Whether the others may wait for such a player, or drop them. */
        public boolean isLate() {
            return this == LAGGING || this == GONE;
        }

        public boolean isOut() {
            return this == LEFT || this == DROPPED;
        }
    }

    /**
     * The level that the host chose.
     *
     * @param hash whatever the clients tell levels apart by
     * @param size of the bytes that the host sends; 0 if it sends none
     * @param players how many slots it has
     */
    public record Offer(String name, String hash, int size, int players) {
        public static final Offer NONE = new Offer("", "", 0, Limits.PLAYERS);

        public Offer {
            name = Plain.line(name, 128);
            hash = Plain.line(hash, 128);
            if (size < 0 || players < 1 || players > Limits.PLAYERS) {
                throw new Violation(
                        Reason.MALFORMED, "A level has from 1 to " + Limits.PLAYERS + " players, and a size");
            }
        }
    }

    /** Teams run from 1 to 8; each slot starts on a team of its own */
    public record Slot(Holder holder, int team) {}

    /**
     * A person in the room.
     *
     * @param id from 1, and never used again in the room
     * @param name no two in a room are the same
     * @param player from 1, or 0 for an observer
     */
    public record Member(int id, String name, int player, boolean ready, Presence presence) {
        public Member {
            name = Plain.name(name);
        }

        public boolean observes() {
            return player == 0;
        }
    }

    public Roster {
        slots = List.copyOf(slots);
        members = List.copyOf(members);
        pausedBy = Plain.line(pausedBy, Limits.NAME_LETTERS);
    }

    public Optional<Member> member(int id) {
        return members.stream().filter(member -> member.id() == id).findFirst();
    }

    public Optional<Member> playing(int player) {
        return members.stream().filter(member -> member.player() == player).findFirst();
    }

    /** Whether turns are being closed. */
    public boolean running() {
        return phase == Phase.PLAYING && pausedBy.isEmpty() && !waiting;
    }

    /** Why the host cannot start yet. The host's own start counts as its being ready. */
    public Optional<String> obstacle() {
        if (level.hash().isEmpty()) {
            return Optional.of("Choose a map first");
        }
        if (members.stream().allMatch(Member::observes)) {
            return Optional.of("Somebody must take a slot");
        }
        return members.stream()
                .filter(member -> !member.observes() && !member.ready() && member.id() != host)
                .findFirst()
                .map(member -> member.name() + " is not ready");
    }
}
