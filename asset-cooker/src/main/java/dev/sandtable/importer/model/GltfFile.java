package dev.sandtable.importer.model;

import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sandtable.asset.AssetPath;
import dev.sandtable.core.BadInput;
import dev.sandtable.importer.Sources;
import java.net.URLDecoder;
import java.nio.ByteBuffer;
import java.util.Base64;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** An open glTF or GLB file: its JSON, the bytes that its views and URIs stand for, and the warnings so far. */
final class GltfFile {
    private static final int GLB_MAGIC = 0x46546C67;
    private static final int JSON_CHUNK = 0x4E4F534A;
    private static final int BINARY_CHUNK = 0x004E4942;
    private static final int MAX_EXPANDED = 1 << 30;

    final AssetPath path;
    private final Sources sources;
    private final Json root;
    private final @Nullable ByteBuffer binaryChunk;
    private final Map<Integer, ByteBuffer> buffers = new HashMap<>();
    private final Set<String> warnings = new LinkedHashSet<>();
    private final Map<Object, ByteBuffer> expanded = new HashMap<>();
    private long expandedBytes;

    GltfFile(AssetPath path, Sources sources, Predicate<String> sections) {
        this.path = path;
        this.sources = sources;
        byte[] bytes = sources.read(path);
        ByteBuffer file = ByteBuffer.wrap(bytes).order(LITTLE_ENDIAN);
        if (bytes.length < 4 || file.getInt(0) != GLB_MAGIC) {
            root = Json.parse(path, bytes, 0, bytes.length, sections);
            binaryChunk = null;
            return;
        }
        if (bytes.length < 20 || Integer.compareUnsigned(file.getInt(8), bytes.length) > 0) {
            throw new BadInput(path, "the file is cut short", "Export it again");
        }
        if (file.getInt(4) != 2 || file.getInt(16) != JSON_CHUNK) {
            throw new BadInput(path, "it is not a GLB file of version 2", "Export it as glTF 2.0");
        }
        int jsonLength = chunk(path, file, 12).limit();
        root = Json.parse(path, bytes, 20, jsonLength, sections);
        int next = 20 + jsonLength;
        binaryChunk =
                bytes.length - next >= 8 && file.getInt(next + 4) == BINARY_CHUNK ? chunk(path, file, next) : null;
    }

    private static ByteBuffer chunk(AssetPath path, ByteBuffer file, int at) {
        int length = file.getInt(at);
        if (length < 0 || length > file.limit() - at - 8) {
            throw new BadInput(path, "a chunk runs past the end of the file", "Export it again");
        }
        return file.slice(at + 8, length);
    }

    Json get(String section) {
        return root.get(section);
    }

    void warn(String warning) {
        warnings.add(warning);
    }

    List<String> warnings() {
        return List.copyOf(warnings);
    }

    /** The little-endian bytes of a buffer view. */
    ByteBuffer view(Json view) {
        Json ratified = view.extension("KHR_meshopt_compression");
        Json meshopt = ratified.present() ? ratified : view.extension("EXT_meshopt_compression");
        if (!meshopt.present()) {
            return range(view);
        }
        return expanded.computeIfAbsent(meshopt.content(), _ -> MeshoptView.expand(this, meshopt, range(meshopt)))
                .duplicate()
                .order(LITTLE_ENDIAN);
    }

    /** Counts bytes against the limit for one file, which compression and shared accessors could multiply without end. */
    void expanding(Json what, long bytes) {
        expandedBytes += bytes;
        if (expandedBytes > MAX_EXPANDED) {
            throw what.invalid("expands the file past the limit of 1 GiB");
        }
    }

    private ByteBuffer range(Json view) {
        ByteBuffer buffer = buffers.computeIfAbsent(view.get("buffer").index(get("buffers")), this::buffer);
        int offset = view.get("byteOffset").count(0);
        int length = view.get("byteLength").count();
        if (length > buffer.limit() - offset) {
            throw view.invalid("runs past the end of its buffer");
        }
        return buffer.slice(offset, length).order(LITTLE_ENDIAN);
    }

    static boolean namesFile(Json uri) {
        return uri.present() && !uri.text("").regionMatches(true, 0, "data:", 0, 5);
    }

    /** Undoes percent escapes. A plus sign, and a percent sign that starts no escape, stay as they are. */
    static String unescape(String uri) {
        return URLDecoder.decode(uri.replaceAll("%(?!\\p{XDigit}{2})", "%25").replace("+", "%2B"), UTF_8);
    }

    AssetPath resolve(Json uri) {
        String written = uri.text("");
        AssetPath target = path.sibling(unescape(written))
                .orElseThrow(() -> new BadInput(
                        path,
                        "it refers to \"" + written + "\", which is outside the project",
                        "Copy that file into the project, and refer to it by a relative path"));
        // Some exporters escape nothing, so a name that really holds "%20" is tried too.
        return path.sibling(written)
                .filter(literal -> !literal.equals(target))
                .filter(literal -> sources.find(literal).isPresent()
                        && sources.find(target).isEmpty())
                .orElse(target);
    }

    byte[] embeddedImage(int index) {
        Json image = get("images").at(index);
        if (image.get("uri").present()) {
            return inline(image.get("uri"));
        }
        ByteBuffer view = view(image.get("bufferView").in(get("bufferViews")));
        var bytes = new byte[view.limit()];
        view.get(bytes);
        return bytes;
    }

    private ByteBuffer buffer(int index) {
        Json buffer = get("buffers").at(index);
        Json uri = buffer.get("uri");
        ByteBuffer bytes = uri.present()
                ? ByteBuffer.wrap(namesFile(uri) ? external(uri) : inline(uri))
                : index == 0 ? binaryChunk : null;
        if (bytes == null) {
            throw buffer.invalid("has no data");
        }
        int length = buffer.get("byteLength").count();
        if (bytes.limit() < length) {
            String name = namesFile(uri) ? "(" + resolve(uri) + ") " : "";
            throw buffer.invalid(name + "is cut short: it has " + bytes.limit() + " of " + length + " bytes");
        }
        return bytes;
    }

    private byte[] external(Json uri) {
        AssetPath target = resolve(uri);
        if (sources.find(target).isEmpty()) {
            throw new BadInput(path, "it needs " + target + ", which is missing", "Put it there; capitals must match");
        }
        return sources.read(target);
    }

    private static byte[] inline(Json uri) {
        String text = uri.text("");
        int data = text.indexOf(";base64,");
        if (data < 0) {
            throw uri.invalid("is not a base64 data URI");
        }
        try {
            return Base64.getDecoder().decode(text.substring(data + 8));
        } catch (IllegalArgumentException _) {
            throw uri.invalid("holds damaged base64");
        }
    }
}
