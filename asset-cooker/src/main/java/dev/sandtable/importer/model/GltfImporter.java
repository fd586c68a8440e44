package dev.sandtable.importer.model;

import dev.sandtable.asset.AssetPath;
import dev.sandtable.asset.Clip;
import dev.sandtable.asset.Model;
import dev.sandtable.core.BadInput;
import dev.sandtable.importer.Cooked;
import dev.sandtable.importer.Sources;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Cooks the default scene of a glTF 2.0 or GLB file. */
public final class GltfImporter {
    /** Part of the cache key: raise it when the output changes. */
    public static final int VERSION = 6;

    private static final Set<String> SUPPORTED = Set.of(
            "EXT_mesh_gpu_instancing",
            "EXT_meshopt_compression",
            "EXT_texture_webp",
            "KHR_draco_mesh_compression",
            "KHR_materials_emissive_strength",
            "KHR_materials_unlit",
            "KHR_mesh_quantization",
            "KHR_meshopt_compression",
            "KHR_texture_transform");
    // These change only the shading, so a model that requires one is still of use without it.
    private static final Set<String> SHADING_ONLY = Set.of(
            "KHR_lights_punctual",
            "KHR_materials_anisotropy",
            "KHR_materials_clearcoat",
            "KHR_materials_diffuse_transmission",
            "KHR_materials_dispersion",
            "KHR_materials_ior",
            "KHR_materials_iridescence",
            "KHR_materials_pbrSpecularGlossiness",
            "KHR_materials_sheen",
            "KHR_materials_specular",
            "KHR_materials_transmission",
            "KHR_materials_variants",
            "KHR_materials_volume");
    private static final Set<String> STORAGE_SECTIONS = Set.of("images", "bufferViews", "buffers");

    private GltfImporter() {}

    /** The model's bytes, and those of the one that its clips come from, are known as glTF by content alone. */
    public static Cooked cook(AssetPath path, ModelSettings settings, Sources sources) {
        GltfFile file = open(path, sources);
        var hierarchy = new Hierarchy(file, Placement.root(settings));
        var overrides = new Overrides(path, settings.materials());
        var materials = new Materials(file, overrides);
        var parts = new Parts(file, hierarchy, materials);
        Placement.movePivot(settings.pivot(), hierarchy.nodes, parts.cooked);
        for (String name : overrides.unmatched(materials.cooked)) {
            file.warn("the settings override a material \"" + name + "\", which the model does not have");
        }
        List<Clip> clips = new Clips(file, hierarchy.nodes, hierarchy::node).read();
        if (!settings.clipsFrom().isBlank()) {
            clips = SharedClips.add(file, hierarchy, clips, open(Overrides.path(path, settings.clipsFrom()), sources));
        }
        var model = new Model(
                parts.vertices(),
                parts.indices(),
                hierarchy.nodes,
                parts.cooked,
                materials.cooked,
                hierarchy.skins,
                clips,
                parts.sourceTriangles(),
                parts.morphs());
        if (model.parts().isEmpty()) {
            file.warn("the scene has nothing to draw");
        }
        return new Cooked(model.toBytes(), model.textureKeys(), file.warnings());
    }

    /** The picture file that the model holds as image number {@code index}. */
    public static byte[] embeddedImage(AssetPath path, int index, Sources sources) {
        return new GltfFile(path, sources, STORAGE_SECTIONS::contains).embeddedImage(index);
    }

    /** The path that a buffer's or image's URI stands for. */
    public static String pathOfUri(String uri) {
        return GltfFile.unescape(uri);
    }

    /** The buffers and images that lie in other files, as paths from the model's folder. */
    public static List<String> references(AssetPath path, byte[] bytes) {
        var file = new GltfFile(path, _ -> Optional.of(bytes), STORAGE_SECTIONS::contains);
        return Stream.concat(file.get("buffers").items().stream(), file.get("images").items().stream())
                .map(item -> item.get("uri"))
                .filter(GltfFile::namesFile)
                .map(uri -> GltfFile.unescape(uri.text("")))
                .toList();
    }

    private static GltfFile open(AssetPath path, Sources sources) {
        var file = new GltfFile(path, sources, section -> !section.equals("extras"));
        checkVersion(file);
        checkExtensions(file);
        return file;
    }

    private static void checkVersion(GltfFile file) {
        String version = file.get("asset").get("version").text("");
        String needed = file.get("asset").get("minVersion").text("2.0");
        if (!version.equals("2") && !version.startsWith("2.")) {
            String cause = version.isEmpty() ? "it is not glTF" : "it is glTF " + version + ", not 2.0";
            throw new BadInput(file.path, cause, "Export it as glTF 2.0");
        }
        if (!needed.equals("2.0")) {
            throw new BadInput(file.path, "it needs a reader of glTF " + needed, "Export it as glTF 2.0");
        }
    }

    private static void checkExtensions(GltfFile file) {
        for (Json required : file.get("extensionsRequired").items()) {
            String name = required.text("");
            if (!SUPPORTED.contains(name) && !SHADING_ONLY.contains(name)) {
                throw new BadInput(
                        file.path,
                        "it requires the extension " + name + ", which Sandtable does not read",
                        "Export it without that extension");
            }
        }
        for (Json used : file.get("extensionsUsed").items()) {
            if (!SUPPORTED.contains(used.text(""))) {
                file.warn("the extension " + used.text("") + " is ignored");
            }
        }
    }
}
