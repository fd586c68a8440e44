package dev.sandtable.ground;

import dev.sandtable.level.EntityId;
import java.util.Arrays;

/**
 * Noise that roughens edges, from -{@link #FULL} to {@link #FULL}. Places are in millimetres from the middle of the map,
 * and are folded into one eighth of it, so that the noise has every symmetry that a level can have and a path's shape
 * never depends on which is set. Along a thin line the folds do not show; over an area they would, so see {@link Mottle}.
 */
final class Grain {
    static final int FULL = 128;
    private static final int SIDE = 256;
    private static final byte[] TABLE = table();

    private Grain() {}

    /** With features from a quarter of a metre to about four. */
    static int fine(long x, long z) {
        return plainFine(Math.max(Math.abs(x), Math.abs(z)), Math.min(Math.abs(x), Math.abs(z)));
    }

    /** Not folded. */
    static int plainFine(long x, long z) {
        return cell((int) Math.floorDiv(x, 500), (int) Math.floorDiv(z, 500));
    }

    /** With features about {@code size} millimetres wide. Each {@code salt} gives another pattern. */
    static int broad(long x, long z, int size, int salt) {
        return plainBroad(Math.max(Math.abs(x), Math.abs(z)), Math.min(Math.abs(x), Math.abs(z)), size, salt);
    }

    /** Not folded. */
    static int plainBroad(long x, long z, int size, int salt) {
        // Turned by the angle of a 3-4-5 triangle, so that the table's rows do not line up with the tiles.
        long scale = (8L << 24) / (5L * size);
        int u = (int) (((4 * x + 3 * z) * scale) >> 16) + salt * 9_473;
        int v = (int) (((3 * x - 4 * z) * scale) >> 16) + salt * 23_311;
        int north = cell(u >> 8, v >> 8) * (256 - (u & 255)) + cell((u >> 8) + 1, v >> 8) * (u & 255);
        int south = cell(u >> 8, (v >> 8) + 1) * (256 - (u & 255)) + cell((u >> 8) + 1, (v >> 8) + 1) * (u & 255);
        return (north * (256 - (v & 255)) + south * (v & 255)) >> 16;
    }

    /** Unrelated from one place to the next. */
    static int random(long x, long z, int salt) {
        return hash(Math.max(Math.abs(x), Math.abs(z)), Math.min(Math.abs(x), Math.abs(z)), salt);
    }

    /** Eases from 0 to {@code scale} as {@code part} goes from 0 to {@code whole}. */
    static int ease(long part, long whole, int scale) {
        if (part <= 0) {
            return 0;
        }
        if (part >= whole) {
            return scale;
        }
        long t = (part << 10) / whole;
        return (int) ((t * t * (3072 - 2 * t) * scale) >> 30);
    }

    private static int cell(int column, int row) {
        return TABLE[(row & (SIDE - 1)) * SIDE + (column & (SIDE - 1))];
    }

    private static int hash(long a, long b, int salt) {
        return (byte) (new EntityId(a * 1_000_003 + b).derived(salt).value() >> 20);
    }

    /** Octaves of value noise, replaced by their ranks, so that a threshold covers a known share of the ground. */
    private static byte[] table() {
        long[] ranked = new long[SIDE * SIDE];
        for (int i = 0; i < ranked.length; i++) {
            int x = i % SIDE;
            int z = i / SIDE;
            long sum = 5L * octave(x, z, 16)
                    + 6L * octave(x + 3, z + 5, 8)
                    + 4L * octave(x + 1, z + 2, 4)
                    + 2L * octave(x, z + 1, 2)
                    + octave(x, z, 1);
            ranked[i] = (sum << 16) | i;
        }
        Arrays.sort(ranked);
        byte[] table = new byte[ranked.length];
        for (int rank = 0; rank < ranked.length; rank++) {
            table[(int) (ranked[rank] & 0xffff)] = (byte) (rank / SIDE - FULL);
        }
        return table;
    }

    private static int octave(int x, int z, int period) {
        int sum = 0;
        for (int corner = 0; corner < 4; corner++) {
            int across = ease(x % period, period, 64);
            int down = ease(z % period, period, 64);
            sum += hash(
                            (x / period + (corner & 1)) % (SIDE / period),
                            (z / period + (corner >> 1)) % (SIDE / period),
                            period)
                    * ((corner & 1) == 0 ? 64 - across : across)
                    * (corner < 2 ? 64 - down : down);
        }
        return sum;
    }
}
