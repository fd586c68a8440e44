package dev.sandtable.cli;

import dev.sandtable.cook.Sharing;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.Log;
import dev.sandtable.core.schema.Json;
import dev.sandtable.edit.check.Shipping;
import dev.sandtable.project.PackageSettings;
import dev.sandtable.project.Project;
import dev.sandtable.ship.Packager;
import dev.sandtable.ship.Report;
import dev.sandtable.ship.Target;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "package",
        description =
                "Check a project, and build a game that runs with no Java installed. Options replace the [package] settings.")
final class PackageCommand implements Callable<Integer> {
    public record Build(String target, String launcher, String archive, String reportPage, Report report) {}

    /** The two paths are the first build's. */
    public record Answer(String launcher, String archive, List<Build> builds) {}

    @Parameters(
            arity = "0..1",
            paramLabel = "PROJECT",
            description = "A project's folder. Default: this one if it is a project, else the sample.")
    private @Nullable Path folder;

    @Option(
            names = "--out",
            required = true,
            paramLabel = "DIR",
            description = "Where each target's folder, archive and report go.")
    private Path out = Path.of("");

    @Option(
            names = "--target",
            split = ",",
            paramLabel = "T",
            description = "linux-x64, linux-arm64, windows-x64 or macos-arm64; one or several.")
    private @Nullable List<String> targets;

    @Option(names = "--name", paramLabel = "TITLE", description = "The game's title.")
    private @Nullable String name;

    @Option(names = "--version", paramLabel = "V", description = "The game's version.")
    private @Nullable String version;

    @Option(names = "--icon", paramLabel = "PATH", description = "A PNG in the project, such as assets/icon.png.")
    private @Nullable String icon;

    @Option(
            names = "--level",
            paramLabel = "NAME",
            description = "A level to ship, with those that it leads to. Repeat it for more.")
    private @Nullable List<String> levels;

    @Option(
            names = "--runtime",
            paramLabel = "[T=]DIR",
            description = "A Java runtime to ship for target T, or for the only target.")
    private List<String> runtimes = new ArrayList<>();

    @Option(names = "--json", description = "Print the paths and the report as JSON.")
    private boolean json;

    private String step = "";
    private volatile boolean stopping;

    @Override
    public Integer call() {
        Project project = ProjectOptions.open(folder);
        PackageSettings saved = project.settings().package_();
        var settings = new PackageSettings(
                Objects.requireNonNullElse(targets, saved.targets()),
                Objects.requireNonNullElse(name, saved.name()),
                Objects.requireNonNullElse(version, saved.version()),
                Objects.requireNonNullElse(icon, saved.icon()),
                Objects.requireNonNullElse(levels, saved.levels()));
        var options =
                new Packager.Options(settings, runtimesOf(Packager.targets(settings)), Sharing.onCommand(project));
        // Ctrl+C cancels the build and waits for it to remove its draft.
        var ended = new CompletableFuture<Boolean>();
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            stopping = true;
            ended.join();
        }));
        try {
            print(Shipping.build(project, options, out, (now, _) -> reached(now)));
            return 0;
        } catch (Shipping.Stopped e) {
            e.errors().stream()
                    .skip(1)
                    .forEach(error -> Log.error(error.problem().toString()));
            throw e;
        } catch (CancellationException _) {
            Log.error("The build was cancelled. The last one is as it was.");
            return 1;
        } finally {
            ended.complete(true);
        }
    }

    private Map<String, Path> runtimesOf(List<Target> chosen) {
        var folders = new HashMap<String, Path>();
        for (String given : runtimes) {
            List<String> halves = List.of(given.split("=", 2));
            Optional<Target> named = Target.named(halves.getFirst()).filter(_ -> halves.size() == 2);
            if (named.isEmpty() && chosen.size() > 1) {
                throw new BadInput(
                        given,
                        "there are several targets, and this runtime is for one",
                        "Name it, as in --runtime windows-x64=DIR");
            }
            folders.put(named.orElse(chosen.getFirst()).id(), Path.of(named.isPresent() ? halves.getLast() : given));
        }
        return folders;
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

    private void print(List<Packager.Built> all) {
        List<Build> builds = all.stream()
                .map(built -> new Build(
                        built.target(),
                        built.launcher().toString(),
                        built.archive().toString(),
                        built.reportPage().toString(),
                        built.report()))
                .toList();
        if (json) {
            System.out.println(Json.write(new Answer(builds.getFirst().launcher, builds.getFirst().archive, builds)));
            return;
        }
        for (Build build : builds) {
            System.out.println();
            row(build.target, build.report.archiveBytes());
            build.report.parts().forEach(part -> row("  " + part.name(), part.bytes()));
            System.out.println(
                    "Run:    " + build.launcher + "\nSend:   " + build.archive + "\nReport: " + build.reportPage);
        }
    }

    private static void row(String label, long bytes) {
        System.out.printf(Locale.ROOT, "%-32s%9s%n", label, Report.size(bytes));
    }
}
