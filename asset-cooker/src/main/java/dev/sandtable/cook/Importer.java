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
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/** Every importer, with the files that it takes. The first that makes a usage also gets, and refuses, the files that none takes. */
@SuppressWarnings("ImmutableEnumChecker") // The lists cannot be changed.
enum Importer {
    MODEL(Usage.MODEL, "model " + GltfImporter.VERSION + "." + Conversions.VERSION, "gltf glb fbx obj blend", "mtl") {
        @Override
        Cooked cook(Job job) {
            var asGlb = new Conversions(job.sources);
            return asGlb.withWarnings(GltfImporter.cook(job.path(), job.settings(ModelSettings.class), asGlb));
        }

        @Override
        List<String> references(AssetPath path, Supplier<byte[]> file) {
            return List.of("gltf", "glb").contains(path.extension())
                    ? GltfImporter.references(path, file.get())
                    : Conversions.references(path, file.get());
        }
    },
    TEXTURE(Usage.COLOUR, "texture " + TextureImporter.VERSION, "png jpg jpeg tga webp", "") {
        private static final Pattern NORMAL = suffix("normal|normals|normalgl|normal_gl|nor_gl|norm|nrm");
        private static final Pattern DATA = suffix("orm|metallic_?roughness");
        private static final Pattern MASK =
                suffix("mask|roughness|metallic|metalness|ao|occlusion|height|disp|displacement");

        private static Pattern suffix(String words) {
            return Pattern.compile("(?i)(^|[ _.-])(" + words + ")([_-]\\d+k?)?$");
        }

        @Override
        Optional<Usage> usageOf(AssetPath path) {
            String stem = path.stem();
            if (NORMAL.matcher(stem).find()) {
                return Optional.of(Usage.NORMAL);
            }
            return Optional.of(
                    DATA.matcher(stem).find() ? Usage.DATA : MASK.matcher(stem).find() ? Usage.MASK : Usage.COLOUR);
        }

        @Override
        Cooked cook(Job job) {
            return job.textures.cook(job.path(), job.file, job.key.usage(), job.settings(TextureSettings.class));
        }
    },
    SHADER(Usage.SHADER, "shader " + ShaderImporter.VERSION, "vert frag comp hlsl", "glsl hlsli") {
        @Override
        Optional<Usage> usageOf(AssetPath path) {
            return super.usageOf(path)
                    .filter(_ -> !path.extension().equals("hlsl")
                            || ShaderImporter.stageOf(path).isPresent());
        }

        @Override
        Cooked cook(Job job) {
            return ShaderImporter.cook(job.path(), job.sources);
        }

        @Override
        List<String> references(AssetPath path, Supplier<byte[]> file) {
            return ShaderImporter.includes(file.get());
        }
    },
    SURFACE(Usage.SURFACE, "surface " + SurfaceImporter.VERSION + "." + ShaderImporter.VERSION, "surface", "") {
        @Override
        Cooked cook(Job job) {
            return SurfaceImporter.cook(job.path(), job.sources);
        }

        @Override
        List<String> references(AssetPath path, Supplier<byte[]> file) {
            return ShaderImporter.includes(file.get());
        }
    },
    SOUND(Usage.SOUND, "sound " + SoundImporter.VERSION, "wav flac mp3 ogg", "") {
        @Override
        Cooked cook(Job job) {
            return SoundImporter.cook(job.path(), job.file);
        }
    },
    FONT(Usage.FONT, "font " + FontImporter.VERSION, "ttf otf", "") {
        @Override
        Cooked cook(Job job) {
            return FontImporter.cook(job.path(), job.file);
        }
    };

    /** A file to cook. Whatever else is read must come from {@code sources}, which records it. */
    record Job(AssetKey key, byte[] file, Sources sources, TextureImporter textures) {
        AssetPath path() {
            return key.path();
        }

        /** From the TOML file beside it, if there is one. */
        <R extends Record> R settings(Class<R> type) {
            var path = new AssetPath(path() + ".toml");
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

    private static final List<Importer> ALL = List.of(values());

    /** Part of the cache's key. */
    final String version;

    private final Usage makes;
    private final List<String> extensions;
    private final List<String> parts;

    /** {@code parts} are the extensions of files that its own refer to, and that refer to more. */
    Importer(Usage makes, String version, String extensions, String parts) {
        this.makes = makes;
        this.version = version;
        this.extensions = List.of(extensions.split(" "));
        this.parts = parts.isEmpty() ? List.of() : List.of(parts.split(" "));
    }

    abstract Cooked cook(Job job);

    /** What one of its files is cooked as when nothing but its name is known; empty if it is not cooked by itself. */
    Optional<Usage> usageOf(AssetPath path) {
        return parts.contains(path.extension()) ? Optional.empty() : Optional.of(makes);
    }

    /** The other files that one names, as it writes them. */
    List<String> references(AssetPath path, Supplier<byte[]> file) {
        return List.of();
    }

    static Optional<Importer> of(AssetPath path) {
        String extension = path.extension();
        for (Importer importer : ALL) {
            if (importer.extensions.contains(extension) || importer.parts.contains(extension)) {
                return Optional.of(importer);
            }
        }
        return Optional.empty();
    }

    static Importer of(AssetKey key) {
        Usage wanted =
                key.usage().isTexture() ? Usage.COLOUR : key.usage() == Usage.ORIGINAL ? Usage.MODEL : key.usage();
        Importer chosen = null;
        for (Importer importer : ALL) {
            if (importer.makes == wanted
                    && (chosen == null
                            || importer.extensions.contains(key.path().extension()))) {
                chosen = importer;
            }
        }
        return Objects.requireNonNull(chosen);
    }
}
