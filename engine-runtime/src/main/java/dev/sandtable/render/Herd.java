package dev.sandtable.render;

import dev.sandtable.core.Lifetime;
import dev.sandtable.gfx.Gfx;
import dev.sandtable.gfx.Pass;
import java.nio.ByteBuffer;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Instances on the GPU, and the groups of them that are each drawn alike. */
record Herd(Gfx.Buffer instances, List<Group> groups) {
    /** The most instances that one thread of the culling takes. */
    static final int RUN = 16;

    /**
     * Instances of one rig.
     *
     * @param starts the first instance of each run; all but the last run hold {@code perRun}
     * @param idleSeconds as for a batch
     * @param ring the radius of the ring under each, or 0
     * @param deck whether they are bridges
     * @param impostor what stands in for them in the distance
     */
    record Group(
            Rig rig,
            int[] starts,
            int perRun,
            int count,
            double idleSeconds,
            float ring,
            boolean deck,
            @Nullable Impostor impostor) {
        int runs() {
            return Math.ceilDiv(count, perRun);
        }

        /** Only these of the herd's instances, and never as impostors. */
        Group only(int[] instances) {
            return new Group(rig, instances, 1, instances.length, idleSeconds, ring, deck, null);
        }
    }

    /** Puts a herd's tables where the culling reads them, for this frame. {@code bytes} is scratch. */
    Tables upload(Gfx gfx, Bytes bytes) {
        for (int index = 0; index < groups.size(); index++) {
            Group group = groups.get(index);
            ByteBuffer out = bytes.room(group.runs() * 2 * Integer.BYTES);
            for (int run = 0; run < group.runs(); run++) {
                out.putInt(group.starts[run])
                        .putInt(index << 8 | Math.min(group.perRun, group.count - run * group.perRun));
            }
        }
        Gfx.Buffer runTable = bytes.upload(gfx, "runs", Lifetime.FRAME);
        for (Group group : groups) {
            for (Rig.Piece piece : group.rig.drawn) {
                piece.ranges()
                        .forEach(range -> bytes.room(2 * Integer.BYTES)
                                .putInt(range.indexCount())
                                .putInt(range.firstIndex()));
            }
        }
        // A figure may have no parts, and a buffer cannot be empty.
        bytes.room(Long.BYTES).putLong(0);
        Gfx.Buffer rangeTable = bytes.upload(gfx, "ranges", Lifetime.FRAME);
        var commands = new int[groups.size() + 1];
        int runs = 0;
        int count = 0;
        int ranges = 0;
        for (int index = 0; index < groups.size(); index++) {
            Group group = groups.get(index);
            Rig rig = group.rig;
            int draws = rig.drawn.size() * Details.LEVELS;
            bytes.room(44)
                    .putFloat(Impostor.middle(rig))
                    .putFloat(rig.poses == null ? Impostor.radius(rig) * 1.1f : rig.reach)
                    .putFloat(rig.details.error(1))
                    .putFloat(group.impostor == null ? 1e30f : Impostor.beyond(rig))
                    .putFloat(group.impostor == null ? 1e30f : Impostor.shadowBeyond(rig))
                    .putInt(runs)
                    .putInt(group.runs())
                    .putInt(count)
                    .putInt(rig.drawn.size())
                    .putInt(commands[index] / Integer.BYTES)
                    .putInt(ranges);
            runs += group.runs();
            count += group.count;
            ranges += draws;
            commands[index + 1] = commands[index] + 2 * Pass.DRAW_BYTES + draws * Pass.INDEXED_DRAW_BYTES;
        }
        return new Tables(
                this, runTable, bytes.upload(gfx, "groups", Lifetime.FRAME), rangeTable, runs, count, commands);
    }

    /**
     * A herd as {@code cull.glsl} reads it.
     *
     * @param commands where each group's draws start, in bytes, and where the last ends. A group has a draw for its impostors, one for its rings, and then one for each level of each piece.
     */
    record Tables(
            Herd herd,
            Gfx.Buffer runs,
            Gfx.Buffer groups,
            Gfx.Buffer ranges,
            int runCount,
            int count,
            int[] commands) {}
}
