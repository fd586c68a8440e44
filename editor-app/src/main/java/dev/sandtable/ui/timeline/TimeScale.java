package dev.sandtable.ui.timeline;

import dev.sandtable.sim.Sim;
import java.util.Arrays;
import java.util.Locale;
import java.util.stream.IntStream;

/** Which ticks lie under which pixels. Until it is zoomed it shows the whole match, with room to grow. */
final class TimeScale {
    private static final int SECOND = Sim.TICKS_PER_SECOND;
    private static final int FEWEST_TICKS = SECOND / 2;
    private static final int LABEL_PIXELS = 64;
    private static final int[] STEPS = IntStream.concat(
                    IntStream.of(1, 5, 15, 30),
                    IntStream.of(1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 1800, 3600, 21600)
                            .map(seconds -> seconds * SECOND))
            .toArray();

    private int first;
    private double whole = 30 * SECOND;
    private double from;
    private double span = whole;
    private double width = 1;

    /** Returns whether the picture has changed. */
    boolean cover(int firstTick, int lastTick, boolean growing, double pixels) {
        double room = growing ? 30 * SECOND : Math.max(FEWEST_TICKS, lastTick - firstTick);
        while (room < lastTick - firstTick) {
            room *= 1.5;
        }
        boolean changed = room != whole || first != firstTick || width != Math.max(1, pixels);
        span = isZoomed() ? Math.min(span, room) : room;
        whole = room;
        first = firstTick;
        width = Math.max(1, pixels);
        pan(0);
        return changed;
    }

    boolean isZoomed() {
        return span < whole;
    }

    /** The tick under {@code x} stays there. */
    void zoom(double factor, double x) {
        double held = from + x / width * span;
        span = Math.clamp(span / factor, FEWEST_TICKS, whole);
        from = held - x / width * span;
        pan(0);
    }

    void fit() {
        span = whole;
        pan(0);
    }

    void pan(double pixels) {
        from = Math.clamp(from + pixels / width * span, first, first + (whole - span));
    }

    /** Turns the page if the tick is out of view, and returns whether it did. */
    boolean reveal(int tick) {
        if (tick >= from && tick <= from + span) {
            return false;
        }
        pan(x(tick) - width * (tick < from ? 0.8 : 0.2));
        return true;
    }

    double x(int tick) {
        return (tick - from) / span * width;
    }

    int tick(double x) {
        return (int) Math.round(from + x / width * span);
    }

    double width() {
        return width;
    }

    /** The ticks between two labels of the ruler. */
    int step() {
        return Arrays.stream(STEPS)
                .filter(step -> step / span * width >= LABEL_PIXELS)
                .findFirst()
                .orElse(STEPS[STEPS.length - 1]);
    }

    /** As 12:05. */
    static String clock(int tick) {
        return String.format(Locale.ROOT, "%d:%02d", tick / SECOND / 60, tick / SECOND % 60);
    }

    /** As 12:05.25. */
    static String exact(int tick) {
        return clock(tick) + String.format(Locale.ROOT, ".%02d", tick % SECOND * 100 / SECOND);
    }
}
