package dev.sandtable.importer.convert;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sandtable.asset.AssetPath;
import dev.sandtable.core.BadInput;
import dev.sandtable.importer.Sources;
import java.io.ByteArrayOutputStream;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.lwjgl.assimp.AIPropertyStore;
import org.lwjgl.assimp.AIScene;
import org.lwjgl.assimp.Assimp;

/** Reads FBX or OBJ with Assimp, which sees only the bytes that it is handed. */
final class AssimpFile {
    private static final int STEPS = Assimp.aiProcess_Triangulate | Assimp.aiProcess_FlipUVs;

    private AssimpFile() {}

    static byte[] toGlb(AssetPath path, Sources sources, Links links, Set<String> warnings) {
        byte[] file = sources.read(path);
        String name = "model." + path.extension();
        AIScene scene = load(
                path,
                name,
                path.extension().equals("obj")
                        ? Map.of(name, withOneLibrary(file), "model.mtl", libraries(path, sources, links))
                        : Map.of(name, file));
        try {
            if (scene.mNumMeshes() == 0 && scene.mNumAnimations() == 0) {
                throw new BadInput(path, "it holds no meshes or clips", "Export it again");
            }
            return new AssimpScene(path, scene, links, warnings).toGlb();
        } finally {
            Assimp.aiReleaseImport(scene);
        }
    }

    // Assimp keeps the last error in one variable for all threads.
    private static synchronized AIScene load(AssetPath path, String name, Map<String, byte[]> files) {
        AIPropertyStore options = Objects.requireNonNull(Assimp.aiCreatePropertyStore());
        try (var memory = new MemoryFiles(files)) {
            Assimp.aiSetImportPropertyInteger(options, Assimp.AI_CONFIG_IMPORT_FBX_PRESERVE_PIVOTS, 0);
            Assimp.aiSetImportPropertyInteger(options, Assimp.AI_CONFIG_IMPORT_NO_SKELETON_MESHES, 1);
            AIScene scene = Assimp.aiImportFileExWithProperties(name, STEPS, memory.io(), options);
            if (scene == null) {
                String said = Objects.requireNonNullElse(Assimp.aiGetErrorString(), "")
                        .replace(name, path.fileName())
                        .replaceAll("\\p{Cntrl}", " ")
                        .strip();
                throw new BadInput(
                        path,
                        "it cannot be read (" + said.substring(0, Math.min(200, said.length())) + ")",
                        path.extension().equals("fbx") ? "Export it again, as FBX 2011 or later" : "Export it again");
            }
            return scene;
        } finally {
            Assimp.aiReleasePropertyStore(options);
        }
    }

    /** The OBJ with its own library lines turned into comments, and one in front that names all of them joined. */
    private static byte[] withOneLibrary(byte[] obj) {
        String text = Links.unmarked(obj).replaceAll("(?md)^[ \t]*mtllib", "#");
        return ("mtllib model.mtl\n" + text + "\n").getBytes(ISO_8859_1);
    }

    private static byte[] libraries(AssetPath path, Sources sources, Links links) {
        var joined = new ByteArrayOutputStream();
        // Assimp refuses a file of under 16 bytes.
        joined.writeBytes("# All of the libraries\n".getBytes(UTF_8));
        List<String> names = Links.written(path, sources.read(path));
        for (String name : names) {
            links.library(name)
                    .ifPresent(found ->
                            joined.writeBytes((Links.unmarked(sources.read(found)) + "\n").getBytes(ISO_8859_1)));
        }
        return joined.toByteArray();
    }
}
