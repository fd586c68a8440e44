package dev.sandtable.cli;

import dev.sandtable.project.Project;
import dev.sandtable.project.SampleCopy;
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

    static ProjectOptions of(@Nullable Path folder) {
        var options = new ProjectOptions();
        options.folder = folder;
        return options;
    }

    /** Opens {@code folder}, or the default project if it is null. */
    static Project open(@Nullable Path folder) {
        Path here = Path.of("");
        return folder != null ? Project.open(folder) : Project.isProject(here) ? Project.open(here) : SampleCopy.open();
    }

    /** For the editor, which also takes a level's or a replay's file in place of the folder. */
    Opening opening() {
        if (folder != null && Opening.takes(folder)) {
            return Opening.ofFile(folder, () -> open(null));
        }
        Project project = open();
        return Opening.of(project, levelName(project));
    }

    Project open() {
        return open(folder);
    }

    /** Whether the sample stands in because no project or level was asked for. */
    boolean namesNothing() {
        return folder == null && level == null && !Project.isProject(Path.of(""));
    }

    boolean namesLevel() {
        return level != null;
    }

    String levelName(Project project) {
        return level != null ? level : project.settings().startLevel();
    }
}
