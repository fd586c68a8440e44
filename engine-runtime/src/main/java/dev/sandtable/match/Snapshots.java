package dev.sandtable.match;

import dev.sandtable.sim.Sim;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.stream.IntStream;

/**
 * States to seek from. They are spaced by what the ticks between them cost to play, so that every seek takes about as
 * long. At the memory limit, the one that saves least goes. Two matches of one recording may share them.
 */
final class Snapshots {
    /** Enough to undo a tick whose rules failed, and next to no cost to a match that nobody rewinds. */
    private static final long USUAL_NANOS = 400_000_000;

    private static final long USUAL_BYTES = 32L << 20;
    private static final long SEEKING_NANOS = 40_000_000;
    private static final int FEWEST_TICKS_APART = 8;

    /** A prime, so that the timed ticks fall on every phase of the rules' beats. */
    private static final int USUAL_STRIDE = 31;
    /** A seek leaves this many on its way, so that the next step back has little to play. */
    private static final int NEAR = 16;

    private static final Executor PACKER = Executors.newSingleThreadExecutor(
            Thread.ofPlatform().name("snapshots").daemon().factory());

    /** One tick's state, and its trails as the bits of their floats. */
    static final class Kept {
        private final int tick;
        private final PackedWords state;
        private final PackedWords trails;

        /** To play here from the one before. */
        private long nanos;

        private Kept(Sim sim, Trails from) {
            tick = sim.ticks();
            state = new PackedWords(sim.snapshot().words());
            float[] fields = from.save();
            var bits = new int[fields.length];
            Arrays.setAll(bits, i -> Float.floatToRawIntBits(fields[i]));
            trails = new PackedWords(bits);
        }

        int tick() {
            return tick;
        }

        Sim.Snapshot state() {
            return new Sim.Snapshot(tick, state.words());
        }

        float[] trails() {
            int[] bits = trails.words();
            var fields = new float[bits.length];
            for (int i = 0; i < bits.length; i++) {
                fields[i] = Float.intBitsToFloat(bits[i]);
            }
            return fields;
        }

        private long bytes() {
            return state.bytes() + trails.bytes();
        }
    }

    private final TreeMap<Integer, Kept> spaced = new TreeMap<>();
    private final TreeMap<Integer, Kept> near = new TreeMap<>();
    private long mostBytes = USUAL_BYTES;
    private long leastNanosApart = USUAL_NANOS;
    private long nanosApart = USUAL_NANOS;
    private volatile boolean seeking;

    /** The furthest tick played, and the time that the ticks since the last snapshot took. */
    private int frontier;

    private long nanos;

    Snapshots(Sim atStart, Trails trails) {
        restart(atStart, trails);
    }

    synchronized void restart(Sim sim, Trails trails) {
        spaced.clear();
        near.clear();
        frontier = sim.ticks();
        nanos = 0;
        nanosApart = leastNanosApart;
        spaced.put(frontier, new Kept(sim, trails));
    }

    synchronized void keepForSeeking(long bytes) {
        seeking = true;
        mostBytes = bytes;
        leastNanosApart = SEEKING_NANOS;
        nanosApart = SEEKING_NANOS;
        thin();
    }

    /** One tick in this many is timed for {@link #takeIfDue}: all of them only in a match that is kept for seeking. */
    int stride() {
        return seeking ? 1 : USUAL_STRIDE;
    }

    /** With the time that the ticks since the last call took. */
    synchronized void takeIfDue(Sim sim, Trails trails, long tickNanos) {
        if (sim.ticks() <= frontier) {
            return;
        }
        frontier = sim.ticks();
        nanos += tickNanos;
        if (nanos >= nanosApart && frontier - spaced.lastKey() >= FEWEST_TICKS_APART) {
            var kept = new Kept(sim, trails);
            kept.nanos = nanos;
            nanos = 0;
            spaced.put(frontier, kept);
            if (seeking) {
                PACKER.execute(() -> {
                    kept.state.pack();
                    kept.trails.pack();
                });
            }
            thin();
        }
    }

    /** After each tick on the way to {@code goal}. These stay unpacked, in an eighth of the memory. */
    synchronized void takeIfNear(Sim sim, Trails trails, int goal) {
        int tick = sim.ticks();
        if (!seeking || tick % FEWEST_TICKS_APART != 0 || goal - tick >= NEAR * FEWEST_TICKS_APART) {
            return;
        }
        near.computeIfAbsent(tick, _ -> new Kept(sim, trails));
        while (near.size() > NEAR || bytesOf(near) > mostBytes / 8) {
            near.remove(goal - near.firstKey() > near.lastKey() - goal ? near.firstKey() : near.lastKey());
        }
        thin();
    }

    private void thin() {
        long bytes = bytes();
        if (bytes > mostBytes && bytesOf(near) > mostBytes / 8) {
            near.clear();
            bytes = bytes();
        }
        while (bytes > mostBytes && spaced.size() > 2) {
            List<Kept> all = List.copyOf(spaced.values());
            int least = IntStream.range(1, all.size() - 1)
                    .boxed()
                    .min(Comparator.comparingLong(i -> all.get(i).nanos + all.get(i + 1).nanos))
                    .orElseThrow();
            Kept next = all.get(least + 1);
            next.nanos += all.get(least).nanos;
            nanosApart = Math.max(nanosApart, next.nanos / 2);
            spaced.remove(all.get(least).tick);
            bytes = bytes();
        }
    }

    synchronized Kept latestAtOrBefore(int tick) {
        Kept far = spaced.floorEntry(tick).getValue();
        Map.Entry<Integer, Kept> close = near.floorEntry(tick);
        return close != null && close.getKey() >= far.tick ? close.getValue() : far;
    }

    synchronized void dropAfter(int tick) {
        near.tailMap(tick, false).clear();
        if (tick < frontier) {
            if (spaced.higherEntry(tick) instanceof Map.Entry<Integer, Kept> next) {
                nanos = next.getValue().nanos;
            }
            spaced.tailMap(tick, false).clear();
            frontier = tick;
        }
    }

    synchronized long bytes() {
        return bytesOf(spaced) + bytesOf(near);
    }

    synchronized int count() {
        return spaced.size() + near.size();
    }

    private static long bytesOf(Map<Integer, Kept> some) {
        return some.values().stream().mapToLong(Kept::bytes).sum();
    }
}
