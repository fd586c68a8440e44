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

/** A ground type resolved against the assets. It is kept for as long as its type and its albedo stay the same. */
final class GroundLook {
    /** What a level's ground is drawn with when the catalog lacks its type. */
    private static final GroundType UNKNOWN = Schema.of(GroundType.class).bind(Fields.of("tint", "#8a8f80"));

    private static final int MISSING_TINT = 0xbb59aa;

    /** One repeat of the tinted albedo, as linear red, green and blue. */
    record Swatch(int width, int height, float[] rgb) {}

    final GroundType type;
    final Optional<AssetKey> albedo;
    final Optional<AssetKey> normal;
    /** Linear. */
    final Vector3fc tint;

    private final Optional<Hash> albedoHash;
    private final Map<Integer, Swatch> swatches = new HashMap<>();

    private GroundLook(GroundType type, Assets assets) {
        this.type = type;
        albedo = key(type.albedo(), Usage.COLOUR);
        normal = key(type.normal(), Usage.NORMAL);
        albedoHash = albedo.flatMap(assets::hash);
        tint = Srgb.linear(
                albedoHash.isEmpty() && !type.albedo().isBlank()
                        ? MISSING_TINT
                        : type.tint().rgb());
    }

    /** The looks of the named types, reusing those of {@code old} that still hold. */
    static List<GroundLook> resolve(List<String> names, Catalog catalog, Assets assets, List<GroundLook> old) {
        return names.stream()
                .map(name -> catalog.find(name, GroundType.class).orElse(UNKNOWN))
                .map(type -> old.stream()
                        .filter(look ->
                                look.type.equals(type) && look.albedoHash.equals(look.albedo.flatMap(assets::hash)))
                        .findFirst()
                        .orElseGet(() -> new GroundLook(type, assets)))
                .toList();
    }

    static Optional<AssetKey> key(String path, Usage usage) {
        return AssetPath.parse(path).map(parsed -> new AssetKey(parsed, usage));
    }

    /** With about this many texels a metre. */
    Swatch swatch(double density, Textures textures) {
        return swatches.computeIfAbsent((int) Math.min(density * type.repeat() * 1.3, 512), side -> {
            Texture texture = albedo.flatMap(textures::read).orElse(null);
            if (texture == null) {
                return new Swatch(1, 1, new float[] {tint.x(), tint.y(), tint.z()});
            }
            int mip = Textures.firstMip(texture, side);
            byte[] rgba = texture.decode(mip);
            var rgb = new float[rgba.length / 4 * 3];
            for (int i = 0; i < rgb.length; i++) {
                rgb[i] = Srgb.decode(rgba[i / 3 * 4 + i % 3]) * tint.get(i % 3);
            }
            return new Swatch(texture.width(mip), texture.height(mip), rgb);
        });
    }
}
