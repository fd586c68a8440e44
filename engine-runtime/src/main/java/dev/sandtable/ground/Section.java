package dev.sandtable.ground;

import dev.sandtable.level.Paint;
import dev.sandtable.level.Spline;
import dev.sandtable.level.Terrain;
import dev.sandtable.level.Water;

/**
 * A spline's cut across, in millimetres.
 *
 * @param depth a river's, in 1/256 m
 * @param levelling out of {@link #WHOLE}
 */
record Section(Spline.Kind kind, int half, int depth, int levelling, String ground) {
    static final int WHOLE = 1024;
    /** How far past a river's shore its surface is set, so that every tile on the shore has it at all four corners. */
    static final int SHORE = 1500;

    static Section of(Spline spline) {
        // A narrower river would fall between the corners.
        double width = spline.kind() == Spline.Kind.RIVER ? Math.max(2, spline.width()) : spline.width();
        // A narrow stream that is meant to be waded is shallower, or its bed would be too steep to walk.
        boolean waded = spline.depth() * Terrain.STEPS_PER_METRE < Water.DEEP;
        double depth = waded ? Math.min(spline.depth(), width / 5) : spline.depth();
        return new Section(
                spline.kind(),
                Curve.millimetres(width / 2),
                (int) (depth * Terrain.STEPS_PER_METRE),
                (int) Math.rint(spline.levelling() * WHOLE),
                spline.ground());
    }

    boolean isRiver() {
        return kind == Spline.Kind.RIVER;
    }

    /** As it is at a ford. */
    Section forded() {
        int wading = Math.min(Water.DEEP / 2, 2 * half * Terrain.STEPS_PER_METRE / (5 * Curve.METRE));
        return new Section(kind, half, Math.min(depth, wading), levelling, ground);
    }

    /** Nothing changes this far from the middle. */
    int reach() {
        return half + (isRiver() ? 4500 : 3000) + half / 2;
    }

    /** How much of its own shape it gives the ground at a distance from the middle, out of {@link #WHOLE}. */
    int hold(int distance) {
        return Grain.ease(reach() - distance, reach() - half - 700, WHOLE);
    }

    /** A river's distance from its middle, bent so that its shores wander. */
    int wandering(int distance, long x, long z) {
        return distance + Math.min(distance, half) * Grain.broad(x, z, 5000 + 2 * half, 0) / (8 * Grain.FULL);
    }

    /** A river's bed or bank above its surface, in 1/256 m. The banks are gentle enough to walk down. */
    int bed(int distance) {
        if (distance >= half) {
            return (distance - half) * Terrain.STEPS_PER_METRE * 2 / (5 * Curve.METRE);
        }
        long shelf = Math.min(half, 1500 + depth * 4);
        long in = Math.min(shelf, half - distance);
        return (int) (-depth * in * (2 * shelf - in) / (shelf * shelf));
    }

    /** How much of its ground type shows, out of {@link Paint#FULL}. A river's reaches up its banks. */
    int coverage(int distance, long x, long z) {
        int edge = isRiver() ? half + 900 : half;
        int fringe = Math.min(half, isRiver() ? 900 : 600);
        int ragged = (isRiver() ? wandering(distance, x, z) : distance) + Grain.fine(x, z) * fringe / (3 * Grain.FULL);
        return Grain.ease(edge + fringe - ragged, 2L * fringe, Paint.FULL);
    }
}
