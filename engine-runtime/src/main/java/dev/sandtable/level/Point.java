package dev.sandtable.level;

import dev.sandtable.api.Range;
import dev.sandtable.core.schema.Tuple;

/** A place on the map, in metres. Strokes may run off its edge. */
public record Point(
        @Range(min = -100_000, max = 100_000) double x,
        @Range(min = -100_000, max = 100_000) double z) implements Tuple {
    public double distanceTo(Point other) {
        return Math.hypot(x - other.x, z - other.z);
    }

    /** Rounds what the mouse or a turn gave, so that level files stay readable. */
    public static double toMillimetre(double metres) {
        return Math.rint(metres * 1000) / 1000;
    }
}
