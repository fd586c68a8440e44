package dev.sandtable.bench;

import dev.sandtable.core.Fixed;
import dev.sandtable.match.Replay;
import dev.sandtable.sim.Order;
import dev.sandtable.sim.Scenario;
import dev.sandtable.sim.Sim;
import dev.sandtable.sim.Units;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;

/** One order that sends an army across the map of a 50,000-unit battle, past its crags and copses. */
final class MarchPart implements Part {
    private static final int WARM_ROUNDS = 30;
    private static final int ROUNDS = 4;

    private final int units;
    private final int ticks;

    MarchPart(int units, int ticks) {
        this.units = units;
        this.ticks = ticks;
    }

    @Override
    public String name() {
        return "march";
    }

    @Override
    public List<Figure> measure(Path scratch) {
        Scenario scenario = Scenario.of(new Front(5 * units).level, Front.TYPES);
        var sim = new Sim(scenario, 1);
        int files = (int) Math.sqrt(units);
        int swordsman = scenario.type("swordsman");
        long[] army = IntStream.range(0, units)
                .mapToLong(i -> sim.spawn(
                        swordsman,
                        1,
                        Fixed.of(4 + 1.3 * (i % files)),
                        Fixed.of(4 + 1.3 * Math.floorDiv(i, files)),
                        0,
                        1))
                .toArray();
        Sim.Snapshot start = sim.snapshot();
        double first = 0;
        double worst = 0;
        int slowest = 0;
        for (int round = -WARM_ROUNDS; round < ROUNDS; round++) {
            sim.restore(start);
            int underWay = ticks;
            for (int tick = 0; tick < (round < 0 ? ticks / 4 : ticks); tick++) {
                long before = System.nanoTime();
                if (tick == 0) {
                    sim.apply(Order.move(
                            1,
                            army,
                            Fixed.of(scenario.side() * 0.9),
                            Fixed.of(scenario.side() * (0.9 - 0.1 * Math.floorMod(round, ROUNDS)))));
                }
                sim.tick();
                if (tick % Replay.TICKS_BETWEEN_CHECKS == 0) {
                    sim.checksum();
                }
                double millis = (System.nanoTime() - before) / 1e6;
                first = round == -WARM_ROUNDS ? Math.max(first, millis) : first;
                worst = round < 0 ? 0 : Math.max(worst, millis);
                underWay = underWay == ticks && walking(sim.units()) > units * 0.99 ? tick + 1 : underWay;
            }
            slowest = round < 0 ? 0 : Math.max(slowest, underWay);
        }
        return List.of(
                new Figure(
                        "marchWorstTick",
                        "ms",
                        worst,
                        first,
                        "the same in a process that has just started",
                        "under 16.7 ms",
                        worst < BattlePart.TICK_MILLIS),
                new Figure(
                        "marchUnderWay",
                        "ticks",
                        slowest,
                        1,
                        "a small group's",
                        "99 in 100 walk within a second",
                        slowest < Sim.TICKS_PER_SECOND));
    }

    private static int walking(Units units) {
        int walking = 0;
        for (int row = 0; row < units.count(); row++) {
            walking += units.activity[row] == Units.WALK ? 1 : 0;
        }
        return walking;
    }
}
