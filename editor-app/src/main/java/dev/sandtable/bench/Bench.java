package dev.sandtable.bench;

import dev.sandtable.core.BadInput;
import dev.sandtable.core.FileTree;
import dev.sandtable.core.Spelling;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Schema;
import dev.sandtable.level.MatchSettings;
import dev.sandtable.sim.Sim;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The benchmarks by name, each a list of parts. */
public final class Bench {
    /** A benchmark's result; {@code missed} names the figures that are short of their targets. */
    public record Report(String name, List<Figure> figures, List<String> missed, Fields details) {
        /** With the details beside the rest. */
        public Fields flat() {
            return Schema.full(this).with("details", null).patched(details);
        }
    }

    /**
     * What the command line gives.
     *
     * @param corpus the folder of sample assets
     * @param map for {@code paths}, in place of those in the corpus
     * @param scenarios for that map, if they are not beside it
     * @param units for {@code battle}, in place of its usual sizes
     * @param seconds for {@code lockstep}, the most that each match is played for
     * @param launcher for {@code start}, the command that starts the editor
     * @param assets for {@code farm}, the size of its project
     */
    public record Options(
            Path corpus,
            @Nullable Path map,
            @Nullable Path scenarios,
            @Nullable Integer units,
            int seconds,
            Path launcher,
            int assets) {}

    private static final Duration PATHS_TURN = Duration.ofMillis(1500);

    private final Map<String, Supplier<List<Part>>> benchmarks;

    /** Takes the command line's main class, for the parts that time whole processes. */
    public Bench(Class<?> main, Options options) {
        this(Map.ofEntries(
                Map.entry("battle", () -> battles(options.units)),
                Map.entry(
                        "cook",
                        () -> List.of(
                                new PicturesPart(options.corpus, Duration.ofSeconds(15)),
                                new ReloadPart(20_000, 10),
                                new ScalePart(main, 2_000))),
                Map.entry("edit", () -> List.of(new FilesPart(1024, 100_000), new BrushPart(1024, 100_000, 200))),
                Map.entry("farm", () -> farm(main, options.assets)),
                Map.entry("launch", () -> List.of(new LaunchPart())),
                Map.entry("lockstep", () -> lockstep(options.seconds)),
                Map.entry("package", () -> List.of(new PackagePart(main))),
                Map.entry("paths", () -> paths(options)),
                Map.entry(
                        "start",
                        () -> List.of(new EditorStartPart(
                                options.launcher, options.corpus.resolveSibling("peers/godot-import"), 5))),
                Map.entry(
                        "timeline",
                        () -> List.of(
                                new StartPart(),
                                new SeekPart(2000, 20 * 60 * Sim.TICKS_PER_SECOND, 300),
                                new LabPart())),
                Map.entry("triggers", () -> List.of(new TriggersPart(5000, 1000, 3600, 3600))),
                Map.entry("reload", () -> List.of(new CodePart(3600, 15))),
                Map.entry(
                        "render",
                        () -> List.of(
                                new SamplePart(),
                                new ArmyPart(),
                                new MapPart(),
                                new SoftwarePart(Duration.ofSeconds(5))))));
    }

    Bench(Map<String, Supplier<List<Part>>> benchmarks) {
        this.benchmarks = benchmarks;
    }

    private static List<Part> battles(@Nullable Integer units) {
        if (units == null) {
            return List.of(
                    new BattlePart(Front.ENGAGEMENT),
                    new BattlePart(5000),
                    new BattlePart(50_000),
                    new MarchPart(10_000, 600));
        }
        if (units < 2 || units > MatchSettings.MOST_UNITS) {
            throw new BadInput(
                    "--units", "a battle cannot have " + units + " units", "Give 2 to " + MatchSettings.MOST_UNITS);
        }
        return List.of(new BattlePart(units));
    }

    /** Runs the parts named in {@code only}, or all if it is empty, and tells {@code starting} of each. */
    public Report run(String name, List<String> only, Consumer<String> starting) throws InterruptedException {
        Supplier<List<Part>> benchmark = benchmarks.get(name);
        if (benchmark == null) {
            throw new BadInput(name, "there is no such benchmark", Spelling.hint(name, benchmarks.keySet()));
        }
        List<Part> parts = benchmark.get();
        List<String> names = parts.stream().map(Part::name).toList();
        for (String wanted : only) {
            if (!names.contains(wanted)) {
                throw new BadInput(wanted, "`bench " + name + "` has no such part", Spelling.hint(wanted, names));
            }
        }
        var figures = new ArrayList<Figure>();
        List<Part> chosen = parts.stream()
                .filter(part -> only.isEmpty() || only.contains(part.name()))
                .toList();
        for (Part part : chosen) {
            starting.accept(part.name());
            figures.addAll(measure(part));
        }
        return new Report(
                name,
                figures,
                figures.stream()
                        .filter(figure -> !figure.met())
                        .map(Figure::name)
                        .toList(),
                chosen.stream()
                        .filter(part -> chosen.size() == 1 || part.isHeadline())
                        .map(Part::details)
                        .reduce(Fields.EMPTY, Fields::patched));
    }

    private static List<Part> farm(Class<?> main, int assets) {
        if (assets < 2 || assets > 100_000 || assets % 2 != 0) {
            throw new BadInput(
                    "--assets",
                    "the project cannot have " + assets + " assets",
                    "Give an even number from 2 to 100000");
        }
        return List.of(new WarmPart(main, assets), new FarmPart(main, assets));
    }

    private static List<Part> lockstep(int seconds) {
        if (seconds < 1 || seconds > 3600) {
            throw new BadInput("--seconds", "a match cannot be played for " + seconds + " seconds", "Give 1 to 3600");
        }
        Duration brief = Duration.ofSeconds(Math.min(seconds, 20));
        return List.of(
                new LinePart(Duration.ofSeconds(seconds)),
                new ArmiesPart(brief),
                new RoomsPart(100, brief),
                new RejoinPart());
    }

    private static List<Part> paths(Options options) {
        List<Path> maps =
                options.map != null ? List.of(options.map) : PathsPart.mapsIn(options.corpus.resolve("paths"));
        return maps.stream()
                .<Part>map(map -> new PathsPart(
                        map, options.scenarios != null ? options.scenarios : PathsPart.scenariosOf(map), PATHS_TURN))
                .toList();
    }

    private static List<Figure> measure(Part part) throws InterruptedException {
        try {
            Path scratch = Files.createTempDirectory("sandtable-bench").toRealPath();
            try {
                return part.measure(scratch);
            } finally {
                FileTree.delete(scratch);
            }
        } catch (IOException e) {
            throw BadInput.io(System.getProperty("java.io.tmpdir"), "written", e);
        }
    }
}
