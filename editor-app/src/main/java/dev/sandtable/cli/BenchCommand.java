package dev.sandtable.cli;

import dev.sandtable.bench.Bench;
import dev.sandtable.bench.Figure;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.schema.Json;
import dev.sandtable.project.Installation;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "bench", description = "Measure Sandtable on this machine, each figure beside its baseline.")
final class BenchCommand implements Callable<Integer> {
    @Parameters(
            paramLabel = "NAME",
            description =
                    "The benchmark: battle, cook, edit, farm, launch, lockstep, package, paths, reload, render, start, timeline or triggers.")
    private String name = "";

    @Option(names = "--only", split = ",", paramLabel = "PART", description = "Run only these parts of it.")
    private List<String> only = new ArrayList<>();

    @Option(
            names = "--corpus",
            paramLabel = "FOLDER",
            description = "The sample assets; by default ../shared/corpus beside Sandtable.")
    private @Nullable Path corpus;

    @Option(names = "--map", paramLabel = "FILE", description = "For paths: a Moving AI map, in place of the corpus's.")
    private @Nullable Path map;

    @Option(
            names = "--scenarios",
            paramLabel = "FILE",
            description = "That map's scenarios; by default its name with .scen added.")
    private @Nullable Path scenarios;

    @Option(names = "--units", paramLabel = "N", description = "For battle: one of this size.")
    private @Nullable Integer units;

    @Option(
            names = "--seconds",
            paramLabel = "N",
            description = "For lockstep: play this long, in place of five minutes.")
    private int seconds = 300;

    @Option(names = "--launcher", paramLabel = "FILE", description = "For start: another editor's `sandtable` command.")
    private @Nullable Path launcher;

    @Option(names = "--assets", paramLabel = "N", description = "For farm: a project of this size, in place of 2,000.")
    private int assets = 2000;

    @Option(names = "--json", description = "Print the figures as JSON.")
    private boolean json;

    @Override
    public Integer call() throws InterruptedException {
        if (map == null && scenarios != null) {
            throw new BadInput(scenarios, "scenarios need their map", "Add --map FILE");
        }
        Path samples = corpus != null ? corpus : Installation.home().resolveSibling("shared/corpus");
        Bench.Report report = new Bench(
                        Main.class,
                        new Bench.Options(
                                samples,
                                map,
                                scenarios,
                                units,
                                seconds,
                                launcher != null
                                        ? launcher
                                        : Installation.home().resolve("sandtable"),
                                assets))
                .run(name, only, part -> System.err.println("Measuring " + part));
        if (json) {
            System.out.println(Json.write(report.flat()));
            return 0;
        }
        for (Figure figure : report.figures()) {
            System.out.printf(
                    Locale.ROOT,
                    "%-6s %-28s %9.2f %s; baseline %.2f (%s); target %s%n",
                    figure.met() ? "met" : "MISSED",
                    figure.name(),
                    figure.value(),
                    figure.unit(),
                    figure.baseline(),
                    figure.against(),
                    figure.target());
            figure.passes()
                    .forEach(pass ->
                            System.out.printf(Locale.ROOT, "%9s%-26s %9.2f ms%n", "", pass.name(), pass.millis()));
        }
        return 0;
    }
}
