package dev.sandtable.bench;

import dev.sandtable.gfx.Gfx;
import java.util.List;

/**
 * One measurement beside its baseline, both in {@code unit}.
 *
 * @param name in camel case, and unique within its benchmark
 * @param against what the baseline is, as a phrase in lower case
 * @param target as a phrase in lower case, such as "at most 3 times the baseline"
 * @param passes for a frame's time, the GPU's median on each pass
 */
public record Figure(
        String name,
        String unit,
        double value,
        double baseline,
        String against,
        String target,
        boolean met,
        List<Gfx.Timing> passes) {
    public Figure(String name, String unit, double value, double baseline, String against, String target, boolean met) {
        this(name, unit, value, baseline, against, target, met, List.of());
    }
}
