package dev.sandtable.project;

import dev.sandtable.api.Default;
import dev.sandtable.core.Hash;
import dev.sandtable.platform.UserFolders;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;

/** Whether the user lets the editor run a project's code. It is kept by folder in the user's settings, where no project can write. */
public enum Trust {
    UNASKED,
    TRUSTED,
    DECLINED;

    /** One project's file. */
    public record Answer(
            @Default("") String folder, @Default("unasked") Trust trust) {}

    /** With more answers than this, those for folders that are gone are forgotten. */
    private static final int MOST_KEPT = 200;

    /** The bundled sample is trusted until the user says otherwise. */
    public static Trust of(Project project) {
        Path folder = real(project.root());
        Trust said = Memory.recall(fileOf(folder), Answer.class).trust();
        return said == UNASKED && folder.equals(real(Installation.sample())) ? TRUSTED : said;
    }

    public void remember(Project project) {
        Path folder = real(project.root());
        Path file = fileOf(folder);
        Memory.keep(file, new Answer(folder.toString(), this));
        File[] all = file.resolveSibling(".").toFile().listFiles();
        if (all != null && all.length > MOST_KEPT) {
            Stream.of(all)
                    .filter(kept -> kept.getName().endsWith(".json")
                            && !new File(Memory.recall(kept.toPath(), Answer.class)
                                            .folder())
                                    .exists())
                    .forEach(File::delete);
        }
    }

    private static Path fileOf(Path folder) {
        return UserFolders.settings()
                .resolve("trust")
                .resolve(Hash.of(folder.toString()).hex() + ".json");
    }

    private static Path real(Path folder) {
        try {
            return folder.toRealPath();
        } catch (IOException _) {
            return folder;
        }
    }
}
