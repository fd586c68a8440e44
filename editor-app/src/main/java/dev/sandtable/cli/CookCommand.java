package dev.sandtable.cli;

import dev.sandtable.cook.CookResult;
import dev.sandtable.cook.Cooker;
import dev.sandtable.cook.Sharing;
import dev.sandtable.cook.StoreRehearsal;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.Log;
import dev.sandtable.core.Problem;
import dev.sandtable.core.profile.TraceFile;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Json;
import dev.sandtable.core.schema.Schema;
import dev.sandtable.farm.FarmCook;
import dev.sandtable.importer.code.GameCode;
import dev.sandtable.project.Project;
import dev.sandtable.watch.Watcher;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "cook", description = "Cook a project's models, pictures and shaders.")
final class CookCommand implements Callable<Integer> {
    public record Failure(String path, String message) {}

    public record Report(int cooked, int cached, int read, List<Failure> failed, String digest) {}

    @Parameters(
            arity = "0..1",
            paramLabel = "PROJECT",
            description = "A project's folder. Default: this one if it is a project, else the sample.")
    private @Nullable Path folder;

    @Option(names = "--watch", description = "Stay, and cook again whenever a file changes.")
    private boolean watch;

    @Option(names = "--farm", description = "Have the project's farm cook the art, or pick up the run that it has.")
    private boolean farm;

    @Option(names = "--json", description = "Print one line of JSON for each round.")
    private boolean json;

    @Option(
            names = "--trace",
            paramLabel = "FILE",
            description = "Write each job's time as a trace that Perfetto opens.")
    private @Nullable Path trace;

    @Spec
    private @Nullable CommandSpec spec;

    /** The command, if the arguments are {@code cook}, a folder or none, and then {@code --json} or nothing. */
    static Optional<CookCommand> ofPlain(List<String> args) {
        var command = new CookCommand();
        command.json = !args.isEmpty() && args.getLast().equals("--json");
        List<String> words = args.subList(0, args.size() - (command.json ? 1 : 0));
        if (words.isEmpty()
                || !words.getFirst().equals("cook")
                || words.size() > 2
                || words.getLast().startsWith("-")) {
            return Optional.empty();
        }
        try {
            command.folder = words.size() == 2 ? Path.of(words.getLast()) : null;
            return Optional.of(command);
        } catch (InvalidPathException _) {
            return Optional.empty();
        }
    }

    @Override
    public Integer call() throws InterruptedException {
        if (watch && trace != null) {
            throw new ParameterException(
                    Objects.requireNonNull(spec).commandLine(), "--trace does not go with --watch, which never ends.");
        }
        if (farm && (watch || trace != null)) {
            throw new ParameterException(
                    Objects.requireNonNull(spec).commandLine(), "--farm goes with neither --watch nor --trace.");
        }
        Project project = ProjectOptions.open(folder);
        if (farm) {
            return cookOnFarm(project);
        }
        if (watch) {
            watch(project);
            return 0;
        }
        return TraceFile.around(trace, () -> cook(project));
    }

    private int cook(Project project) {
        CompletableFuture<List<Problem>> compiling = CompletableFuture.supplyAsync(new GameCode(project)::problems);
        StoreRehearsal.beforeCooking(project);
        CookResult result;
        try (Cooker cooker = Cooker.open(project, Sharing.onCommand(project))) {
            result = cooker.cookAll(Cooker.Progress.NONE).withStore(cooker.flush());
        }
        return report(result, compiling.join());
    }

    private int cookOnFarm(Project project) throws InterruptedException {
        CompletableFuture<List<Problem>> compiling = CompletableFuture.supplyAsync(new GameCode(project)::problems);
        CookResult result = new FarmCook(project)
                .run(new FarmCookProgress())
                .orElseThrow(() -> new BadInput(
                        project.root(),
                        "its run on the farm was cancelled",
                        "Give the command again to cook the rest"));
        return report(result, compiling.join());
    }

    private int report(CookResult result, List<Problem> code) {
        print(result, code);
        return result.failures().isEmpty() && code.isEmpty() ? 0 : 1;
    }

    // Runs until it is stopped, or until nothing reads its output any more.
    private void watch(Project project) throws InterruptedException {
        var unread = new CountDownLatch(1);
        var code = new GameCode(project);
        var listener = new Watcher.Listener() {
            @Override
            public void round(CookResult result) {
                print(result, code.problems());
                if (System.out.checkError()) {
                    unread.countDown();
                }
            }
        };
        try (Watcher watcher = Watcher.start(project, Sharing.onCommand(project), List.of(), listener)) {
            Runtime.getRuntime().addShutdownHook(new Thread(watcher::close));
            unread.await();
        }
    }

    private void print(CookResult result, List<Problem> code) {
        List<Problem> problems =
                Stream.concat(result.failed().stream(), code.stream()).toList();
        if (json) {
            List<Failure> failed = problems.stream()
                    .map(problem -> new Failure(problem.file(), problem.toString()))
                    .toList();
            Fields report = Schema.full(new Report(
                    result.cooked(),
                    result.cached(),
                    result.read(),
                    failed,
                    result.digest().hex()));
            System.out.println(Json.write(
                    result.store().isConfigured() ? report.with("store", Schema.full(result.store())) : report));
            return;
        }
        result.warnings().forEach((key, warnings) -> warnings.forEach(text -> Log.warn(key.path() + ": " + text)));
        problems.forEach(problem -> Log.error(problem.toString()));
        System.out.println(result.cooked() + " cooked, " + result.cached() + " cached, " + problems.size() + " failed"
                + (result.store().isConfigured()
                        ? "; shared cache: " + result.store().summary()
                        : ""));
    }
}
