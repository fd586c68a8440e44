package dev.sandtable.cook;

import dev.sandtable.asset.AssetKey;
import dev.sandtable.asset.AssetPath;
import dev.sandtable.asset.Usage;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Schema;
import dev.sandtable.importer.Cooked;
import dev.sandtable.importer.Sources;
import dev.sandtable.importer.convert.Conversions;
import dev.sandtable.importer.model.GltfImporter;
import dev.sandtable.importer.texture.TextureImporter;
import dev.sandtable.importer.texture.TextureSettings;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Gives each key to its {@link Importer}, and cooks the pictures inside models. */
public class Importers {

    private final TextureImporter textures = new TextureImporter();

    /** Every importer's, as one text. */
    public static String versions() {
        return Arrays.stream(Importer.values())
                .map(importer -> importer.version)
                .collect(Collectors.joining(", "));
    }

    static String version(AssetKey key) {
        String version = Importer.of(key).version;
        return key.usage().isTexture() && key.image() != AssetKey.WHOLE_FILE
                ? version + " in " + Importer.MODEL.version
                : version;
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
        return key.usage() == Usage.ORIGINAL
                ? new Cooked(file, List.of(), List.of())
                : Importer.of(key).cook(new Importer.Job(key, file, sources, textures));
    }

    /** A rough version of a large picture, made in a fraction of the time. */
    Optional<Cooked> draft(AssetKey key, Sources sources) {
        AssetPath path = key.path();
        if (key.image() != AssetKey.WHOLE_FILE || Importer.of(key) != Importer.TEXTURE) {
            return Optional.empty();
        }
        var job = new Importer.Job(key, sources.read(path), sources, textures);
        return textures.cookQuick(path, job.file(), key.usage(), job.settings(TextureSettings.class));
    }
}
