package dev.sandtable.importer.convert;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sandtable.asset.AssetPath;
import dev.sandtable.importer.Sources;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the files that a model names, whose paths are often those of the artist's own machine. */
final class Links {
    private static final Pattern LIBRARY = Pattern.compile("(?md)^[ \t]*mtllib[ \t]+([^\r\n]{1,1024})");
    private static final Pattern MAP = Pattern.compile("(?mdi)^[ \t]*(?:map_\\w+|bump|norm)[ \t]+([^\r\n]{1,1024})");
    private static final Pattern MAP_OPTIONS =
            Pattern.compile("^(?:-[a-z]+(?:\\s+(?:[-+.\\d]+|on|off|[rgbmlz])(?=\\s)){1,3}\\s+){1,16}");
    private static final Pattern FBX_TEXT = Pattern.compile("RelativeFilename: *\"([^\"]{1,1024})\"");
    private static final Pattern FBX_BINARY = Pattern.compile("(?s)RelativeFilenameS(.)([\0-\3])\0\0");
    private static final Pattern BLEND =
            Pattern.compile("(?i)//([^\0-\37]{1,1024}?\\.(?:png|jpe?g|tga|webp|bmp|tiff?))\0");

    private final AssetPath model;
    private final Sources files;
    private final Set<String> warnings;
    /** The files from whose folders a path may start. */
    private final List<AssetPath> bases = new ArrayList<>();

    Links(AssetPath model, Sources files, Set<String> warnings) {
        this.model = model;
        this.files = files;
        this.warnings = warnings;
        bases.add(model);
    }

    /** The paths in a file, as written. It runs in the editor, so it uses no native parser. */
    static List<String> written(AssetPath path, byte[] bytes) {
        String text = unmarked(bytes);
        Stream<String> found = switch (path.extension()) {
            case "obj" -> groups(LIBRARY, text);
            case "mtl" ->
                groups(MAP, text).map(line -> MAP_OPTIONS.matcher(line).replaceFirst(""));
            case "blend" -> groups(BLEND, text);
            default ->
                Stream.concat(
                        groups(FBX_TEXT, text),
                        FBX_BINARY.matcher(text).results().map(match -> counted(text, match)));
        };
        return found.map(name -> new String(name.getBytes(ISO_8859_1), UTF_8).strip())
                .filter(name -> !name.isEmpty())
                .distinct()
                .toList();
    }

    /** Where to look, in order, from the folder of the file that names it. */
    static List<String> places(AssetPath from, String written) {
        String name = fileName(written);
        return List.of(
                written,
                name,
                "textures/" + name,
                "Textures/" + name,
                from.stem() + ".fbm/" + name,
                "../textures/" + name);
    }

    /** A material library, from whose folder pictures are then sought too. */
    Optional<AssetPath> library(String written) {
        Optional<AssetPath> found = find(written);
        found.ifPresent(bases::addFirst);
        return found;
    }

    /** Warns of a file that is in none of its {@link #places}. */
    Optional<AssetPath> find(String written) {
        for (AssetPath base : bases) {
            for (String place : places(model, written)) {
                Optional<AssetPath> path = base.sibling(place);
                if (path.flatMap(files::find).isPresent()) {
                    return path;
                }
            }
        }
        warnings.add("\"" + written + "\" is not in the project; put " + fileName(written) + " beside the model");
        return Optional.empty();
    }

    /** A picture's glTF URI. One that is not found is named where it should be put, so that it shows as missing. */
    Optional<String> pictureUri(String written) {
        return find(written).or(() -> model.sibling(fileName(written))).map(this::uri);
    }

    String uri(AssetPath path) {
        int depth = (int) model.text().chars().filter(c -> c == '/').count();
        return "../".repeat(depth)
                + URLEncoder.encode(path.text(), UTF_8).replace("+", "%20").replace("%2F", "/");
    }

    /** The bytes, one to a character, without a UTF-8 byte order mark. */
    static String unmarked(byte[] file) {
        String text = new String(file, ISO_8859_1);
        return text.startsWith("\357\273\277") ? text.substring(3) : text;
    }

    static String fileName(String written) {
        return written.substring(Math.max(written.lastIndexOf('/'), written.lastIndexOf('\\')) + 1);
    }

    private static Stream<String> groups(Pattern pattern, String text) {
        return pattern.matcher(text).results().map(match -> match.group(1));
    }

    private static String counted(String text, MatchResult match) {
        int length = match.group(1).charAt(0) + 256 * match.group(2).charAt(0);
        return text.substring(match.end(), Math.min(text.length(), match.end() + length));
    }
}
