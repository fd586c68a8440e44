package dev.sandtable.render;

import dev.sandtable.asset.AssetKey;
import dev.sandtable.asset.Material;
import dev.sandtable.asset.SurfaceShader;
import dev.sandtable.gfx.Gfx;
import dev.sandtable.gfx.Pass;
import dev.sandtable.gfx.PipelineDesc;
import dev.sandtable.gfx.PipelineDesc.Blend;
import dev.sandtable.gfx.PipelineDesc.Depth;
import dev.sandtable.gfx.Sampling;
import dev.sandtable.render.Instances.Batch;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Draws batches of models into each kind of pass. Batches of one rig should be neighbours in their list. */
final class ModelDraws {
    private static final int POSES_SLOT = 2;
    private static final int FIRST_MAP_SLOT = 3;
    private static final int MORPHS_SLOT = 8;
    private static final int MASK_SLOT = 9;
    private static final int LOOP_CONSTANTS = 14;
    private static final int UV_SET_CONSTANTS = 16;
    private static final int DECK_CONSTANT = 22;
    private static final int LAYER_CONSTANT = 26;
    private static final Program BAKE =
            new Program(List.of(AssetKey.shader("model.vert"), AssetKey.shader("bake.frag")), Program.MODEL.streams());
    /** The bits of the base colour and the team mask among the maps. */
    private static final int COLOUR_MAPS = 0b100001;

    private static final List<Material.Slot> SLOTS = List.of(Material.Slot.values());

    private interface Style {
        /** {@code maps} is the shaders' option of that name. */
        Gfx.Pipeline pipeline(Rig rig, Rig.Piece piece, int maps);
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
        for (Batch batch : batches) {
            batch.rig().textureKeys.forEach(textures::get);
        }
    }

    void shadows(Pass pass, List<Batch> batches) {
        draw(pass, batches, rig -> rig.casters, Quality.DRAFT, (rig, piece, maps) -> {
            boolean solid = piece.material().alpha() == Material.Alpha.OPAQUE;
            Program program = piece.shader() != null
                    ? piece.shader().shadow()
                    : solid ? Program.MODEL_DEPTH : Program.MODEL_CUTOUT;
            return programs.get(
                    program,
                    Targets.SHADOW,
                    Blend.KEEP,
                    Depth.WRITE,
                    0,
                    rig.jointsPerVertex,
                    1,
                    solid ? 0 : maps & 1,
                    solid ? 0 : 1,
                    rig.extras);
        });
    }

    /** Draws one of an impostor's pictures, as {@code bake.frag} describes them. */
    void bake(Pass pass, List<Batch> batches, int layer, PipelineDesc.Target target) {
        constants[LAYER_CONSTANT] = (float) layer;
        draw(
                pass,
                batches,
                rig -> rig.pieces,
                Quality.FULL,
                (rig, piece, maps) -> programs.get(
                        BAKE,
                        target,
                        Blend.REPLACE,
                        Depth.WRITE,
                        0,
                        rig.jointsPerVertex,
                        0,
                        maps & COLOUR_MAPS,
                        piece.material().alpha() == Material.Alpha.OPAQUE ? 0 : 1,
                        rig.extras));
    }

    void solid(Pass pass, List<Batch> batches, Quality quality) {
        lit(pass, batches, quality, false);
    }

    void blended(Pass pass, List<Batch> batches, Quality quality) {
        lit(pass, batches, quality, true);
    }

    private void lit(Pass pass, List<Batch> batches, Quality quality, boolean blended) {
        draw(
                pass,
                batches,
                rig -> blended ? rig.blended : rig.solid,
                quality,
                (rig, piece, maps) -> programs.get(
                        piece.shader() == null ? Program.MODEL : piece.shader().lit(),
                        quality.target(),
                        blended ? Blend.OVER : Blend.REPLACE,
                        blended ? Depth.TEST : Depth.WRITE,
                        quality.detail(),
                        rig.jointsPerVertex,
                        0,
                        maps,
                        piece.material().alpha().ordinal(),
                        rig.extras,
                        rig.plain ? 1 : 0));
    }

    /** As ghost.frag numbers them. */
    enum Ghostly {
        INVALID(0),
        VALID(1),
        PHANTOM(2);

        private final int look;

        Ghostly(int look) {
            this.look = look;
        }
    }

    /** Depth goes first, so that only the nearest surface is blended. */
    void ghosts(Pass pass, List<Batch> batches, Ghostly kind) {
        for (Blend blend : List.of(Blend.KEEP, Blend.OVER)) {
            draw(pass, batches, rig -> rig.pieces, Quality.FULL, (rig, piece, maps) -> {
                int alpha = piece.material().alpha() == Material.Alpha.MASK ? 1 : 0;
                return programs.get(
                        Program.GHOST,
                        Targets.OVERLAY,
                        blend,
                        Depth.WRITE,
                        kind.look,
                        rig.jointsPerVertex,
                        0,
                        maps & COLOUR_MAPS,
                        alpha,
                        rig.extras);
            });
        }
    }

    @SuppressWarnings("ReferenceEquality")
    private void draw(
            Pass pass, List<Batch> batches, Function<Rig, List<Rig.Piece>> pieces, Quality quality, Style style) {
        int from = 0;
        for (int to = 1; to <= batches.size(); to++) {
            Batch first = batches.get(from);
            if (to == batches.size() || batches.get(to).rig() != first.rig()) {
                drawRig(pass, first.rig(), pieces.apply(first.rig()), batches.subList(from, to), quality, style);
                from = to;
            }
        }
    }

    private void drawRig(
            Pass pass, Rig rig, List<Rig.Piece> pieces, List<Batch> batches, Quality quality, Style style) {
        if (pieces.isEmpty()) {
            return;
        }
        pass.vertices(0, rig.vertices);
        pass.indices(rig.indices);
        if (rig.poses != null) {
            pass.texture(POSES_SLOT, rig.poses.texture, Sampling.EXACT);
        }
        if (rig.morphs != null) {
            pass.texture(MORPHS_SLOT, rig.morphs, Sampling.EXACT);
        }
        for (Rig.Piece piece : pieces) {
            Material material = piece.material();
            pass.pipeline(
                    style.pipeline(rig, piece, bindMaps(pass, material, quality) | bindLook(pass, piece, quality)));
            pass.bothSides(material.doubleSided());
            describe(rig, piece);
            for (Batch batch : batches) {
                Poses.Span loop = rig.poses == null || Double.isNaN(batch.idleSeconds()) ? null : rig.poses.idle;
                constants[LOOP_CONSTANTS] = loop == null ? 0 : (float) loop.rows();
                constants[LOOP_CONSTANTS + 1] = loop == null ? 0 : (float) loop.looped(batch.idleSeconds());
                constants[DECK_CONSTANT] = batch.deck() ? 1 : 0;
                pass.constants(constants);
                batch.draw(pass, piece);
            }
        }
    }

    /** Returns a bit for each map that is there. */
    private int bindMaps(Pass pass, Material material, Quality quality) {
        int maps = 0;
        for (int i = 0; i < SLOTS.size(); i++) {
            Material.Sampled map = material.textures().get(SLOTS.get(i));
            Gfx.Texture texture = map == null ? null : textures.get(map.key()).orElse(null);
            constants[UV_SET_CONSTANTS + i] = map == null ? 0 : (float) map.uvSet();
            if (map != null && texture != null) {
                maps |= 1 << i;
                Sampling.Filter filter = map.nearest() ? Sampling.Filter.NEAREST : quality.filter();
                pass.texture(FIRST_MAP_SLOT + i, texture, new Sampling(filter, wrap(map.wrapU()), wrap(map.wrapV())));
            }
        }
        return maps;
    }

    /** Binds what the look adds to a material. Returns the team mask's bit if that is there. */
    private int bindLook(Pass pass, Rig.Piece piece, Quality quality) {
        var repeating = new Sampling(quality.filter(), Sampling.Wrap.REPEAT, Sampling.Wrap.REPEAT);
        CustomShader shader = piece.shader();
        if (shader != null) {
            pass.texture(SurfaceShader.VALUES_SLOT, shader.values(), Sampling.EXACT);
            int slot = SurfaceShader.FIRST_TEXTURE_SLOT;
            for (Optional<AssetKey> key : shader.textures()) {
                pass.texture(slot++, key.flatMap(textures::get).orElse(shader.white()), repeating);
            }
        }
        Gfx.Texture mask =
                piece.mask() == null ? null : textures.get(piece.mask().key()).orElse(null);
        if (mask == null) {
            return 0;
        }
        pass.texture(MASK_SLOT, mask, repeating);
        constants[UV_SET_CONSTANTS + SLOTS.size()] = constants[UV_SET_CONSTANTS];
        return 1 << SLOTS.size();
    }

    private static Sampling.Wrap wrap(Material.Wrap wrap) {
        return switch (wrap) {
            case REPEAT -> Sampling.Wrap.REPEAT;
            case MIRROR -> Sampling.Wrap.MIRROR;
            case CLAMP -> Sampling.Wrap.CLAMP;
        };
    }

    /** In the order of {@code material.glsl}. */
    private void describe(Rig rig, Rig.Piece piece) {
        Material material = piece.material();
        System.arraycopy(material.baseColour(), 0, constants, 0, 4);
        System.arraycopy(material.emissive(), 0, constants, 4, 3);
        constants[7] = material.metallic();
        constants[8] = material.roughness();
        constants[9] = material.normalScale();
        constants[10] = material.occlusionStrength();
        constants[11] = material.alphaCutoff();
        constants[12] = rig.tone;
        constants[13] = material.unlit() ? 1 : 0;
        constants[23] = rig.sway;
        constants[24] = rig.rise;
        constants[25] = piece.mask() == null ? 1 : piece.mask().gain();
    }
}
