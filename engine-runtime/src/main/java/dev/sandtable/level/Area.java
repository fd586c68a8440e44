package dev.sandtable.level;

import dev.sandtable.api.Range;
import dev.sandtable.core.schema.Tuple;

/** A rectangle of whole tiles, from the tile at {@code x} and {@code z}. */
public record Area(
        @Range(min = -100_000, max = 100_000) int x,
        @Range(min = -100_000, max = 100_000) int z,
        @Range(min = 0, max = 100_000) int width,
        @Range(min = 0, max = 100_000) int depth)
        implements Tuple {
    /** The east edge, in metres. */
    public int right() {
        return x + width;
    }

    /** The south edge, in metres. */
    public int bottom() {
        return z + depth;
    }

    /** Its edges count as inside. */
    public boolean holds(double pointX, double pointZ) {
        return pointX >= x && pointX <= right() && pointZ >= z && pointZ <= bottom();
    }
}
