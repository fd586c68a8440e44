package dev.sandtable.render;

import dev.sandtable.asset.AssetKey;
import dev.sandtable.asset.AssetPath;
import dev.sandtable.asset.Texture;
import dev.sandtable.asset.Usage;
import dev.sandtable.catalog.Catalog;
import dev.sandtable.catalog.GroundType;
import dev.sandtable.core.Lifetime;
import dev.sandtable.core.schema.Colour;
import dev.sandtable.gfx.Format;
import dev.sandtable.gfx.Gfx;
import dev.sandtable.gfx.Pass;
import dev.sandtable.gfx.PipelineDesc.Blend;
import dev.sandtable.gfx.PipelineDesc.Depth;
import dev.sandtable.gfx.Sampling;
import dev.sandtable.gfx.TextureDesc;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** Draws chunks of terrain, each with the leanest shader that its ground types and slopes allow. */
final class TerrainDraws {
    private static final int WEIGHTS_SLOT = 2;
    private static final int NOISE_SLOT = 3;
    private static final int ALBEDO_SLOT = 4;
    private static final int NORMAL_SLOT = 8;
    private static final int NOISE_SIDE = 256;
    /** The rise in a metre beyond which a texture laid from above looks stretched. */
    private static final float STEEP = 1;

    private static final GroundType UNKNOWN = new GroundType("", "", new Colour(0x8a8f80), 6, 0.9);
    private static final Vector3fc MISSING_TINT = new Vector3f(0.5f, 0.1f, 0.4f);
    private static final Sampling WEIGHTS = Sampling.of(Sampling.Filter.LINEAR, Sampling.Wrap.CLAMP);
    private static final Sampling NOISE = Sampling.of(Sampling.Filter.LINEAR, Sampling.Wrap.REPEAT);

    private record Material(
            GroundType type,
            Vector3fc tint,
            Gfx.@Nullable Texture albedo,
            Gfx.@Nullable Texture normal) {}

    private final Programs programs;
    private final Textures textures;
    private final Gfx.Buffer indices;
    private final int[] firstIndex = new int[TileMesh.LEVELS + 1];
    private final Gfx.Buffer flat;
    private final Gfx.Texture noise;
    private final Gfx.Texture white;
    private final Gfx.Texture smooth;
    private final float[] constants = new float[Gfx.CONSTANTS];
    private List<Material> materials = List.of();

    TerrainDraws(Gfx gfx, Programs programs, Textures textures) {
        this.programs = programs;
        this.textures = textures;
        IntStream all = IntStream.empty();
        for (int level = 0; level < TileMesh.LEVELS; level++) {
            int[] some = TileMesh.indices(level);
            firstIndex[level + 1] = firstIndex[level] + some.length;
            all = IntStream.concat(all, Arrays.stream(some));
        }
        indices = gfx.create("terrain indices", Lifetime.PROCESS, Bytes.of(all.toArray()));
        flat = gfx.create("flat chunk", Lifetime.PROCESS, Bytes.allocate(TileMesh.CORNERS * TileMesh.CORNERS * TileMesh.STRIDE));
        noise = gfx.create(TextureDesc.of("ground noise", NOISE_SIDE, NOISE_SIDE, Format.RGBA8), List.of(noise()));
        white = plain(gfx, Format.RGBA8_SRGB, 0xffffff);
        smooth = plain(gfx, Format.RGBA8, 0x8080ff);
    }

    /** Two mips, like a real texture's, because a software driver compiles another shader for a texture with one. */
    private static Gfx.Texture plain(Gfx gfx, Format format, int rgb) {
        int texel = Srgb.bytes(rgb, 255);
        return gfx.create(
                TextureDesc.of("plain ground", 2, 2, format),
                List.of(Bytes.of(new int[] {texel, texel, texel, texel}), Bytes.of(new int[] {texel})));
    }

    /** Tiling noise: broad patches in red, and a value for each texel in green and blue. */
    private static ByteBuffer noise() {
        var random = new Random(1);
        var texels = new byte[NOISE_SIDE * NOISE_SIDE * 4];
        random.nextBytes(texels);
        double[] lattice = random.doubles(NOISE_SIDE * NOISE_SIDE, -1, 1).toArray();
        for (int i = 0; i < lattice.length; i++) {
            int x = i % NOISE_SIDE;
            int y = i / NOISE_SIDE;
            double value = 0.45 * blend(lattice, x, y, 32)
                    + 0.3 * blend(lattice, y, x, 16)
                    + 0.15 * blend(lattice, x, y, 4)
                    + 0.08 * lattice[i];
            texels[i * 4] = (byte) Math.round(127.5 + 127 * value);
        }
        return ByteBuffer.wrap(texels);
    }

    private static double blend(double[] lattice, int x, int y, int cell) {
        double sum = 0;
        for (int corner = 0; corner < 4; corner++) {
            int cornerX = (x / cell + (corner & 1)) * cell;
            int cornerY = (y / cell + (corner >> 1)) * cell;
            sum += lattice[cornerY % NOISE_SIDE * NOISE_SIDE + cornerX % NOISE_SIDE]
                    * ease(1 - (double) Math.abs(x - cornerX) / cell)
                    * ease(1 - (double) Math.abs(y - cornerY) / cell);
        }
        return sum;
    }

    private static double ease(double t) {
        return t * t * (3 - 2 * t);
    }

    /** Resolves the level's ground types and uploads their textures, which cannot happen during a pass. */
    void load(List<String> grounds, Catalog catalog) {
        materials = grounds.stream()
                .map(name -> material(catalog.find(name, GroundType.class).orElse(UNKNOWN)))
                .toList();
    }

    private Material material(GroundType type) {
        Gfx.Texture albedo = key(type.albedo(), Usage.COLOUR).flatMap(textures::get).orElse(null);
        Gfx.Texture normal = key(type.normal(), Usage.NORMAL).flatMap(textures::get).orElse(null);
        boolean missing = albedo == null && !type.albedo().isBlank();
        return new Material(type, missing ? MISSING_TINT : Srgb.linear(type.tint().rgb()), albedo, normal);
    }

    static Optional<AssetKey> key(String path, Usage usage) {
        return AssetPath.parse(path).map(parsed -> new AssetKey(parsed, usage));
    }

    Stream<AssetKey> textureKeys() {
        return materials.stream()
                .flatMap(m -> Stream.of(key(m.type.albedo(), Usage.COLOUR), key(m.type.normal(), Usage.NORMAL)))
                .flatMap(Optional::stream);
    }

    void shadows(Pass pass, Tiles tiles, List<Tiles.Shown> shown) {
        pass.indices(indices);
        pass.faces(true, false);
        for (Tiles.Shown chunk : shown) {
            pass.pipeline(programs.get(Program.TERRAIN_DEPTH, Targets.SHADOW, Blend.KEEP, Depth.WRITE));
            drawMesh(pass, tiles, chunk);
        }
    }

    void draw(Pass pass, Tiles tiles, List<Tiles.Shown> shown, Quality quality) {
        pass.indices(indices);
        pass.faces(false, false);
        pass.texture(NOISE_SLOT, noise, NOISE);
        Sampling sampling = Sampling.of(quality.filter(), Sampling.Wrap.REPEAT);
        for (Tiles.Shown chunk : shown) {
            for (int i = 0; i < chunk.coats().size(); i++) {
                TilePaint.Coat coat = chunk.coats().get(i);
                int maps = Math.min(bind(pass, coat, sampling), 1 + quality.detail());
                pass.pipeline(programs.get(
                        Program.TERRAIN,
                        quality.target(),
                        i == 0 ? Blend.REPLACE : Blend.ADD,
                        i == 0 ? Depth.WRITE : Depth.TEST,
                        quality.detail(),
                        coat.types().length,
                        coat.weights() == null ? 0 : 1,
                        maps,
                        maps > 0 && chunk.mesh().steepest() > STEEP ? 1 : 0));
                drawMesh(pass, tiles, chunk);
            }
        }
        constants[0] = tiles.base();
        pass.constants(constants);
        for (Tiles.Shown chunk : shown) {
            Gfx.Buffer edge = chunk.mesh().edge();
            if (edge != null) {
                pass.pipeline(programs.get(Program.EDGE, quality.target(), Blend.REPLACE, Depth.WRITE));
                pass.vertices(0, edge);
                pass.draw(chunk.mesh().edgeVertices(), 0, 1);
            }
        }
    }

    /** Sets the textures and the constants of {@code tile.glsl}, and returns the shader's MAPS option. */
    private int bind(Pass pass, TilePaint.Coat coat, Sampling sampling) {
        if (coat.weights() != null) {
            pass.texture(WEIGHTS_SLOT, coat.weights(), WEIGHTS);
        }
        int maps = 0;
        for (int i = 0; i < coat.types().length; i++) {
            Material material = materials.get(Math.min(coat.types()[i], materials.size() - 1));
            maps = Math.max(maps, material.normal != null ? 2 : material.albedo != null ? 1 : 0);
            pass.texture(ALBEDO_SLOT + i, Objects.requireNonNullElse(material.albedo, white), sampling);
            pass.texture(NORMAL_SLOT + i, Objects.requireNonNullElse(material.normal, smooth), sampling);
            for (int channel = 0; channel < 3; channel++) {
                constants[4 + 4 * i + channel] = material.tint.get(channel);
            }
            constants[7 + 4 * i] = (float) (1 / material.type.repeat());
            constants[20 + i] = (float) material.type.roughness();
        }
        return maps;
    }

    private void drawMesh(Pass pass, Tiles tiles, Tiles.Shown chunk) {
        Gfx.Buffer own = chunk.mesh().vertices();
        constants[0] = (float) (chunk.tile().x * TileMesh.SIDE);
        constants[1] = own == null ? chunk.tile().low : 0;
        constants[2] = (float) (chunk.tile().z * TileMesh.SIDE);
        constants[3] = (float) tiles.size();
        pass.constants(constants);
        pass.vertices(0, own == null ? flat : own);
        int level = chunk.level();
        pass.drawIndexed(firstIndex[level], firstIndex[level + 1] - firstIndex[level], 0, 1);
    }
}
