package dev.sandtable.render;

import dev.sandtable.asset.Bounds;
import dev.sandtable.ground.Footing;
import dev.sandtable.ground.Ground;
import dev.sandtable.level.Entity;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.joml.FrustumIntersection;
import org.joml.Intersectionf;
import org.joml.Matrix4f;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.joml.Vector4f;

/** Finds a level's entities by the boxes that they are drawn in, with no GPU. One thread at a time. */
public final class Picker {
    /** How far from its place an entity can be picked, which bounds the search of the level's index. */
    private static final float REACH = 64;
    /** How far from the ground at the middle of a square of that size its entities may be. */
    private static final float RISE = 160;

    private static final float HIGHEST_DECK = 32;

    private final LookCache<Bounds> boxes = new LookCache<>(Figure::bounds, _ -> {});

    /** The entity that a ray meets, unless the ground hides it. */
    public Optional<Entity> at(Scene scene, Camera.Ray ray) {
        boxes.update(scene.catalog(), scene.assets());
        Ground ground = Ground.of(scene.level());
        Footing footing = Footing.of(scene.level(), scene.catalog());
        Vector3fc from = ray.origin();
        Vector3fc along = ray.direction();
        float limit = ground.pick(from.x(), from.y(), from.z(), along.x(), along.y(), along.z())
                .map(hit -> from.distance((float) hit.x(), (float) hit.y(), (float) hit.z()) + 0.05f)
                .orElse(scene.camera().far());
        var matrix = new Matrix4f();
        var origin = new Vector3f();
        var direction = new Vector3f();
        var span = new Vector2f();
        Entity found = null;
        float nearest = Float.MAX_VALUE;
        for (float start = 0; start < Math.min(limit, nearest + REACH); start += 2 * REACH) {
            for (Entity entity : near(scene, ground, ray.at(start), ray.at(Math.min(start + 2 * REACH, limit)))) {
                Bounds box = boxes.get(entity.type());
                // Seen from above, most entities are nowhere near the ray.
                double aside = (entity.x() - from.x()) * along.z() - (entity.z() - from.z()) * along.x();
                if (Math.abs(aside) > Figure.reach(box) * entity.scale()) {
                    continue;
                }
                placement(entity, footing, matrix).invertAffine();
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
        }
        return Optional.ofNullable(found);
    }

    private static List<Entity> near(Scene scene, Ground ground, Vector3f from, Vector3f to) {
        if (Math.min(from.y - ground.heightAt(from.x, from.z), to.y - ground.heightAt(to.x, to.z)) > RISE) {
            return List.of();
        }
        return scene.level()
                .entities()
                .within(
                        Math.min(from.x, to.x) - REACH,
                        Math.min(from.z, to.z) - REACH,
                        Math.max(from.x, to.x) + REACH,
                        Math.max(from.z, to.z) + REACH);
    }

    /**
     * The entities whose middle or foot lies in a rectangle of the picture, in a stable order.
     *
     * @param aspect the picture's width over its height
     */
    public List<Entity> within(Scene scene, Overlay.Box area, double aspect) {
        boxes.update(scene.catalog(), scene.assets());
        Ground ground = Ground.of(scene.level());
        Footing footing = Footing.of(scene.level(), scene.catalog());
        Matrix4f projection = scene.camera().viewProjection(aspect);
        var frustum = new FrustumIntersection(narrowedTo(area).mul(projection));
        var matrix = new Matrix4f();
        List<Entity> found = new ArrayList<>();
        for (float z = 0; z <= ground.size(); z += REACH) {
            for (float x = 0; x <= ground.size(); x += REACH) {
                float y = (float) ground.heightAt(x + REACH / 2, z + REACH / 2);
                int overlap = frustum.intersectAab(x - 8, y - RISE, z - 8, x + REACH + 8, y + RISE, z + REACH + 8);
                if (overlap != FrustumIntersection.INSIDE && overlap != FrustumIntersection.INTERSECT) {
                    continue;
                }
                for (Entity entity : scene.level()
                        .entities()
                        .within(x, z, Math.nextDown((double) x + REACH), Math.nextDown((double) z + REACH))) {
                    Bounds box = boxes.get(entity.type());
                    if (overlap == FrustumIntersection.INSIDE
                            || (mayMeet(frustum, entity, box, ground)
                                    && inside(area, projection.mul(placement(entity, footing, matrix), matrix), box))) {
                        found.add(entity);
                    }
                }
            }
        }
        return found;
    }

    /** Far quicker than the exact test, and leaves room for a bridge's deck. */
    private static boolean mayMeet(FrustumIntersection frustum, Entity entity, Bounds box, Ground ground) {
        float x = (float) entity.x();
        float y = (float) (ground.heightAt(entity.x(), entity.z()) + entity.lift());
        float z = (float) entity.z();
        float reach = (float) (Figure.reach(box) * entity.scale());
        return frustum.testAab(x - reach, y - reach, z - reach, x + reach, y + reach + HIGHEST_DECK, z + reach);
    }

    /** Stretches a part of clip space over the whole of it. */
    private static Matrix4f narrowedTo(Overlay.Box area) {
        float width = (float) Math.max(Math.abs(area.x1() - area.x0()), 1e-3);
        float height = (float) Math.max(Math.abs(area.y1() - area.y0()), 1e-3);
        return new Matrix4f()
                .scaling(1 / width, 1 / height, 1)
                .translate((float) (1 - area.x0() - area.x1()), (float) (area.y0() + area.y1() - 1), 0);
    }

    private static boolean inside(Overlay.Box area, Matrix4f toClip, Bounds box) {
        float x = (box.minX() + box.maxX()) / 2;
        float z = (box.minZ() + box.maxZ()) / 2;
        return inside(area, toClip, x, (box.minY() + box.maxY()) / 2, z) || inside(area, toClip, x, box.minY(), z);
    }

    private static boolean inside(Overlay.Box area, Matrix4f toClip, float x, float y, float z) {
        Vector4f clip = toClip.transform(new Vector4f(x, y, z, 1));
        double across = (1 + clip.x / clip.w) / 2;
        double down = (1 - clip.y / clip.w) / 2;
        return clip.w > 0
                && (across - area.x0()) * (across - area.x1()) <= 0
                && (down - area.y0()) * (down - area.y1()) <= 0;
    }

    private static Matrix4f placement(Entity entity, Footing footing, Matrix4f out) {
        return out.translation((float) entity.x(), (float) footing.heightOf(entity), (float) entity.z())
                .rotate(entity.rotation())
                .scale((float) entity.scale());
    }
}
