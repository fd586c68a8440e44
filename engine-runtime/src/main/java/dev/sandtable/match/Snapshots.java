package dev.sandtable.match;

import dev.sandtable.sim.Sim;
import java.util.ArrayList;
import java.util.List;

/** Evenly spaced states to seek from. When they outgrow their memory, every other one goes. */
final class Snapshots {
    private static final long MOST_BYTES = 128L << 20;

    record Kept(Sim.Snapshot state, float[] trails) {
        int tick() {
            return state.tick();
        }
    }

    private final List<Kept> kept = new ArrayList<>();
    private int ticksApart = 5 * Sim.TICKS_PER_SECOND;

    private final int firstTick;

    Snapshots(Sim atStart, Trails trails) {
        firstTick = atStart.ticks();
        takeIfDue(atStart, trails);
    }

    void takeIfDue(Sim sim, Trails trails) {
        if (sim.ticks() != firstTick + kept.size() * ticksApart) {
            return;
        }
        kept.add(new Kept(sim.snapshot(), trails.save()));
        if (kept.stream()
                                .mapToLong(one -> one.state.words().length + (long) one.trails.length)
                                .sum()
                        * Integer.BYTES
                > MOST_BYTES) {
            ticksApart *= 2;
            kept.removeIf(snapshot -> (snapshot.tick() - firstTick) % ticksApart != 0);
        }
    }

    Kept latestAtOrBefore(int tick) {
        return kept.get(Math.min((tick - firstTick) / ticksApart, kept.size() - 1));
    }

    void dropAfter(int tick) {
        kept.removeIf(snapshot -> snapshot.tick() > tick);
    }
}
