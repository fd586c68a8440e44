package dev.sandtable.cli;

import dev.sandtable.core.BadInput;
import dev.sandtable.project.Project;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * What the editor starts on: a project at one of its levels, and perhaps a replay to watch.
 *
 * @param refusal why the file that was asked for is not what opens
 */
record Opening(Project project, String level, Optional<Path> replay, Optional<BadInput> refusal) {
    private static final String LEVEL = ".level";

    static Opening of(Project project, String level) {
        return new Opening(project, level, Optional.empty(), Optional.empty());
    }

    static boolean takes(Path path) {
        return !Files.isDirectory(path) && path.toString().matches("(?s).*\\.(level|replay)");
    }

    /** A file that lies in no project gives the {@code usual} one, since a file manager shows no message. */
    static Opening ofFile(Path given, Supplier<Project> usual) {
        Path file = given.toAbsolutePath().normalize();
        if (!Files.isRegularFile(file)) {
            throw new BadInput(given, "there is no such file", "Give a level, a replay or a project's folder");
        }
        Project project = Stream.iterate(file.getParent(), Objects::nonNull, Path::getParent)
                .filter(Project::isProject)
                .findFirst()
                .map(Project::open)
                .orElseGet(usual);
        String start = project.settings().startLevel();
        String name = String.valueOf(file.getFileName());
        if (!name.endsWith(LEVEL)) {
            return new Opening(project, start, Optional.of(file), Optional.empty());
        }
        if (file.resolveSibling("").equals(project.root().resolve("levels"))) {
            return of(project, name.substring(0, name.length() - LEVEL.length()));
        }
        var stray = new BadInput(given, "it is not among a project's levels", "Move it into a project's levels folder");
        return new Opening(project, start, Optional.empty(), Optional.of(stray));
    }
}
