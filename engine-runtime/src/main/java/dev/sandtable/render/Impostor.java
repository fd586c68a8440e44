package dev.sandtable.render;

import dev.sandtable.asset.Bounds;
import dev.sandtable.asset.Material;
import dev.sandtable.catalog.Role;
import dev.sandtable.core.Lifetime;
import dev.sandtable.gfx.Compute;
import dev.sandtable.gfx.Format;
import dev.sandtable.gfx.Gfx;
import dev.sandtable.gfx.Pass;
import dev.sandtable.gfx.PassDesc;
import dev.sandtable.gfx.PassDesc.Attachment;
import dev.sandtable.gfx.PipelineDesc;
import dev.sandtable.gfx.PipelineDesc.Blend;
import dev.sandtable.gfx.PipelineDesc.Depth;
import dev.sandtable.gfx.Sampling;
import dev.sandtable.gfx.TextureDesc;
import dev.sandtable.render.Instances.Batch;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4f;

/**
 * Small pictures of a rig from all round and above, in a few poses, which stand in for it in the distance. They hold
 * colours, normals and the owner's share, not light, so they serve under any sun and for any player.
 *
 * <p>A sheet has a column for each yaw, and a row for each pose at each pitch. Its first third holds colours and its
 * second normals; the last holds both again at a half, a quarter and an eighth of the size.
 */
final class Impostor {
    private static final Program SHRINK = Program.of("screen.vert", "impostor_shrink.frag");
    private static final Program TRIM = Program.compute("impostor_trim.comp");
    private static final PipelineDesc.Target BAKED = new PipelineDesc.Target(Format.RGBA8_SRGB, Format.DEPTH16, 1);
    private static final PipelineDesc.Target SHEET = new PipelineDesc.Target(Format.RGBA8_SRGB, null, 1);
    private static final int SIDE = 64;
    private static final int YAWS = 8;
    private static final int PITCHES = 4;
    private static final int SLOT = 3;
    /** Room for any frame's uniforms, of which baking sets only the first matrix. */
    private static final int UNIFORM_BYTES = 16_384;

    /** The frames of the idle, walk, attack and death clips. */
    private static final List<Integer> FRAMES = List.of(2, 6, 4, 3);

    /**
     * What is baked.
     *
     * @param owned whether players' colours show on it
     * @param acting whether it does more than idle
     */
    record Subject(Rig rig, boolean owned, boolean acting) {}

    private final Rig rig;
    private final float radius;
    /** The pictures from this one on are of its death, and take in {@code room} times as much, so that it can lie at full length. */
    private int dying = Integer.MAX_VALUE;

    private final float room;
    /** In the order of {@code impostor.vert}. */
    private final float[] constants = new float[25];

    private final List<Integer> poseRows = new ArrayList<>();
    private final Gfx.Texture sheet;
    private final Gfx.Buffer trims;

    /** Bakes it, outside any pass. */
    Impostor(Gfx gfx, Programs programs, ModelDraws models, Subject subject) {
        rig = subject.rig;
        radius = radius(rig) * (subject.acting && rig.poses != null ? 1.2f : 1.05f);
        room = Math.max(1, rig.bounds.height() * 1.15f / radius);
        chooseFrames(subject.acting);
        constants[16] = middle(rig);
        constants[17] = radius;
        constants[18] = (float) SIDE;
        constants[19] = (float) poseRows.size();
        constants[24] = room;
        int rows = PITCHES * poseRows.size();
        int width = YAWS * SIDE;
        Gfx.Texture baked =
                gfx.create(TextureDesc.of("impostor pictures", 2 * width, rows * SIDE, Format.RGBA8_SRGB), List.of());
        Gfx.Texture depth =
                gfx.create(TextureDesc.of("impostor depth", 2 * width, rows * SIDE, Format.DEPTH16), List.of());
        sheet = gfx.create(TextureDesc.of("impostor", 3 * width, rows * SIDE, Format.RGBA8_SRGB), List.of());
        trims = gfx.create("impostor trims", Lifetime.PROCESS, rows * YAWS * 4 * Float.BYTES);
        bake(gfx, models, new PassDesc(Attachment.cleared(baked), Attachment.cleared(depth)), subject.owned);
        try (Pass pass = gfx.begin(new PassDesc(Attachment.cleared(sheet), null))) {
            pass.texture(SLOT, baked, Sampling.EXACT);
            pass.pipeline(programs.get(SHRINK, SHEET, Blend.REPLACE, Depth.IGNORE));
            pass.draw(3, 0, 1);
        }
        try (Compute compute = gfx.compute()) {
            compute.texture(SLOT, baked, Sampling.EXACT);
            compute.storage(Gfx.STORAGE, trims);
            compute.pipeline(programs.compute(TRIM));
            compute.dispatch(rows, 1, 1);
        }
        gfx.destroy(baked);
        gfx.destroy(depth);
    }

    /** The height of the middle of a rig as it stands. */
    static float middle(Rig rig) {
        return (rig.bounds.minY() + rig.bounds.maxY()) / 2;
    }

    /** From that middle to the farthest corner. */
    static float radius(Rig rig) {
        Bounds box = rig.bounds;
        return Figure.reach(new Bounds(box.minX(), 0, box.minZ(), box.maxX(), box.height() / 2, box.maxZ()));
    }

    /** A rig is an impostor where a pixel is wider than this many of its metres. Its pictures are then not enlarged. They show no blending, glow or material shader, so a rig with those waits until it is a speck. */
    static float beyond(Rig rig) {
        boolean plain = rig.pieces.stream()
                .allMatch(piece -> piece.material().alpha() != Material.Alpha.BLEND
                        && !piece.material().unlit()
                        && piece.shader() == null);
        return 2 * radius(rig) / (plain ? 56 : 8);
    }

    /** As {@link #beyond}, for its shadow. That of a unit is soft enough to be enlarged. */
    static float shadowBeyond(Rig rig) {
        return beyond(rig) / (rig.poses == null ? 1 : 2);
    }

    private void chooseFrames(boolean acting) {
        List<Role> roles = List.of(Role.IDLE, Role.WALK, Role.ATTACK, Role.DEATH);
        for (int clip = 0; clip < (acting ? roles.size() : 1); clip++) {
            List<Poses.Span> variants = rig.poses == null ? List.of() : rig.poses.spans(roles.get(clip));
            if (!variants.isEmpty()) {
                // The first variant's pictures stand for them all.
                Poses.Span span = variants.getFirst();
                int frames = Math.min(FRAMES.get(clip), span.rows());
                dying = roles.get(clip) == Role.DEATH ? poseRows.size() : dying;
                constants[clip * 4] = (float) span.first();
                constants[clip * 4 + 1] = (float) span.rows();
                constants[clip * 4 + 2] = (float) poseRows.size();
                constants[clip * 4 + 3] = (float) (frames + 16 * variants.size());
                for (int frame = 0; frame < frames; frame++) {
                    // The dead must end flat.
                    poseRows.add(span.at((frame + (roles.get(clip) == Role.DEATH ? 1 : 0.5)) / frames));
                }
            }
        }
        if (poseRows.isEmpty()) {
            poseRows.add(0);
        }
    }

    private void bake(Gfx gfx, ModelDraws models, PassDesc target, boolean owned) {
        var bytes = new Bytes();
        for (int frame = 0; frame < poseRows.size(); frame++) {
            float scale = frame < dying ? 1 : 1 / room;
            for (int yaw = 0; yaw < YAWS; yaw++) {
                Instances.place(bytes, 0, -middle(rig) * scale, 0, yaw * 360.0 / YAWS, scale);
                Instances.finish(bytes, poseRows.get(frame), 0, 0, Srgb.bytes(0, owned ? 255 : 0));
            }
        }
        Gfx.Buffer instances = bytes.upload(gfx, "impostor poses", Lifetime.FRAME);
        int level = rig.details.level(2 * radius / SIDE);
        try (Pass pass = gfx.begin(target)) {
            for (int pitch = 0; pitch < PITCHES; pitch++) {
                var matrix = new float[16];
                new Matrix4f()
                        .setOrtho(-radius, radius, -radius, radius, -2 * radius, 2 * radius, true)
                        .rotateX((float) Math.toRadians((pitch + 0.5) * 90 / PITCHES))
                        .get(matrix);
                ByteBuffer uniforms = Bytes.allocate(UNIFORM_BYTES);
                uniforms.asFloatBuffer().put(matrix);
                pass.uniforms(gfx.create("impostor uniforms", Lifetime.FRAME, uniforms));
                for (int layer = 0; layer < 2; layer++) {
                    int left = layer * YAWS;
                    int top = pitch * poseRows.size();
                    models.bake(
                            pass,
                            List.of(new Batch(rig, Double.NaN, false, (_, piece) -> {
                                Rig.Range range = piece.ranges().get(level);
                                pass.vertices(1, instances);
                                for (int i = 0; i < YAWS * poseRows.size(); i++) {
                                    pass.viewport((left + i % YAWS) * SIDE, (top + i / YAWS) * SIDE, SIDE, SIDE);
                                    pass.drawIndexed(range.firstIndex(), range.indexCount(), i, 1);
                                }
                            })),
                            layer,
                            BAKED);
                }
            }
        }
    }

    /** Gives {@code impostor.vert} all but its instances. {@code idleSeconds} is as for a batch. */
    void bind(Pass pass, double idleSeconds, float pixelAtOneMetre, float shadowTexel) {
        Poses.Span loop = rig.poses == null || Double.isNaN(idleSeconds) ? null : rig.poses.idle;
        constants[20] = loop == null ? 0 : (float) loop.rows();
        constants[21] = loop == null ? 0 : (float) loop.looped(idleSeconds);
        constants[22] = pixelAtOneMetre;
        constants[23] = shadowTexel;
        pass.constants(constants);
        pass.texture(SLOT, sheet, Sampling.of(Sampling.Filter.LINEAR, Sampling.Wrap.CLAMP));
        pass.storage(Gfx.STORAGE + 1, trims);
    }

    void free(Gfx gfx) {
        gfx.destroy(sheet);
        gfx.destroy(trims);
    }
}
