package dev.sandtable.diff;

import dev.sandtable.core.schema.Schema;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Spline;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A road, river or wall's change: added if {@code before} is null, removed if {@code after} is. */
public record SplineChange(
        @Nullable Spline before, @Nullable Spline after) {
    static List<SplineChange> between(List<Spline> before, List<Spline> after) {
        var old = new LinkedHashMap<EntityId, Spline>();
        before.forEach(spline -> old.put(spline.id(), spline));
        var changes = new ArrayList<SplineChange>();
        for (Spline spline : after) {
            Spline was = old.remove(spline.id());
            if (!spline.equals(was)) {
                changes.add(new SplineChange(was, spline));
            }
        }
        old.values().forEach(spline -> changes.add(new SplineChange(spline, null)));
        return changes;
    }

    Mark mark() {
        return before == null
                ? Mark.ADDED
                : after == null ? Mark.REMOVED : before.points().equals(after.points()) ? Mark.CHANGED : Mark.MOVED;
    }

    /** As it is now, or as it was if it is gone. */
    Spline spline() {
        return Objects.requireNonNullElse(after, before);
    }

    Change told() {
        Spline spline = spline();
        Spline old = Objects.requireNonNullElse(before, spline);
        String name = Schema.plain(spline.kind())
                + (spline.points().isEmpty()
                        ? ""
                        : " from " + Phrases.at(spline.points().getFirst()) + " to "
                                + Phrases.at(spline.points().getLast()));
        String fields = FieldChange.told(FieldChange.between(
                Schema.full(old).with("points", null), Schema.full(spline).with("points", null)));
        String text = switch (mark()) {
            case ADDED -> "Added a " + name;
            case REMOVED -> "Removed the " + name;
            case MOVED -> "Rerouted the " + name;
            default -> "The " + name;
        };
        return new Change(
                Change.Topic.PATHS,
                mark(),
                fields.isEmpty() ? text : text + ": " + fields,
                Phrases.around(Stream.concat(old.points().stream(), spline.points().stream())
                        .toList()));
    }
}
