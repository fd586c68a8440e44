package dev.sandtable.player;

import dev.sandtable.match.Match;
import dev.sandtable.match.MatchRunner;

/** Follows a window's matches for a shipped game, which has no terminal to tell of trouble. Main thread. */
interface Witness {
    /** For a project that is played from a terminal. */
    Witness NONE = new Witness() {};

    /** The player is about to play this match, and nothing else records it. */
    default void record(Match match) {}

    /** The match's thread has ended, so this status is its last. */
    default void stopped(MatchRunner.Status status) {}

    /** Nothing uses the match any more. */
    default void left(Match match) {}

    /** The first menu has a picture, without the level behind it. */
    default void screenShown() {}

    default void levelShown() {}

    /** Once a frame. Throws to end the game. */
    default void check(MatchRunner.Status status) {}
}
