package dev.sandtable.render;

import dev.sandtable.asset.AssetKey;
import dev.sandtable.asset.AssetPath;
import dev.sandtable.asset.Assets;
import dev.sandtable.asset.Texture;
import dev.sandtable.asset.Usage;
import dev.sandtable.catalog.Catalog;
import dev.sandtable.catalog.GroundType;
import dev.sandtable.core.Hash;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Schema;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** A ground type resolved against the assets. It is kept for as long as its type and its textures stay the same. */
final class GroundLook {
    /** What a level's ground is drawn with when the catalog lacks its type. */
    private static final GroundType UNKNOWN = Schema.of(GroundType.class).bind(Fields.of("tint", "#8a8f80"));

    private static final int MISSING_TINT = 0xbb59aa;
    /** A swatch of fewer texels a side fades towards its mean, because so many of its repeats are in view at once. */
    private static final int CLEAR_SIDE = 48;

    /** One repeat of the tinted albedo, as linear red, green and blue, and then the height. */
    record Swatch(int width, int height, float[] texels) {}

    final GroundType type;
    final Optional<AssetKey> albedo;
    final Optional<AssetKey> normal;
    /** Linear. */
    final Vector3fc tint;

    private final Optional<AssetKey> height;
    private final List<Optional<Hash>> hashes;
    private @Nullable Relief relief;
    private final Map<Integer, Swatch> swatches = new HashMap<>();

    private GroundLook(GroundType type, Assets assets) {
        this.type = type;
        albedo = key(type.albedo(), Usage.COLOUR);
        normal = key(type.normal(), Usage.NORMAL);
        height = key(type.height(), Usage.MASK);
        hashes = hashes(assets);
        tint = Srgb.linear(
                hashes.getFirst().isEmpty() && !type.albedo().isBlank()
                        ? MISSING_TINT
                        : type.tint().rgb());
    }

    private List<Optional<Hash>> hashes(Assets assets) {
        return List.of(albedo.flatMap(assets::hash), normal.flatMap(assets::hash), height.flatMap(assets::hash));
    }

    boolean hasTextures() {
        return hashes.stream().anyMatch(Optional::isPresent);
    }

    Relief relief(Textures textures) {
        if (relief == null) {
            relief = height.flatMap(textures::read)
                    .map(Relief::ofBrightness)
                    .or(() -> normal.flatMap(textures::read).map(Relief::ofNormals))
                    .or(() -> albedo.flatMap(textures::read).map(Relief::ofBrightness))
                    .orElse(Relief.FLAT);
        }
        return relief;
    }

    /** The looks of the named types, reusing those of {@code old} that still hold. */
    static List<GroundLook> resolve(List<String> names, Catalog catalog, Assets assets, List<GroundLook> old) {
        return names.stream()
                .map(name -> catalog.find(name, GroundType.class).orElse(UNKNOWN))
                .map(type -> old.stream()
                        .filter(look -> look.type.equals(type) && look.hashes.equals(look.hashes(assets)))
                        .findFirst()
                        .orElseGet(() -> new GroundLook(type, assets)))
                .toList();
    }

    static Optional<AssetKey> key(String path, Usage usage) {
        return AssetPath.parse(path).map(parsed -> new AssetKey(parsed, usage));
    }

    /** The mean of the tinted albedo, as linear red, green and blue. Any thread. */
    float[] mean(Textures textures) {
        return swatch(0, textures).texels;
    }

    /** With about this many texels a metre. Any thread, while the renderer's own waits. */
    synchronized Swatch swatch(double density, Textures textures) {
        return swatches.computeIfAbsent((int) Math.min(density * type.repeat() * 1.3, 512), side -> {
            Texture texture = albedo.flatMap(textures::read).orElse(null);
            int mip = texture == null ? 0 : Textures.firstMip(texture, side);
            int across = texture == null ? Math.max(side, 1) : texture.width(mip);
            int down = texture == null ? across : texture.height(mip);
            byte[] rgba = texture == null ? null : texture.decode(mip);
            Relief heights = relief(textures);
            var texels = new float[across * down * 4];
            for (int i = 0; i < across * down; i++) {
                for (int channel = 0; channel < 3; channel++) {
                    texels[4 * i + channel] =
                            tint.get(channel) * (rgba == null ? 1 : Srgb.decode(rgba[4 * i + channel]));
                }
                int row = i / across;
                for (int quarter = 0; quarter < 4; quarter++) {
                    texels[4 * i + 3] += heights.at(
                                    (i % across + 0.25f + (quarter & 1) / 2f) / across,
                                    (row + 0.25f + (quarter >> 1) / 2f) / down)
                            / 4;
                }
            }
            soften(texels, Math.min((float) side / CLEAR_SIDE, 1));
            return new Swatch(across, down, texels);
        });
    }

    private static void soften(float[] texels, float contrast) {
        var mean = new float[4];
        for (int i = 0; i < texels.length; i++) {
            mean[i % 4] += texels[i] * 4 / texels.length;
        }
        for (int i = 0; i < texels.length; i++) {
            texels[i] = mean[i % 4] + (texels[i] - mean[i % 4]) * contrast;
        }
    }
}
