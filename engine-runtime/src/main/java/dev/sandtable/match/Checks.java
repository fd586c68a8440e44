package dev.sandtable.match;

import static dev.sandtable.match.Replay.TICKS_BETWEEN_CHECKS;

import dev.sandtable.sim.Sim;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;

/** The checksums of a recording, and whether they are those of the replay that it follows. */
final class Checks {
    private Replay.Check first = new Replay.Check(0, 0);
    /** At every multiple of {@link Replay#TICKS_BETWEEN_CHECKS} after the first, up to the current tick. */
    private long[] checksums = new long[1024];

    private int lastTick;

    private List<Replay.Check> expected = List.of();
    private int nextExpected;
    private OptionalInt divergedAt = OptionalInt.empty();

    void restart(Sim sim) {
        first = new Replay.Check(sim.ticks(), sim.checksum());
        expected = List.of();
    }

    void expect(List<Replay.Check> recorded, Sim sim) {
        expected = recorded;
        nextExpected = 0;
        compare(sim);
    }

    /** After each tick. */
    synchronized void take(Sim sim) {
        if (sim.ticks() % TICKS_BETWEEN_CHECKS == 0) {
            lastTick = sim.ticks();
            int index = lastTick / TICKS_BETWEEN_CHECKS;
            if (index >= checksums.length) {
                checksums = Arrays.copyOf(checksums, index * 2);
            }
            checksums[index] = sim.checksum();
        }
        compare(sim);
    }

    Replay.Check last() {
        return at(lastTick);
    }

    synchronized OptionalInt divergedAt() {
        return divergedAt;
    }

    synchronized List<Replay.Check> upTo(Sim sim) {
        var checks = new ArrayList<>(List.of(first));
        for (int tick = (first.tick() / TICKS_BETWEEN_CHECKS + 1) * TICKS_BETWEEN_CHECKS;
                tick < sim.ticks();
                tick += TICKS_BETWEEN_CHECKS) {
            checks.add(at(tick));
        }
        if (sim.ticks() > first.tick()) {
            checks.add(new Replay.Check(sim.ticks(), sim.checksum()));
        }
        return checks;
    }

    private Replay.Check at(int tick) {
        return new Replay.Check(tick, checksums[tick / TICKS_BETWEEN_CHECKS]);
    }

    private void compare(Sim sim) {
        if (nextExpected < expected.size() && expected.get(nextExpected).tick() == sim.ticks()) {
            long wanted = expected.get(nextExpected++).checksum();
            if (divergedAt.isEmpty() && wanted != sim.checksum()) {
                divergedAt = OptionalInt.of(sim.ticks());
            }
        }
    }
}
