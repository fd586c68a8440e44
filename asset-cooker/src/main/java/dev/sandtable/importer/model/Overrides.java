package dev.sandtable.importer.model;

import dev.sandtable.asset.AssetKey;
import dev.sandtable.asset.AssetPath;
import dev.sandtable.asset.Material;
import dev.sandtable.asset.Material.Sampled;
import dev.sandtable.asset.Material.Slot;
import dev.sandtable.asset.Material.Wrap;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.schema.Colour;
import dev.sandtable.core.schema.FieldError;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Schema;
import dev.sandtable.importer.model.ModelSettings.MaterialOverride;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** What a model's settings change in its materials. */
final class Overrides {
    private final AssetPath model;
    private final Map<String, MaterialOverride> byName = new TreeMap<>();

    Overrides(AssetPath model, Fields materials) {
        this.model = model;
        materials.asMap().forEach((name, value) -> byName.put(name, bind(name, value)));
    }

    private MaterialOverride bind(String name, Object value) {
        String where = "in the override of \"" + name + "\", ";
        if (!(value instanceof Fields fields)) {
            throw new BadInput(model + ".toml", where + "there is no table", "Write one, such as { roughness = 0.5 }");
        }
        try {
            return Schema.of(MaterialOverride.class).bindStrictly(fields);
        } catch (FieldError e) {
            var problem = e.in(model + ".toml", 0);
            throw new BadInput(problem.file(), where + problem.cause(), problem.fix());
        }
    }

    /** The path that a setting of {@code model} names. */
    static AssetPath path(AssetPath model, String written) {
        return AssetPath.parse(written)
                .orElseThrow(() -> new BadInput(
                        model + ".toml",
                        "it refers to \"" + written + "\", which is outside the project",
                        "Copy that file into the project, and give its path from the project's folder"));
    }

    /** Null if the slot is left as the file has it, and empty if its texture is taken away. */
    @Nullable
    String map(String material, Slot slot) {
        MaterialOverride override = byName.get(material);
        if (override == null) {
            return null;
        }
        return switch (slot) {
            case BASE_COLOUR -> override.colourMap();
            case METALLIC_ROUGHNESS -> override.metallicRoughnessMap();
            case NORMAL -> override.normalMap();
            case OCCLUSION -> override.occlusionMap();
            case EMISSIVE -> override.emissiveMap();
        };
    }

    AssetKey key(String written, Slot slot) {
        return new AssetKey(path(model, written), slot.usage());
    }

    /** A texture for a slot that had none lies as the colour texture does. */
    static Sampled added(AssetKey key, @Nullable Sampled colour) {
        return colour == null
                ? new Sampled(key, 0, Wrap.REPEAT, Wrap.REPEAT, false)
                : new Sampled(key, colour.uvSet(), colour.wrapU(), colour.wrapV(), colour.nearest());
    }

    /** Replaces the factors. */
    Material applyTo(Material material) {
        MaterialOverride override = byName.get(material.name());
        if (override == null) {
            return material;
        }
        Colour colour = override.colour();
        float[] base = material.baseColour();
        // A glow map multiplies the factor, so a new one would not show on a material that did not glow.
        boolean newGlow = override.emissiveMap() != null
                && !override.emissiveMap().isEmpty()
                && Arrays.equals(material.emissive(), new float[3]);
        // Likewise a factor without its map would light the whole surface.
        boolean noGlow = "".equals(override.emissiveMap());
        return new Material(
                material.name(),
                colour == null
                        ? base
                        : new float[] {linear(colour.red()), linear(colour.green()), linear(colour.blue()), base[3]},
                Objects.<Number>requireNonNullElse(override.metallic(), material.metallic())
                        .floatValue(),
                Objects.<Number>requireNonNullElse(override.roughness(), material.roughness())
                        .floatValue(),
                newGlow ? new float[] {1, 1, 1} : noGlow ? new float[3] : material.emissive(),
                material.normalScale(),
                material.occlusionStrength(),
                material.alpha(),
                material.alphaCutoff(),
                material.doubleSided(),
                material.unlit(),
                material.textures());
    }

    /** The overridden names that none of {@code materials} has. */
    List<String> unmatched(List<Material> materials) {
        return byName.keySet().stream()
                .filter(name ->
                        materials.stream().noneMatch(material -> material.name().equals(name)))
                .toList();
    }

    private static float linear(int srgb) {
        double value = srgb / 255.0;
        return (float) (value <= 0.04045 ? value / 12.92 : StrictMath.pow((value + 0.055) / 1.055, 2.4));
    }
}
