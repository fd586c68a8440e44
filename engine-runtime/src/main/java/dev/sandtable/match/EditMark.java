package dev.sandtable.match;

import dev.sandtable.level.Chunk;
import dev.sandtable.level.ChunkAt;
import dev.sandtable.level.Entities;
import dev.sandtable.level.Entity;
import dev.sandtable.level.Patch;
import dev.sandtable.level.Point;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A live edit in a few words, and where it was made. */
record EditMark(String what, @Nullable Point place) {
    static EditMark between(Amendment before, Amendment after) {
        Patch patch = Patch.between(before.level(), after.level());
        List<ChunkAt> chunks =
                patch.layers().values().stream().flatMap(List::stream).toList();
        if (!chunks.isEmpty()) {
            return new EditMark(
                    "changed the terrain",
                    new Point(
                            (chunks.stream().mapToInt(ChunkAt::x).average().orElseThrow() + 0.5) * Chunk.SIDE,
                            (chunks.stream().mapToInt(ChunkAt::z).average().orElseThrow() + 0.5) * Chunk.SIDE));
        } else if (!patch.entities().isEmpty()) {
            Entities.Change change = patch.entities().getFirst();
            Entity entity = Objects.requireNonNull(change.after() == null ? change.before() : change.after());
            int more = patch.entities().size() - 1;
            return new EditMark(
                    (change.before() == null ? "placed " : change.after() == null ? "deleted " : "changed ")
                            + entity.type()
                            + (more == 0 ? "" : ", and " + more + " more"),
                    new Point(entity.x(), entity.z()));
        } else if (!patch.mission().isEmpty()) {
            return new EditMark("changed triggers or regions", null);
        }
        return new EditMark(before.catalog().equals(after.catalog()) ? "changed the level" : "changed types", null);
    }
}
