package dev.sandtable.edit;

import dev.sandtable.catalog.Catalog;
import dev.sandtable.core.Problem;
import dev.sandtable.level.Level;
import dev.sandtable.match.MatchRunner;
import dev.sandtable.match.Replay;
import dev.sandtable.match.Timeline;
import java.util.Optional;

/**
 * A match in progress, beside the document and never part of it, so that stopping has nothing to restore.
 *
 * @param replay what is being played back, or was until it was taken over on a level other than the open one
 * @param fog whether its views show the fog of war
 * @param refusal why it could not take the newest code or edit
 */
public record Play(
        MatchRunner runner,
        Optional<Replay> replay,
        boolean fog,
        Optional<Problem> refusal,
        Timeline timeline,
        Vantage vantage) {
    /** Whether it is a replay that has not been taken over. */
    public boolean isReplay() {
        return replay.isPresent() && vantage.watching();
    }

    /** Of the tick that is shown, as is the catalog. */
    public Level level() {
        return runner.views().era().level();
    }

    public Catalog catalog() {
        return runner.views().era().catalog();
    }
}
