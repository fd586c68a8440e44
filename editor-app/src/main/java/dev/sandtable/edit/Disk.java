package dev.sandtable.edit;

import dev.sandtable.core.BadInput;
import dev.sandtable.core.Problem;
import dev.sandtable.history.Document;
import dev.sandtable.level.Level;
import dev.sandtable.project.Project;
import dev.sandtable.project.TypeFiles;
import dev.sandtable.recovery.Fingerprint;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The project's files as they were found at one moment. The level and settings that were read before stand in for any
 * that are gone or cannot be read.
 *
 * @param levelVersion none for a file that is gone, or that has been salvaged and so may be written over
 * @param versions each taken before its file was read, so that no later change goes unnoticed
 */
record Disk(
        Project project,
        TypeFiles types,
        Level level,
        Fingerprint levelVersion,
        Map<Path, Fingerprint> versions,
        Optional<Problem> levelFault,
        Optional<Problem> settingsFault) {
    /** The level's file is parsed only if it is no longer {@code seen}, which gave {@code known}. */
    static Disk read(Project before, String levelName, Fingerprint seen, Level known, Collection<Path> typeFiles) {
        Path levelFile = before.levelFile(levelName);
        var versions = new HashMap<Path, Fingerprint>();
        Stream.concat(Stream.of(levelFile, before.root().resolve(Project.SETTINGS_FILE)), typeFiles.stream())
                .forEach(file -> versions.put(file, versionNow(before, file)));
        Project project = before;
        Problem settingsFault = null;
        try {
            project = Project.open(before.root());
        } catch (BadInput e) {
            settingsFault = e.problem();
        }
        Level level = known;
        Problem levelFault = null;
        Fingerprint version = versions.getOrDefault(levelFile, Fingerprint.NONE);
        if (seen.equals(Fingerprint.NONE) && Salvaging.isKept(levelFile)) {
            version = Fingerprint.NONE;
        } else if (!List.of(seen, Fingerprint.NONE).contains(version)) {
            try {
                level = project.readLevel(levelName);
            } catch (BadInput e) {
                levelFault = e.problem();
            }
        }
        return new Disk(
                project,
                project.readTypes(),
                level,
                version,
                versions,
                Optional.ofNullable(levelFault),
                Optional.ofNullable(settingsFault));
    }

    static Fingerprint versionNow(Project project, Path file) {
        try {
            return Fingerprint.of(file);
        } catch (IOException e) {
            throw BadInput.io(project.relative(file), "read", e);
        }
    }

    Fingerprint version(Path file) {
        return versions.computeIfAbsent(file, _ -> versionNow(project, file));
    }

    Document document() {
        return new Document(level, types.catalog(), project.settings());
    }

    /** Why a type that has a file is not in the catalog. */
    Optional<Problem> typeFault(String name) {
        return Optional.ofNullable(types.files().get(name))
                .filter(_ -> !types.catalog().all().containsKey(name))
                .map(project::relative)
                .flatMap(file -> types.errors().stream()
                        .filter(error -> error.file().equals(file))
                        .findFirst());
    }
}
