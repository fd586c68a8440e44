package dev.sandtable.render;

import dev.sandtable.catalog.WeaponType;
import dev.sandtable.core.Lifetime;
import dev.sandtable.gfx.Gfx;
import dev.sandtable.gfx.Pass;
import dev.sandtable.ground.Footing;
import dev.sandtable.match.MatchView;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** The projectiles of a match whose weapons name a model. They cast no shadow. */
final class Missiles {
    private final Gfx gfx;
    private final LookCache<Rig> rigs;
    private final ModelDraws models;
    private final Flight flight = new Flight();
    private final Bytes instances = new Bytes();
    private final List<Instances.Batch> batches = new ArrayList<>();

    Missiles(Gfx gfx, LookCache<Rig> rigs, ModelDraws models) {
        this.gfx = gfx;
        this.rigs = rigs;
        this.models = models;
    }

    /** Outside any pass. */
    void collect(Scene scene, @Nullable MatchView match, float fraction, View view) {
        batches.clear();
        if (match == null) {
            return;
        }
        MatchView.Projectiles shots = match.projectiles;
        Footing footing = Footing.of(scene.level(), scene.catalog());
        var flying = new BitSet();
        Arrays.stream(shots.type, 0, shots.count).forEach(flying::set);
        for (int type : flying.stream().toArray()) {
            WeaponType.Shot shot = Flight.weaponOf(
                            scene.catalog(), match.typeNames().get(type))
                    .map(WeaponType::shot)
                    .orElse(null);
            if (shot == null || shot.projectile().isEmpty()) {
                continue;
            }
            Rig rig = rigs.get(shot.projectile());
            Vector3f muzzle = rigs.get(match.typeNames().get(type)).muzzle;
            for (int row = 0; row < shots.count; row++) {
                if (shots.type[row] == type
                        && view.seen.testSphere(
                                flight.of(shots, row, fraction, footing, shot.arc(), muzzle).place, rig.reach)) {
                    Vector3f at = flight.place;
                    Instances.place(
                            instances,
                            at.x,
                            at.y,
                            at.z,
                            Math.toDegrees(StrictMath.atan2(flight.heading.x, flight.heading.z)),
                            1);
                    Instances.finish(instances, 0, 0, 0, Instances.owner(scene.level(), shots.player[row]));
                    Instances.tilt(instances, Math.toDegrees(StrictMath.asin(flight.heading.y)), 0);
                }
            }
            int count = instances.size() / Instances.STRIDE;
            if (count > 0) {
                batches.add(
                        new Instances.Batch(rig, instances.upload(gfx, "projectiles", Lifetime.FRAME), 0, count, 0, 0));
            }
        }
        models.load(batches);
    }

    void draw(Pass pass, Quality quality) {
        models.solid(pass, batches, quality);
        models.blended(pass, batches, quality);
    }
}
