package dev.sandtable.match;

/** What takes the clock's place in a match that is shared with others. Only the match's thread calls it, but for {@link #pause}. */
public interface Feed {
    /** The listener runs, on any thread, whenever something may have become due. */
    void onChange(Runnable listener);

    /** How many ticks to {@link #step} now. */
    int dueTicks(long nowNanos);

    /** Plays the next tick, and returns false if it may not be played after all. Throws as {@link Match#step} does. */
    boolean step();

    /** Whether the ticks that are due lie in the past, and are only passed through. */
    boolean isCatchingUp();

    /** From the last {@link #dueTicks}. */
    long nanosUntilDue();

    /** See {@link MatchView#fraction}; as of the last {@link #dueTicks}. */
    float fraction();

    double ticksPerNano();

    /** Whether the match stands still for everybody, and all that came before has been played. */
    boolean isPaused();

    /** Asks for everybody. */
    void pause(boolean paused);
}
