package dev.sandtable.cli;

import dev.sandtable.project.Installation;
import dev.sandtable.project.Project;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The PROJECT argument and {@code --level}, as every command that opens a level takes them. */
final class ProjectOptions {
    @Parameters(
            arity = "0..1",
            paramLabel = "PROJECT",
            description = "A project's folder. Default: this one if it is a project, else the sample.")
    private @Nullable Path folder;

    @Option(names = "--level", paramLabel = "NAME", description = "Default: the project's start level.")
    private @Nullable String level;

    /** Opens {@code folder}, or the default project if it is null. */
    static Project open(@Nullable Path folder) {
        Path here = Path.of("");
        return Project.open(folder != null ? folder : Project.isProject(here) ? here : Installation.sample());
    }

    Project open() {
        return open(folder);
    }

    boolean namesLevel() {
        return level != null;
    }

    String levelName(Project project) {
        return level != null ? level : project.settings().startLevel();
    }
}
