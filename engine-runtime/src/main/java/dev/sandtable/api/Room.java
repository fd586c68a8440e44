package dev.sandtable.api;

import java.util.List;
import java.util.Optional;

/**
 * The people who play one match together, as of this frame. A request shows once the relay has agreed to it; one that the player may not
 * make does nothing. When the match starts, the engine takes everyone to it.
 */
public interface Room {
    /** Where the player stands. */
    enum State {
        CONNECTING,
        LOBBY,
        /** Playing through what the others have played already: see {@link Room#progress}. */
        CATCHING_UP,
        PLAYING,
        /** The connection is lost, and being made again. */
        RECONNECTING,
        /** For good, as the players' matches differ: see {@link Room#reason}. */
        HALTED,
        /** Refused, dropped, or cut off for good: see {@link Room#reason}. */
        CLOSED
    }

    /** How a member keeps up. */
    enum Presence {
        HERE,
        LAGGING,
        /** Not connected, but may come back. */
        GONE,
        /** Has left the match, or been dropped. */
        LEFT
    }

    /** A person. */
    interface Member {
        String name();

        /** The number of the side played; 0 for an observer. */
        int side();

        boolean isMe();

        /** Whether this one chooses the level, the slots and when to start. */
        boolean isHost();

        boolean isReady();

        Presence presence();
    }

    /** A side of the level. */
    interface Slot {
        int side();

        /** From 1 to 8. */
        int team();

        /** Empty for closed. One for a human that has no member is open. */
        Optional<Player.Control> control();

        Optional<Member> member();
    }

    /** A line of chat. */
    interface Line {
        String name();

        String text();
    }

    State state();

    /** Why it is halted or closed, in words for the player; otherwise empty. After a halt it becomes the report of what differs. */
    String reason();

    /** After a halt, the path of the folder with the report and the replay, once they are written. */
    Optional<String> reportPath();

    /** What others join by. It holds the room's secret. Empty until there is one. */
    String code();

    /** The player too, and the observers. */
    List<Member> members();

    /** One for each of the level's {@link Shell.Level#sides}; none until the level is here. */
    List<Slot> slots();

    /** Empty while it is on its way from the host. */
    Optional<Shell.Level> level();

    /** For the host. */
    void setLevel(Shell.Level level);

    /** Moves the player to an open slot, or with 0 to the observers. */
    void sit(int side);

    /** For the host, or the slot's member. */
    void setTeam(int side, int team);

    /** For the host, of a slot with no member. Empty closes it. */
    void setControl(int side, Optional<Player.Control> control);

    void setReady(boolean ready);

    /** Whether the player is the host, and all who play are ready. */
    boolean canStart();

    /** Slots that are still open are closed. */
    void start();

    /** The latest lines, the oldest first. */
    List<Line> chat();

    /** How many lines there have been, with those that {@link #chat} no longer holds. */
    int chatCount();

    void say(String text);

    /** Who paused the match for everyone. */
    Optional<Member> pausedBy();

    /** For everyone. {@link Shell#setPaused} does nothing in a room, so that a menu never stops the others. */
    void setPaused(boolean paused);

    /** Whether the match stands still until those who lag or are gone are back. */
    boolean isWaiting();

    void setWaiting(boolean waiting);

    /** Puts one who lags or is gone out of the match. In the lobby, the host may put out anyone. */
    void drop(Member member);

    /** Of catching up, from 0 to 1. */
    double progress();

    /** From an order to its effect, in seconds. */
    double delay();
}
