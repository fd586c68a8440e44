package dev.sandtable.level;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A place in a trigger.
 *
 * @param statement null for the trigger as a whole
 * @param path the names of the blanks that lead to one, through nested words; empty for the whole statement
 */
public record TriggerSpot(EntityId trigger, @Nullable EntityId statement, List<String> path) {
    public TriggerSpot {
        path = List.copyOf(path);
    }

    /** A blank of the word that is here. */
    public TriggerSpot within(String blank) {
        return new TriggerSpot(
                trigger,
                statement,
                Stream.concat(path.stream(), Stream.of(blank)).toList());
    }
}
