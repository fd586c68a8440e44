package dev.sandtable.core.profile;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The process's one profiler. Any thread; a thread takes its lock only for its first zone. */
public final class Profiler {
    /** It records while it has either. */
    public enum Reason {
        ASKED,
        SHOWN
    }

    /** A stretch of work that was timed elsewhere. */
    public record Part(Zone zone, long nanos) {}

    private static final int TICK_RING = 1 << 18;
    private static final int RING = 1 << 16;
    private static final int SMALL_RING = 1 << 12;

    /** At 20 bytes a zone, 60 MiB. Past it, ended threads' rings go, and then new rings are small. */
    private static final int MOST_ZONES = 3 << 20;

    private static final ThreadLocal<OpenZones> STACKS = ThreadLocal.withInitial(OpenZones::new);
    private static final Set<Reason> reasons = EnumSet.noneOf(Reason.class);
    private static final List<Track> tracks = new ArrayList<>();
    private static final Map<String, Track> reported = new HashMap<>();
    private static final Gauges gauges = new Gauges();
    private static volatile boolean recording;
    private static volatile boolean flying;
    private static volatile long since = System.nanoTime();

    static {
        if (ModuleLayer.boot().findModule("jdk.jfr").isPresent()) {
            Flight.follow();
        }
    }

    private Profiler() {}

    /** Whether zones are timed, for the rings or for Flight Recorder. */
    public static boolean isOn() {
        return recording || flying;
    }

    public static boolean isRecording() {
        return recording;
    }

    static boolean isFlying() {
        return flying;
    }

    static synchronized void setFlying(boolean on) {
        flying = on;
        gauges.run(isOn());
    }

    public static synchronized boolean has(Reason reason) {
        return reasons.contains(reason);
    }

    /** Gives or takes a reason to record. What has been recorded stays. */
    public static synchronized void set(Reason reason, boolean on) {
        if (on ? reasons.add(reason) : reasons.remove(reason)) {
            recording = !reasons.isEmpty();
            gauges.run(isOn());
        }
    }

    /** Forgets what has been recorded, and counts time from now. */
    public static synchronized void clear() {
        since = System.nanoTime();
        tracks.removeIf(Track::hasEnded);
    }

    /** Whether this thread is being timed in that zone. */
    public static boolean isIn(Zone zone) {
        return isOn() && stack().indexOf(zone) >= 0;
    }

    /**
     * Records the work of another process or of the GPU on a lane of that name, after what the lane already holds.
     *
     * @param start by {@link System#nanoTime}
     * @param parts one after another within the whole
     */
    public static void report(String lane, long start, Part whole, List<Part> parts) {
        if (flying) {
            parts.forEach(part -> Flight.report(lane, part));
            Flight.report(lane, whole);
        }
        if (recording) {
            keep(lane, start, whole, parts);
        }
    }

    private static synchronized void keep(String lane, long start, Part whole, List<Part> parts) {
        Track track = reported.computeIfAbsent(
                lane, _ -> add(new Track(lane, null, room(parts.isEmpty() ? SMALL_RING : RING))));
        long first = Math.max(start, track.lastEnd());
        long next = first;
        for (Part part : parts) {
            track.add(part.zone(), next, part.nanos(), 1);
            next += part.nanos();
        }
        track.add(whole.zone(), first, whole.nanos(), 0);
    }

    public static void videoMemory(long bytes) {
        gauges.videoBytes = bytes;
    }

    /** All that the rings hold. */
    public static Capture capture() {
        return capture(Integer.MAX_VALUE);
    }

    /** From each thread, the last {@code most} outermost zones of each group, with those within them. */
    public static Capture capture(int most) {
        long from = since;
        return new Capture(
                tracks().stream()
                        .map(track -> track.read(from, most))
                        .filter(lane -> !lane.spans().isEmpty())
                        .toList(),
                gauges.read(from, most));
    }

    private static synchronized List<Track> tracks() {
        return List.copyOf(tracks);
    }

    static OpenZones stack() {
        return STACKS.get();
    }

    static synchronized Track newTrack(Zone first) {
        Thread thread = Thread.currentThread();
        int wanted = switch (first.group()) {
            case TICK, TRIGGER, GAME -> TICK_RING;
            default -> RING;
        };
        return add(new Track(thread.getName(), thread, room(wanted)));
    }

    private static Track add(Track track) {
        tracks.add(track);
        return track;
    }

    private static int room(int wanted) {
        int held = tracks.stream().mapToInt(Track::capacity).sum();
        for (var oldest = tracks.iterator(); oldest.hasNext() && held + wanted > MOST_ZONES; ) {
            Track track = oldest.next();
            if (track.hasEnded()) {
                held -= track.capacity();
                oldest.remove();
            }
        }
        return held + wanted > MOST_ZONES ? SMALL_RING : wanted;
    }
}
