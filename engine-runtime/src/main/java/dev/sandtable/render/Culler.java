package dev.sandtable.render;

import dev.sandtable.gfx.Compute;
import dev.sandtable.gfx.Gfx;
import dev.sandtable.gfx.Pass;
import dev.sandtable.render.Instances.Batch;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import org.joml.Vector3fc;
import org.joml.Vector4fc;
import org.jspecify.annotations.Nullable;

/**
 * Has the GPU choose what one viewpoint sees of a herd, and at which detail, and draws that.
 *
 * <p>{@code choose.comp} decides for each instance, {@code tally.comp} adds up and writes the draws, and {@code
 * gather.comp} packs the instances for them. No step uses an atomic, so the order of drawing is the same on each run.
 */
final class Culler {
    private static final Program CHOOSE = Program.compute("choose.comp");
    private static final Program TALLY = Program.compute("tally.comp");
    private static final Program GATHER = Program.compute("gather.comp");
    private static final int THREADS = 64;

    /**
     * A camera or a shadow map.
     *
     * @param planes six that face inward; none to take everything, at full detail
     * @param pixelAtOneMetre the width of the camera's pixel, by which detail is chosen for shadows too
     * @param texel the width of a shadow map's texel, in metres; 0 for a camera
     * @param leastPixels the radius under which a model is left out
     */
    record Sight(List<Vector4fc> planes, Vector3fc eye, float pixelAtOneMetre, float texel, float leastPixels) {}

    private final Gfx gfx;
    private final Programs programs;
    private final GrowingBuffer choices;
    private final GrowingBuffer starts;
    private final GrowingBuffer commands;
    private final GrowingBuffer shown;
    private final float[] constants = new float[Gfx.CONSTANTS];
    private final List<Batch> batches = new ArrayList<>();
    private Herd.@Nullable Tables culled;

    Culler(Gfx gfx, Programs programs) {
        this.gfx = gfx;
        this.programs = programs;
        choices = new GrowingBuffer(gfx, "choices");
        starts = new GrowingBuffer(gfx, "starts");
        commands = new GrowingBuffer(gfx, "draws");
        shown = new GrowingBuffer(gfx, "shown instances");
    }

    /** Comes outside any pass. Null stands for an empty herd. */
    void cull(Herd.@Nullable Tables tables, Sight sight) {
        culled = tables;
        batches.clear();
        if (tables == null) {
            return;
        }
        List<Herd.Group> groups = tables.herd().groups();
        List<Gfx.Buffer> storage = List.of(
                tables.herd().instances(),
                tables.runs(),
                tables.groups(),
                choices.holding(tables.runCount() * 16),
                starts.holding(tables.runCount() * 32),
                tables.ranges(),
                commands.holding(tables.commands()[groups.size()]),
                shown.holding(tables.count() * Instances.STRIDE));
        describe(sight, tables.runCount());
        try (Compute compute = gfx.compute()) {
            for (int i = 0; i < storage.size(); i++) {
                compute.storage(Gfx.STORAGE + i, storage.get(i));
            }
            compute.constants(constants);
            compute.pipeline(programs.compute(CHOOSE));
            compute.dispatch(Math.ceilDiv(tables.runCount(), THREADS), 1, 1);
            compute.pipeline(programs.compute(TALLY));
            compute.dispatch(groups.size(), 1, 1);
            compute.pipeline(programs.compute(GATHER));
            compute.dispatch(Math.ceilDiv(tables.runCount(), THREADS), 1, 1);
        }
        for (int index = 0; index < groups.size(); index++) {
            Herd.Group group = groups.get(index);
            int first = tables.commands()[index] + 2 * Pass.DRAW_BYTES;
            batches.add(new Batch(group.rig(), group.idleSeconds(), group.deck(), (pass, piece) -> {
                pass.vertices(1, shown.buffer());
                pass.drawIndexedIndirect(
                        commands.buffer(),
                        first + piece.number() * Details.LEVELS * Pass.INDEXED_DRAW_BYTES,
                        Details.LEVELS);
            }));
        }
    }

    private void describe(Sight sight, int runs) {
        Arrays.fill(constants, 0);
        constants[30] = (float) runs;
        if (sight.planes.isEmpty()) {
            return;
        }
        for (int side = 0; side < 6; side++) {
            Vector4fc plane = sight.planes.get(side);
            for (int i = 0; i < 4; i++) {
                constants[side * 4 + i] = plane.get(i);
            }
        }
        constants[24] = sight.eye.x();
        constants[25] = sight.eye.y();
        constants[26] = sight.eye.z();
        constants[27] = sight.pixelAtOneMetre;
        constants[28] = sight.texel;
        constants[29] = sight.leastPixels;
    }

    /** The meshes. */
    List<Batch> batches() {
        return batches;
    }

    /** Draws a square for each impostor of each group that {@code prepare} accepts, having bound the rest. */
    void impostors(Pass pass, Predicate<Herd.Group> prepare) {
        squares(pass, 0, prepare);
    }

    /** As {@link #impostors}, for every instance that is shown. */
    void rings(Pass pass, Predicate<Herd.Group> prepare) {
        squares(pass, Pass.DRAW_BYTES, prepare);
    }

    private void squares(Pass pass, int offset, Predicate<Herd.Group> prepare) {
        if (culled == null) {
            return;
        }
        pass.bothSides(true);
        pass.storage(Gfx.STORAGE, shown.buffer());
        List<Herd.Group> groups = culled.herd().groups();
        for (int index = 0; index < groups.size(); index++) {
            if (prepare.test(groups.get(index))) {
                pass.drawIndirect(commands.buffer(), culled.commands()[index] + offset, 1);
            }
        }
    }

    /** Ends the frame, and counts the instances at each level of detail and then the impostors. */
    int[] count() {
        var counts = new int[Details.LEVELS + 1];
        if (culled != null) {
            int[] firsts = culled.commands();
            ByteBuffer draws = Bytes.allocate(firsts[firsts.length - 1]);
            gfx.read(commands.buffer(), draws);
            for (int group = 0; group + 1 < firsts.length; group++) {
                counts[Details.LEVELS] += draws.getInt(firsts[group]) / 6;
                int at = firsts[group] + 2 * Pass.DRAW_BYTES;
                for (int level = 0; level < Details.LEVELS && at < firsts[group + 1]; level++) {
                    counts[level] += draws.getInt(at + level * Pass.INDEXED_DRAW_BYTES + Integer.BYTES);
                }
            }
        }
        return counts;
    }
}
