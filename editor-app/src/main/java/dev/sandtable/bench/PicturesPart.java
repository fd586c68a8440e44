package dev.sandtable.bench;

import dev.sandtable.importer.texture.Bc7Trial;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** BC7's quality and its speed on one thread, beside libktx's, on four photographs. */
final class PicturesPart implements Part {
    private static final double TOLERANCE = 0.3;
    private static final String LIBKTX = "libktx's fastest setting";

    /** A photograph, with the published PSNR of bc7enc searching all 64 partitions. */
    private record Photograph(String name, double bc7enc) {}

    private static final List<Photograph> PHOTOGRAPHS = List.of(
            new Photograph("astronaut", 43.67),
            new Photograph("chelsea", 46.10),
            new Photograph("coffee", 42.51),
            new Photograph("gravel", 46.65));

    private final Path folder;
    private final Duration duration;

    /** The two encoders take turns for {@code duration}, and each one's best run counts, so ours is compiled by then. */
    PicturesPart(Path corpus, Duration duration) {
        folder = corpus.resolve("png/photos");
        this.duration = duration;
    }

    @Override
    public String name() {
        return "pictures";
    }

    @Override
    public List<Figure> measure(Path scratch) throws IOException {
        var trials = new ArrayList<Bc7Trial>();
        for (Photograph photograph : PHOTOGRAPHS) {
            Path file = folder.resolve(photograph.name() + ".png");
            if (Files.isReadable(file)) {
                trials.add(new Bc7Trial(file, Files.readAllBytes(file)));
            }
        }
        if (trials.size() < PHOTOGRAPHS.size()) {
            return List.of(new Figure(
                    "bc7Photographs",
                    "files",
                    trials.size(),
                    PHOTOGRAPHS.size(),
                    "the photographs looked for in " + folder,
                    "all there, or BC7 is not measured; name the corpus with --corpus",
                    false));
        }
        var ours = new double[trials.size()];
        var theirs = new double[trials.size()];
        long start = System.nanoTime();
        do {
            for (int i = 0; i < trials.size(); i++) {
                Bc7Trial trial = trials.get(i);
                ours[i] = Math.max(ours[i], speed(trial, trial::encode));
                theirs[i] = Math.max(theirs[i], speed(trial, trial::encodeWithLibktx));
            }
        } while (System.nanoTime() - start < duration.toNanos());

        var figures = new ArrayList<Figure>();
        for (int i = 0; i < trials.size(); i++) {
            Bc7Trial trial = trials.get(i);
            Photograph photograph = PHOTOGRAPHS.get(i);
            double decibels = trial.decibels(trial.encode());
            figures.add(new Figure(
                    photograph.name() + "Bc7Quality",
                    "dB",
                    decibels,
                    trial.decibels(trial.encodeWithLibktx()),
                    LIBKTX,
                    String.format(Locale.ROOT, "within %.1f dB of bc7enc's best, %.2f", TOLERANCE, photograph.bc7enc()),
                    decibels >= photograph.bc7enc() - TOLERANCE));
            figures.add(new Figure(
                    photograph.name() + "Bc7Speed",
                    "Mpixel/s per thread",
                    ours[i],
                    theirs[i],
                    LIBKTX,
                    "at least the baseline",
                    ours[i] >= theirs[i]));
        }
        return figures;
    }

    // By the thread's own time, which other programs disturb least.
    private static double speed(Bc7Trial trial, Runnable encoder) {
        ThreadMXBean threads = ManagementFactory.getThreadMXBean();
        long start = threads.getCurrentThreadCpuTime();
        encoder.run();
        return trial.pixels() * 1e3 / Math.max(1, threads.getCurrentThreadCpuTime() - start);
    }
}
