package dev.sandtable.trigger;

import dev.sandtable.core.profile.Zone.Open;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Trigger;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Carries out runs of a level's triggers, and holds their state. */
final class Machine {
    /** What it costs a trigger to fire, which bounds those that fire each other. */
    private static final int FIRING_STEPS = 100;

    final Host host;
    final Trace trace;
    final Vocabulary vocabulary;
    final Values values;
    final Globals globals;
    final Timers timers;
    final Board board;
    final WaitingRuns frames;
    final Methods methods;

    /** Those that are not disabled, in the level's order. */
    final Map<Long, Routine> routines = new LinkedHashMap<>();

    /** How many runs and results are being worked out within one another. */
    private int depth;

    private @Nullable Run current;

    Machine(Host host, Trace trace) {
        this.host = host;
        this.trace = trace;
        vocabulary = Vocabulary.of(host.module());
        values = new Values(host);
        methods = new Methods(host.module());
        var storage = new Storage(host, values);
        timers = new Timers(host);
        board = new Board(host);
        frames = new WaitingRuns(host, storage);
        globals = new Globals(host, storage, variable -> Expressions.initial(this, variable));
        host.level().mission().triggers().stream()
                .filter(trigger -> !trigger.disabled())
                .forEach(trigger -> routines.put(trigger.id().value(), new Routine(trigger)));
    }

    int now() {
        return host.sim().ticks();
    }

    /** Throws {@link Skip} unless it is a trigger of this match. */
    Routine routineOf(@Nullable Object trigger) {
        if (trigger instanceof Trigger known && routines.get(known.id().value()) instanceof Routine routine) {
            return routine;
        }
        throw new Skip("its trigger is empty, disabled or gone");
    }

    /** For a word whose work grows with its blanks. */
    void spend(int steps) {
        Objects.requireNonNull(current).root.spend(steps);
    }

    /** Fires a trigger if it is on, the event matches and its conditions hold. */
    void offer(Listener listener, Record event) {
        if (board.isOn(listener.routine())) {
            begin(listener.routine(), event, Map.of(), listener, true);
        }
    }

    /** Runs a trigger whether or not it is on. */
    void force(Routine routine, Map<String, Object> event, boolean check) {
        begin(routine, null, event, null, check);
    }

    void runFrom(Run from, Routine routine, boolean check) {
        if (depth >= Runaway.DEEPEST) {
            throw new Runaway(Runaway.Limit.DEPTH);
        } else if (!board.isStopped(routine)) {
            begin(routine, from.event, from.values, null, check);
        }
    }

    private void begin(
            Routine routine,
            @Nullable Record event,
            Map<String, Object> given,
            @Nullable Listener listener,
            boolean check) {
        Run run = routine.spare != null ? routine.spare : new Run(routine);
        routine.spare = null;
        run.event = event;
        run.values = given;
        Call call = run.top;
        Run outer = enter(run);
        long began = 0;
        Open timed = Open.NONE;
        try {
            if (listener == null || holds(listener.matches(), listener.statement(), call)) {
                timed = routine.zone.open();
                began = Trace.clock();
                routine.spend(FIRING_STEPS);
                if ((!check || passes(call)) && !fire(run, listener == null ? 0 : listener.statement())) {
                    suspend(run);
                    return;
                }
            }
            call.reset();
            routine.spare = run;
        } catch (Runaway runaway) {
            stop(routine, runaway.limit, call.statement);
        } finally {
            leave(outer, routine, began);
            timed.close();
        }
    }

    /** Stands for the statement that is running, and the trigger that came to it. */
    long maker() {
        return current == null
                ? 0
                : new EntityId(current.root.id).derived(current.top.statement).value();
    }

    private @Nullable Run enter(Run run) {
        if (run.root.spentAt != now()) {
            run.root.spentAt = now();
            run.root.spent = 0;
        }
        Run outer = current;
        current = run;
        depth++;
        return outer;
    }

    private void leave(@Nullable Run outer, Routine routine, long began) {
        current = outer;
        depth--;
        if (began != 0) {
            routine.nanos += Trace.clock() - began;
            routine.timed++;
        }
    }

    private boolean holds(Node test, long statement, Call call) {
        call.statement = statement;
        try {
            return test.holds(call);
        } catch (Skip skip) {
            trace.warn(
                    Report.Kind.SKIPPED,
                    call.routine.id,
                    statement,
                    "an event or a condition counts as false: " + skip.why());
            return false;
        }
    }

    private boolean passes(Call call) {
        Routine routine = call.routine;
        for (int i = 0; i < routine.conditions.size(); i++) {
            Routine.Condition condition = routine.conditions.get(i);
            reach(call, condition.statement());
            if (!holds(condition.test(), condition.statement(), call)) {
                board.count(Board.FAILED, routine);
                trace.add(Report.Kind.FAILED, routine.id, condition.statement(), "");
                return false;
            }
        }
        return true;
    }

    /** Returns whether it ran to its end. */
    private boolean fire(Run run, long event) {
        board.count(Board.FIRED, run.root);
        if (run.root.trigger.once()) {
            board.turn(run.root, false);
        }
        trace.add(Report.Kind.FIRED, run.root.id, event, "");
        reach(run.top, event);
        reach(run.top, 0);
        return proceed(run, null);
    }

    private void reach(Call call, long statement) {
        if (call.routine.watched && trace.breaksAt(call.routine.id, statement)) {
            trace.pause(Inspection.frame(this, call, now(), statement, true));
        }
    }

    /** Runs until {@code floor} is the innermost call again. Returns false if it must wait first, which only the outermost can. */
    private boolean proceed(Run run, @Nullable Call floor) {
        // A run that wakes has already come to the statement that it is in.
        long resumed = run.row >= 0 && floor == null ? run.top.statement : 0;
        while (true) {
            Call call = run.top;
            int next = Routine.RETURN;
            if (call.next < call.routine.steps.size()) {
                next = step(call, call.routine.steps.get(call.next), floor == null, resumed);
            }
            resumed = 0;
            if (next >= 0) {
                call.next = next;
            } else if (next == Routine.WAIT) {
                return false;
            } else if (next == Routine.ENTER) {
                entered(run.top);
            } else if (call.caller == null) {
                return true;
            } else {
                run.top = call.caller;
                if (run.top.equals(floor)) {
                    return true;
                }
            }
        }
    }

    private int step(Call call, Routine.Step step, boolean mayWait, long resumed) {
        call.statement = step.statement;
        call.run.root.spend(1);
        if (step.statement != resumed) {
            call.run.row = -1;
            if (step.first) {
                reach(call, step.statement);
            }
        }
        try {
            int next = step.op.run(call);
            if (next == Routine.WAIT && !mayWait) {
                throw new Skip("a function cannot wait while its result is being worked out");
            }
            return next;
        } catch (Skip skip) {
            trace.warn(Report.Kind.SKIPPED, call.routine.id, step.statement, "an action was skipped: " + skip.why());
            return step.after;
        }
    }

    private void entered(Call call) {
        if (Math.max(call.depth, depth) > Runaway.DEEPEST) {
            throw new Runaway(Runaway.Limit.DEPTH);
        }
        reach(call, 0);
    }

    /** Runs a function to its end. */
    @Nullable
    Object result(Call call) {
        Run run = call.run;
        int row = run.row;
        int wakes = run.wakes;
        entered(call);
        run.top = call;
        depth++;
        try {
            proceed(run, call.caller);
        } finally {
            depth--;
        }
        run.row = row;
        run.wakes = wakes;
        return call.result;
    }

    private void suspend(Run run) {
        if (run.event instanceof Record event) {
            var kept = new TreeMap<String, Object>();
            for (String name : methods.fieldsOf(event).keySet()) {
                if (methods.eventValue(run, name) instanceof Object value) {
                    kept.put(name, value);
                }
            }
            run.values = kept;
            run.event = null;
        }
        if (board.isStopped(run.root)) {
            return;
        }
        frames.add(run);
        if (frames.count() > Runaway.MOST_WAITING) {
            Run worst = Collections.max(
                            frames.runs.stream()
                                    .filter(Objects::nonNull)
                                    .collect(Collectors.groupingBy(
                                            each -> each.root, LinkedHashMap::new, Collectors.toList()))
                                    .values(),
                            Comparator.comparingInt(List::size))
                    .getLast();
            stop(worst.root, Runaway.Limit.WAITING, worst.top.caller == null ? worst.top.statement : 0);
        }
    }

    /** Goes on with the runs whose time has come, and asks those that wait for a condition. */
    void wake() {
        for (int index = 0, count = frames.runs.size(); index < count; index++) {
            if (frames.runs.get(index) instanceof Run run && run.wakes <= now()) {
                Run outer = enter(run);
                long began = Trace.clock();
                try (var _ = run.root.zone.open()) {
                    boolean ended = proceed(run, null);
                    if (ended || run.row < 0 || run.wakes != 0) {
                        frames.remove(index);
                        if (!ended) {
                            suspend(run);
                        }
                    }
                } catch (Runaway runaway) {
                    Call first = run.top;
                    while (first.caller != null) {
                        first = first.caller;
                    }
                    stop(run.root, runaway.limit, first.statement);
                } finally {
                    leave(outer, run.root, began);
                }
            }
        }
    }

    private void stop(Routine routine, Runaway.Limit limit, long statement) {
        if (!board.isStopped(routine)) {
            board.stop(routine, limit, statement);
            trace.stopped(board.faultOf(routine));
        }
        for (int index = 0; index < frames.runs.size(); index++) {
            if (frames.runs.get(index) instanceof Run run && run.root.equals(routine)) {
                frames.remove(index);
            }
        }
    }
}
