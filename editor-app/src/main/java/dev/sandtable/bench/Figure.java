package dev.sandtable.bench;

/**
 * One measurement beside its baseline, both in {@code unit}.
 *
 * @param name in camel case, and unique within its benchmark
 * @param against what the baseline is, as a phrase in lower case
 * @param target as a phrase in lower case, such as "at most 3 times the baseline"
 */
public record Figure(
        String name, String unit, double value, double baseline, String against, String target, boolean met) {}
