package dev.sandtable.render;

import dev.sandtable.catalog.BuildingType;
import dev.sandtable.catalog.Catalog;
import dev.sandtable.catalog.UnitType;
import dev.sandtable.catalog.WeaponType;
import dev.sandtable.ground.Footing;
import dev.sandtable.match.MatchView;
import java.util.Optional;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** Where a projectile is. The simulation is flat, so its height is chosen here. One object serves for each in turn. */
final class Flight {
    /** The height at which projectiles leave and arrive, in metres. */
    static final float CHEST = 1.1f;

    final Vector3f place = new Vector3f();
    /** Of length 1. */
    final Vector3f heading = new Vector3f();
    /** Along the ground, in metres. */
    float flown;
    /** How much its slope falls in each metre along the ground. */
    float bend;

    /** {@code arc} is a weapon's, and {@code muzzle} is in the shooter's own space. */
    Flight of(
            MatchView.Projectiles shots,
            int row,
            float fraction,
            Footing footing,
            double arc,
            @Nullable Vector3f muzzle) {
        float x = shots.lastX[row] + (shots.x[row] - shots.lastX[row]) * fraction;
        float z = shots.lastZ[row] + (shots.z[row] - shots.lastZ[row]) * fraction;
        flown = Vector2f.distance(x, z, shots.fromX[row], shots.fromZ[row]);
        float left = Math.max(Vector2f.distance(x, z, shots.toX[row], shots.toZ[row]), 1e-3f);
        float whole = flown + left;
        float t = flown / whole;
        float start = MatchView.above(shots.fromY[row], footing.heightAt(shots.fromX[row], shots.fromZ[row]));
        float rise = MatchView.above(shots.toY[row], footing.heightAt(shots.toX[row], shots.toZ[row])) - start;
        float lob = 4 * (float) arc;
        bend = 2 * lob / whole;
        place.set(x, CHEST + start + rise * t + lob * whole * t * (1 - t), z);
        if (muzzle != null) {
            float aheadX = (shots.toX[row] - shots.fromX[row]) / whole;
            float aheadZ = (shots.toZ[row] - shots.fromZ[row]) / whole;
            place.fma(
                    1 - t,
                    heading.set(
                            muzzle.z * aheadX + muzzle.x * aheadZ,
                            muzzle.y - CHEST,
                            muzzle.z * aheadZ - muzzle.x * aheadX));
            rise -= muzzle.y - CHEST;
        }
        heading.set((shots.toX[row] - x) / left + 1e-6f, rise / whole + lob * (1 - 2 * t), (shots.toZ[row] - z) / left)
                .normalize();
        return this;
    }

    /** Of a unit or building type. */
    static Optional<WeaponType> weaponOf(Catalog catalog, String type) {
        return catalog.find(type, UnitType.class)
                .map(UnitType::weapon)
                .or(() -> catalog.find(type, BuildingType.class).map(BuildingType::weapon))
                .flatMap(weapon -> catalog.find(weapon, WeaponType.class));
    }
}
