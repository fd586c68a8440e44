package dev.sandtable.sculpt;

import java.util.stream.IntStream;

/** Seeded gradient noise with features about one unit across, from about -1 to 1. The same on every machine. */
public final class Noise {
    private static final double[] WAY_X = IntStream.range(0, 16)
            .mapToDouble(i -> StrictMath.cos((i + 0.5) * Math.PI / 8))
            .toArray();
    private static final double[] WAY_Z = IntStream.range(0, 16)
            .mapToDouble(i -> StrictMath.sin((i + 0.5) * Math.PI / 8))
            .toArray();

    private Noise() {}

    public static double at(int seed, double x, double z) {
        int left = (int) Math.floor(x);
        int top = (int) Math.floor(z);
        double u = x - left;
        double v = z - top;
        double across = fade(u);
        double north = slope(seed, left, top, u, v) * (1 - across) + slope(seed, left + 1, top, u - 1, v) * across;
        double south = slope(seed, left, top + 1, u, v - 1) * (1 - across)
                + slope(seed, left + 1, top + 1, u - 1, v - 1) * across;
        return (north + (south - north) * fade(v)) * 1.6;
    }

    /** Each octave is about half the size of the last, and turned so that their grids do not line up. */
    public static double fractal(int seed, double x, double z, int octaves) {
        double sum = 0;
        double weight = 0.7;
        double u = x + 0.37;
        double v = z + 0.61;
        for (int octave = 0; octave < octaves; octave++) {
            sum += weight * at(seed + octave, u, v);
            weight *= 0.45;
            double turned = 1.6 * u - 1.2 * v;
            v = 1.2 * u + 1.6 * v;
            u = turned;
        }
        return sum;
    }

    static int hash(int seed, int x, int z) {
        int hash = seed * 0x9e3779b9 ^ x * 0x85ebca6b ^ z * 0xc2b2ae35;
        hash = (hash ^ hash >>> 16) * 0x7feb352d;
        hash = (hash ^ hash >>> 15) * 0x846ca68b;
        return hash ^ hash >>> 16;
    }

    private static double slope(int seed, int x, int z, double u, double v) {
        int way = hash(seed, x, z) & 15;
        return WAY_X[way] * u + WAY_Z[way] * v;
    }

    private static double fade(double t) {
        return t * t * t * (t * (t * 6 - 15) + 10);
    }
}
