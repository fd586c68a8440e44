package dev.sandtable.render;

import dev.sandtable.asset.Model;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Vector3f;

/**
 * A figure's levels of detail. Parts that share a draw must change together, so each level is an error in metres, and
 * takes from each part the coarsest LOD within it.
 */
final class Details {
    static final int LEVELS = 6;

    /** The first simplified level's error, as a share of the figure's size. Each after it allows twice as much. */
    private static final float FINEST = 1 / 512f;

    private final Matrix4f fit;
    private final float[] rest;
    private final float size;

    /** {@code rest} is the palette of the rest pose, and {@code size} the figure's, in metres. */
    Details(Matrix4f fit, float[] rest, float size) {
        this.fit = fit;
        this.rest = rest;
        this.size = size;
    }

    float error(int level) {
        return level == 0 ? 0 : Math.scalb(size * FINEST, level - 1);
    }

    /** The coarsest level that strays by less than a pixel, which is this many of the figure's metres wide. */
    int level(double pixel) {
        int level = 0;
        while (level + 1 < LEVELS && error(level + 1) < pixel) {
            level++;
        }
        return level;
    }

    Model.Lod lod(Model.Part part, int level) {
        List<Model.Lod> lods = part.lods();
        Vector3f scale =
                new Matrix4f().set(rest, part.palette() * 16).mulLocal(fit).getScale(new Vector3f());
        float metres = scale.get(scale.maxComponent());
        int chosen = 0;
        while (chosen + 1 < lods.size() && lods.get(chosen + 1).error() * metres < error(level)) {
            chosen++;
        }
        return lods.get(chosen);
    }
}
