package dev.sandtable.ground;

import dev.sandtable.level.Paint;

/** Ground types laid one over another on a single sample, then reduced to the two that a {@link Paint} sample holds. */
final class Blend {
    private final int[] types;
    private final int[] weights;
    private int count;

    /** For at most so many types on a sample. */
    Blend(int most) {
        types = new int[most];
        weights = new int[most];
    }

    /** Over all laid so far, out of {@link Paint#FULL}. */
    void lay(int type, int coverage) {
        if (coverage > 0) {
            fade(Paint.FULL - coverage);
            add(type, coverage);
        }
    }

    /** Lays a painted sample, whose unpainted share lets the rest show. */
    void lay(int sample) {
        if (sample != 0) {
            fade(Paint.FULL - Paint.firstWeight(sample) - Paint.secondWeight(sample));
            add(Paint.firstType(sample), Paint.firstWeight(sample));
            add(Paint.secondType(sample), Paint.secondWeight(sample));
        }
    }

    /** Starts afresh. The second type fades out as a third catches up with it, so no seam shows where they change places. */
    int finish() {
        int first = 0;
        int second = 0;
        int third = 0;
        int total = 0;
        for (int i = 0; i < count; i++) {
            int ranked = (weights[i] << 8) | types[i];
            third = Math.max(third, Math.min(second, ranked));
            second = Math.max(second, Math.min(first, ranked));
            first = Math.max(first, ranked);
            total += weights[i];
        }
        count = 0;
        int lesser = (second >> 8) - (third >> 8);
        if (third >> 8 > 0 && lesser > 0) {
            lesser = lesser * total / (lesser + (first >> 8) - (third >> 8));
        }
        return Paint.of(first & 255, total - lesser, second & 255, lesser);
    }

    private void fade(int left) {
        for (int i = 0; i < count; i++) {
            weights[i] = weights[i] * left / Paint.FULL;
        }
    }

    /** The base type is whatever weight is left, so it needs no place. */
    private void add(int type, int weight) {
        if (type == 0 || weight == 0) {
            return;
        }
        for (int i = 0; i < count; i++) {
            if (types[i] == type) {
                weights[i] += weight;
                return;
            }
        }
        types[count] = type;
        weights[count++] = weight;
    }
}
