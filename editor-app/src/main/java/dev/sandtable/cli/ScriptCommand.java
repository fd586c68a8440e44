package dev.sandtable.cli;

import dev.sandtable.core.BadInput;
import dev.sandtable.core.Log;
import dev.sandtable.edit.Workspace;
import dev.sandtable.project.Project;
import dev.sandtable.project.TypeFiles;
import dev.sandtable.recovery.Presence;
import dev.sandtable.script.Attachment;
import dev.sandtable.script.JsonRpc;
import dev.sandtable.script.Service;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "script",
        description = "Run verbs, sent as JSON-RPC 2.0, one a line on standard input. rpc.discover lists them.")
final class ScriptCommand implements Callable<Integer> {
    @Mixin
    private final ProjectOptions options = new ProjectOptions();

    @Option(names = "--attach", description = "Send them to the editor that has the project open.")
    private boolean attach;

    @Option(
            names = "--editor",
            paramLabel = "PID",
            description = "Attach to the editor with this process id, where there are several.")
    private @Nullable Long editor;

    @Override
    public Integer call() throws IOException {
        Project project = options.open();
        if (attach || editor != null) {
            if (options.namesLevel()) {
                throw new BadInput(
                        "",
                        "an attached script works on the level that the editor has open",
                        "Leave out --level, and use level.open");
            }
            Attachment.run(project, editor, Path.of(""), System.in, System.out::println);
            return 0;
        }
        try (Workspace workspace = Workspace.open(project, options.levelName(project))) {
            var service = new Service(workspace, null);
            workspace.safeguard("script", report -> Log.error("To report the bug, attach " + report + "."));
            if (!Presence.abandoned(project).isEmpty()) {
                Log.info("A session that did not end in order left unsaved work. See recovery.list.");
            }
            TypeFiles types = workspace.state().types();
            Stream.concat(types.errors().stream(), types.warnings().stream())
                    .forEach(problem -> Log.warn(problem.toString()));
            JsonRpc.serve(service, Path.of(""), System.in, System.out::println);
        }
        return 0;
    }
}
