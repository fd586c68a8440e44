package dev.sandtable.render;

import dev.sandtable.asset.AssetKey;
import dev.sandtable.core.Lifetime;
import dev.sandtable.gfx.Format;
import dev.sandtable.gfx.Gfx;
import dev.sandtable.gfx.Pass;
import dev.sandtable.gfx.PipelineDesc.Blend;
import dev.sandtable.gfx.PipelineDesc.Depth;
import dev.sandtable.gfx.Sampling;
import dev.sandtable.gfx.TextureDesc;
import dev.sandtable.ground.Ground;
import dev.sandtable.level.Paint;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Draws chunks of terrain, each with the leanest shader that its ground types and slopes allow. */
final class TerrainDraws {
    private static final int WEIGHTS_SLOT = 2;
    private static final int NOISE_SLOT = 3;
    private static final int ALBEDO_SLOT = 4;
    private static final int RELIEF_SLOT = 8;
    private static final int WEIGHT_CONSTANTS = 24;
    private static final Program FAR = Program.of("terrain.vert", "far.frag", TileMesh.VERTICES, TileMesh.SPOTS);

    private static final Sampling WEIGHTS = Sampling.of(Sampling.Filter.LINEAR, Sampling.Wrap.CLAMP);
    private static final Sampling ALBEDO = Sampling.of(Sampling.Filter.SMOOTH, Sampling.Wrap.REPEAT);
    private static final Sampling NOISE = Sampling.of(Sampling.Filter.LINEAR, Sampling.Wrap.REPEAT);

    private final Gfx gfx;
    private final Programs programs;
    private final Textures textures;
    private final Lattices lattices;
    private final WaterDraws water;
    private final Gfx.Buffer flat;
    private final Gfx.Buffer spots;
    private final Gfx.Texture noise;
    private final Gfx.Texture white;
    private final Map<GroundLook, Gfx.Texture> reliefs = new HashMap<>();
    private final float[] constants = new float[Gfx.CONSTANTS];
    private final Sampling bumps;
    private List<GroundLook> looks = List.of();
    private @Nullable Scene resolved;

    TerrainDraws(Gfx gfx, Programs programs, Textures textures) {
        this.gfx = gfx;
        this.programs = programs;
        this.textures = textures;
        lattices = new Lattices(gfx);
        water = new WaterDraws(gfx, programs, lattices);
        flat = gfx.create(
                "flat chunk", Lifetime.PROCESS, Bytes.allocate(TileMesh.CORNERS * TileMesh.CORNERS * TileMesh.STRIDE));
        spots = gfx.create("tile spots", Lifetime.PROCESS, TileMesh.spots());
        noise = gfx.create(
                TextureDesc.of("ground noise", GroundNoise.SIDE, GroundNoise.SIDE, Format.RGBA8),
                List.of(GroundNoise.texels()));
        bumps = gfx.device().software() ? NOISE : ALBEDO;
        // Two mips, like a real texture's, because a software driver compiles another shader for a texture with one.
        white = gfx.create(
                TextureDesc.of("plain ground", 2, 2, Format.RGBA8_SRGB),
                List.of(Bytes.of(new int[] {-1, -1, -1, -1}), Bytes.of(new int[] {-1})));
    }

    /** Resolves the level's ground types, and frees what belonged to those that have gone. */
    @SuppressWarnings("ReferenceEquality")
    List<GroundLook> resolve(Scene scene) {
        if (resolved != null
                && resolved.level() == scene.level()
                && resolved.catalog() == scene.catalog()
                && resolved.assets() == scene.assets()) {
            return looks;
        }
        looks = GroundLook.resolve(Ground.of(scene.level()).grounds(), scene.catalog(), scene.assets(), looks);
        resolved = scene;
        reliefs.forEach((look, texture) -> {
            if (!looks.contains(look)) {
                gfx.destroy(texture);
            }
        });
        reliefs.keySet().retainAll(looks);
        return looks;
    }

    /** Prepares to draw these chunks, nearest first. It uploads their textures, which cannot happen during a pass. */
    void load(List<Tiles.Shown> shown) {
        water.load(shown);
        shown.stream()
                .filter(Tiles.Shown::painted)
                .map(chunk -> Objects.requireNonNull(chunk.tile().paint))
                .flatMap(paint -> paint.coats().stream())
                .flatMapToInt(coat -> Arrays.stream(coat.types()))
                .distinct()
                .mapToObj(this::look)
                .forEach(look -> {
                    look.albedo.ifPresent(textures::get);
                    reliefs.computeIfAbsent(
                            look, _ -> look.relief(textures).upload(gfx, look.normal.flatMap(textures::read)));
                });
    }

    private GroundLook look(int type) {
        return looks.get(Math.min(type, looks.size() - 1));
    }

    Stream<AssetKey> textureKeys() {
        return looks.stream().flatMap(look -> look.albedo.stream());
    }

    void shadows(Pass pass, Tiles tiles, List<Tiles.Shown> hills, View view, Cascade cascade) {
        List<Tiles.Shown> shown = hills.stream()
                .filter(chunk -> chunk.tile().inside(cascade.casting(), chunk.tile().low))
                .toList();
        pass.bothSides(true);
        if (!shown.isEmpty()) {
            pass.pipeline(programs.get(Program.TERRAIN_DEPTH, Targets.SHADOW, Blend.KEEP, Depth.WRITE));
        }
        for (Tiles.Shown chunk : shown) {
            place(pass, tiles, chunk);
            drawWhole(pass, chunk, false);
        }
        List<Tiles.Shown> rocky = rocky(shown);
        if (!rocky.isEmpty()) {
            pass.pipeline(programs.get(Program.ROCK_DEPTH, Targets.SHADOW, Blend.KEEP, Depth.WRITE));
            rocky.forEach(chunk -> drawRock(pass, chunk.rock()));
        }
    }

    private static List<Tiles.Shown> rocky(List<Tiles.Shown> shown) {
        return shown.stream().filter(chunk -> chunk.rock() != null).toList();
    }

    private void rock(Pass pass, List<Tiles.Shown> rocky, Quality quality) {
        if (!rocky.isEmpty()) {
            pass.pipeline(programs.get(Program.ROCK, quality.target(), Blend.REPLACE, Depth.WRITE, quality.detail()));
            pass.bothSides(false);
            rocky.forEach(chunk -> drawRock(pass, chunk.rock()));
            pass.bothSides(true);
            rocky.forEach(chunk ->
                    drawRock(pass, Objects.requireNonNull(chunk.tile().cliffs).walls()));
        }
    }

    private static void drawRock(Pass pass, Rocks.@Nullable Mesh rock) {
        if (rock != null) {
            pass.vertices(0, rock.vertices());
            pass.draw(rock.count(), 0, 1);
        }
    }

    void draw(Pass pass, Tiles tiles, List<Tiles.Shown> shown, View view) {
        Quality quality = view.targets.quality;
        rock(pass, rocky(shown), quality);
        pass.bothSides(false);
        pass.texture(NOISE_SLOT, noise, NOISE);
        Sampling far = Sampling.of(quality.filter(), Sampling.Wrap.CLAMP);
        Program bound = null;
        for (Tiles.Shown chunk : shown) {
            Tile tile = chunk.tile();
            place(pass, tiles, chunk);
            if (chunk.painted()) {
                drawCoats(pass, chunk, Objects.requireNonNull(tile.paint), view);
                bound = null;
                continue;
            }
            Program program = tile.level == 0 ? Program.TERRAIN : FAR;
            if (!program.equals(bound)) {
                pass.pipeline(programs.get(program, quality.target(), Blend.REPLACE, Depth.WRITE, quality.detail()));
                bound = program;
            }
            pass.texture(WEIGHTS_SLOT, Objects.requireNonNull(tile.baked), tile.level == 0 ? WEIGHTS : far);
            if (tile.relief == null) {
                float scale = (tile.bakedSide - 1f) / tile.bakedSide / TileMesh.SIDE;
                mapWeights(scale, scale, 0.5f / tile.bakedSide, 0.5f / tile.bakedSide);
            } else {
                pass.texture(ALBEDO_SLOT, tile.relief, far);
                mapWeights(1f / tile.side(), 1f / tile.side(), 0, 0);
            }
            drawWhole(pass, chunk, tile.level > 0);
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

    void water(Pass pass, List<Tiles.Shown> shown, Quality quality) {
        water.draw(pass, quality);
    }

    private void drawCoats(Pass pass, Tiles.Shown chunk, TilePaint paint, View view) {
        pass.texture(WEIGHTS_SLOT, paint.weights(), WEIGHTS);
        Tile tile = chunk.tile();
        int side = paint.squareSide();
        boolean whole = side == TileMesh.SIDE;
        float texel = 1f / TilePaint.samples(side);
        int count = paint.coats().size();
        for (int i = 0; i < count; i++) {
            TilePaint.Coat coat = paint.coats().get(i);
            float left = (float) (tile.x * TileMesh.SIDE + coat.x());
            float top = (float) (tile.z * TileMesh.SIDE + coat.z());
            if (!view.seen.testAab(left, tile.low, top, left + side, tile.high, top + side)) {
                continue;
            }
            int square = TileMesh.squareIndex(coat.x(), coat.z());
            boolean steep = (chunk.mesh().steepSquares() & (whole ? -1 : 1L << square)) != 0;
            int maps = bind(pass, coat);
            // Each variant costs a software driver a second to compile, so the rare ones share the widest.
            boolean rare = steep || !coat.alone();
            int layers =
                    rare && coat.types().length > 2 ? TilePaint.LAYERS : Math.max(coat.types().length, rare ? 2 : 1);
            pass.pipeline(programs.get(
                    Program.TERRAIN,
                    Quality.FULL.target(),
                    coat.first() ? Blend.REPLACE : Blend.ADD,
                    coat.first() ? Depth.WRITE : Depth.TEST,
                    1,
                    layers,
                    coat.alone() ? 0 : coat.first() ? 1 : 2,
                    maps,
                    steep && maps > 0 ? 1 : 0));
            float perMetre = texel * Paint.SAMPLES_PER_TILE;
            float u = TilePaint.BORDER * texel - coat.x() * perMetre;
            float v = TilePaint.BORDER * texel - coat.z() * perMetre + i;
            mapWeights(perMetre, perMetre / count, u, v / count);
            if (whole) {
                drawWhole(pass, chunk, false);
            } else {
                pass.constants(constants);
                if (tile.cliffs == null) {
                    lattices.drawSquare(pass, square);
                } else {
                    tile.cliffs.drawSquares(pass, square, square + 1);
                }
            }
        }
    }

    private void mapWeights(float scaleU, float scaleV, float offsetU, float offsetV) {
        constants[WEIGHT_CONSTANTS] = scaleU;
        constants[WEIGHT_CONSTANTS + 1] = scaleV;
        constants[WEIGHT_CONSTANTS + 2] = offsetU;
        constants[WEIGHT_CONSTANTS + 3] = offsetV;
    }

    /** Sets the textures and the constants of {@code tile.glsl}, and returns the shader's MAPS option. */
    private int bind(Pass pass, TilePaint.Coat coat) {
        int maps = 0;
        for (int i = 0; i < TilePaint.LAYERS; i++) {
            // A layer that the coat lacks has no weight, so any type will do.
            GroundLook look = look(coat.types()[Math.min(i, coat.types().length - 1)]);
            maps |= look.hasTextures() ? 1 : 0;
            pass.texture(ALBEDO_SLOT + i, look.albedo.flatMap(textures::get).orElse(white), ALBEDO);
            pass.texture(RELIEF_SLOT + i, Objects.requireNonNull(reliefs.get(look)), bumps);
            for (int channel = 0; channel < 3; channel++) {
                constants[4 + 4 * i + channel] = look.tint.get(channel);
            }
            constants[7 + 4 * i] = (float) ((look.type.shuffle() ? 1 : -1) / look.type.repeat());
            constants[20 + i] = (float) look.type.roughness();
        }
        return maps;
    }

    private void place(Pass pass, Tiles tiles, Tiles.Shown chunk) {
        CliffMesh cliffs = chunk.tile().cliffs;
        Gfx.Buffer own = cliffs == null ? chunk.mesh().vertices() : cliffs.vertices();
        constants[0] = (float) chunk.tile().left();
        constants[1] = own == null ? chunk.tile().low : 0;
        constants[2] = (float) chunk.tile().north();
        constants[3] = (float) tiles.size();
        pass.vertices(0, own == null ? flat : own);
        pass.vertices(1, cliffs == null ? spots : cliffs.spots());
    }

    private void drawWhole(Pass pass, Tiles.Shown chunk, boolean skirt) {
        Tile tile = chunk.tile();
        pass.constants(constants);
        if (tile.cliffs == null) {
            lattices.draw(pass, chunk.mesh().level(chunk.pixel(), tile.level > 0), tile, skirt);
        } else {
            tile.cliffs.drawSquares(pass, 0, TileMesh.SQUARES);
        }
    }
}
