package dev.sandtable.playtest;

/** How far a player has got. */
public enum Stage {
    STARTING,
    WAITING,
    CATCHING_UP,
    PLAYING,
    PAUSED,
    RECONNECTING,
    HALTED,
    LEFT,
    DROPPED,
    KILLED,
    CLOSED,
    FAILED;

    /** Whether it has a process. */
    public boolean isAlive() {
        return this != KILLED && this != CLOSED && this != FAILED;
    }
}
