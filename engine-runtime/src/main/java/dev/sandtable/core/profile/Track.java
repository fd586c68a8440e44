package dev.sandtable.core.profile;

import java.lang.invoke.VarHandle;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** A ring of zones in the order of their ends. One thread at a time writes it, and never waits for those that read. */
final class Track {
    final String name;

    /** Null for work that is reported from elsewhere. It is weak because an ended thread still holds its task. */
    private final @Nullable WeakReference<Thread> writer;

    private final Zone[] zones;
    private final long[] starts;

    /** Nanoseconds times {@link OpenZones#DEEPEST}, plus the depth. */
    private final long[] lengths;

    private final AtomicLong written = new AtomicLong();
    private long lastEnd = Long.MIN_VALUE;

    /** The capacity is a power of two. */
    Track(String name, @Nullable Thread writer, int capacity) {
        this.name = name;
        this.writer = writer == null ? null : new WeakReference<>(writer);
        zones = new Zone[capacity];
        starts = new long[capacity];
        lengths = new long[capacity];
    }

    int capacity() {
        return zones.length;
    }

    boolean hasEnded() {
        return writer != null && !(writer.get() instanceof Thread thread && thread.isAlive());
    }

    long lastEnd() {
        return lastEnd;
    }

    void add(Zone zone, long start, long nanos, int depth) {
        long count = written.getPlain();
        int at = (int) count & (zones.length - 1);
        VarHandle.storeStoreFence();
        zones[at] = zone;
        starts[at] = start;
        lengths[at] = nanos * OpenZones.DEEPEST + depth;
        lastEnd = start + nanos;
        written.setRelease(count + 1);
    }

    /** The last {@code most} outermost zones of each group that began at {@code since} or later, each before those within it. */
    Capture.Lane read(long since, int most) {
        var spans = new ArrayList<Capture.Span>();
        int[] outermost = new int[Zone.Group.values().length];
        boolean wanted = false;
        boolean full = false;
        for (long index = written.getAcquire() - 1; index >= 0; index--) {
            int at = (int) index & (zones.length - 1);
            Zone zone = zones[at];
            long start = starts[at];
            long nanos = lengths[at] / OpenZones.DEEPEST;
            int depth = (int) (lengths[at] % OpenZones.DEEPEST);
            VarHandle.loadLoadFence();
            full = written.getAcquire() - index >= zones.length;
            if (full || start + nanos - since < 0) {
                break;
            }
            if (depth == 0) {
                wanted = start - since >= 0 && outermost[zone.group().ordinal()]++ < most;
            }
            if (wanted) {
                spans.add(new Capture.Span(zone, start - since, nanos, depth));
            }
        }
        spans.sort(Capture.Span.IN_ORDER);
        return new Capture.Lane(name, List.copyOf(spans), full);
    }
}
