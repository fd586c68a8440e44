package dev.sandtable.importer.convert;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.lwjgl.assimp.AIMaterial;
import org.lwjgl.assimp.AIScene;
import org.lwjgl.assimp.AIString;
import org.lwjgl.assimp.AITexture;
import org.lwjgl.assimp.Assimp;
import org.lwjgl.system.MemoryStack;
import tools.jackson.databind.node.ObjectNode;

/** Writes the materials that meshes use, as the nearest metallic-roughness ones. */
final class AssimpMaterials {
    private static final Pattern NORMAL_MAP = Pattern.compile("(?i)norm|nrm|nor_|_n\\.");

    private final Glb glb;
    private final Links links;
    private final Set<String> warnings;
    private final List<AIMaterial> materials;
    private final List<AITexture> embedded;
    private final Map<Integer, Integer> written = new HashMap<>();
    private final Map<String, Optional<Integer>> textures = new HashMap<>();

    AssimpMaterials(AIScene scene, Glb glb, Links links, Set<String> warnings) {
        this.glb = glb;
        this.links = links;
        this.warnings = warnings;
        materials = AssimpScene.list(scene.mMaterials(), AIMaterial::create);
        embedded = AssimpScene.list(scene.mTextures(), AITexture::create);
    }

    int of(int index) {
        return written.computeIfAbsent(index, _ -> glb.add("materials", convert(materials.get(index))));
    }

    private ObjectNode convert(AIMaterial material) {
        String name =
                text(material, Assimp.AI_MATKEY_NAME, Assimp.aiTextureType_NONE).orElse("");
        ObjectNode json = Glb.object().put("name", name);
        ObjectNode pbr = json.putObject("pbrMetallicRoughness");

        // In these formats a picture takes the colour's place, and exporters leave any colour behind it.
        Optional<String> albedo = map(material, Assimp.aiTextureType_BASE_COLOR, Assimp.aiTextureType_DIFFUSE);
        float[] colour = use(pbr, "baseColorTexture", albedo)
                ? new float[] {1, 1, 1}
                : fractions(material, Assimp.AI_MATKEY_COLOR_DIFFUSE, 0.8f, 0.8f, 0.8f);
        // Some exporters write 0 for a material that is solid.
        float opacity = fractions(material, Assimp.AI_MATKEY_OPACITY, 1)[0];
        float alpha = opacity == 0 ? 1 : opacity;
        pbr.set("baseColorFactor", Glb.numbers(colour[0], colour[1], colour[2], alpha));
        Optional<String> cutOut = map(material, Assimp.aiTextureType_OPACITY);
        boolean masked = cutOut.isPresent() && cutOut.equals(albedo);
        json.put("alphaMode", alpha < 1 ? "BLEND" : masked ? "MASK" : "OPAQUE");

        float shine = numbers(material, Assimp.AI_MATKEY_SHININESS, 0)[0];
        float matt = 1 - (float) Math.sqrt(shine > 0 ? Math.min(1, shine / 1000) : 0);
        pbr.put("roughnessFactor", fractions(material, Assimp.AI_MATKEY_ROUGHNESS_FACTOR, matt)[0]);
        pbr.put("metallicFactor", fractions(material, Assimp.AI_MATKEY_METALLIC_FACTOR, 0)[0]);

        // OBJ has one slot for bumps, which holds heights or normals.
        Optional<String> bump = map(material, Assimp.aiTextureType_HEIGHT);
        Optional<String> normal = map(material, Assimp.aiTextureType_NORMALS, Assimp.aiTextureType_NORMAL_CAMERA)
                .or(() -> bump.filter(
                        file -> NORMAL_MAP.matcher(Links.fileName(file)).find()));
        use(json, "normalTexture", normal);
        use(json, "occlusionTexture", map(material, Assimp.aiTextureType_AMBIENT_OCCLUSION));
        Optional<String> glow = map(material, Assimp.aiTextureType_EMISSION_COLOR, Assimp.aiTextureType_EMISSIVE);
        json.set(
                "emissiveFactor",
                use(json, "emissiveTexture", glow)
                        ? Glb.numbers(1, 1, 1)
                        : Glb.numbers(fractions(material, Assimp.AI_MATKEY_COLOR_EMISSIVE, 0, 0, 0)));

        if (!masked) {
            cutOut.ifPresent(file -> unused(name, file, "put it in the alpha of the colour picture"));
        }
        if (normal.isEmpty()) {
            bump.ifPresent(file -> unused(name, file, "if it is a normal map, end its name in _normal"));
        }
        map(
                        material,
                        Assimp.aiTextureType_DIFFUSE_ROUGHNESS,
                        Assimp.aiTextureType_METALNESS,
                        Assimp.aiTextureType_SHININESS)
                .ifPresent(file -> unused(name, file, "set metallicRoughnessMap in the import settings"));
        return json;
    }

    private void unused(String material, String file, String advice) {
        warnings.add(material + " does not use " + Links.fileName(file) + "; " + advice);
    }

    private boolean use(ObjectNode owner, String slot, Optional<String> file) {
        Optional<Integer> texture = file.flatMap(name -> textures.computeIfAbsent(name, this::texture));
        texture.ifPresent(index -> owner.putObject(slot).put("index", index));
        return texture.isPresent();
    }

    private Optional<Integer> texture(String file) {
        return embedded(file)
                .map(bytes -> Glb.object().put("bufferView", glb.view(bytes)))
                .or(() -> links.pictureUri(file).map(uri -> Glb.object().put("uri", uri)))
                .map(image -> glb.add("textures", Glb.object().put("source", glb.add("images", image))));
    }

    private Optional<byte[]> embedded(String file) {
        for (int i = 0; i < embedded.size(); i++) {
            AITexture texture = embedded.get(i);
            boolean named = file.equals("*" + i)
                    || Links.fileName(texture.mFilename().dataString()).equals(Links.fileName(file));
            // A height of 0 marks a whole picture file, of as many bytes as the width says.
            if (named && texture.mHeight() == 0 && texture.mWidth() > 0) {
                var bytes = new byte[texture.mWidth()];
                texture.pcDataCompressed().get(bytes);
                return Optional.of(bytes);
            }
        }
        return Optional.empty();
    }

    private static Optional<String> map(AIMaterial material, int... types) {
        return Arrays.stream(types)
                .mapToObj(type -> text(material, Assimp._AI_MATKEY_TEXTURE_BASE, type))
                .flatMap(Optional::stream)
                .findFirst();
    }

    private static Optional<String> text(AIMaterial material, String key, int type) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            AIString value = AIString.calloc(stack);
            Assimp.aiGetMaterialString(material, key, type, 0, value);
            return Optional.of(value.dataString().strip()).filter(text -> !text.isEmpty());
        }
    }

    private static float[] numbers(AIMaterial material, String key, float... otherwise) {
        float[] values = otherwise.clone();
        Assimp.aiGetMaterialFloatArray(material, key, Assimp.aiTextureType_NONE, 0, values, new int[] {values.length});
        return values;
    }

    private static float[] fractions(AIMaterial material, String key, float... otherwise) {
        float[] values = numbers(material, key, otherwise);
        for (int i = 0; i < values.length; i++) {
            values[i] = values[i] > 0 ? Math.min(1, values[i]) : 0;
        }
        return values;
    }
}
