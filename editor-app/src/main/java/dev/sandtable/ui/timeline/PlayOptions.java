package dev.sandtable.ui.timeline;

import dev.sandtable.api.Default;
import dev.sandtable.api.Range;
import dev.sandtable.core.schema.Schema;
import dev.sandtable.edit.play.PlayVerbs;
import dev.sandtable.edit.play.TimelineVerbs;
import dev.sandtable.level.Player;
import dev.sandtable.level.Point;
import dev.sandtable.match.Timeline;
import java.util.List;

/**
 * How the Play button starts a match. It is remembered for each project.
 *
 * @param player from 1; or {@link #USUAL}, or {@link #OBSERVER}
 */
public record PlayOptions(
        @Default("false") boolean fromCamera,
        @Default("false") boolean bring,
        @Range(min = -1, max = Player.MOST) @Default("0") int player,
        @Default("true") boolean fog,
        @Default("1") long seed,

        @Range(min = TimelineVerbs.FEWEST_MEGABYTES, max = TimelineVerbs.MOST_MEGABYTES)
        @Default("" + Timeline.USUAL_MEGABYTES)
        int megabytes) {
    static final int USUAL = 0;
    static final int OBSERVER = -1;

    PlayOptions with(String field, Object value) {
        return Schema.of(PlayOptions.class).bind(Schema.full(this).with(field, value));
    }

    /** A player that this level lacks counts as the usual one. */
    PlayVerbs.Start verb(Point camera, List<Integer> players) {
        return new PlayVerbs.Start(
                seed,
                players.contains(player) ? player : null,
                player == OBSERVER,
                fog,
                fromCamera ? camera : null,
                fromCamera && bring && player != OBSERVER);
    }
}
