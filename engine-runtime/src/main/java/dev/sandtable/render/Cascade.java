package dev.sandtable.render;

import java.util.List;
import org.joml.FrustumIntersection;
import org.joml.Matrix4fc;
import org.joml.Vector4fc;

/**
 * One of the shadow maps, which grow coarser away from the eye.
 *
 * @param projection from the world to its clip space
 * @param casting what can cast a shadow into it
 * @param used the only part of it that is drawn and read
 * @param planes six that face inward, round what can shade the part of the picture that reads it
 */
record Cascade(
        int index,
        Matrix4fc projection,
        FrustumIntersection casting,
        Patch used,
        List<Vector4fc> planes,
        float texelMetres) {
    /** In texels from the top left. */
    record Patch(int x, int y, int width, int height) {}
}
