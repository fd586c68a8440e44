package dev.sandtable.trigger;

import dev.sandtable.core.profile.Zone.Group;
import dev.sandtable.level.Trigger;
import dev.sandtable.level.Variable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A trigger or a function, compiled. */
final class Routine {
    /** What a step may answer in place of the next one's position: the run waits, this call is over, or another has begun. */
    static final int WAIT = -1;

    static final int RETURN = -2;
    static final int ENTER = -3;

    interface Op {
        int run(Call call);
    }

    /** Part of a statement. A loop has several. */
    static final class Step {
        final long statement;
        final Op op;

        /** Whether a breakpoint on the statement means this step. */
        boolean first;

        /** Where to go on if the statement is skipped. */
        int after;

        Step(long statement, Op op) {
            this.statement = statement;
            this.op = op;
        }
    }

    record Condition(long statement, Node test) {}

    final Trigger trigger;
    final long id;
    final dev.sandtable.core.profile.Zone zone;

    /** Its parameters and locals, which are its first slots. */
    final List<Variable> variables;

    /** What the state calls each slot: a variable's id or a statement's; 0 for one that no wait outlasts. */
    final List<Long> slots = new ArrayList<>();

    final List<@Nullable Object> initial = new ArrayList<>();
    final List<Condition> conditions = new ArrayList<>();
    final List<Step> steps = new ArrayList<>();

    /** Where a run goes on, by the statement that it waits in. */
    final Map<Long, Integer> resumes = new HashMap<>();

    /** In the {@link Board}, or -1. */
    int row = -1;

    int spentAt = -1;
    int spent;

    /** A run that has ended, to use again. */
    @Nullable
    Run spare;

    // For the trace.
    boolean watched;
    long nanos;
    long timed;

    Routine(Trigger trigger) {
        this.trigger = trigger;
        id = trigger.id().value();
        zone = new dev.sandtable.core.profile.Zone(Group.TRIGGER, trigger.name());
        variables = trigger.variables();
    }

    int addSlot(long name, @Nullable Object value) {
        slots.add(name);
        initial.add(value);
        return slots.size() - 1;
    }

    /** Throws {@link Runaway}. */
    void spend(int cost) {
        spent += cost;
        if (spent > Runaway.MOST_STEPS) {
            throw new Runaway(Runaway.Limit.STEPS);
        }
    }
}
