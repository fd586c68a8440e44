package dev.sandtable.ground;

import dev.sandtable.level.Chunk;
import dev.sandtable.level.Cliff;
import dev.sandtable.level.Terrain;
import java.util.Optional;

/** A line through the world, in metres, whose direction has unit length. */
record Ray(double x, double y, double z, double dx, double dy, double dz) {
    private static final double STEP_METRES = 0.25;
    private static final double CEILING_METRES = Terrain.MID_HEIGHT / Terrain.STEPS_PER_METRE + 2 * Cliff.LEVELS;

    /** Where it first meets the map from above. It strides over the chunks that lie wholly below it. */
    Optional<Ground.Hit> hit(Ground ground) {
        double[] span = {0, Double.MAX_VALUE};
        clip(span, x, dx, 0, ground.size());
        clip(span, y, dy, -CEILING_METRES, CEILING_METRES);
        clip(span, z, dz, 0, ground.size());
        if (!(span[0] <= span[1])) {
            return Optional.empty();
        }
        boolean wasAbove = !isBuried(ground, span[0]);
        for (double start = span[0]; start < span[1]; start += Chunk.SIDE) {
            double end = Math.min(start + Chunk.SIDE, span[1]);
            if (clears(ground, start, end)) {
                wasAbove = true;
                continue;
            }
            for (double near = start; near < end; near += STEP_METRES) {
                double far = Math.min(near + STEP_METRES, end);
                boolean above = !isBuried(ground, far);
                if (wasAbove && !above) {
                    return Optional.of(crossing(ground, near, far));
                }
                wasAbove = above;
            }
        }
        return Optional.empty();
    }

    private boolean clears(Ground ground, double from, double to) {
        double lowest = Math.min(y + dy * from, y + dy * to) * Terrain.STEPS_PER_METRE;
        int right = chunk(ground, Math.max(x + dx * from, x + dx * to) + 1);
        int bottom = chunk(ground, Math.max(z + dz * from, z + dz * to) + 1);
        for (int row = chunk(ground, Math.min(z + dz * from, z + dz * to)); row <= bottom; row++) {
            for (int column = chunk(ground, Math.min(x + dx * from, x + dx * to)); column <= right; column++) {
                if (ground.highest(column, row) >= lowest) {
                    return false;
                }
            }
        }
        return true;
    }

    private static int chunk(Ground ground, double metres) {
        return Math.clamp((long) metres, 0, ground.size()) >> Chunk.SHIFT;
    }

    private boolean isBuried(Ground ground, double t) {
        return y + dy * t <= ground.heightAt(x + dx * t, z + dz * t);
    }

    private Ground.Hit crossing(Ground ground, double above, double below) {
        double near = above;
        double far = below;
        for (int i = 0; i < 16; i++) {
            double middle = (near + far) / 2;
            if (isBuried(ground, middle)) {
                far = middle;
            } else {
                near = middle;
            }
        }
        double hitX = Math.clamp(x + dx * far, 0, ground.size());
        double hitZ = Math.clamp(z + dz * far, 0, ground.size());
        return new Ground.Hit(hitX, ground.heightAt(hitX, hitZ), hitZ);
    }

    /** Narrows a span of the ray to where one coordinate lies between two limits. */
    private static void clip(double[] span, double origin, double direction, double min, double max) {
        if (direction != 0) {
            double first = (min - origin) / direction;
            double second = (max - origin) / direction;
            span[0] = Math.max(span[0], Math.min(first, second));
            span[1] = Math.min(span[1], Math.max(first, second));
        } else if (origin < min || origin > max) {
            span[1] = -1;
        }
    }
}
