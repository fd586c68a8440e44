package dev.sandtable.bench;

import dev.sandtable.catalog.Catalog;
import dev.sandtable.core.BadInput;
import dev.sandtable.importer.code.GameCode;
import dev.sandtable.lab.Batch;
import dev.sandtable.lab.Played;
import dev.sandtable.lab.Settings;
import dev.sandtable.lab.Study;
import dev.sandtable.project.NewProject;
import dev.sandtable.project.Project;
import dev.sandtable.sim.Sim;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;

/** The balance lab on the sample's start level, with the compiler warm: one match of ten minutes, then two cores against one. */
final class LabPart implements Part {
    private static final int MINUTES = 10;
    private static final int WARMING = 4;
    private static final int MATCHES = 16;
    private static final int ROUNDS = 3;

    @Override
    public String name() {
        return "lab";
    }

    @Override
    public List<Figure> measure(Path scratch) {
        Project project = NewProject.create(scratch.resolve("sample"), NewProject.Template.NO_ART);
        Catalog catalog = project.readCatalog();
        String level = project.settings().startLevel();
        var study = new Study(
                level,
                project.readLevelToPlay(level, catalog),
                catalog,
                GameCode.of(project),
                new Settings(1, List.of(), MINUTES, ""));
        double[] seconds = IntStream.rangeClosed(1, WARMING + 3)
                .mapToDouble(match -> secondsForTenMinutes(study, match))
                .toArray();
        double warm = Timing.median(Arrays.copyOfRange(seconds, WARMING, seconds.length));
        var figures = new ArrayList<>(List.of(new Figure(
                "tenMinuteMatch", "s", warm, seconds[0], "the process's first match", "under 5 s", warm < 5)));
        if (Runtime.getRuntime().availableProcessors() > 1) {
            double one = 0;
            double two = 0;
            for (int round = 0; round < ROUNDS; round++) {
                one = Math.max(one, matchesAMinute(study, 1, scratch));
                two = Math.max(two, matchesAMinute(study, 2, scratch));
            }
            figures.add(new Figure(
                    "twoCores",
                    "matches/min",
                    two,
                    one,
                    "one core",
                    "at least 1.7 times the baseline",
                    two >= 1.7 * one));
        }
        return figures;
    }

    /** A match that is won earlier counts in proportion. */
    private static double secondsForTenMinutes(Study study, int match) {
        long start = System.nanoTime();
        Played played = study.trial(match).play(study.module(), () -> false).orElseThrow();
        if (!played.fault().isEmpty()) {
            throw new BadInput("", "the sample's match failed " + played.fault(), "Mend the sample's code");
        }
        return (System.nanoTime() - start) / 1e9 * MINUTES * 60 * Sim.TICKS_PER_SECOND / played.ticks();
    }

    /** Up to the end of the last match, and so without writing the report. */
    private static double matchesAMinute(Study study, int threads, Path scratch) {
        var last = new AtomicLong();
        long start = System.nanoTime();
        new Batch(study, MATCHES, scratch.resolve("report")).run(true, threads, () -> last.set(System.nanoTime()));
        return MATCHES * 60e9 / (last.get() - start);
    }
}
