package dev.sandtable.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sandtable.core.BadInput;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Json;
import dev.sandtable.project.Installation;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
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
        ProcessBuilder logged = cook(root);
        // The importers' process inherits this, and so writes a log of its own.
        logged.environment().merge("JAVA_TOOL_OPTIONS", "-Xlog:gc:file=gc-%p.log", (old, log) -> old + " " + log);
        double cold = seconds(logged);
        long readCold = filesRead(root);
        long readUnchanged = 0;
        var unchanged = new ArrayList<Double>();
        for (int run = 0; run < UNCHANGED_RUNS; run++) {
            unchanged.add(seconds(cook(root)));
            readUnchanged += filesRead(root);
        }
        unchanged.sort(null);
        return new Times(cold, unchanged.get(UNCHANGED_RUNS / 2), heapMegabytes(root), readCold, readUnchanged);
    }

    private static long filesRead(Path root) throws IOException {
        var report = (Fields) Json.parse(Files.readString(root.resolve("report.json"), UTF_8));
        return (Long) Objects.requireNonNull(report.get("read"));
    }

    private ProcessBuilder cook(Path root) {
        var command = new ArrayList<String>();
        // Only the shell launcher sets this, and it has its own way to start a cook.
        if (System.getProperty("sandtable.warmStart") != null) {
            command.add(Installation.home().resolve("sandtable").toString());
        } else {
            command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
            command.addAll(ManagementFactory.getRuntimeMXBean().getInputArguments());
            command.addAll(List.of("-cp", System.getProperty("java.class.path"), main.getName()));
        }
        command.addAll(List.of("cook", "--json"));
        return new ProcessBuilder(command)
                .directory(root.toFile())
                .redirectOutput(root.resolve("report.json").toFile())
                .redirectError(root.resolve("errors.txt").toFile());
    }

    private static double seconds(ProcessBuilder cook) throws IOException, InterruptedException {
        long start = System.nanoTime();
        Process process = cook.start();
        try {
            if (process.waitFor() != 0) {
                String said = Files.readString(cook.redirectError().file().toPath(), UTF_8)
                        + Files.readString(cook.redirectOutput().file().toPath(), UTF_8);
                throw new BadInput(
                        "",
                        "the generated project did not cook (" + said.substring(0, Math.min(said.length(), 400)) + ")",
                        "Run `sandtable doctor`");
            }
            return (System.nanoTime() - start) / 1e9;
        } finally {
            process.destroyForcibly();
        }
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
