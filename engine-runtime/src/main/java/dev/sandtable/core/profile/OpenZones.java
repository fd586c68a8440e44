package dev.sandtable.core.profile;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The zones that one thread is in. Only that thread uses it, and it reuses all its objects. */
final class OpenZones {
    static final int DEEPEST = 32;

    private final Level[] levels = new Level[DEEPEST];
    private int depth;
    private @Nullable Track track;

    private final class Level implements Zone.Open {
        private final int index;
        private Zone zone = Zone.FRAME;
        private long start;
        private Flight.@Nullable Timer timer;

        Level(int index) {
            this.index = index;
        }

        @Override
        public void close() {
            popTo(index);
        }
    }

    OpenZones() {
        Arrays.setAll(levels, Level::new);
    }

    Zone.Open push(Zone zone) {
        if (depth == DEEPEST) {
            return Zone.Open.NONE;
        }
        if (track == null && Profiler.isRecording()) {
            track = Profiler.newTrack(depth == 0 ? zone : levels[0].zone);
        }
        Level level = levels[depth++];
        level.zone = zone;
        if (Profiler.isFlying()) {
            if (level.timer == null) {
                level.timer = Flight.timer();
            }
            level.timer.start();
        }
        level.start = System.nanoTime();
        return level;
    }

    void section(Zone zone, Zone whole) {
        int at = indexOf(whole);
        if (at >= 0 && !(depth == at + 2 && levels[at + 1].zone.equals(zone))) {
            popTo(at + 1);
            push(zone);
        }
    }

    int indexOf(Zone zone) {
        int at = depth - 1;
        while (at >= 0 && !levels[at].zone.equals(zone)) {
            at--;
        }
        return at;
    }

    private void popTo(int floor) {
        long now = System.nanoTime();
        while (depth > floor) {
            Level level = levels[--depth];
            if (track != null && Profiler.isRecording()) {
                track.add(level.zone, level.start, now - level.start, depth);
            }
            if (level.timer != null) {
                level.timer.stop(level.zone);
            }
        }
    }
}
