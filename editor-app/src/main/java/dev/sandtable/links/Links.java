package dev.sandtable.links;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sandtable.asset.AssetPath;
import dev.sandtable.cook.AssetFiles;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Json;
import dev.sandtable.importer.model.GltfImporter;
import dev.sandtable.project.TomlFile;
import dev.sandtable.project.TomlText;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds and rewrites the references in a file, leaving every other byte as it is. */
final class Links {
    /** A kind of text whose references are group 1 of a pattern, relative to the file. */
    private enum Syntax {
        GLTF("\"uri\"\\s*:\\s*\"(?!data:)((?:[^\"\\\\]++|\\\\.)++)\""),
        OBJ("(?m)^[ \\t]*mtllib[ \\t]+([^\\r\\n]*[^\\s])"),
        MTL(
                "(?mi)^[ \\t]*(?:map_\\w+|bump|norm|disp)(?:[ \\t]+-\\w+(?:[ \\t]+(?:on|off|[-\\d.]+)(?=[ \\t]))+)*[ \\t]+([^\\r\\n]*[^\\s])"),
        SHADER("(?m)^[ \\t]*#[ \\t]*include[ \\t]*[\"<]([^\">\\r\\n]+)[\">]");

        private final Pattern pattern;

        Syntax(String pattern) {
            this.pattern = Pattern.compile(pattern);
        }
    }

    private static final int GLB_MAGIC = 0x46546C67;
    private static final int GLB_JSON_AT = 20;
    private static final int GLB_JSON_LENGTH_AT = 12;

    private Links() {}

    static boolean canHaveLinks(AssetPath file) {
        return syntaxOf(file).isPresent() || isToml(file);
    }

    /** What a file refers to, whether that exists or not, if it lay at {@code place}. A damaged file refers to nothing. */
    static List<AssetPath> in(Path file, AssetPath place) {
        try {
            if (isToml(place)) {
                var found = new ArrayList<AssetPath>();
                mapPaths(TomlFile.read(file, place).fields(), path -> {
                    found.add(path);
                    return path;
                });
                return found;
            }
            Optional<Syntax> syntax = syntaxOf(place);
            return syntax.isEmpty()
                    ? List.of()
                    : syntax.get()
                            .pattern
                            .matcher(textOf(file))
                            .results()
                            .flatMap(match -> target(syntax.get(), place, match.group(1)).stream())
                            .toList();
        } catch (IOException | BadInput _) {
            return List.of();
        }
    }

    /** The bytes of a file that goes from {@code from} to {@code to}, with each reference led to where {@code targets} says. */
    static byte[] rewritten(Path file, AssetPath from, AssetPath to, Map<AssetPath, AssetPath> targets)
            throws IOException {
        if (isToml(from)) {
            TomlFile toml = TomlFile.read(file, from);
            return TomlText.update(toml, mapPaths(toml.fields(), path -> targets.getOrDefault(path, path)))
                    .getBytes(UTF_8);
        }
        Syntax syntax = syntaxOf(from).orElseThrow();
        String text = textOf(file);
        String next = syntax.pattern
                .matcher(text)
                .replaceAll(match -> Matcher.quoteReplacement(target(syntax, from, match.group(1))
                        .map(old -> targets.getOrDefault(old, old))
                        .filter(wanted -> !target(syntax, to, match.group(1)).equals(Optional.of(wanted)))
                        .map(wanted -> text.substring(match.start(), match.start(1))
                                + written(syntax, to, wanted)
                                + text.substring(match.end(1), match.end()))
                        .orElse(match.group())));
        byte[] bytes = Files.readAllBytes(file);
        return isGlb(bytes) ? withJson(bytes, text.length(), next) : next.getBytes(ISO_8859_1);
    }

    /** Changes each text in a tree that is a path under {@code assets/}. */
    static Fields mapPaths(Fields fields, UnaryOperator<AssetPath> change) {
        Fields result = fields;
        for (var field : fields.asMap().entrySet()) {
            result = result.with(field.getKey(), mapped(field.getValue(), change));
        }
        return result;
    }

    private static Object mapped(Object value, UnaryOperator<AssetPath> change) {
        return switch (value) {
            case Fields inner -> mapPaths(inner, change);
            case List<?> items ->
                items.stream().map(item -> mapped(item, change)).toList();
            case String text ->
                AssetPath.parse(text)
                        .filter(path -> path.text().startsWith("assets/"))
                        .flatMap(path -> Optional.of(change.apply(path)).filter(next -> !next.equals(path)))
                        .map(AssetPath::text)
                        .orElse(text);
            default -> value;
        };
    }

    /** The way from a file to another, as a reference in the first would write it. */
    static String relative(AssetPath from, AssetPath to) {
        String folder = from.folder();
        var up = new StringBuilder();
        while (!folder.isEmpty() && !to.text().startsWith(folder + "/")) {
            folder = folder.substring(0, Math.max(0, folder.lastIndexOf('/')));
            up.append("../");
        }
        return up + to.text().substring(folder.isEmpty() ? 0 : folder.length() + 1);
    }

    private static boolean isToml(AssetPath file) {
        return file.extension().equals("toml");
    }

    private static Optional<Syntax> syntaxOf(AssetPath file) {
        return switch (file.extension()) {
            case "gltf", "glb" -> Optional.of(Syntax.GLTF);
            case "obj" -> Optional.of(Syntax.OBJ);
            case "mtl" -> Optional.of(Syntax.MTL);
            default -> AssetFiles.isShaderSource(file) ? Optional.of(Syntax.SHADER) : Optional.empty();
        };
    }

    private static Optional<AssetPath> target(Syntax syntax, AssetPath file, String raw) {
        String text = new String(raw.getBytes(ISO_8859_1), UTF_8);
        try {
            return file.sibling(
                    syntax == Syntax.GLTF
                            ? GltfImporter.pathOfUri(
                                    Json.parse('"' + text + '"').toString())
                            : text);
        } catch (IllegalArgumentException _) {
            return Optional.empty();
        }
    }

    private static String written(Syntax syntax, AssetPath file, AssetPath target) {
        String path = relative(file, target);
        return syntax == Syntax.GLTF
                ? java.net.URLEncoder.encode(path, UTF_8).replace("+", "%20").replace("%2F", "/")
                : new String(path.getBytes(UTF_8), ISO_8859_1);
    }

    /** A character for each byte, of a GLB's JSON or of any other file's whole. */
    private static String textOf(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            byte[] head = in.readNBytes(GLB_JSON_AT);
            return isGlb(head)
                    ? new String(in.readNBytes(Math.max(0, little(head).getInt(GLB_JSON_LENGTH_AT))), ISO_8859_1)
                    : new String(head, ISO_8859_1) + new String(in.readNBytes(1 << 30), ISO_8859_1);
        }
    }

    private static boolean isGlb(byte[] bytes) {
        return bytes.length >= GLB_JSON_AT && little(bytes).getInt(0) == GLB_MAGIC;
    }

    private static byte[] withJson(byte[] glb, int oldLength, String json) {
        String trimmed = json.stripTrailing();
        byte[] chunk = (trimmed + " ".repeat(-trimmed.length() & 3)).getBytes(ISO_8859_1);
        int rest = GLB_JSON_AT + oldLength;
        byte[] bytes = new byte[glb.length - oldLength + chunk.length];
        ByteBuffer out = little(bytes);
        out.put(glb, 0, GLB_JSON_AT).put(chunk).put(glb, rest, glb.length - rest);
        out.putInt(8, bytes.length).putInt(GLB_JSON_LENGTH_AT, chunk.length);
        return bytes;
    }

    private static ByteBuffer little(byte[] bytes) {
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }
}
