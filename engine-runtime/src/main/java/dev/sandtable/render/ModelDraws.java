package dev.sandtable.render;

import dev.sandtable.asset.Material;
import dev.sandtable.gfx.Gfx;
import dev.sandtable.gfx.Pass;
import dev.sandtable.gfx.PipelineDesc.Blend;
import dev.sandtable.gfx.PipelineDesc.Depth;
import dev.sandtable.gfx.Sampling;
import dev.sandtable.render.Instances.Batch;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Draws batches of models into each kind of pass. Batches of one rig should be neighbours in their list. */
final class ModelDraws {
    private static final int POSES_SLOT = 2;
    private static final int FIRST_MAP_SLOT = 3;
    private static final int MORPHS_SLOT = 8;
    private static final int LOOP_CONSTANTS = 14;
    private static final int UV_SET_CONSTANTS = 16;
    private static final int DECK_CONSTANT = 21;
    private static final List<Material.Slot> SLOTS = List.of(Material.Slot.values());

    private interface Style {
        /** Null leaves the piece out. The numbers are the shaders' options of those names. */
        Gfx.@Nullable Pipeline pipeline(Material material, int joints, int maps, int morphs);
    }

    private final Programs programs;
    private final Textures textures;
    private final float[] constants = new float[Gfx.CONSTANTS];

    ModelDraws(Programs programs, Textures textures) {
        this.programs = programs;
        this.textures = textures;
    }

    /** Uploads the textures that the batches use, which cannot happen during a pass. */
    void load(List<Batch> batches) {
        batches.stream().map(Batch::rig).distinct().flatMap(Rig::textureKeys).forEach(textures::get);
    }

    void shadows(Pass pass, List<Batch> batches) {
        draw(pass, batches, Quality.DRAFT, (material, joints, maps, morphs) -> {
            boolean solid = material.alpha() == Material.Alpha.OPAQUE;
            Program program = solid ? Program.MODEL_DEPTH : Program.MODEL_CUTOUT;
            int cutout = solid ? 0 : maps & 1;
            return programs.get(program, Targets.SHADOW, Blend.KEEP, Depth.WRITE, 0, joints, 1, cutout, 0, morphs);
        });
    }

    void solid(Pass pass, List<Batch> batches, Quality quality) {
        lit(pass, batches, quality, false);
    }

    void blended(Pass pass, List<Batch> batches, Quality quality) {
        lit(pass, batches, quality, true);
    }

    private void lit(Pass pass, List<Batch> batches, Quality quality, boolean blended) {
        draw(pass, batches, quality, (material, joints, maps, morphs) -> {
            if ((material.alpha() == Material.Alpha.BLEND) != blended) {
                return null;
            }
            return programs.get(
                    Program.MODEL,
                    quality.target(),
                    blended ? Blend.OVER : Blend.REPLACE,
                    blended ? Depth.TEST : Depth.WRITE,
                    quality.detail(),
                    joints,
                    0,
                    maps,
                    material.alpha().ordinal(),
                    morphs);
        });
    }

    /** Depth goes first, so that only the nearest surface is blended. */
    void ghosts(Pass pass, List<Batch> batches, boolean valid) {
        for (Blend blend : List.of(Blend.KEEP, Blend.OVER)) {
            draw(pass, batches, Quality.FULL, (material, joints, maps, morphs) -> {
                int alpha = material.alpha() == Material.Alpha.MASK ? 1 : 0;
                return programs.get(
                        Program.GHOST,
                        Targets.OVERLAY,
                        blend,
                        Depth.WRITE,
                        valid ? 1 : 0,
                        joints,
                        0,
                        maps & 1,
                        alpha,
                        morphs);
            });
        }
    }

    void rings(Pass pass, List<Batch> batches, Quality quality) {
        pass.bothSides(true);
        for (Batch batch : batches) {
            if (batch.ring() > 0) {
                constants[0] = batch.ring();
                pass.pipeline(programs.get(Program.RING, quality.target(), Blend.OVER, Depth.TEST));
                pass.constants(constants);
                pass.vertices(0, batch.buffer());
                pass.draw(6, batch.first(), batch.count());
            }
        }
    }

    @SuppressWarnings("ReferenceEquality")
    private void draw(Pass pass, List<Batch> batches, Quality quality, Style style) {
        int from = 0;
        for (int to = 1; to <= batches.size(); to++) {
            Batch first = batches.get(from);
            if (to == batches.size() || batches.get(to).rig() != first.rig()) {
                drawRig(pass, first.rig(), batches.subList(from, to), quality, style);
                from = to;
            }
        }
    }

    private void drawRig(Pass pass, Rig rig, List<Batch> batches, Quality quality, Style style) {
        pass.vertices(0, rig.vertices);
        pass.indices(rig.indices);
        if (rig.poses != null) {
            pass.texture(POSES_SLOT, rig.poses.texture, Sampling.EXACT);
        }
        if (rig.morphs != null) {
            pass.texture(MORPHS_SLOT, rig.morphs, Sampling.EXACT);
        }
        for (Rig.Piece piece : rig.pieces) {
            Material material = piece.material();
            int maps = bindMaps(pass, material, quality);
            Gfx.Pipeline pipeline = style.pipeline(material, rig.jointsPerVertex, maps, rig.morphs == null ? 0 : 1);
            if (pipeline == null) {
                continue;
            }
            pass.pipeline(pipeline);
            pass.bothSides(material.doubleSided());
            describe(piece);
            for (Batch batch : batches) {
                Poses.Span loop = rig.poses == null || Double.isNaN(batch.idleSeconds()) ? null : rig.poses.idle;
                constants[LOOP_CONSTANTS] = loop == null ? 0 : (float) loop.rows();
                constants[LOOP_CONSTANTS + 1] = loop == null ? 0 : (float) loop.looped(batch.idleSeconds());
                constants[DECK_CONSTANT] = batch.deck() ? 1 : 0;
                pass.constants(constants);
                batch.draw(pass, rig.pieces.indexOf(piece));
            }
        }
    }

    /** Returns a bit for each map that is there. */
    private int bindMaps(Pass pass, Material material, Quality quality) {
        int maps = 0;
        for (int i = 0; i < SLOTS.size(); i++) {
            Material.Sampled map = material.textures().get(SLOTS.get(i));
            Gfx.Texture texture = map == null ? null : textures.get(map.key()).orElse(null);
            if (map != null && texture != null) {
                maps |= 1 << i;
                constants[UV_SET_CONSTANTS + i] = (float) map.uvSet();
                Sampling.Filter filter = map.nearest() ? Sampling.Filter.NEAREST : quality.filter();
                pass.texture(FIRST_MAP_SLOT + i, texture, new Sampling(filter, wrap(map.wrapU()), wrap(map.wrapV())));
            }
        }
        return maps;
    }

    private static Sampling.Wrap wrap(Material.Wrap wrap) {
        return switch (wrap) {
            case REPEAT -> Sampling.Wrap.REPEAT;
            case MIRROR -> Sampling.Wrap.MIRROR;
            case CLAMP -> Sampling.Wrap.CLAMP;
        };
    }

    /** In the order of {@code material.glsl}. */
    private void describe(Rig.Piece piece) {
        Material material = piece.material();
        System.arraycopy(material.baseColour(), 0, constants, 0, 4);
        System.arraycopy(material.emissive(), 0, constants, 4, 3);
        constants[7] = material.metallic();
        constants[8] = material.roughness();
        constants[9] = material.normalScale();
        constants[10] = material.occlusionStrength();
        constants[11] = material.alphaCutoff();
        constants[12] = piece.team() ? 1 : 0;
        constants[13] = material.unlit() ? 1 : 0;
    }
}
