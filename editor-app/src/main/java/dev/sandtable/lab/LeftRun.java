package dev.sandtable.lab;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sandtable.api.Default;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.Hash;
import dev.sandtable.core.Log;
import dev.sandtable.core.schema.FieldError;
import dev.sandtable.platform.UserFolders;
import dev.sandtable.project.Memory;
import dev.sandtable.project.Project;
import java.nio.file.Path;
import java.util.Optional;

/**
 * What the next editor needs to pick up a run on the farm, whose level may never have been saved. It holds compiled code, so it is kept in the
 * user's cache, where no project can write.
 *
 * @param study as {@link StudyFormat} writes it
 */
record LeftRun(
        @Default("") String study,
        @Default("") String hash,
        @Default("0") int matches,
        @Default("") String folder) {
    static void keep(Project project, Study study, int matches, Path folder) {
        String text = new String(StudyFormat.encode(study), UTF_8);
        Memory.keep(
                fileOf(project),
                new LeftRun(
                        text,
                        Hash.of(text).hex(),
                        matches,
                        folder.toAbsolutePath().toString()));
    }

    static Optional<Lab.Run> recall(Project project) {
        Path file = fileOf(project);
        LeftRun left = Memory.recall(file, LeftRun.class);
        try {
            return Hash.of(left.study).hex().equals(left.hash)
                    ? Optional.of(new Lab.Run(
                            StudyFormat.decode(left.study.getBytes(UTF_8), file),
                            left.matches,
                            Path.of(left.folder),
                            false,
                            0,
                            Optional.empty(),
                            "",
                            Lab.Place.LEFT_ON_FARM,
                            ""))
                    : Optional.empty();
        } catch (BadInput | FieldError e) {
            Log.info(file + " is ignored: " + e.getMessage());
            return Optional.empty();
        }
    }

    static void forget(Project project) {
        var _ = fileOf(project).toFile().delete();
    }

    private static Path fileOf(Project project) {
        return UserFolders.cache()
                .resolve("lab")
                .resolve(Hash.of(project.root().toString()).hex() + ".json");
    }
}
