package dev.sandtable.generate;

import dev.sandtable.level.Point;
import dev.sandtable.level.Terrain;
import java.util.Arrays;
import java.util.function.IntBinaryOperator;

/** A number at each tile corner, from -128 to 128 in steps of 1/256: for heights, the height layer's own. */
final class Field {
    private final int size;
    private final short[] steps;

    Field(int size, double value) {
        this.size = size;
        steps = new short[(size + 1) * (size + 1)];
        Arrays.fill(steps, quantised(value));
    }

    /** Eases from 0 to 1 as a value goes from {@code from} to {@code to}. */
    static double ease(double value, double from, double to) {
        double t = Math.max(0, Math.min(1, (value - from) / (to - from)));
        return t * t * (3 - 2 * t);
    }

    /** Outside the map it reads the nearest edge. */
    int steps(int x, int z) {
        return steps[Math.clamp(z, 0, size) * (size + 1) + Math.clamp(x, 0, size)];
    }

    double at(int x, int z) {
        return steps(x, z) / (double) Terrain.STEPS_PER_METRE;
    }

    double at(Point point) {
        return at((int) Math.round(point.x()), (int) Math.round(point.z()));
    }

    void set(int x, int z, double value) {
        steps[z * (size + 1) + x] = quantised(value);
    }

    /** Lowers it to the distance from a stroke of this radius, as far as {@code reach} beyond that. Inside is negative. */
    void approach(Point from, Point to, double radius, double reach) {
        double alongX = to.x() - from.x();
        double alongZ = to.z() - from.z();
        double square = Math.max(1e-9, alongX * alongX + alongZ * alongZ);
        double margin = radius + reach;
        for (int z = (int) Math.max(0, Math.min(from.z(), to.z()) - margin);
                z <= Math.min(size, Math.max(from.z(), to.z()) + margin);
                z++) {
            for (int x = (int) Math.max(0, Math.min(from.x(), to.x()) - margin);
                    x <= Math.min(size, Math.max(from.x(), to.x()) + margin);
                    x++) {
                double t = Math.max(0, Math.min(1, ((x - from.x()) * alongX + (z - from.z()) * alongZ) / square));
                double offX = x - from.x() - t * alongX;
                double offZ = z - from.z() - t * alongZ;
                set(x, z, Math.min(at(x, z), Math.sqrt(offX * offX + offZ * offZ) - radius));
            }
        }
    }

    /** Picks among the nine values round a corner. */
    int around(int x, int z, IntBinaryOperator pick) {
        int picked = steps(x, z);
        for (int i = 0; i < 9; i++) {
            picked = pick.applyAsInt(picked, steps(x + i % 3 - 1, z + i / 3 - 1));
        }
        return picked;
    }

    private static short quantised(double value) {
        return (short) Math.clamp(Math.round(value * Terrain.STEPS_PER_METRE), Short.MIN_VALUE, Short.MAX_VALUE);
    }
}
