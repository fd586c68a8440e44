package dev.sandtable.bench;

import dev.sandtable.core.BadInput;
import dev.sandtable.core.Spelling;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The benchmarks by name, each a list of parts. */
public final class Bench {
    /** A benchmark's result; {@code missed} names the figures that are short of their targets. */
    public record Report(String name, List<Figure> figures, List<String> missed) {}

    private final Map<String, List<Part>> benchmarks;

    /** Takes the command line's main class, for the parts that time whole processes, and the folder of sample assets. */
    public Bench(Class<?> main, Path corpus) {
        this(Map.of(
                "cook",
                List.of(
                        new PicturesPart(corpus, Duration.ofSeconds(15)),
                        new ReloadPart(20_000, 10),
                        new ScalePart(main, 2_000)),
                "edit",
                List.of(new FilesPart(1024, 100_000), new BrushPart(1024, 100_000, 200)),
                "render",
                List.of(new SamplePart(), new ArmyPart(), new MapPart(), new SoftwarePart(Duration.ofSeconds(5)))));
    }

    Bench(Map<String, List<Part>> benchmarks) {
        this.benchmarks = benchmarks;
    }

    /** Runs the parts named in {@code only}, or all if it is empty, and tells {@code starting} of each. */
    public Report run(String name, List<String> only, Consumer<String> starting) throws InterruptedException {
        List<Part> parts = benchmarks.get(name);
        if (parts == null) {
            throw new BadInput(name, "there is no such benchmark", Spelling.hint(name, benchmarks.keySet()));
        }
        List<String> names = parts.stream().map(Part::name).toList();
        for (String wanted : only) {
            if (!names.contains(wanted)) {
                throw new BadInput(wanted, "`bench " + name + "` has no such part", Spelling.hint(wanted, names));
            }
        }
        var figures = new ArrayList<Figure>();
        for (Part part : parts) {
            if (only.isEmpty() || only.contains(part.name())) {
                starting.accept(part.name());
                figures.addAll(measure(part));
            }
        }
        return new Report(
                name,
                figures,
                figures.stream()
                        .filter(figure -> !figure.met())
                        .map(Figure::name)
                        .toList());
    }

    private static List<Figure> measure(Part part) throws InterruptedException {
        try {
            Path scratch = Files.createTempDirectory("sandtable-bench").toRealPath();
            try {
                return part.measure(scratch);
            } finally {
                delete(scratch);
            }
        } catch (IOException e) {
            throw BadInput.io(System.getProperty("java.io.tmpdir"), "written", e);
        }
    }

    private static void delete(Path folder) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(file);
            }
        }
    }
}
