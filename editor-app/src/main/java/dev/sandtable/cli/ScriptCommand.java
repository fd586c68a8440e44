package dev.sandtable.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sandtable.core.Log;
import dev.sandtable.edit.Workspace;
import dev.sandtable.project.Project;
import dev.sandtable.project.TypeFiles;
import dev.sandtable.script.JsonRpc;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "script",
        description = "Run verbs, sent as JSON-RPC 2.0, one a line on standard input. rpc.discover lists them.")
final class ScriptCommand implements Callable<Integer> {
    @Mixin
    private final ProjectOptions options = new ProjectOptions();

    @Override
    public Integer call() throws IOException {
        Project project = options.open();
        try (Workspace workspace = Workspace.open(project, options.levelName(project))) {
            TypeFiles types = workspace.state().types();
            Stream.concat(types.errors().stream(), types.warnings().stream())
                    .forEach(problem -> Log.warn(problem.toString()));
            new JsonRpc(workspace)
                    .serve(new BufferedReader(new InputStreamReader(System.in, UTF_8)), System.out::println);
        }
        return 0;
    }
}
