package dev.sandtable.bench;

import dev.sandtable.catalog.Catalog;
import dev.sandtable.code.Compiled;
import dev.sandtable.code.GameModule;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.edit.Workspace;
import dev.sandtable.edit.play.CodeVerbs;
import dev.sandtable.edit.play.PlayVerbs;
import dev.sandtable.importer.code.GameCode;
import dev.sandtable.level.Level;
import dev.sandtable.match.Match;
import dev.sandtable.project.Installation;
import dev.sandtable.project.NewProject;
import dev.sandtable.project.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;

/** Saves the sample's rules again and again while a match runs, as a programmer does. */
final class CodePart implements Part {
    private static final Pattern TICK = Pattern.compile("(?s)implements Rules.*?void tick\\(Game (\\w+)\\) \\{");
    private static final int PATIENCE_SECONDS = 120;

    private final int ticks;
    private final int saves;

    /** The match is {@code ticks} old when the saves begin. */
    CodePart(int ticks, int saves) {
        this.ticks = ticks;
        this.saves = saves;
    }

    @Override
    public String name() {
        return "code";
    }

    @Override
    public List<Figure> measure(Path scratch) throws IOException, InterruptedException {
        Project project = NewProject.create(scratch.resolve("sample"), NewProject.Template.NO_ART);
        long start = System.nanoTime();
        Compiled code = new GameCode(project, scratch.resolve("cache"))
                .build()
                .orThrow()
                .compiled();
        double cold = (System.nanoTime() - start) / 1e6;
        return List.of(swap(project, code), save(project, cold));
    }

    /** Each swap is to newly loaded classes. */
    private Figure swap(Project project, Compiled code) {
        Catalog catalog = project.readCatalog();
        Level level = project.readLevelToPlay(project.settings().startLevel(), catalog);
        var match = new Match(level, catalog, GameModule.load(code), 1);
        double replaying = Timing.millis(() -> match.step(ticks));
        double swap = Timing.median(DoubleStream.generate(() -> {
                    GameModule module = GameModule.load(code);
                    match.step(1);
                    return Timing.millis(() -> match.swap(module, catalog));
                })
                .limit(saves)
                .toArray());
        return new Figure(
                "codeSwap",
                "ms",
                swap,
                replaying,
                "playing a new match up to the same tick",
                "a median under 18 ms",
                swap < 18);
    }

    private Figure save(Project project, double cold) throws IOException, InterruptedException {
        Path rules = rulesOf(project);
        String source = Files.readString(rules);
        var cooked = new CountDownLatch(1);
        var millis = new double[saves];
        Files.writeString(rules, stamped(source, ThreadLocalRandom.current().nextLong()));
        try (Workspace workspace = Workspace.open(project, project.settings().startLevel())) {
            workspace.watchArt(
                    art -> {
                        if (!art.isBusy()) {
                            cooked.countDown();
                        }
                    },
                    () -> {});
            workspace.watchMatches(() -> {});
            workspace.call(new PlayVerbs.Start(1));
            workspace.call(new PlayVerbs.StepTicks(ticks));
            cooked.await();
            workspace.call(new PlayVerbs.Pause(false));
            for (int save = 0; save < saves; save++) {
                // A number that no run has used keeps the cache out of it.
                long mark = ThreadLocalRandom.current().nextLong();
                long start = System.nanoTime();
                Files.writeString(rules, stamped(source, mark));
                while (!Objects.equals(
                        workspace.call(new CodeVerbs.ReadComponents(null, 0)) instanceof Fields all
                                ? all.get(List.of("benchStamp", "mark"))
                                : null,
                        mark)) {
                    if (System.nanoTime() - start > TimeUnit.SECONDS.toNanos(PATIENCE_SECONDS)) {
                        throw new IllegalStateException("The saved rules never ran");
                    }
                    Thread.sleep(5);
                }
                millis[save] = (System.nanoTime() - start) / 1e6;
            }
        }
        double median = Timing.median(millis);
        return new Figure(
                "codeSaveToBehaviour",
                "ms",
                median,
                cold,
                "compiling all of it with a cold compiler",
                "a median under 1,000 ms",
                median < 1000);
    }

    /** The rules, with a first step in each tick that the match's state shows. */
    private static String stamped(String source, long mark) {
        return TICK.matcher(source).replaceFirst("$0 $1.set($1, new BenchStamp(" + mark + "L));")
                + "@dev.sandtable.api.Component record BenchStamp(long mark) {}";
    }

    private static Path rulesOf(Project project) throws IOException {
        for (Path file : project.sourceFiles()) {
            if (TICK.matcher(Files.readString(file)).find()) {
                return file;
            }
        }
        throw new BadInput(Installation.sample(), "the sample has no rules", "Restore its src folder");
    }
}
