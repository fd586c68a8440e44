package dev.sandtable.level;

import java.util.List;

/**
 * The ground as it was authored.
 *
 * @param heights a sample at each tile corner, from 0 to {@link #MAX_HEIGHT}, in {@link #STEPS_PER_METRE}
 * @param paint {@link Paint} samples, each at the centre of its square
 * @param grounds the names of the ground types that {@code paint} indexes; the first lies under all paint
 */
public record Terrain(Layer heights, Layer paint, List<String> grounds) {
    public static final int MIN_SIZE = 32;
    public static final int MAX_SIZE = 4096;
    public static final int MAX_GROUNDS = 64;
    public static final int STEPS_PER_METRE = 256;
    public static final int MAX_HEIGHT = 65535;
    /** The height of a new level, which lies at y = 0. */
    public static final int MID_HEIGHT = 32768;

    public Terrain {
        grounds = List.copyOf(grounds);
    }

    public static Terrain flat(int size, String baseGround) {
        return new Terrain(
                Layer.filled(size + 1, MID_HEIGHT),
                Layer.filled(size * Paint.SAMPLES_PER_TILE, 0),
                List.of(baseGround));
    }

    /** Tiles a side. */
    public int size() {
        return heights.side() - 1;
    }

    public Terrain withHeights(Layer next) {
        return new Terrain(next, paint, grounds);
    }

    public Terrain withPaint(Layer next) {
        return new Terrain(heights, next, grounds);
    }

    public Terrain withGrounds(List<String> next) {
        return new Terrain(heights, paint, next);
    }
}
