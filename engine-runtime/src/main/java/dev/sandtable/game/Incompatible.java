package dev.sandtable.game;

import dev.sandtable.core.BadInput;

/** The match holds state that the new code cannot take. Nothing has changed. */
public final class Incompatible extends BadInput {
    Incompatible(String file, String cause) {
        super(file, cause, "Restart the match, or undo the change");
    }
}
