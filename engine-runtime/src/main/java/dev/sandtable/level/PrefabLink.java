package dev.sandtable.level;

import dev.sandtable.api.Default;
import dev.sandtable.api.Range;
import dev.sandtable.core.schema.Names;
import dev.sandtable.core.schema.Tuple;
import org.jspecify.annotations.Nullable;

/**
 * Ties an entity to a part of a prefab. Wherever the entity differs from {@code part}, it overrides the prefab, so no tool needs to know of overrides.
 *
 * @param part as the prefab had it when this instance last followed it
 * @param made the prefab's count of parts ever made at that time, which tells a new part from one deleted here
 * @param frame where the instance stood at that time; null in a copy
 */
public record PrefabLink(
        String name,
        EntityId instance,
        Part part,
        int made,
        @Nullable Frame frame) {
    /** One member of a prefab, in the prefab's own space. Its number is never used again. */
    public record Part(
            @Range(min = 1, max = Integer.MAX_VALUE) int number,
            @Names(Names.Subject.PLACEABLE_TYPE) String type,
            @Default("") String name,

            @Range(min = -10_000, max = 10_000) @Default("0")
            double x,

            @Range(min = -10_000, max = 10_000) @Default("0")
            double z,

            @Range(min = -360, max = 360) @Default("0") double facing,
            @Range(min = 0.05, max = 20) @Default("1") double scale,
            @Range(min = -100, max = 100) @Default("0") double lift,
            @Range(min = -180, max = 180) @Default("0") double pitch,
            @Range(min = -180, max = 180) @Default("0") double roll) {}

    /** Where a prefab's space lies on the map. A flipped one has its x reversed before it is turned. */
    public record Frame(double x, double z, double facing, boolean flipped) implements Tuple {}

    PrefabLink rekeyed(long salt) {
        return new PrefabLink(name, instance.derived(salt), part, made, null);
    }
}
