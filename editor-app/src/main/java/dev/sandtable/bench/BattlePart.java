package dev.sandtable.bench;

import com.sun.management.ThreadMXBean;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.match.Replay;
import dev.sandtable.sim.Scenario;
import dev.sandtable.sim.Sim;
import dev.sandtable.sim.Units;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A battle at full strength, with paths, sight, projectiles and checksums. */
final class BattlePart implements Part {
    static final double TICK_MILLIS = 16.7;

    /** For one engagement on two cores, the least of what 0 A.D. was measured to take for a second of its own. */
    private static final double RIVAL_CPU_MILLIS = 410;

    private static final int FIGHTING_TICKS = 2 * Sim.TICKS_PER_SECOND;
    private static final int TICKS_BETWEEN_TALLIES = 8;

    private final int units;
    private final int warmTicks;
    private final int ticks;
    private Fields details = Fields.EMPTY;

    BattlePart(int units) {
        this(units, Math.clamp(40_000_000 / units, 2400, 30_000), units > 10_000 ? 1800 : 7200);
    }

    BattlePart(int units, int warmTicks, int ticks) {
        this.units = units;
        this.warmTicks = warmTicks;
        this.ticks = ticks;
    }

    @Override
    public String name() {
        return Integer.toString(units);
    }

    @Override
    public Fields details() {
        return details;
    }

    @Override
    public List<Figure> measure(Path scratch) {
        var front = new Front(units);
        Scenario scenario = Scenario.of(front.level, Front.TYPES);
        var sim = new Sim(scenario, 1);
        var muster = new Muster(front, scenario, sim);
        var attackedAt = new int[sim.units().x.length];
        play(sim, muster, attackedAt, new double[warmTicks]);

        var threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        var millis = new double[ticks];
        Duration cpuBefore = Timing.cpuTime();
        long bytesBefore = threads.getTotalThreadAllocatedBytes();
        double fighting = play(sim, muster, attackedAt, millis);
        double bytes = (threads.getTotalThreadAllocatedBytes() - bytesBefore) / (double) ticks;
        double cpu = Timing.cpuTime().minus(cpuBefore).toNanos() / 1e6 * Sim.TICKS_PER_SECOND / ticks;
        Arrays.sort(millis);
        double mean = Arrays.stream(millis).sum() / ticks;
        double p99 = millis[ticks * 99 / 100];
        details = Fields.of("units", units)
                .with("cpuMsPerGameSecond", cpu)
                .with("tickMsMean", mean)
                .with("tickMsP99", p99)
                .with("fighting", fighting)
                .with("bytesPerTick", bytes);
        var figures = new ArrayList<>(List.of(
                new Figure("tickP99With" + units, "ms", p99, mean, "the mean", "under 16.7 ms", p99 < TICK_MILLIS),
                new Figure(
                        "fightingOf" + units,
                        "units",
                        fighting,
                        units,
                        "all of them",
                        "at least a quarter",
                        fighting >= units / 4.0),
                new Figure("allocatedWith" + units, "bytes a tick", bytes, 0, "none", "under 1,024", bytes < 1024)));
        if (units == Front.ENGAGEMENT) {
            figures.addFirst(new Figure(
                    "cpuWith" + units,
                    "ms a game-second",
                    cpu,
                    RIVAL_CPU_MILLIS,
                    "0 A.D.'s best on another machine",
                    "at most 1/25 of the baseline",
                    25 * cpu <= RIVAL_CPU_MILLIS));
        }
        return figures;
    }

    /** Fills in the time of each tick, and returns the mean number who have lately attacked. */
    private static double play(Sim sim, Muster muster, int[] attackedAt, double[] millis) {
        long fighting = 0;
        for (int tick = 0; tick < millis.length; tick++) {
            millis[tick] = step(sim, muster);
            fighting += tick % TICKS_BETWEEN_TALLIES == 0 ? tally(sim, attackedAt) : 0;
        }
        return (double) fighting / Math.ceilDiv(millis.length, TICKS_BETWEEN_TALLIES);
    }

    private static double step(Sim sim, Muster muster) {
        long start = System.nanoTime();
        sim.tick();
        muster.reinforce();
        if (sim.ticks() % Replay.TICKS_BETWEEN_CHECKS == 0) {
            sim.checksum();
        }
        return (System.nanoTime() - start) / 1e6;
    }

    private static int tally(Sim sim, int[] attackedAt) {
        Units units = sim.units();
        int fighting = 0;
        for (int row = 0; row < units.count(); row++) {
            if (units.activity[row] == Units.ATTACK) {
                attackedAt[units.slot(row)] = sim.ticks() - units.activityTicks[row];
            }
            fighting += units.isAlive(row) && attackedAt[units.slot(row)] > Math.max(0, sim.ticks() - FIGHTING_TICKS)
                    ? 1
                    : 0;
        }
        return fighting;
    }
}
