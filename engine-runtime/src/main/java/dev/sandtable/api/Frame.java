package dev.sandtable.api;

import java.util.Optional;

/** One turn of a {@link Screen}. It and its parts serve only during the call that it is passed to. */
public interface Frame {
    /** How far the picture has gone from the last tick towards the next, from 0 to 1. */
    double fraction();

    /** Real time since the screen started, which runs on through a pause. */
    double seconds();

    /** At the main menu, the start level before its first tick. */
    World world();

    /** Empty at the main menu. */
    Optional<Seat> seat();

    Ui ui();

    Controls controls();

    Shell shell();
}
