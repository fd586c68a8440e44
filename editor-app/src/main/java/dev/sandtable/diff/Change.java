package dev.sandtable.diff;

import dev.sandtable.level.Area;
import dev.sandtable.level.Point;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One sentence of a {@link Difference}. {@code place} is null for what is nowhere on the map. */
public record Change(
        Topic topic, Mark mark, String text, @Nullable Area place) {
    /** In the order that they are told. */
    public enum Topic {
        GROUND,
        PATHS,
        ENTITIES,
        MISSION,
        LEVEL,
        TYPES,
        PROJECT
    }

    static Change of(Topic topic, String text) {
        return new Change(topic, Mark.CHANGED, text, null);
    }

    /** What holds all of their places; null if none has one. */
    static @Nullable Area around(List<Change> changes) {
        return Phrases.around(changes.stream()
                .flatMap(change -> Stream.ofNullable(change.place))
                .flatMap(area -> Stream.of(new Point(area.x(), area.z()), new Point(area.right(), area.bottom())))
                .toList());
    }
}
