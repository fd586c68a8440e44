package dev.sandtable.edit;

import dev.sandtable.code.GameModule;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.Log;
import dev.sandtable.core.Problem;
import dev.sandtable.importer.code.GameCode;
import dev.sandtable.project.IdeFiles;
import dev.sandtable.project.Project;
import dev.sandtable.project.Trust;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** The workspace's side of the compiler: on every save in the editor, and on demand in a script. Document thread only. */
public final class Code implements AutoCloseable {
    /**
     * The game's code at one moment.
     *
     * @param module the last that compiled, for its components and orders; running it takes {@link #runnable}
     * @param problems with the sources as they are saved now
     */
    public record Status(GameModule module, List<Problem> problems, Trust trust) {
        public boolean hasCode() {
            return !module.compiled().classes().isEmpty();
        }

        public GameModule runnable() {
            return trust == Trust.TRUSTED ? module : GameModule.NONE;
        }
    }

    private final Project project;
    private final GameCode compiler;
    private final ExecutorService compiling = Executors.newSingleThreadExecutor(
            Thread.ofPlatform().name("compiler").daemon().factory());
    private final AtomicReference<Status> status =
            new AtomicReference<>(new Status(GameModule.NONE, List.of(), Trust.TRUSTED));
    private volatile @Nullable Runnable watcher;
    private volatile CompletableFuture<?> pending = CompletableFuture.completedFuture(null);

    /** Of the sources, from just before the last build. */
    private volatile Stamps stamps = Stamps.NONE;

    Code(Project project) {
        this.project = project;
        compiler = new GameCode(project);
    }

    public Status status() {
        return status.get();
    }

    /** From now on the code runs only if it is trusted. {@code onBuilt} runs on the compiler's thread. */
    void watch(Runnable onBuilt) {
        show(Trust.of(project));
        watcher = onBuilt;
        rebuild();
        IdeFiles.refreshApi(project);
    }

    public boolean isWatched() {
        return watcher != null;
    }

    /** Returns at once. Any thread. */
    public void rebuild() {
        pending = CompletableFuture.runAsync(this::build, compiling);
    }

    private void build() {
        stamps = stampsNow();
        GameCode.Build build = compiler.build();
        Status before = status.getAndUpdate(
                last -> new Status(build.module().orElse(last.module), build.problems(), last.trust));
        if (watcher instanceof Runnable onBuilt && !before.equals(status.get())) {
            build.problems().stream()
                    .filter(problem -> !before.problems.contains(problem))
                    .limit(1)
                    .forEach(problem -> Log.error(problem.toString()));
            onBuilt.run();
        }
    }

    private Stamps stampsNow() {
        try {
            return Stamps.of(project.sourceFiles());
        } catch (BadInput _) {
            // The build reports it.
            return Stamps.NONE;
        }
    }

    /** As the sources are saved now; it waits for the compiler. */
    public Status latest() {
        if (watcher == null) {
            rebuild();
        }
        return built();
    }

    /** Waits for any build that has been asked for. Any thread. */
    Status built() {
        Workspace.await(pending);
        return status.get();
    }

    /** What a new match runs: in the editor, the last good code. Throws {@link BadInput} if there is only code that does not compile. */
    public GameModule toPlay() {
        // The watcher may not yet have heard of a source that was saved a moment ago.
        if (watcher == null || !stamps.equals(stampsNow())) {
            rebuild();
        }
        Status now = built();
        if (!now.problems.isEmpty() && now.trust == Trust.TRUSTED && (watcher == null || !now.hasCode())) {
            throw new BadInput(now.problems.getFirst());
        } else if (watcher != null && now.hasCode()) {
            // Once the match has started, which it would slow.
            CompletableFuture.delayedExecutor(1, TimeUnit.SECONDS, compiling).execute(compiler::warmUp);
        }
        return now.runnable();
    }

    public void decide(Trust trust) {
        trust.remember(project);
        show(trust);
    }

    private void show(Trust trust) {
        status.updateAndGet(last -> new Status(last.module, last.problems, trust));
    }

    @Override
    public void close() {
        watcher = null;
        compiling.shutdown();
    }
}
