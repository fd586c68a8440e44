package dev.sandtable.trigger;

import dev.sandtable.core.Log;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Mission;
import dev.sandtable.level.Trigger;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntSupplier;
import java.util.function.LongConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The log and the breakpoints of one match. It is no part of the state, and outlasts a swap of code. */
public final class Trace {
    static final int MOST_LINES = 2000;

    private Mission mission;
    private final IntSupplier tick;

    // A ring, so that a line allocates nothing.
    private final int[] ticks = new int[MOST_LINES];
    private final Report.Kind[] kinds = new Report.Kind[MOST_LINES];
    private final long[] triggers = new long[MOST_LINES];
    private final long[] statements = new long[MOST_LINES];
    private final String[] notes = new String[MOST_LINES];
    private int end;
    private int count;

    /** What has gone to the process's log, which hears of each mistake once. */
    private final Set<List<Object>> told = new HashSet<>();

    private Set<Breakpoint> breakpoints = Set.of();
    private Report.@Nullable Frame pause;

    private boolean quiet;
    private LongConsumer onFired = _ -> {};

    public Trace(Mission mission, IntSupplier tick) {
        this.mission = mission;
        this.tick = tick;
    }

    /** After an edit of the level. */
    public void setMission(Mission next) {
        mission = next;
    }

    static long clock() {
        return System.nanoTime();
    }

    /** For ticks that are only passed through, in which no breakpoint holds. */
    public void setQuiet(boolean value) {
        quiet = value;
    }

    /** The listener gets the id of each trigger that fires. */
    public void onFired(LongConsumer listener) {
        onFired = listener;
    }

    /** Whether the last tick came to a breakpoint. */
    public boolean isPaused() {
        return pause() != null;
    }

    void setBreakpoints(Set<Breakpoint> next) {
        breakpoints = Set.copyOf(next);
    }

    Set<Breakpoint> breakpoints() {
        return breakpoints;
    }

    boolean breaksAt(long trigger, long statement) {
        return !quiet
                && pause() == null
                && breakpoints.contains(new Breakpoint(new EntityId(trigger), Report.idOf(statement)));
    }

    void pause(Report.Frame frame) {
        pause = frame;

        add(
                Report.Kind.BREAK,
                frame.trigger().value(),
                frame.statement() == null ? 0 : frame.statement().value(),
                "");
    }

    Report.@Nullable Frame pause() {
        return pause != null && pause.tick() == tick.getAsInt() ? pause : null;
    }

    void add(Report.Kind kind, long trigger, long statement, String note) {
        if (kind == Report.Kind.FIRED) {
            onFired.accept(trigger);
        }
        ticks[end] = tick.getAsInt();
        kinds[end] = kind;
        triggers[end] = trigger;
        statements[end] = statement;
        notes[end] = note;
        end = (end + 1) % MOST_LINES;
        count = Math.min(count + 1, MOST_LINES);
    }

    void warn(Report.Kind kind, long trigger, long statement, String note) {
        boolean first = told.add(List.of(kind, trigger, statement));
        if (first || kind != Report.Kind.ENDED) {
            add(kind, trigger, statement, note);
        }
        if (first) {
            String name = mission.trigger(new EntityId(trigger)) instanceof Trigger known
                    ? "the trigger \"" + known.name() + "\""
                    : "a deleted trigger";
            Log.warn("Tick " + tick.getAsInt() + ": in " + name + ", " + note + ".");
        }
    }

    void stopped(Report.Fault fault) {
        add(
                Report.Kind.STOPPED,
                fault.trigger().value(),
                fault.statement() == null ? 0 : fault.statement().value(),
                fault.problem().cause());
        if (told.add(List.of(fault.trigger(), tick.getAsInt()))) {
            Log.error("Tick " + tick.getAsInt() + ": " + fault.problem().message());
        }
    }

    /** Drops the lines of later ticks, which will be written again if those are played again. */
    void rewound() {
        while (count > 0 && ticks[Math.floorMod(end - 1, MOST_LINES)] > tick.getAsInt()) {
            end = Math.floorMod(end - 1, MOST_LINES);
            count--;
        }
        pause = null;
    }

    List<Report.Line> lines() {
        return IntStream.range(end - count, end)
                .map(at -> Math.floorMod(at, MOST_LINES))
                .mapToObj(at -> new Report.Line(
                        ticks[at], kinds[at], new EntityId(triggers[at]), Report.idOf(statements[at]), notes[at]))
                .toList();
    }
}
