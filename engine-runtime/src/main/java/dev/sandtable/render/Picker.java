package dev.sandtable.render;

import dev.sandtable.asset.Bounds;
import dev.sandtable.ground.Ground;
import dev.sandtable.level.Entity;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.joml.Intersectionf;
import org.joml.Matrix4f;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.joml.Vector4f;

/** Finds a level's entities by the boxes that they are drawn in, with no GPU. One thread at a time. */
public final class Picker {
    private final LookCache<Bounds> boxes = new LookCache<>(Figure::bounds, _ -> {});

    /** The entity that a ray meets, unless the ground hides it. */
    public Optional<Entity> at(Scene scene, Camera.Ray ray) {
        boxes.update(scene.catalog(), scene.assets());
        Ground ground = Ground.of(scene.level());
        Vector3fc from = ray.origin();
        Vector3fc along = ray.direction();
        float limit = ground.pick(from.x(), from.y(), from.z(), along.x(), along.y(), along.z())
                .map(hit -> from.distance((float) hit.x(), (float) hit.y(), (float) hit.z()) + 0.05f)
                .orElse(Float.MAX_VALUE);
        var matrix = new Matrix4f();
        var origin = new Vector3f();
        var direction = new Vector3f();
        var span = new Vector2f();
        Entity found = null;
        float nearest = Float.MAX_VALUE;
        for (Entity entity : scene.level().entities()) {
            Bounds box = boxes.get(entity.type());
            // Seen from above, most entities are nowhere near the ray.
            double aside = (entity.x() - from.x()) * along.z() - (entity.z() - from.z()) * along.x();
            if (Math.abs(aside) > Figure.reach(box) * entity.scale()) {
                continue;
            }
            placement(entity, ground, matrix).invertAffine();
            matrix.transformPosition(from, origin);
            matrix.transformDirection(along, direction);
            if (Intersectionf.intersectRayAab(origin, direction, View.corner(box, 0), View.corner(box, 7), span)
                    && span.x <= limit) {
                // By the middle of the ray's passage, a unit wins over the empty corner of a house's box.
                float middle = (span.x + Math.min(span.y, limit)) / 2;
                if (middle < nearest) {
                    nearest = middle;
                    found = entity;
                }
            }
        }
        return Optional.ofNullable(found);
    }

    /**
     * The entities whose middle or foot lies in a rectangle of the picture, in order of id.
     *
     * @param aspect the picture's width over its height
     */
    public List<Entity> within(Scene scene, Overlay.Box area, double aspect) {
        boxes.update(scene.catalog(), scene.assets());
        Ground ground = Ground.of(scene.level());
        Matrix4f projection = scene.camera().viewProjection(aspect);
        var matrix = new Matrix4f();
        List<Entity> found = new ArrayList<>();
        for (Entity entity : scene.level().entities()) {
            Bounds box = boxes.get(entity.type());
            projection.mul(placement(entity, ground, matrix), matrix);
            float x = (box.minX() + box.maxX()) / 2;
            float z = (box.minZ() + box.maxZ()) / 2;
            if (inside(area, matrix, x, (box.minY() + box.maxY()) / 2, z) || inside(area, matrix, x, box.minY(), z)) {
                found.add(entity);
            }
        }
        return found;
    }

    private static boolean inside(Overlay.Box area, Matrix4f toClip, float x, float y, float z) {
        Vector4f clip = toClip.transform(new Vector4f(x, y, z, 1));
        double across = (1 + clip.x / clip.w) / 2;
        double down = (1 - clip.y / clip.w) / 2;
        return clip.w > 0
                && (across - area.x0()) * (across - area.x1()) <= 0
                && (down - area.y0()) * (down - area.y1()) <= 0;
    }

    private static Matrix4f placement(Entity entity, Ground ground, Matrix4f out) {
        double y = ground.heightAt(entity.x(), entity.z()) + entity.lift();
        return out.translation((float) entity.x(), (float) y, (float) entity.z())
                .rotateY((float) Math.toRadians(entity.facing()))
                .scale((float) entity.scale());
    }
}
