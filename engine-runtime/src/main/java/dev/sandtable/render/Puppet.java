package dev.sandtable.render;

import dev.sandtable.catalog.Role;
import dev.sandtable.core.Lifetime;
import dev.sandtable.gfx.Gfx;
import dev.sandtable.level.Entity;
import dev.sandtable.level.Level;

/**
 * A unit that is walked by hand, outside any match.
 *
 * @param y the height of its feet, in metres
 * @param walked metres so far, which time its walk clip
 * @param usualSpeed in metres a second, for a clip whose stride is not known
 * @param gait from 0, standing, to 1, walking
 * @param seconds the time of its idle clip
 */
public record Puppet(Entity unit, double y, double walked, double usualSpeed, double gait, double seconds) {
    Instances.Batch batch(Gfx gfx, Rig rig, Level level) {
        var bytes = new Bytes();
        Poses poses = rig.poses;
        int reel = rig.repertoire.choose(Role.WALK, 0, 0);
        Instances.place(bytes, unit.x(), y, unit.z(), unit.facing(), unit.scale());
        Instances.finish(
                bytes, poses == null ? 0 : poses.idle.looped(seconds), 0, 0, Instances.owner(level, unit.player()));
        if (poses != null && reel != Repertoire.NONE) {
            Poses.Span walk = poses.spans.get(reel);
            double clipSpeed = rig.strides[reel] > 0 ? rig.strides[reel] * unit.scale() / walk.seconds() : usualSpeed;
            Instances.blend(bytes, walk.looped(walked / clipSpeed), gait);
        }
        return new Instances.Batch(rig, bytes.upload(gfx, "puppet", Lifetime.FRAME), 0, 1, Double.NaN, 0);
    }
}
