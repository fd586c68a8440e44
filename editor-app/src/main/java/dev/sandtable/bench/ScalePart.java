package dev.sandtable.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Times {@code cook} as a process of its own, on a generated project and on one ten times as large. */
final class ScalePart implements Part {
    private static final int FACTOR = 10;
    private static final int UNCHANGED_RUNS = 3;
    private static final Pattern HEAP_BEFORE_COLLECTION = Pattern.compile("(\\d+)M->");

    private record Times(double cold, double unchanged, double heapMegabytes, long readCold, long readUnchanged) {}

    private final Class<?> main;
    private final int assets;

    ScalePart(Class<?> main, int assets) {
        this.main = main;
        this.assets = assets;
    }

    @Override
    public String name() {
        return "scale";
    }

    @Override
    public List<Figure> measure(Path scratch) throws IOException, InterruptedException {
        Times small = times(scratch.resolve("small"), assets);
        Times large = times(scratch.resolve("large"), assets * FACTOR);
        String against = assets + " assets in place of " + assets * FACTOR;
        return List.of(
                new Figure(
                        "coldCook",
                        "s",
                        large.cold,
                        small.cold,
                        against,
                        "at most " + FACTOR + " times the baseline",
                        large.cold <= FACTOR * small.cold),
                new Figure(
                        "coldCookHeap",
                        "MB",
                        large.heapMegabytes,
                        small.heapMegabytes,
                        against,
                        "under 1000 MB, both processes together",
                        large.heapMegabytes < 1000),
                new Figure(
                        "unchangedCook",
                        "s",
                        large.unchanged,
                        small.unchanged,
                        against,
                        "at most 3 times the baseline",
                        large.unchanged <= 3 * small.unchanged),
                new Figure(
                        "unchangedCookReads",
                        "files",
                        (double) large.readUnchanged,
                        (double) large.readCold,
                        "the cold cook",
                        "none",
                        large.readUnchanged == 0));
    }

    private Times times(Path root, int count) throws IOException, InterruptedException {
        MadeArt.project(root, count);
        // The importers' process inherits this, and so writes a log of its own.
        String logged = System.getenv().getOrDefault("JAVA_TOOL_OPTIONS", "") + " -Xlog:gc:file=gc-%p.log";
        CookProcess cold = CookProcess.run(main, root, Map.of("JAVA_TOOL_OPTIONS", logged));
        long readUnchanged = 0;
        var unchanged = new ArrayList<Double>();
        for (int run = 0; run < UNCHANGED_RUNS; run++) {
            CookProcess again = CookProcess.run(main, root, Map.of());
            unchanged.add(again.seconds());
            readUnchanged += again.count("read");
        }
        unchanged.sort(null);
        return new Times(
                cold.seconds(),
                unchanged.get(UNCHANGED_RUNS / 2),
                heapMegabytes(root),
                cold.count("read"),
                readUnchanged);
    }

    private static double heapMegabytes(Path root) throws IOException {
        double sum = 0;
        try (Stream<Path> files = Files.list(root)) {
            for (Path log :
                    files.filter(file -> file.toString().endsWith(".log")).toList()) {
                sum += HEAP_BEFORE_COLLECTION
                        .matcher(Files.readString(log, UTF_8))
                        .results()
                        .mapToInt(found -> Integer.parseInt(found.group(1)))
                        .max()
                        .orElse(0);
            }
        }
        return sum;
    }
}
