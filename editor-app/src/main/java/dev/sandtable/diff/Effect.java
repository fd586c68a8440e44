package dev.sandtable.diff;

import dev.sandtable.level.Access;
import dev.sandtable.level.Cliff;
import dev.sandtable.level.LayerKind;
import dev.sandtable.level.Paint;
import dev.sandtable.level.Water;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;

/** What became of a sample. In {@code phrase}, {@code {}} stands for the area. */
record Effect(Mark mark, String phrase) {
    private static final Effect RAISED = new Effect(Mark.RAISED, "Raised {}");
    private static final Effect LOWERED = new Effect(Mark.LOWERED, "Lowered {}");
    private static final Effect CLIFF_UP = new Effect(Mark.CLIFF, "Raised cliffs over {}");
    private static final Effect CLIFF_DOWN = new Effect(Mark.CLIFF, "Lowered cliffs over {}");
    private static final Effect RAMP_MADE = new Effect(Mark.CLIFF, "Added {} of ramp");
    private static final Effect RAMP_GONE = new Effect(Mark.CLIFF, "Removed {} of ramp");
    private static final Effect RAMP_SHAPED = new Effect(Mark.CLIFF, "Reshaped {} of ramp");
    private static final Effect FLOODED = new Effect(Mark.WATER, "Added water over {}");
    private static final Effect DRAINED = new Effect(Mark.WATER, "Removed water from {}");
    private static final Effect WATER_UP = new Effect(Mark.WATER, "Raised the water over {}");
    private static final Effect WATER_DOWN = new Effect(Mark.WATER, "Lowered the water over {}");
    private static final Effect FORD_MADE = new Effect(Mark.WATER, "Added {} of ford");
    private static final Effect FORD_GONE = new Effect(Mark.WATER, "Removed {} of ford");
    private static final Effect ERASED = new Effect(Mark.PAINTED, "Erased paint from {}");

    /** Tells what became of a sample that changed. */
    interface Reader {
        Effect of(int before, int after);
    }

    static Reader reader(Samples samples) {
        return switch (samples.kind()) {
            case HEIGHT -> (before, after) -> after > before ? RAISED : LOWERED;
            case CLIFF -> Effect::ofCliff;
            case PAINT -> ofPaint(samples.grounds());
            case WATER ->
                (before, after) -> before == Water.DRY
                        ? FLOODED
                        : after == Water.DRY ? DRAINED : after > before ? WATER_UP : WATER_DOWN;
            case ACCESS -> ofAccess();
            case FORD -> (before, after) -> after > before ? FORD_MADE : FORD_GONE;
        };
    }

    /** How far it went up or down, in {@link Terrain#STEPS_PER_METRE}; 0 where that means nothing. */
    static int rise(LayerKind kind, int before, int after) {
        return switch (kind) {
            case HEIGHT -> Math.abs(after - before);
            case CLIFF -> Math.abs(Cliff.level(after) - Cliff.level(before)) * Cliff.RISE;
            case WATER -> before == Water.DRY || after == Water.DRY ? 0 : Math.abs(after - before);
            case PAINT, ACCESS, FORD -> 0;
        };
    }

    private static Effect ofCliff(int before, int after) {
        if (Cliff.level(before) != Cliff.level(after)) {
            return Cliff.level(after) > Cliff.level(before) ? CLIFF_UP : CLIFF_DOWN;
        }
        return !Cliff.isRamp(before) ? RAMP_MADE : Cliff.isRamp(after) ? RAMP_SHAPED : RAMP_GONE;
    }

    private static Reader ofPaint(List<String> grounds) {
        List<Effect> painted = grounds.stream()
                .map(name -> new Effect(Mark.PAINTED, "Painted {} with " + name))
                .toList();
        return (before, after) -> {
            int first = laid(after, Paint.firstType(after)) - laid(before, Paint.firstType(after));
            int second = laid(after, Paint.secondType(after)) - laid(before, Paint.secondType(after));
            return Math.max(first, second) <= 0
                    ? ERASED
                    : painted.get(first >= second ? Paint.firstType(after) : Paint.secondType(after));
        };
    }

    /** How much of a type is painted on, not counting what shows through. */
    private static int laid(int sample, int type) {
        return (Paint.firstType(sample) == type ? Paint.firstWeight(sample) : 0)
                + (Paint.secondType(sample) == type ? Paint.secondWeight(sample) : 0);
    }

    private static Reader ofAccess() {
        var known = new HashMap<Integer, Effect>();
        return (before, after) -> known.computeIfAbsent(before << 8 | after, _ -> {
            var parts = new ArrayList<String>();
            if (Access.walking(before) != Access.walking(after)) {
                parts.add(ruling(Access.walking(after), "walking"));
            }
            if (Access.building(before) != Access.building(after)) {
                parts.add(ruling(Access.building(after), "building"));
            }
            return new Effect(Mark.ACCESS, "Marked {} as " + String.join(" and ", parts));
        });
    }

    private static String ruling(Access access, String use) {
        return (access == Access.AUTO ? "automatic for " : access == Access.OPEN ? "open to " : "closed to ") + use;
    }
}
