package dev.sandtable.bench;

import dev.sandtable.core.BadInput;
import dev.sandtable.core.schema.Fields;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** A match's path-finder on a Moving AI map, beside the published lengths and a plain A*. */
final class PathsPart implements Part {
    /** In place of the length of a route that was not found, or that touches a wall. */
    static final double NO_ROUTE = -1;

    private static final int SMALLEST_TIMED = 512;

    private final Path mapFile;
    private final Path scenarioFile;
    private final Duration turn;
    private Fields details = Fields.EMPTY;

    /** Each path-finder warms up for one {@code turn}, and they then take turns at being timed. */
    PathsPart(Path mapFile, Path scenarioFile, Duration turn) {
        this.mapFile = mapFile;
        this.scenarioFile = scenarioFile;
        this.turn = turn;
    }

    /** Where the benchmarks keep a map's scenarios. */
    static Path scenariosOf(Path map) {
        return map.resolveSibling(map.getFileName() + ".scen");
    }

    static List<Path> mapsIn(Path folder) {
        String fix = "Give --map and --scenarios, or the test corpus with --corpus";
        try (Stream<Path> files = Files.isDirectory(folder) ? Files.list(folder) : Stream.empty()) {
            List<Path> maps = files.filter(file -> file.toString().endsWith(".map"))
                    .sorted()
                    .toList();
            if (maps.isEmpty()) {
                throw new BadInput(folder, "there are no .map files here", fix);
            }
            return maps;
        } catch (IOException e) {
            throw BadInput.io(folder, "read", e);
        }
    }

    @Override
    public String name() {
        return String.valueOf(mapFile.getFileName()).replaceFirst("\\.map$", "");
    }

    @Override
    public Fields details() {
        return details;
    }

    @Override
    public List<Figure> measure(Path scratch) {
        GridMap map = GridMap.read(mapFile);
        List<GridMap.Scenario> scenarios = map.scenarios(scenarioFile);
        var finder = new GridRoutes(map);
        var plain = new PlainSearch(map);
        List<Double> lengths = scenarios.stream().map(finder::checkedLength).toList();
        int found = 0;
        double total = 0;
        double optimal = 0;
        for (int i = 0; i < lengths.size(); i++) {
            if (lengths.get(i) != NO_ROUTE) {
                found++;
                total += lengths.get(i);
                optimal += scenarios.get(i).optimal();
            }
        }
        double[] micros = race(scenarios, finder::find, plain::length);
        details = Fields.of(Map.of("lengths", lengths, "microsPerPath", micros[0], "baselineMicrosPerPath", micros[1]));
        boolean large = Math.max(map.width(), map.height()) >= SMALLEST_TIMED;
        return List.of(
                new Figure(
                        name() + ".found",
                        "routes",
                        found,
                        scenarios.size(),
                        "the scenarios",
                        "all, none touching a wall",
                        found == scenarios.size()),
                new Figure(
                        name() + ".length",
                        "tiles",
                        total / Math.max(1, found),
                        optimal / Math.max(1, found),
                        "the published optimum",
                        "at most 3% over the baseline",
                        total <= 1.03 * optimal),
                new Figure(
                        name() + ".time",
                        "microseconds",
                        micros[0],
                        micros[1],
                        "plain A*",
                        large ? "at most a tenth of the baseline" : "none on a map this small",
                        !large || 10 * micros[0] <= micros[1]));
    }

    /** The median microseconds a path of each. A long list of scenarios is timed once. */
    private double[] race(
            List<GridMap.Scenario> scenarios, Consumer<GridMap.Scenario> ours, Consumer<GridMap.Scenario> plain) {
        for (Consumer<GridMap.Scenario> finder : List.of(ours, plain)) {
            long end = System.nanoTime() + turn.toNanos();
            for (int i = 0; System.nanoTime() < end; i = (i + 1) % scenarios.size()) {
                finder.accept(scenarios.get(i));
            }
        }
        DoubleStream.Builder ourTimes = DoubleStream.builder();
        DoubleStream.Builder plainTimes = DoubleStream.builder();
        long end = System.nanoTime() + 3 * turn.toNanos();
        do {
            passes(scenarios, ours, ourTimes);
            passes(scenarios, plain, plainTimes);
        } while (System.nanoTime() < end);
        return new double[] {
            Timing.median(ourTimes.build().toArray()),
            Timing.median(plainTimes.build().toArray())
        };
    }

    private void passes(List<GridMap.Scenario> scenarios, Consumer<GridMap.Scenario> finder, DoubleConsumer micros) {
        long end = System.nanoTime() + turn.toNanos() / 4;
        do {
            micros.accept(1000 * Timing.millis(() -> scenarios.forEach(finder)) / scenarios.size());
        } while (System.nanoTime() < end);
    }
}
