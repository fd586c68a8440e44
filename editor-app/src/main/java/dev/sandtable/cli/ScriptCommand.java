package dev.sandtable.cli;

import java.io.BufferedReader;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import java.io.IOException;
import java.io.InputStreamReader;
import dev.sandtable.script.JsonRpc;
import dev.sandtable.core.Log;
import picocli.CommandLine.Mixin;
import dev.sandtable.project.Project;
import java.util.stream.Stream;
import dev.sandtable.project.TypeFiles;
import dev.sandtable.edit.Workspace;
import static java.nio.charset.StandardCharsets.UTF_8;

@Command(name = "script", description = "Run verbs, sent as JSON-RPC 2.0, one a line on standard input. rpc.discover lists them.")
final class ScriptCommand implements Callable<Integer> {
    @Mixin
    private final ProjectOptions options = new ProjectOptions();

    @Override
    public Integer call() throws IOException {
        Project project = options.open();
        try (Workspace workspace = Workspace.open(project, options.levelName(project))) {
            TypeFiles types = workspace.state().types();
            Stream.concat(types.errors().stream(), types.warnings().stream()).forEach(problem -> Log.warn(problem.toString()));
            new JsonRpc(workspace).serve(new BufferedReader(new InputStreamReader(System.in, UTF_8)), System.out::println);
        }
        return 0;
    }
}
