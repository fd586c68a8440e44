package dev.sandtable.cli;

import dev.sandtable.catalog.Catalog;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.Hash;
import dev.sandtable.core.Log;
import dev.sandtable.core.schema.Json;
import dev.sandtable.farm.Errand;
import dev.sandtable.importer.code.GameCode;
import dev.sandtable.lab.Batch;
import dev.sandtable.lab.Report;
import dev.sandtable.lab.ReportFiles;
import dev.sandtable.lab.Settings;
import dev.sandtable.lab.Study;
import dev.sandtable.lab.Wording;
import dev.sandtable.project.Project;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "simulate",
        description = "Play many matches of computer against computer, and report on the level's balance.")
final class SimulateCommand implements Callable<Integer> {
    private static final int SECONDS_TO_STOP = 20;

    @Mixin
    private final ProjectOptions where = new ProjectOptions();

    @Option(
            names = "--matches",
            required = true,
            paramLabel = "N",
            description = "How many, for each value of a sweep.")
    private int matches;

    @Option(
            names = "--out",
            required = true,
            paramLabel = "DIR",
            description = "Where the report goes. Results already there are kept, and added to.")
    private Path out = Path.of("");

    @Option(names = "--seed", paramLabel = "S", description = "The first match's seed. Default: 1.")
    private long seed = 1;

    @Option(
            names = "--ai",
            split = ",",
            paramLabel = "STRENGTH",
            description = "weak, normal or strong: one for all, or one for each start. Default: normal.")
    private List<Settings.Strength> ai = new ArrayList<>();

    @Option(
            names = "--minutes",
            paramLabel = "M",
            description = "Minutes of play after which a match is a draw. Default: 30.")
    private double minutes = 30;

    @Option(
            names = "--sweep",
            paramLabel = "TYPE.FIELD=VALUES",
            description = "Play at each of a field's values: a list such as 8,12,16, or a range such as 8..16:4.")
    private String sweep = "";

    @Option(
            names = "--threads",
            paramLabel = "N",
            description = "How many matches to play at once. Default: one for each processor.")
    private int threads = Runtime.getRuntime().availableProcessors();

    @Option(
            names = "--farm",
            description = "Play on the project's farm. Ctrl+C leaves the run going, and the same command picks it up.")
    private boolean farm;

    @Option(names = "--restart", description = "Drop the results that DIR has.")
    private boolean restart;

    @Option(names = "--json", description = "Print the report as JSON.")
    private boolean json;

    private int playedBefore = -1;
    private int shown;
    private long startedNanos;

    @Override
    public Integer call() {
        if (threads < 1 || threads > 1024) {
            throw new BadInput("", "the lab cannot use " + threads + " threads", "Give 1 to 1024");
        }
        var settings = new Settings(seed, ai, minutes, sweep);
        Project project = where.open();
        Catalog catalog = project.readCatalog();
        String name = where.levelName(project);
        var batch = new Batch(
                new Study(name, project.readLevelToPlay(name, catalog), catalog, GameCode.of(project), settings),
                matches,
                out);
        var errand = new Errand(
                project,
                "simulate-"
                        + Hash.of(out.toAbsolutePath().normalize().toString())
                                .hex()
                                .substring(0, 12));
        var ended = new CountDownLatch(1);
        var interruption = new Thread(() -> stop(farm ? errand::leave : batch::cancel, ended));
        Runtime.getRuntime().addShutdownHook(interruption);
        try {
            Report report = farm
                    ? batch.runOnFarm(errand, restart, () -> progress(batch))
                    : batch.run(restart, threads, () -> progress(batch));
            System.out.println(json ? Json.write(report) : summary(report));
            if (batch.played() < batch.planned()) {
                Log.info("Stopped after " + batch.played() + " of " + batch.planned() + " matches. "
                        + (errand.isOut()
                                ? "The farm plays on: give the same command to pick the run up, or `sandtable farm cancel` to end it."
                                : "Give the same command to go on."));
                return 1;
            }
            return report.matches().stream().allMatch(row -> row.fault().isEmpty()) ? 0 : 1;
        } finally {
            ended.countDown();
        }
    }

    private static void stop(Runnable run, CountDownLatch ended) {
        run.run();
        try {
            if (!ended.await(SECONDS_TO_STOP, TimeUnit.SECONDS)) {
                System.err.println("Stopped before the report was written. Give the same command to go on.");
            }
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
        }
    }

    private synchronized void progress(Batch batch) {
        int played = batch.played();
        if (playedBefore < 0) {
            playedBefore = played;
            startedNanos = System.nanoTime();
            Log.info(
                    played == 0
                            ? "Playing " + Wording.matches(batch.planned()) + " on "
                                    + batch.study().name() + (farm ? ", on the farm" : "")
                            : "Resuming: " + played + " of " + batch.planned() + " matches are played");
        } else if (played > shown) {
            double left =
                    (System.nanoTime() - startedNanos) / 1e9 / (played - playedBefore) * (batch.planned() - played);
            Log.info(played + " of " + batch.planned()
                    + (played < batch.planned() ? ", about " + Wording.clock(left) + " left" : ""));
        }
        shown = played;
    }

    private String summary(Report report) {
        var lines = new ArrayList<>(report.notes());
        for (Report.Group group : report.groups()) {
            if (!group.value().isEmpty()) {
                lines.add(report.heading(group));
            }
            lines.add(group.verdict());
            Stream.of(group.byStart(), group.byPlayer(), group.byAi())
                    .flatMap(List::stream)
                    .forEach(rate -> lines.add("  " + rate.name() + ": " + rate.words()));
            lines.add("  " + group.decided() + " decided, " + group.draws() + " drawn, " + group.faults()
                    + " failed; median length " + Wording.clock(group.lengths().median()));
        }
        report.matches().stream()
                .filter(row -> !row.fault().isEmpty())
                .limit(5)
                .forEach(row -> lines.add("Match " + row.match() + " (seed " + row.seed() + ") failed " + row.fault()));
        lines.add("The report is " + out.resolve(ReportFiles.PAGE));
        return String.join(System.lineSeparator(), lines);
    }
}
