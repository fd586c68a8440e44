package dev.sandtable.trigger;

import dev.sandtable.core.Problem;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.ValueType;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a match's triggers have done and are doing, as of one tick.
 *
 * @param log oldest first
 * @param pause the first breakpoint that this tick came to
 */
public record Report(
        int tick,
        List<Line> log,
        List<Standing> triggers,
        List<Shown> variables,
        List<Frame> waiting,
        @Nullable Frame pause,
        List<Fault> faults) {
    /** What a line of the log says of its statement. */
    public enum Kind {
        /** For this event; or with no statement, because it was run. */
        FIRED,
        /** This condition was false. */
        FAILED,
        SKIPPED,
        /** A run was waiting in it, and it has gone. */
        ENDED,
        /** The trigger passed a limit. */
        STOPPED,
        BREAK
    }

    public record Line(
            int tick, Kind kind, EntityId trigger, @Nullable EntityId statement, String note) {}

    /** {@code micros} is the mean time from firing or waking to the next wait or the end. */
    public record Standing(EntityId trigger, boolean on, int fired, int failed, double micros) {}

    public record Shown(String name, ValueType type, String value) {}

    /**
     * A run at a statement of a trigger or a function.
     *
     * @param tick of a pause; or when a waiting run goes on, and 0 if it waits for a condition
     * @param variables its event's values, parameters, locals and loops; for a pause, the level's variables too
     */
    public record Frame(
            int tick, EntityId trigger, @Nullable EntityId statement, List<Shown> variables) {}

    /** A trigger that has been stopped. */
    public record Fault(EntityId trigger, @Nullable EntityId statement, Problem problem) {}

    static @Nullable EntityId idOf(long statement) {
        return statement == 0 ? null : new EntityId(statement);
    }
}
