package dev.sandtable.cli;

import dev.sandtable.core.BadInput;
import dev.sandtable.core.Log;
import dev.sandtable.core.schema.Json;
import dev.sandtable.project.Project;
import dev.sandtable.ship.Packager;
import java.nio.file.Path;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "package", description = "Build a game that runs with no Java installed.")
final class PackageCommand implements Runnable {
    public record Report(String launcher, String archive) {}

    @Parameters(
            arity = "0..1",
            paramLabel = "PROJECT",
            description = "A project's folder. Default: this one if it is a project, else the sample.")
    private @Nullable Path folder;

    @Option(
            names = "--out",
            required = true,
            paramLabel = "DIR",
            description = "Where the game's folder and archive go.")
    private Path out = Path.of("");

    @Option(names = "--target", paramLabel = "T", description = "The platform. Only this machine's can be built.")
    private String target = Packager.target();

    @Option(names = "--json", description = "Print the two paths as JSON.")
    private boolean json;

    private String step = "";
    private volatile boolean stopping;

    @Override
    public void run() {
        if (!target.equals(Packager.target())) {
            throw new BadInput(
                    target,
                    "this machine packages only for " + Packager.target(),
                    "Package on a machine of that platform");
        }
        Project project = ProjectOptions.open(folder);
        // Ctrl+C cancels the build and waits for it to remove its draft.
        var ended = new CompletableFuture<Boolean>();
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            stopping = true;
            ended.join();
        }));
        try {
            print(Packager.build(project, out, (now, _) -> reached(now)));
        } catch (CancellationException _) {
            throw new BadInput("", "the build was cancelled", "The last build is as it was");
        } finally {
            ended.complete(true);
        }
    }

    private void reached(String now) {
        if (stopping) {
            throw new CancellationException();
        }
        if (!now.equals(step)) {
            step = now;
            Log.info(now);
        }
    }

    private void print(Packager.Built built) {
        System.out.println(
                json
                        ? Json.write(new Report(
                                built.launcher().toString(), built.archive().toString()))
                        : "Run:  " + built.launcher() + "\nSend: " + built.archive());
    }
}
