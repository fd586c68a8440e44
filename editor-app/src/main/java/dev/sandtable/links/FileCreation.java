package dev.sandtable.links;

import dev.sandtable.asset.AssetPath;
import dev.sandtable.core.AtomicFile;
import dev.sandtable.core.BadInput;
import dev.sandtable.history.FileChange;
import dev.sandtable.project.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;

/** Makes a file or, reversed, removes it. One that has been worked on since is left where it is. */
public record FileCreation(AssetPath path, byte[] content, boolean creates) implements FileChange {
    @Override
    public void apply(Project project) {
        Path file = Relocation.fileOf(project, path);
        try {
            if (creates && !Files.exists(file)) {
                AtomicFile.write(file, content);
            } else if (!creates && Files.exists(file) && Arrays.equals(Files.readAllBytes(file), content)) {
                Files.delete(file);
            }
        } catch (IOException e) {
            throw BadInput.io(path, "changed", e);
        }
    }

    @Override
    public FileCreation reversed() {
        return new FileCreation(path, content, !creates);
    }
}
