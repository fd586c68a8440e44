package dev.sandtable.cook;

import dev.sandtable.asset.AssetKey;
import dev.sandtable.asset.AssetPath;
import dev.sandtable.asset.Usage;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Schema;
import dev.sandtable.importer.Cooked;
import dev.sandtable.importer.Sources;
import dev.sandtable.importer.audio.SoundImporter;
import dev.sandtable.importer.convert.Conversions;
import dev.sandtable.importer.font.FontImporter;
import dev.sandtable.importer.model.GltfImporter;
import dev.sandtable.importer.model.ModelSettings;
import dev.sandtable.importer.shader.ShaderImporter;
import dev.sandtable.importer.shader.SurfaceImporter;
import dev.sandtable.importer.texture.TextureImporter;
import dev.sandtable.importer.texture.TextureSettings;
import dev.sandtable.project.TomlFile;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Gives each key to its importer, with its settings. */
public class Importers {
    private static final String MODEL_VERSION = "model " + GltfImporter.VERSION + "." + Conversions.VERSION;

    private final TextureImporter textures = new TextureImporter();

    /** Every importer's, as one text. */
    public static String versions() {
        return Arrays.stream(Usage.values())
                .map(usage -> version(new AssetKey(new AssetPath("assets"), usage, AssetKey.WHOLE_FILE)))
                .collect(Collectors.joining(", "));
    }

    static String version(AssetKey key) {
        return switch (key.usage()) {
            case MODEL, ORIGINAL -> MODEL_VERSION;
            case SOUND -> "sound " + SoundImporter.VERSION;
            case FONT -> "font " + FontImporter.VERSION;
            case SURFACE -> "surface " + SurfaceImporter.VERSION + "." + ShaderImporter.VERSION;
            case SHADER -> "shader " + ShaderImporter.VERSION;
            case COLOUR, NORMAL, MASK, DATA ->
                "texture " + TextureImporter.VERSION
                        + (key.image() == AssetKey.WHOLE_FILE ? "" : " in " + MODEL_VERSION);
        };
    }

    Cooked cook(AssetKey key, Sources sources) {
        AssetPath path = key.path();
        // First, so that a missing file is always among the reads.
        byte[] file = sources.read(path);
        if (key.image() != AssetKey.WHOLE_FILE) {
            byte[] picture = GltfImporter.embeddedImage(path, key.image(), new Conversions(sources));
            if (key.usage() == Usage.ORIGINAL) {
                return new Cooked(picture, List.of(), List.of());
            }
            try {
                return textures.cook(
                        path,
                        picture,
                        key.usage(),
                        Schema.of(TextureSettings.class).bind(Fields.EMPTY));
            } catch (BadInput e) {
                throw new BadInput(
                        path,
                        "images[" + key.image() + "]: " + e.problem().cause(),
                        e.problem().fix());
            }
        }
        return switch (key.usage()) {
            case MODEL -> {
                var asGlb = new Conversions(sources);
                yield asGlb.withWarnings(GltfImporter.cook(path, settings(path, ModelSettings.class, sources), asGlb));
            }
            case ORIGINAL -> new Cooked(file, List.of(), List.of());
            case SOUND -> SoundImporter.cook(path, file);
            case FONT -> FontImporter.cook(path, file);
            case SURFACE -> SurfaceImporter.cook(path, sources);
            case SHADER -> ShaderImporter.cook(path, sources);
            case COLOUR, NORMAL, MASK, DATA ->
                textures.cook(path, file, key.usage(), settings(path, TextureSettings.class, sources));
        };
    }

    /** A rough version of a large picture, made in a fraction of the time. */
    Optional<Cooked> draft(AssetKey key, Sources sources) {
        AssetPath path = key.path();
        if (key.image() != AssetKey.WHOLE_FILE || !version(key).startsWith("texture")) {
            return Optional.empty();
        }
        return textures.cookQuick(
                path, sources.read(path), key.usage(), settings(path, TextureSettings.class, sources));
    }

    private static <R extends Record> R settings(AssetPath source, Class<R> type, Sources sources) {
        var path = new AssetPath(source + ".toml");
        Schema<R> schema = Schema.of(type);
        if (sources.find(path).isEmpty()) {
            return schema.bind(Fields.EMPTY);
        }
        TomlFile toml = TomlFile.parse(sources.read(path), path);
        for (var unknown : schema.unknown(toml.current())) {
            throw new BadInput(toml.problem(unknown));
        }
        return toml.bind(type);
    }
}
