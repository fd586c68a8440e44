package dev.sandtable.edit.asset;

import dev.sandtable.api.Doc;
import dev.sandtable.asset.AssetKey;
import dev.sandtable.asset.AssetPath;
import dev.sandtable.asset.Material;
import dev.sandtable.asset.Model;
import dev.sandtable.asset.Usage;
import dev.sandtable.cook.SourceTree;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.Spelling;
import dev.sandtable.core.schema.Colour;
import dev.sandtable.core.schema.Field;
import dev.sandtable.core.schema.FieldError;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Json;
import dev.sandtable.core.schema.Schema;
import dev.sandtable.edit.Action;
import dev.sandtable.edit.AssetKind;
import dev.sandtable.edit.Desk;
import dev.sandtable.edit.Lookup;
import dev.sandtable.history.FileChange;
import dev.sandtable.importer.model.ModelSettings;
import dev.sandtable.importer.texture.TextureSettings;
import dev.sandtable.links.FileCreation;
import dev.sandtable.links.SettingsChange;
import dev.sandtable.project.FileNames;
import dev.sandtable.project.Project;
import dev.sandtable.verb.Verb;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;

/** How files are cooked. Settings are written beside each file at once, where no export touches them; undo changes them back. */
public final class ImportVerbs {
    private ImportVerbs() {}

    /** The import settings that a kind of file has, if any. */
    public static Optional<Schema<?>> schemaOf(AssetKind kind) {
        return switch (kind) {
            case MODEL -> Optional.of(Schema.of(ModelSettings.class));
            case TEXTURE -> Optional.of(Schema.of(TextureSettings.class));
            default -> Optional.empty();
        };
    }

    /** A file's settings with their defaults. Throws {@link BadInput} if they cannot be read. */
    public static Fields settingsOf(Project project, AssetPath path) {
        try {
            return schemaOf(AssetKind.of(path))
                    .map(schema -> Schema.full(schema.bind(SettingsChange.read(project, path))))
                    .orElse(Fields.EMPTY);
        } catch (FieldError e) {
            throw new BadInput(e.in(SettingsChange.fileFor(path), 0));
        }
    }

    @Verb(
            name = "asset.get",
            label = "Read import settings",
            doc = "Answers a file's import settings, defaults included.")
    public record Get(@Doc("A file under assets.") String path) implements Action {
        @Override
        public Object run(Desk desk) {
            return settingsOf(desk.project(), Lookup.asset(desk.project(), path));
        }
    }

    @Verb(
            name = "asset.set",
            label = "Change import settings",
            doc = "Sets import settings, each on those of the files that have it. Answers how many files changed.")
    public record SetFields(
            @Doc("Files, or folders for all that they hold.")
            List<String> paths,

            @Doc("The settings to change; null restores a default.")
            Fields fields)
            implements Action {
        @Override
        public Object run(Desk desk) {
            check();
            var changes = new ArrayList<SettingsChange>();
            for (AssetPath file : paths.stream()
                    .flatMap(path -> filesAt(desk.project(), path))
                    .distinct()
                    .toList()) {
                schemaOf(AssetKind.of(file)).ifPresent(schema -> {
                    var own = new LinkedHashMap<>(fields.asMap());
                    own.keySet().retainAll(namesIn(schema));
                    changes.add(SettingsChange.of(desk.project(), file, schema, Fields.of(own)));
                });
            }
            changes.removeIf(change -> !change.changesAnything());
            desk.commit(label(), desk.document(), changes);
            return changes.size();
        }

        private void check() {
            List<String> known = Arrays.stream(AssetKind.values())
                    .flatMap(kind -> schemaOf(kind).stream())
                    .flatMap(schema -> namesIn(schema).stream())
                    .toList();
            fields.asMap().keySet().stream()
                    .filter(name -> !known.contains(name))
                    .findFirst()
                    .ifPresent(name -> {
                        throw new BadInput(
                                "", "there is no import setting \"" + name + "\"", Spelling.hint(name, known));
                    });
            if (fields.get("materials") instanceof Fields materials) {
                materials.asMap().forEach((name, override) -> {
                    if (override instanceof Fields given) {
                        Schema.of(ModelSettings.MaterialOverride.class).bindStrictly(given);
                    } else if (!Json.NULL.equals(override)) {
                        throw new BadInput(
                                "",
                                "the override of \"" + name + "\" is not a table of fields",
                                "Give one such as {\"roughness\": 0.5}");
                    }
                });
            }
        }

        private static Stream<AssetPath> filesAt(Project project, String path) {
            SortedSet<AssetKey> keys = SourceTree.of(project).keysUnder(Lookup.assetFolder(path));
            if (keys.isEmpty()) {
                throw new BadInput(path, "there is no asset there", "Take a path from asset.list");
            }
            return keys.stream().map(AssetKey::path);
        }
    }

    @Verb(
            name = "asset.extract",
            label = "Extract materials",
            doc =
                    "Writes a model's embedded pictures beside it, and its materials into its settings as overrides. Answers the new files.")
    public record Extract(
            @Doc("A model's path in the project.") String model) implements Action {
        @Override
        public Object run(Desk desk) {
            Project project = desk.project();
            AssetPath path = Lookup.asset(project, model);
            Model cooked = desk.art().cookModel(path);
            var files = new LinkedHashMap<Integer, FileCreation>();
            var taken = new ArrayList<>(SourceTree.of(project).keysUnder(new AssetPath(path.folder())).stream()
                    .map(key -> key.path().stem())
                    .toList());
            Fields overrides = textureOverrides(
                    cooked,
                    key -> Optional.of(
                            key.image() == AssetKey.WHOLE_FILE
                                    ? key.path()
                                    : files.computeIfAbsent(key.image(), _ -> {
                                                taken.add(FileNames.free(
                                                        path.stem() + "_"
                                                                + (key.usage() == Usage.DATA
                                                                        ? "orm"
                                                                        : Schema.plain(key.usage())),
                                                        taken));
                                                byte[] picture = desk.art().original(key);
                                                return new FileCreation(
                                                        new AssetPath(path.folder() + "/" + taken.getLast()
                                                                + extensionOf(picture)),
                                                        picture,
                                                        true);
                                            })
                                            .path()));
            for (Material material : cooked.materials()) {
                overrides = overrides.patched(Fields.of("materials", Fields.of(material.name(), factorsOf(material))));
            }
            var changes = new ArrayList<FileChange>(files.values());
            changes.add(SettingsChange.of(project, path, Schema.of(ModelSettings.class), overrides));
            desk.commit("Extract the materials of " + path.fileName(), desk.document(), changes);
            return files.values().stream().map(file -> file.path().text()).toList();
        }

        private static String extensionOf(byte[] picture) {
            return switch (picture.length == 0 ? 0 : picture[0] & 255) {
                case 0x89 -> ".png";
                case 0xFF -> ".jpg";
                case 'R' -> ".webp";
                default -> ".tga";
            };
        }
    }

    /** A material's colour, metalness and roughness, as an override writes them. */
    public static Fields factorsOf(Material material) {
        return Fields.of("colour", Colour.ofLinear(material.baseColour()))
                .with("metallic", Math.clamp(Math.rint(material.metallic() * 1000) / 1000, 0, 1))
                .with("roughness", Math.clamp(Math.rint(material.roughness() * 1000) / 1000, 0, 1));
    }

    /** The field of an override that names a slot's texture. */
    public static String fieldOf(Material.Slot slot) {
        return switch (slot) {
            case BASE_COLOUR -> "colourMap";
            case METALLIC_ROUGHNESS -> "metallicRoughnessMap";
            case NORMAL -> "normalMap";
            case OCCLUSION -> "occlusionMap";
            case EMISSIVE -> "emissiveMap";
        };
    }

    /** Settings that give each texture of each material the file that {@code fileOf} says, where it says one. */
    static Fields textureOverrides(Model model, Function<AssetKey, Optional<AssetPath>> fileOf) {
        Fields materials = Fields.EMPTY;
        for (Material material : model.materials()) {
            for (var texture : new TreeMap<>(material.textures()).entrySet()) {
                Optional<AssetPath> file = fileOf.apply(texture.getValue().key());
                materials = file.isEmpty()
                        ? materials
                        : materials.patched(Fields.of(
                                material.name(),
                                Fields.of(fieldOf(texture.getKey()), file.get().text())));
            }
        }
        return Fields.of("materials", materials);
    }

    private static List<String> namesIn(Schema<?> schema) {
        return schema.fields().stream().map(Field::name).toList();
    }
}
