package dev.sandtable.importer.convert;

import dev.sandtable.asset.AssetPath;
import dev.sandtable.importer.Cooked;
import dev.sandtable.importer.Sources;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** One job's sources, in which every FBX, OBJ and Blender file reads as GLB. */
public final class Conversions implements Sources {
    /** Part of the cache key: raise it when the output changes. */
    public static final int VERSION = 1;

    private static final Set<String> EXTENSIONS = Set.of("fbx", "obj", "blend");

    private final Sources files;
    private final Map<AssetPath, byte[]> converted = new HashMap<>();
    private final Set<String> warnings = new LinkedHashSet<>();

    public Conversions(Sources files) {
        this.files = files;
    }

    /** Every place, from its own folder, where an FBX, OBJ, MTL or uncompressed Blender file may keep another. */
    public static List<String> references(AssetPath path, byte[] bytes) {
        return Links.written(path, bytes).stream()
                .flatMap(written -> Links.places(path, written).stream())
                .distinct()
                .toList();
    }

    @Override
    public Optional<byte[]> find(AssetPath path) {
        Optional<byte[]> file = files.find(path);
        return EXTENSIONS.contains(path.extension())
                ? file.map(_ -> converted.computeIfAbsent(path, this::convert))
                : file;
    }

    /** Adds what the conversions had to say. */
    public Cooked withWarnings(Cooked cooked) {
        return new Cooked(
                cooked.blob(),
                cooked.needs(),
                Stream.concat(warnings.stream(), cooked.warnings().stream()).toList());
    }

    private byte[] convert(AssetPath path) {
        var links = new Links(path, files, warnings);
        return path.extension().equals("blend")
                ? BlendFile.toGlb(path, files, links)
                : AssimpFile.toGlb(path, files, links, warnings);
    }
}
