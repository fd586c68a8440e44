package dev.sandtable.render;

import dev.sandtable.catalog.BuildingType;
import dev.sandtable.catalog.Catalog;
import dev.sandtable.catalog.UnitType;
import dev.sandtable.catalog.WeaponType;
import dev.sandtable.core.Lifetime;
import dev.sandtable.gfx.Gfx;
import dev.sandtable.ground.Footing;
import dev.sandtable.level.Player;
import dev.sandtable.match.MatchView;
import dev.sandtable.render.Instances.Batch;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Turns the units and buildings of a match into batches, afresh for each frame. */
final class Armies {
    private static final double TICK = 1.0 / MatchView.TICKS_PER_SECOND;
    /** How long the dead stay in a match. */
    private static final double CORPSE_SECONDS = 10;

    private static final double SINK_SECONDS = 1.5;
    /** How far through an attack clip the blow is taken to land. */
    private static final double BLOW = 0.45;

    /** The instances of one type, which keep their memory from frame to frame. */
    private record Crowd(Bytes living, Bytes dead) {}

    private final Gfx gfx;
    private final List<Crowd> crowds = new ArrayList<>();

    Armies(Gfx gfx) {
        this.gfx = gfx;
    }

    /** Adds what the camera sees, or sees the shadow of. */
    void collect(Scene scene, MatchView match, float fraction, LookCache<Rig> rigs, View view, List<Batch> out) {
        List<String> names = match.typeNames();
        while (crowds.size() < names.size()) {
            crowds.add(new Crowd(new Bytes(), new Bytes()));
        }
        var rigOf = new Rig[names.size()];
        var windUps = new double[names.size()];
        int[] owners = IntStream.rangeClosed(0, Player.MOST)
                .map(p -> Instances.owner(scene.level(), p))
                .toArray();
        Footing footing = Footing.of(scene.level(), scene.catalog());
        float shadowStretch = 1 / Math.max(view.toSun.y, 0.25f);
        var pixels = new double[names.size()];
        Arrays.fill(pixels, Double.MAX_VALUE);
        MatchView.Units units = match.units;
        for (int row = 0; row < units.count; row++) {
            int type = units.type[row];
            if (rigOf[type] == null) {
                rigOf[type] = rigs.get(names.get(type));
                windUps[type] = windUp(scene.catalog(), names.get(type));
            }
            Rig rig = rigOf[type];
            float x = units.x(row, fraction);
            float z = units.z(row, fraction);
            double y = footing.heightAt(x, z) + units.lift[row];
            if (!view.seen.testSphere(x, (float) y, z, rig.reach * units.scale[row] * shadowStretch)) {
                continue;
            }
            pixels[type] = Math.min(pixels[type], view.pixelAt(x, (float) y, z) / units.scale[row]);
            double seconds = (units.activityTicks[row] + fraction) * TICK;
            boolean dead = units.activity[row] == MatchView.Activity.DEAD;
            if (dead) {
                y -= sunk(rig, seconds) * units.scale[row];
            }
            int pose = rig.poses == null ? 0 : pose(rig.poses, units, row, seconds, windUps[type]);
            Bytes bytes = dead ? crowds.get(type).dead : crowds.get(type).living;
            Instances.place(bytes, x, y, z, units.facing(row, fraction), units.scale[row]);
            Instances.finish(bytes, pose, footing, x, z, owners[units.player[row]]);
        }
        for (int type = 0; type < names.size(); type++) {
            if (rigOf[type] != null) {
                float ring = scene.catalog()
                        .find(names.get(type), UnitType.class)
                        .map(Instances::ringRadius)
                        .orElse(0f);
                add(out, rigOf[type], crowds.get(type).living, ring, pixels[type]);
                add(out, rigOf[type], crowds.get(type).dead, 0, pixels[type]);
            }
        }
    }

    private void add(List<Batch> out, Rig rig, Bytes instances, float ring, double pixel) {
        int count = instances.size() / Instances.STRIDE;
        if (count > 0) {
            out.add(new Batch(
                    rig, instances.upload(gfx, "units", Lifetime.FRAME), 0, count, Double.NaN, ring, pixel, false));
        }
    }

    private static double windUp(Catalog catalog, String type) {
        return catalog.find(type, UnitType.class)
                .map(UnitType::weapon)
                .or(() -> catalog.find(type, BuildingType.class).map(BuildingType::weapon))
                .flatMap(weapon -> catalog.find(weapon, WeaponType.class))
                .map(WeaponType::windUp)
                .orElse(0.0);
    }

    /** What has a death clip lies until its last moments; what has none goes down at once. */
    private static double sunk(Rig rig, double seconds) {
        boolean falls = rig.poses != null && rig.poses.span(Figure.Role.DEATH) != null;
        double progress = Math.clamp((seconds - (falls ? CORPSE_SECONDS - SINK_SECONDS : 0)) / SINK_SECONDS, 0, 1);
        return progress * progress * rig.bounds.maxY() * (falls ? 0.6 : 1.1);
    }

    private static int pose(Poses poses, MatchView.Units units, int row, double seconds, double windUp) {
        double offset = Instances.phase(units.id[row]) / 256.0;
        MatchView.Activity activity = units.activity[row];
        Poses.Span span = poses.span(
                switch (activity) {
                    case IDLE -> Figure.Role.IDLE;
                    case WALK -> Figure.Role.WALK;
                    case ATTACK -> Figure.Role.ATTACK;
                    case DEAD -> Figure.Role.DEATH;
                });
        if (span == null) {
            return poses.idle.looped(activity == MatchView.Activity.DEAD ? 0 : seconds + offset);
        }
        return switch (activity) {
            case IDLE, WALK -> span.looped(seconds + offset);
            case DEAD -> span.at(seconds / span.seconds());
            case ATTACK -> {
                if (seconds < windUp) {
                    yield span.at(BLOW * seconds / windUp);
                }
                // The follow-through hurries to beat the next attack, but never drags.
                double rest =
                        Math.clamp(units.attackTicks[row] * TICK - windUp, TICK, TICK + span.seconds() * (1 - BLOW));
                double after = seconds - windUp;
                yield after < rest ? span.at(BLOW + (1 - BLOW) * after / rest) : poses.idle.looped(after - rest);
            }
        };
    }
}
