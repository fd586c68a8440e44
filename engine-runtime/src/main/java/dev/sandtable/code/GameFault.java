package dev.sandtable.code;

import dev.sandtable.core.BadInput;
import dev.sandtable.core.Problem;

/** A game's code threw, or did not finish. Its problem points at the line. */
public final class GameFault extends BadInput {
    GameFault(Problem problem, Throwable cause) {
        super(problem);
        // The cause itself would keep the game's classes loaded for as long as this is in a log.
        setStackTrace(cause.getStackTrace());
    }
}
