package dev.sandtable.net.wire;

import java.util.List;

/** What a client and the relay say on the stream. {@link Messages} writes and reads them. */
@SuppressWarnings("ArrayRecordComponent")
public sealed interface Message {
    /** Raise it with any change to a message, to the logs or to the packing of turns. */
    int PROTOCOL = 1;

    /**
     * A client's first message. The answer is {@link Refused}; or {@link Welcome}, {@link Changed} and, if the match has
     * begun, {@link Started}.
     *
     * @param secret the relay's, to make a room; or a room's, to join it
     * @param token an earlier welcome's, to take that seat again; with any other, the client joins afresh
     * @param observer one who finds no open slot, or a match begun, observes in any case
     */
    record Hello(int protocol, String secret, String token, String name, Build build, boolean observer)
            implements Message {
        public Hello {
            name = Plain.name(name);
        }

        @Override
        public String toString() {
            return "Hello[" + name + "]";
        }
    }

    /** The relay's last message. It closes the link soon after, with the same words. */
    record Refused(Reason reason, String words) implements Message {
        public Refused {
            words = Plain.line(words, 400);
        }
    }

    /**
     * With each connection the upward log starts afresh, and the downward one goes on from what the client acknowledges.
     *
     * @param room names the room in the relay's log
     * @param secret the room's, for its invitation
     * @param orders how many the relay has taken from this seat over all its connections; the client sends the rest again
     */
    record Welcome(int room, int member, String secret, String token, int orders) implements Message {
        @Override
        public String toString() {
            return "Welcome[room " + room + ", member " + member + "]";
        }
    }

    /** From the relay, after each change. */
    record Changed(Roster roster) implements Message {}

    /** From the relay: a wish was not granted. The client stays. */
    record Declined(String words) implements Message {
        /** The answer to a wish about the lobby that crossed the start on its way. */
        public static final String TOO_LATE = "The match has begun";

        public Declined {
            words = Plain.line(words, 400);
        }
    }

    /** From the host, who follows it with all the level's parts in order. */
    record SetLevel(Roster.Offer level) implements Message {}

    /** From the host. Whoever loses the slot observes. {@code PERSON} only keeps the one who is there, to set the team. */
    record SetSlot(int player, Roster.Holder holder, int team) implements Message {}

    /** Moves the sender to an open slot, or with 0 to the observers. */
    record Sit(int player) implements Message {}

    /** Sets the team of the sender's own slot. */
    record SetTeam(int team) implements Message {}

    /** Declined unless {@code level}, the hash of the one that the sender holds, is the room's. */
    record Ready(boolean ready, String level) implements Message {}

    /** Asks for the room's level. The parts come in order, as the relay gets them, until the level changes. */
    record WantLevel(String hash) implements Message {}

    record LevelPart(String hash, int offset, byte[] bytes) implements Message {}

    /** From the host. */
    record Start() implements Message {}

    /**
     * From the relay. The first turn closes when every player has reported a turn played, be it none, or after some seconds.
     *
     * @param roster as it was at the start, also for one who comes later
     */
    record Started(long seed, Roster roster) implements Message {}

    record Say(String text) implements Message {
        public Say {
            text = Plain.line(text, Limits.CHAT_LETTERS);
        }
    }

    /** From the relay, to everyone, the speaker too. */
    record Said(int member, String name, String text) implements Message {
        public Said {
            name = Plain.name(name);
            text = Plain.line(text, Limits.CHAT_LETTERS);
        }
    }

    /** From any player. */
    record Pause(boolean paused) implements Message {}

    /** From any player: whether to close no turns until those who lag or are gone are back. */
    record Wait(boolean waiting) implements Message {}

    /** From any player, of one who lags or is gone; in the lobby from the host, of anyone. */
    record Drop(int member) implements Message {}

    /** Gives up the seat for good. The relay closes the link. */
    record Leave() implements Message {}

    /** Either way: a stretch of the byte log that is too long for datagrams. */
    record LogPart(byte[] piece) implements Message {}

    /**
     * From the relay: the players' checksums differ at this tick, and no more turns close.
     *
     * @param sums those that had come in
     * @param send whether this client is to send its state at that tick, in parts
     * @param other the member whose state this client will be sent, or 0 for none
     */
    record Halt(int tick, List<Sum> sums, boolean send, int other) implements Message {
        public record Sum(int member, long checksum) {}
    }

    /** Either way, in order. */
    record StatePart(int size, int offset, byte[] bytes) implements Message {}
}
