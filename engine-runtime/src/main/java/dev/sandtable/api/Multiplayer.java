package dev.sandtable.api;

import java.util.Optional;

/** The way into a {@link Room}. What fails before there is one is told by {@link Shell#failure}. Entering a room leaves any other. */
public interface Multiplayer {
    /** What the others call the player. Remembered for each user. */
    String name();

    /** For the next room. */
    void setName(String name);

    /** This machine's on its own network, to offer for {@link #host}. */
    String address();

    /**
     * Makes a room on this machine, which listens to the network until the player leaves the lobby, or all have left the match.
     *
     * @param address where the others reach this machine, as {@code host} or {@code host:port}. It goes into the room's code.
     */
    void host(Shell.Level level, String address);

    /** Makes a room on the relay whose code this is. */
    void hostOn(Shell.Level level, String relayCode);

    /** Takes a free slot. Only an observer can join a match that has started. */
    void join(String code, boolean observer);

    /** Whether the game stopped, or lost its connection, in a match that the player had not left. */
    boolean canRejoin();

    /** Goes back to the same side of that match. */
    void rejoin();

    /** Whether others are in a room on this machine, which {@link Shell#quit} would end for them. */
    boolean isServing();

    /** From the request to enter it until {@link Shell#leave}, at the main menu and in its match alike. */
    Optional<Room> room();
}
