package dev.sandtable.match;

import dev.sandtable.sim.Sim;
import java.util.ArrayList;
import java.util.List;

/** Evenly spaced states to seek from. When they outgrow their memory, every other one goes. */
final class Snapshots {
    private static final long MOST_BYTES = 128L << 20;

    private final List<Sim.Snapshot> kept = new ArrayList<>();
    private int ticksApart = 5 * Sim.TICKS_PER_SECOND;

    Snapshots(Sim atStart) {
        kept.add(atStart.snapshot());
    }

    void takeIfDue(Sim sim) {
        if (sim.ticks() != kept.size() * ticksApart) {
            return;
        }
        kept.add(sim.snapshot());
        if (kept.stream().mapToLong(snapshot -> snapshot.words().length).sum() * Integer.BYTES > MOST_BYTES) {
            ticksApart *= 2;
            kept.removeIf(snapshot -> snapshot.tick() % ticksApart != 0);
        }
    }

    Sim.Snapshot latestAtOrBefore(int tick) {
        return kept.get(Math.min(tick / ticksApart, kept.size() - 1));
    }

    void dropAfter(int tick) {
        kept.removeIf(snapshot -> snapshot.tick() > tick);
    }
}
