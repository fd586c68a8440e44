package dev.sandtable.cli;

import dev.sandtable.core.BadInput;
import dev.sandtable.core.Log;
import dev.sandtable.core.schema.Json;
import dev.sandtable.ship.Packager;
import java.nio.file.Path;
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

    @Override
    public void run() {
        if (!target.equals(Packager.target())) {
            throw new BadInput(
                    target,
                    "this machine packages only for " + Packager.target(),
                    "Package on a machine of that platform");
        }
        Packager.Built built = Packager.build(ProjectOptions.open(folder), out, (now, _) -> {
            if (!now.equals(step)) {
                step = now;
                Log.info(now);
            }
        });
        System.out.println(
                json
                        ? Json.write(new Report(
                                built.launcher().toString(), built.archive().toString()))
                        : "Run:  " + built.launcher() + "\nSend: " + built.archive());
    }
}
