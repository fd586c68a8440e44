package dev.sandtable.game;

import dev.sandtable.api.Narrative;
import dev.sandtable.api.Vec;
import java.util.Optional;

/**
 * What a player's camera and mouse need of a tick. Any thread may read it.
 *
 * @param move the latest, however long ago it ended
 * @param allies a bit for each player, as in {@code enemies}
 */
public record Staging(Optional<Narrative.CutScene> cutScene, Optional<Move> move, int allies, int enemies) {
    public static final Staging NONE = new Staging(Optional.empty(), Optional.empty(), 0, 0);

    /** The camera goes to a place, between two ticks. */
    public record Move(Vec to, int start, int end) {}

    public boolean isAlly(int player) {
        return (allies >> player & 1) != 0;
    }

    public boolean isEnemy(int player) {
        return (enemies >> player & 1) != 0;
    }
}
