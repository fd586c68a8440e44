package dev.sandtable.bench;

import dev.sandtable.code.GameModule;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.game.Gameplay;
import dev.sandtable.level.Level;
import dev.sandtable.level.Mission;
import dev.sandtable.match.Replay;
import dev.sandtable.sim.Scenario;
import dev.sandtable.sim.Sim;
import dev.sandtable.trigger.Report;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToIntFunction;

/** One battle played twice, with region triggers and with none. The two take turns, so that a busy machine slows both alike. */
final class TriggersPart implements Part {
    private static final double MOST_ADDED = 0.1;
    private static final int TURN = Replay.TICKS_BETWEEN_CHECKS;

    private static final class Battle {
        final Sim sim;
        final Gameplay game;
        final Muster muster;

        Battle(Front front, Mission mission) {
            Level level = front.level.withMission(mission);
            Scenario scenario = Scenario.of(level, Front.TYPES);
            sim = new Sim(scenario, 1);
            muster = new Muster(front, scenario, sim);
            game = new Gameplay(level, Front.TYPES, scenario, sim, GameModule.NONE, Fields.EMPTY);
            game.start();
        }

        /** Returns this thread's CPU time, in nanoseconds. */
        long playTurn() {
            long start = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
            for (int tick = 0; tick < TURN; tick++) {
                sim.tick();
                muster.reinforce();
                game.tick();
            }
            sim.checksum();
            return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() - start;
        }

        int total(ToIntFunction<Report.Standing> count) {
            return game.triggers().report().triggers().stream().mapToInt(count).sum();
        }
    }

    private final int units;
    private final int triggers;
    private final int warmTurns;
    private final int turns;
    private Fields details = Fields.EMPTY;

    TriggersPart(int units, int triggers, int warmTicks, int ticks) {
        this.units = units;
        this.triggers = triggers;
        warmTurns = warmTicks / TURN;
        turns = ticks / TURN;
    }

    @Override
    public String name() {
        return "regions";
    }

    @Override
    public Fields details() {
        return details;
    }

    @Override
    public List<Figure> measure(Path scratch) {
        var front = new Front(units);
        var plain = new Battle(front, Mission.EMPTY);
        var wired = new Battle(front, Tripwires.over(front, triggers));
        for (int turn = 0; turn < warmTurns; turn++) {
            plain.playTurn();
            wired.playTurn();
        }
        int firedBefore = wired.total(Report.Standing::fired);
        int failedBefore = wired.total(Report.Standing::failed);
        double ticks = turns * TURN;
        double without = 0;
        double with = 0;
        for (int turn = 0; turn < turns; turn++) {
            without += plain.playTurn() / 1e6 / ticks;
            with += wired.playTurn() / 1e6 / ticks;
        }
        if (!Arrays.equals(plain.sim.units().x, wired.sim.units().x)) {
            throw new IllegalStateException("The triggers changed the battle, so the two times do not compare");
        }
        double seconds = ticks / Sim.TICKS_PER_SECOND;
        double fired = (wired.total(Report.Standing::fired) - firedBefore) / seconds;
        double heard = fired + (wired.total(Report.Standing::failed) - failedBefore) / seconds;
        int used = wired.total(trigger -> Math.min(1, trigger.fired()));
        details = Fields.of("units", units).with("triggers", triggers).with("addedPercent", 100 * (with / without - 1));
        return List.of(
                new Figure(
                        "tickWithTriggers",
                        "ms",
                        with,
                        without,
                        "the same battle with none",
                        "under 10% more",
                        with < (1 + MOST_ADDED) * without),
                new Figure(
                        "firings",
                        "a game-second",
                        fired,
                        heard,
                        "the events heard",
                        "at least a quarter",
                        fired > 0 && fired >= heard / 4),
                new Figure(
                        "triggersThatFired",
                        "triggers",
                        used,
                        triggers,
                        "all of them",
                        "at least three quarters",
                        used >= 0.75 * triggers));
    }
}
