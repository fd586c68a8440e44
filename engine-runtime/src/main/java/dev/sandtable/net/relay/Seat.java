package dev.sandtable.net.relay;

import dev.sandtable.net.link.Invitation;
import dev.sandtable.net.wire.Limits;
import dev.sandtable.net.wire.Message;
import dev.sandtable.net.wire.Reason;
import dev.sandtable.net.wire.Roster;
import org.jspecify.annotations.Nullable;

/** A member of a room. A player's seat outlasts their connections once the match has begun. */
final class Seat {
    final Room room;
    final int id;
    final String name;
    final String token = Invitation.newSecret();
    final Allowance chats;
    final Allowance entries;

    /** From 1, or 0 for an observer. */
    int player;

    boolean ready;
    Roster.Presence presence = Roster.Presence.HERE;

    @Nullable
    Connection connection;

    @Nullable
    Feed feed;

    Seat(Room room, int id, String name, Meter meter) {
        this.room = room;
        this.id = id;
        this.name = name;
        chats = meter.allowance(Limits.CHATS_A_SECOND, Reason.CHAT_RATE, "lines of chat");
        entries = meter.allowance(Limits.REPORTS_A_SECOND, Reason.MESSAGE_RATE, "reports");
    }

    boolean observes() {
        return player == 0;
    }

    void send(Message message) {
        if (connection != null) {
            connection.send(message);
        }
    }

    Roster.Member member() {
        return new Roster.Member(id, name, player, ready, presence);
    }

    /** For the log, in which a name cannot pass for anything else. */
    @Override
    public String toString() {
        return "member " + id + " \"" + name.replace("\\", "\\\\").replace("\"", "\\\"") + "\"";
    }
}
