package dev.sandtable.level;

/**
 * One sample of the paint layer, packed in an int: two ground types, the stronger first, each with a weight out of 255.
 * A type is an index into {@link Terrain#grounds}. Whatever weight is left shows the base type, index 0.
 */
public final class Paint {
    public static final int SAMPLES_PER_TILE = 2;
    public static final int FULL = 255;

    private Paint() {}

    public static int firstWeight(int sample) {
        return sample & 255;
    }

    public static int secondWeight(int sample) {
        return (sample >> 8) & 255;
    }

    public static int firstType(int sample) {
        return (sample >> 16) & 255;
    }

    public static int secondType(int sample) {
        return sample >>> 24;
    }

    /** How much of a type shows, out of 255, counting the unpainted share for the base type. */
    public static int weightOf(int sample, int type) {
        return (firstType(sample) == type ? firstWeight(sample) : 0)
                + (secondType(sample) == type ? secondWeight(sample) : 0)
                + (type == 0 ? FULL - firstWeight(sample) - secondWeight(sample) : 0);
    }

    /** Lays a type over a sample with a coverage out of 255. Of three painted types, the weakest gives way. */
    public static int cover(int sample, int type, int coverage) {
        int first = firstWeight(sample) * (FULL - coverage) / FULL;
        int second = secondWeight(sample) * (FULL - coverage) / FULL;
        int bare = (FULL - firstWeight(sample) - secondWeight(sample)) * (FULL - coverage) / FULL;
        int gained = FULL - first - second - bare;
        if (coverage == 0) {
            return sample;
        } else if (firstType(sample) == type) {
            return of(type, first + gained, secondType(sample), second);
        } else if (secondType(sample) == type) {
            return of(firstType(sample), first, type, second + gained);
        } else if (gained >= second) {
            return of(firstType(sample), first + second, type, gained);
        }
        return sample;
    }

    /** Takes paint off, so that the base type shows through. */
    public static int erase(int sample, int coverage) {
        int first = firstWeight(sample) * (FULL - coverage) / FULL;
        int second = secondWeight(sample) * (FULL - coverage) / FULL;
        return of(firstType(sample), first, secondType(sample), second);
    }

    /** With each type index replaced by its entry in {@code indices}. Two that become one add up. */
    public static int renumbered(int sample, int[] indices) {
        int first = indices[firstType(sample)];
        int second = indices[secondType(sample)];
        return first == second
                ? of(first, firstWeight(sample) + secondWeight(sample), 0, 0)
                : of(first, firstWeight(sample), second, secondWeight(sample));
    }

    /** The type that shows most, which may be the base type. */
    public static int strongest(int sample) {
        return weightOf(sample, firstType(sample)) > weightOf(sample, 0) ? firstType(sample) : 0;
    }

    /** Exchanges two type indices. */
    public static int swap(int sample, int a, int b) {
        int first = firstType(sample) == a ? b : firstType(sample) == b ? a : firstType(sample);
        int second = secondType(sample) == a ? b : secondType(sample) == b ? a : secondType(sample);
        return of(first, firstWeight(sample), second, secondWeight(sample));
    }

    /** The weights may add up to {@link #FULL} at most. */
    public static int of(int typeA, int weightA, int typeB, int weightB) {
        if (weightB > weightA || (weightB == weightA && typeB < typeA)) {
            return of(typeB, weightB, typeA, weightA);
        }
        return weightA | (weightB << 8) | (weightA == 0 ? 0 : typeA << 16) | (weightB == 0 ? 0 : typeB << 24);
    }
}
