package dev.sandtable.links;

import dev.sandtable.asset.AssetPath;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Schema;
import dev.sandtable.history.FileChange;
import dev.sandtable.project.Project;
import dev.sandtable.project.TomlFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Changes the import settings beside a file. With none left, their file goes. */
public record SettingsChange(AssetPath asset, Fields before, Fields after) implements FileChange {
    public static AssetPath fileFor(AssetPath asset) {
        return new AssetPath(asset + ".toml");
    }

    /** As written, without defaults. Throws {@link BadInput} for a file that is not TOML. */
    public static Fields read(Project project, AssetPath asset) {
        Path file = Relocation.fileOf(project, fileFor(asset));
        return Files.exists(file) ? TomlFile.read(file, fileFor(asset)).fields() : Fields.EMPTY;
    }

    /** Merges {@code patch} into a file's settings, leaving out what is then empty or equal to its default. */
    public static SettingsChange of(Project project, AssetPath asset, Schema<?> schema, Fields patch) {
        Fields before = read(project, asset);
        Fields after = pruned(before.patched(patch));
        Fields differing = Schema.brief(schema.bind(after));
        for (String name : patch.asMap().keySet()) {
            after = differing.get(name) == null ? after.with(name, null) : after;
        }
        return new SettingsChange(asset, before, after);
    }

    private static Fields pruned(Fields fields) {
        Fields result = fields;
        for (var field : fields.asMap().entrySet()) {
            if (field.getValue() instanceof Fields inner) {
                Fields kept = pruned(inner);
                result = result.with(field.getKey(), kept.isEmpty() ? null : kept);
            }
        }
        return result;
    }

    public boolean changesAnything() {
        return !before.equals(after);
    }

    @Override
    public void apply(Project project) {
        AssetPath path = fileFor(asset);
        if (!read(project, asset).equals(before)) {
            throw new BadInput(path, "another program has changed it", "Change the setting again instead");
        }
        if (after.isEmpty()) {
            try {
                Files.deleteIfExists(Relocation.fileOf(project, path));
            } catch (IOException e) {
                throw BadInput.io(path, "deleted", e);
            }
        } else {
            project.writeToml(Relocation.fileOf(project, path), after);
        }
    }

    @Override
    public SettingsChange reversed() {
        return new SettingsChange(asset, after, before);
    }
}
