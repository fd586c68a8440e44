package dev.sandtable.importer.convert;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.sandtable.asset.AssetPath;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.Hash;
import dev.sandtable.importer.Sources;
import java.lang.ref.SoftReference;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Converts a Blender file. A picture that Blender passes on unchanged stays a file of its own. */
final class BlendFile {
    private record Export(Map<String, Optional<Hash>> pictures, byte[] glb) {}

    private static final int REMEMBERED = 32;
    /** Each packed picture is a job of its own, and must not start Blender again. */
    private static final LinkedHashMap<Hash, SoftReference<Export>> RECENT = new LinkedHashMap<>();

    /** A save starts all of a file's jobs at once, so they take turns, and the later ones find the first's export. */
    private static final List<Object> TURNS =
            Stream.generate(Object::new).limit(256).toList();

    private BlendFile() {}

    static byte[] toGlb(AssetPath path, Sources sources, Links links) {
        byte[] file = sources.read(path);
        String start = new String(file, 0, Math.min(7, file.length), ISO_8859_1);
        // Plain, or compressed by gzip or Zstandard.
        if (List.of("BLENDER", "\037\213", "(\265/\375").stream().noneMatch(start::startsWith)) {
            throw new BadInput(path, "it is not a Blender file", "Save it again from Blender");
        }
        Export export = export(path, file, written -> links.find(written).map(sources::read));
        var glb = new Glb(export.glb);
        byte[] binary = glb.binary();
        for (JsonNode image : glb.root.path("images")) {
            JsonNode view =
                    glb.root.path("bufferViews").path(image.path("bufferView").asInt(-1));
            int offset = view.path("byteOffset").asInt(0);
            Hash content = Hash.of(Arrays.copyOfRange(
                    binary, offset, offset + view.path("byteLength").asInt(0)));
            export.pictures.entrySet().stream()
                    .filter(picture -> picture.getValue().equals(Optional.of(content)))
                    .findFirst()
                    .flatMap(picture -> links.find(picture.getKey()))
                    .ifPresent(found -> ((ObjectNode) image).removeAll().put("uri", links.uri(found)));
        }
        return glb.toBytes();
    }

    private static Export export(AssetPath path, byte[] file, Function<String, Optional<byte[]>> pictures) {
        Hash key = Hash.of(file);
        synchronized (TURNS.get(Math.floorMod(key.hashCode(), TURNS.size()))) {
            return export(path, file, key, pictures);
        }
    }

    private static Export export(AssetPath path, byte[] file, Hash key, Function<String, Optional<byte[]>> pictures) {
        Optional<Export> recent;
        synchronized (RECENT) {
            recent = Optional.ofNullable(RECENT.get(key)).map(SoftReference::get);
        }
        if (recent.isPresent()
                && recent.get().pictures.entrySet().stream()
                        .allMatch(was ->
                                pictures.apply(was.getKey()).map(Hash::of).equals(was.getValue()))) {
            return recent.get();
        }
        var given = new LinkedHashMap<String, Optional<Hash>>();
        byte[] glb = BlenderRun.export(path, file, written -> {
            Optional<byte[]> picture = pictures.apply(written);
            given.put(written, picture.map(Hash::of));
            return picture;
        });
        var export = new Export(given, glb);
        synchronized (RECENT) {
            RECENT.putLast(key, new SoftReference<>(export));
            if (RECENT.size() > REMEMBERED) {
                RECENT.pollFirstEntry();
            }
        }
        return export;
    }
}
