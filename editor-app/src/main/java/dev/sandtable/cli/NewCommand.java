package dev.sandtable.cli;

import dev.sandtable.core.Log;
import dev.sandtable.project.NewProject;
import dev.sandtable.project.NewProject.Template;
import dev.sandtable.project.Project;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "new", description = "Make a project: a copy of the sample game, unless an option says otherwise.")
final class NewCommand implements Runnable {
    @Parameters(paramLabel = "DIR", description = "A new or empty folder. The game takes its name.")
    private Path folder = Path.of("");

    @ArgGroup
    private @Nullable Choice choice;

    private static final class Choice {
        @Option(names = "--no-art", description = "The sample's rules and level, with placeholder shapes.")
        boolean noArt;

        @Option(names = "--empty", description = "One flat level, with no assets or code.")
        boolean empty;

        Template template() {
            return empty ? Template.EMPTY : noArt ? Template.NO_ART : Template.SAMPLE;
        }
    }

    @Override
    public void run() {
        Project project = NewProject.create(folder, choice == null ? Template.SAMPLE : choice.template());
        Log.info("Made a project in " + project.root() + ". Open it with `sandtable edit` and that folder.");
    }
}
