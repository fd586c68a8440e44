package dev.sandtable.importer.model;

import dev.sandtable.asset.AssetKey;
import dev.sandtable.asset.Material;
import dev.sandtable.asset.Material.Sampled;
import dev.sandtable.asset.Material.Slot;
import dev.sandtable.asset.Material.Wrap;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.joml.Matrix3x2f;
import org.jspecify.annotations.Nullable;

/** Reads materials. Their pictures are only named here; each becomes a job of its own. */
final class Materials {
    private static final int NEAREST = 9728;
    private static final int CLAMP_TO_EDGE = 33071;
    private static final int MIRRORED_REPEAT = 33648;

    /** One of the file's UV sets, and a transform that is baked into it. */
    record Uvs(int set, Matrix3x2f transform) {}

    /**
     * What a material asks of the vertices.
     *
     * @param uvs for each of the two cooked UV sets that it uses
     * @param normalSet the cooked UV set of the normal map, or -1 without one
     */
    record Mapping(Map<Integer, Uvs> uvs, int normalSet) {}

    final List<Material> cooked = new ArrayList<>();
    final List<Mapping> mappings = new ArrayList<>();
    private final GltfFile file;
    private final Overrides overrides;
    private final UniqueNames names = new UniqueNames();

    Materials(GltfFile file, Overrides overrides) {
        this.file = file;
        this.overrides = overrides;
        file.get("materials").items().forEach(material -> add(material, "material " + cooked.size()));
    }

    /** The default material joins the end of the list when a primitive first needs it. */
    int of(Json primitive) {
        Json materials = file.get("materials");
        if (primitive.get("material").present()) {
            return primitive.get("material").index(materials);
        }
        if (cooked.size() == materials.size()) {
            add(materials.at(materials.size()), "default");
        }
        return materials.size();
    }

    private void add(Json json, String fallbackName) {
        String name = names.of(json, fallbackName);
        Json pbr = json.get("pbrMetallicRoughness");
        // A material of the older specular kind may have nothing else, and would come out as white metal.
        Json specular = json.extension("KHR_materials_pbrSpecularGlossiness");
        boolean diffuse = specular.present() && !pbr.present();
        var textures = new EnumMap<Slot, Sampled>(Slot.class);
        var uvs = new HashMap<Integer, Uvs>();
        for (Slot slot : Slot.values()) {
            Json use = switch (slot) {
                case BASE_COLOUR -> diffuse ? specular.get("diffuseTexture") : pbr.get("baseColorTexture");
                case METALLIC_ROUGHNESS -> pbr.get("metallicRoughnessTexture");
                case NORMAL -> json.get("normalTexture");
                case OCCLUSION -> json.get("occlusionTexture");
                case EMISSIVE -> json.get("emissiveTexture");
            };
            String replacement = overrides.map(name, slot);
            if ("".equals(replacement)) {
                continue;
            }
            AssetKey key =
                    replacement != null ? overrides.key(replacement, slot) : use.present() ? key(use, slot) : null;
            if (key != null && !use.present()) {
                textures.put(slot, Overrides.added(key, textures.get(Slot.BASE_COLOUR)));
            } else if (key != null) {
                textures.put(slot, sampled(use, key, uvSet(use, uvs)));
            }
        }
        float strength = json.extension("KHR_materials_emissive_strength")
                .get("emissiveStrength")
                .real(1);
        float[] emissive = json.get("emissiveFactor").reals(0, 0, 0);
        Sampled normal = textures.get(Slot.NORMAL);
        mappings.add(new Mapping(uvs, normal == null ? -1 : normal.uvSet()));
        cooked.add(overrides.applyTo(new Material(
                name,
                (diffuse ? specular.get("diffuseFactor") : pbr.get("baseColorFactor")).reals(1, 1, 1, 1),
                pbr.get("metallicFactor").real(diffuse ? 0 : 1),
                pbr.get("roughnessFactor").real(1),
                new float[] {emissive[0] * strength, emissive[1] * strength, emissive[2] * strength},
                json.get("normalTexture").get("scale").real(1),
                json.get("occlusionTexture").get("strength").real(1),
                switch (json.get("alphaMode").text("OPAQUE")) {
                    case "MASK" -> Material.Alpha.MASK;
                    case "BLEND" -> Material.Alpha.BLEND;
                    default -> Material.Alpha.OPAQUE;
                },
                json.get("alphaCutoff").real(0.5f),
                json.get("doubleSided").flag(),
                json.extension("KHR_materials_unlit").present(),
                textures)));
    }

    /** Null for a texture with no picture in a form that is read. */
    private @Nullable AssetKey key(Json use, Slot slot) {
        Json texture = use.get("index").in(file.get("textures"));
        Json webp = texture.extension("EXT_texture_webp").get("source");
        Json source = webp.present() ? webp : texture.get("source");
        if (!source.present()) {
            return null;
        }
        int image = source.index(file.get("images"));
        Json uri = file.get("images").at(image).get("uri");
        return GltfFile.namesFile(uri)
                ? new AssetKey(file.resolve(uri), slot.usage())
                : new AssetKey(file.path, slot.usage(), image);
    }

    /** A texture keeps the number of its UV set if it can, and otherwise takes the set that is spare. */
    private int uvSet(Json use, Map<Integer, Uvs> taken) {
        Json extension = use.extension("KHR_texture_transform");
        var wanted = new Uvs(extension.get("texCoord").count(use.get("texCoord").count(0)), transform(extension));
        int own = wanted.set == 1 ? 1 : 0;
        for (int set : new int[] {own, 1 - own}) {
            if (wanted.equals(taken.get(set)) || (!taken.containsKey(set) && !taken.containsValue(wanted))) {
                taken.put(set, wanted);
                return set;
            }
        }
        file.warn("a material keeps two UV sets or transforms, so " + use.place() + " lies as another texture does");
        return own;
    }

    private Sampled sampled(Json use, AssetKey key, int uvSet) {
        Json texture = use.get("index").in(file.get("textures"));
        Json reference = texture.get("sampler");
        Json sampler = reference.present() ? reference.in(file.get("samplers")) : reference;
        return new Sampled(
                key,
                uvSet,
                wrap(sampler.get("wrapS")),
                wrap(sampler.get("wrapT")),
                sampler.get("magFilter").count(0) == NEAREST);
    }

    private static Wrap wrap(Json mode) {
        return switch (mode.count(0)) {
            case CLAMP_TO_EDGE -> Wrap.CLAMP;
            case MIRRORED_REPEAT -> Wrap.MIRROR;
            default -> Wrap.REPEAT;
        };
    }

    private static Matrix3x2f transform(Json json) {
        float[] offset = json.get("offset").reals(0, 0);
        float[] scale = json.get("scale").reals(1, 1);
        float angle = json.get("rotation").real(0);
        float cos = (float) StrictMath.cos(angle);
        float sin = (float) StrictMath.sin(angle);
        return new Matrix3x2f(cos * scale[0], -sin * scale[0], sin * scale[1], cos * scale[1], offset[0], offset[1]);
    }
}
