package dev.sandtable.ground;

import dev.sandtable.level.Symmetry;

/**
 * The noise of paint rules: {@link Grain} with a level's own symmetry and no other. A mirror folds it. A rotation has no
 * line to fold along, so each part fades into the next across their border.
 */
record Mottle(Symmetry symmetry) {
    private static final int WHOLE = 256;
    private static final int FINE_FADE = 2 * Curve.METRE;

    /** As {@link Grain#fine}. */
    int fine(long x, long z) {
        return at(x, z, FINE_FADE, Grain::plainFine);
    }

    /** As {@link Grain#broad}. */
    int broad(long x, long z, int size, int salt) {
        return at(x, z, size, (u, v) -> Grain.plainBroad(u, v, size, salt));
    }

    private interface Noise {
        int at(long x, long z);
    }

    private int at(long x, long z, int fade, Noise noise) {
        return switch (symmetry) {
            case NONE -> noise.at(x, z);
            case MIRROR_X -> noise.at(Math.abs(x), z);
            case MIRROR_Z -> noise.at(x, Math.abs(z));
            case MIRROR_BOTH -> noise.at(Math.abs(x), Math.abs(z));
            case MIRROR_DIAGONAL -> noise.at(Math.max(x, z), Math.min(x, z));
            case MIRROR_ANTIDIAGONAL -> x + z < 0 ? noise.at(-z, -x) : noise.at(x, z);
            case ROTATE_2, ROTATE_4 -> turned(x, z, fade, noise);
        };
    }

    /** A sum over a place's images, which is the same from each of them. It is scaled to keep the noise's contrast. */
    private int turned(long x, long z, int fade, Noise noise) {
        boolean quarters = symmetry == Symmetry.ROTATE_4;
        long sum = 0;
        long squares = 0;
        for (int turn = 0; turn < 4; turn += quarters ? 1 : 2) {
            long u = (turn % 2 == 0 ? x : z) * (turn < 2 ? 1 : -1);
            long v = (turn % 2 == 0 ? z : -x) * (turn < 2 ? 1 : -1);
            long weight = (long) Grain.ease(v + fade, 2L * fade, WHOLE)
                    * (quarters ? Grain.ease(u + fade, 2L * fade, WHOLE) : 1);
            if (weight > 0) {
                sum += weight * noise.at(u, v);
                squares += weight * weight;
            }
        }
        return Math.clamp((long) (sum / Math.sqrt((double) squares)), -Grain.FULL, Grain.FULL - 1);
    }
}
