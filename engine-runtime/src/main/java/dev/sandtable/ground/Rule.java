package dev.sandtable.ground;

import dev.sandtable.core.Fixed;
import dev.sandtable.level.Paint;
import dev.sandtable.level.PaintRule;
import dev.sandtable.level.Symmetry;
import dev.sandtable.level.Terrain;

/** A {@link PaintRule} in integers: slopes as {@link Fixed} angles, heights in 1/256 m, distances in {@link Shores#PARTS}. */
record Rule(
        int type,
        int minSlope,
        int maxSlope,
        int minHeight,
        int maxHeight,
        int nearWater,
        int softness,
        int cover,
        int patchSize,
        int salt,
        Mottle mottle) {
    private static final int WHOLE = 256;
    private static final int UPRIGHT = Fixed.ONE / 4;
    private static final int TOP = 160 * Terrain.STEPS_PER_METRE;

    static Rule of(PaintRule rule, int type, Symmetry symmetry) {
        return new Rule(
                type,
                Fixed.angleOfDegrees(rule.minSlope()),
                Fixed.angleOfDegrees(rule.maxSlope()),
                (int) Math.rint(rule.minHeight() * Terrain.STEPS_PER_METRE),
                (int) Math.rint(rule.maxHeight() * Terrain.STEPS_PER_METRE),
                (int) Math.ceil(rule.nearWater() * Shores.PARTS),
                (int) Math.rint(rule.softness() * WHOLE),
                (int) Math.rint(rule.cover() * WHOLE),
                Curve.millimetres(rule.patchSize()),
                rule.ground().hashCode() & 0xfff,
                new Mottle(symmetry));
    }

    /** In metres, its soft edge included; 0 if it does not look for water. */
    int waterReach() {
        return nearWater == 0 ? 0 : Math.ceilDiv(nearWater + shoreEdge(), Shores.PARTS) + 1;
    }

    private int shoreEdge() {
        return 2 + nearWater * 2 / 3;
    }

    /** Out of {@link Paint#FULL}, at a place as {@link Grain} takes it. A limit at the end of its range is no limit. */
    int coverage(int slope, int height, int fromWater, long x, long z) {
        int coverage = Paint.FULL;
        if (nearWater > 0) {
            coverage = within(coverage, nearWater - fromWater, shoreEdge(), x, z);
        }
        if (minSlope > 0) {
            coverage = within(coverage, slope - minSlope, Math.min(minSlope, UPRIGHT / 6), x, z);
        }
        if (maxSlope < UPRIGHT) {
            coverage = within(coverage, maxSlope - slope, Math.min(maxSlope, UPRIGHT / 6), x, z);
        }
        // A contour's soft edge is about as wide on a steep slope as on a gentle one, and wider on a mountain.
        if (minHeight > -TOP) {
            coverage = within(coverage, height - minHeight, slope / 10 + Math.abs(minHeight) / 4, x, z);
        }
        if (maxHeight < TOP) {
            coverage = within(coverage, maxHeight - height, slope / 10 + Math.abs(maxHeight) / 4, x, z);
        }
        if (cover < WHOLE && coverage > 0) {
            int edge = 4 + softness / 4;
            // The edge is halfway at the share asked for, and narrows so that a cover of 0 leaves nothing.
            int inside = cover - Grain.FULL - mottle.broad(x, z, patchSize / 2, salt) + Math.min(cover, edge / 2);
            coverage = coverage * Grain.ease(inside, edge, WHOLE) / WHOLE;
        }
        return coverage;
    }

    /** Fades across a limit that the sample is {@code inside} by so much. {@code widest} is the edge at full softness. */
    private int within(int coverage, int inside, int widest, long x, long z) {
        int edge = widest * softness / WHOLE;
        if (coverage == 0 || inside >= edge) {
            return coverage;
        }
        if (inside <= -edge) {
            return 0;
        }
        int ragged = inside + edge * (mottle.fine(x, z) + 2 * mottle.broad(x, z, 14_000, salt)) / (6 * Grain.FULL);
        return coverage * Grain.ease(ragged + edge / 2, edge, WHOLE) / WHOLE;
    }
}
