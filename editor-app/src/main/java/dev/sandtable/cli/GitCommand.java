package dev.sandtable.cli;

import dev.sandtable.core.Log;
import dev.sandtable.project.GitSetup;
import dev.sandtable.project.Project;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "git", description = "Make git merge a project's levels through Sandtable. Run it once in each clone.")
final class GitCommand implements Runnable {
    @Parameters(arity = "0..1", paramLabel = "PROJECT", description = "A project's folder. Default: this one.")
    private Path folder = Path.of("");

    @Override
    public void run() {
        Log.info(GitSetup.report(GitSetup.register(Project.open(folder))));
    }
}
