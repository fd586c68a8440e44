package dev.sandtable.level;

import java.util.List;

/** What differs between two versions of a level. Finding it costs in proportion to the change. */
public record Patch(
        List<ChunkAt> heights,
        List<ChunkAt> paint,
        List<Entities.Change> entities,
        boolean grounds,
        boolean players,
        boolean settings) {

    public static Patch between(Level before, Level after) {
        return new Patch(
                after.terrain().heights().changedSince(before.terrain().heights()),
                after.terrain().paint().changedSince(before.terrain().paint()),
                after.entities().changedSince(before.entities()),
                !after.terrain().grounds().equals(before.terrain().grounds()),
                !after.players().equals(before.players()),
                !after.settings().equals(before.settings()));
    }
}
