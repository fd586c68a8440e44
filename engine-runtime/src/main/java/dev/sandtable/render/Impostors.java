package dev.sandtable.render;

import dev.sandtable.asset.AssetKey;
import dev.sandtable.asset.Assets;
import dev.sandtable.asset.Bounds;
import dev.sandtable.asset.Usage;
import dev.sandtable.catalog.Catalog;
import dev.sandtable.gfx.Gfx;
import dev.sandtable.render.Instances.Batch;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** Bakes an impostor when a crowd may first be far enough away to need it, and keeps it until its art changes. */
final class Impostors {
    /** Fewer instances than this cost less to draw than their impostor would to bake. */
    private static final int FEWEST = 48;
    /** A draft is short of time in every frame, and what only idles has few pictures. */
    private static final int FEWEST_IN_DRAFT = 3;

    private final Gfx gfx;
    private final Programs programs;
    private final ModelDraws models;
    private final Map<Impostor.Subject, Impostor> baked = new HashMap<>();
    private Assets assets = Assets.EMPTY;
    private Catalog catalog = Catalog.EMPTY;
    private Vector3fc eye = new Vector3f();
    private float pixelAtOneMetre;
    private boolean draft;
    private boolean baking = true;
    /** How far the flattest of the camera's rays falls in a metre. */
    private float leastFall;

    Impostors(Gfx gfx, Programs programs, ModelDraws models) {
        this.gfx = gfx;
        this.programs = programs;
        this.models = models;
    }

    @SuppressWarnings("ReferenceEquality")
    void update(Scene scene, LookCache<Rig> rigs) {
        if (scene.assets() == assets && scene.catalog() == catalog) {
            return;
        }
        Set<AssetKey> changed = scene.assets().changedSince(assets);
        assets = scene.assets();
        catalog = scene.catalog();
        boolean shaders = changed.stream().anyMatch(key -> key.usage() == Usage.SHADER);
        Set<Rig> alive = rigs.values().collect(Collectors.toSet());
        baked.entrySet().removeIf(entry -> {
            Rig rig = entry.getKey().rig();
            boolean stale = shaders || !alive.contains(rig) || !Collections.disjoint(rig.textureKeys, changed);
            if (stale) {
                entry.getValue().free(gfx);
            }
            return stale;
        });
    }

    /** While this is off, a crowd that has none yet keeps its meshes. */
    void baking(boolean on) {
        baking = on;
    }

    /** Sets where they are wanted for; with a pixel of 0 none is. */
    void lookFrom(View view, float pixel) {
        eye = view.eye;
        pixelAtOneMetre = pixel;
        draft = view.targets.quality == Quality.DRAFT;
        int width = view.targets.width;
        int height = view.targets.height;
        leastFall = -Math.max(
                view.camera.ray(0, 0, width, height).direction().y(),
                view.camera.ray(width / 2.0, 0, width, height).direction().y());
    }

    /**
     * Null where none would be drawn. Comes outside any pass.
     *
     * @param box holds the origins of the {@code count} instances
     */
    @Nullable
    Impostor of(Impostor.Subject subject, int count, Bounds box, float leastScale) {
        Rig rig = subject.rig();
        float farthest = Vector3f.length(
                Math.max(eye.x() - box.minX(), box.maxX() - eye.x()),
                Math.max(eye.y() - box.minY(), box.maxY() - eye.y()),
                Math.max(eye.z() - box.minZ(), box.maxZ() - eye.z()));
        if (leastFall > 0) {
            farthest = Math.min(farthest, (eye.y() - box.minY()) / leastFall);
        }
        if (count < (draft && !subject.acting() ? FEWEST_IN_DRAFT : FEWEST)
                || farthest * pixelAtOneMetre < Impostor.shadowBeyond(rig) * leastScale) {
            return null;
        }
        if (!baking) {
            return baked.get(subject);
        }
        return baked.computeIfAbsent(subject, _ -> {
            models.load(List.of(new Batch(rig, Double.NaN, false, (_, _) -> {})));
            return new Impostor(gfx, programs, models, subject);
        });
    }
}
