package dev.sandtable.farm;

import dev.sandtable.cook.CookResult;
import dev.sandtable.cook.Cooker;
import dev.sandtable.cook.RemoteCook;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.Hash;
import dev.sandtable.project.Project;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Cooks a project's art on its farm, into the project's own cache. */
public final class FarmCook {
    public enum Stage {
        /** Counts jobs, as the caches are asked for them. */
        LOOKING,
        /** Counts batches, and the large files that they name. */
        UPLOADING,
        /** Counts jobs. The total grows as models ask for their textures. */
        COOKING
    }

    /** Told on any thread, by one at a time. */
    public interface Progress {
        Progress NONE = (_, _, _) -> {};

        void at(Stage stage, int done, int total);
    }

    private final Project project;
    private boolean cancelled;
    private @Nullable Thread runner;

    public FarmCook(Project project) {
        this.project = project;
    }

    public static Path ticketOf(Project project) {
        return project.workFolder().resolve("farm").resolve("cook.json");
    }

    /**
     * Picks up the project's run if it has one. Empty if it was cancelled; what has arrived stays in the cache. An interrupt leaves
     * the run going. Throws {@link BadInput} if the farm or its store cannot be used.
     */
    public Optional<CookResult> run(Progress progress) throws InterruptedException {
        try (Farm farm = Farm.of(project);
                var cook = new RemoteCook(project, farm.vault())) {
            try {
                enter();
                return rounds(farm, cook, progress);
            } catch (InterruptedException | BadInput e) {
                if (!leave()) {
                    throw e;
                }
                farm.cancel(ticketOf(project));
                return Optional.empty();
            } finally {
                leave();
            }
        }
    }

    /** Has {@link #run} end the farm's run and return. It does not wait. Any thread. */
    public synchronized void cancel() {
        cancelled = true;
        if (runner != null) {
            runner.interrupt();
        }
    }

    private synchronized void enter() throws InterruptedException {
        if (cancelled) {
            throw new InterruptedException();
        }
        runner = Thread.currentThread();
    }

    /** Says whether it was cancelled, and then takes back the interrupt. */
    private synchronized boolean leave() {
        runner = null;
        if (cancelled) {
            Thread.interrupted();
        }
        return cancelled;
    }

    private Optional<CookResult> rounds(Farm farm, RemoteCook cook, Progress progress) throws InterruptedException {
        // Each result is checked against the files, so a run is worth picking up whatever was edited since.
        Hash identity = Hash.of(CookWork.KIND + " " + farm.vault().store());
        Cooker.Progress cooking = during(Stage.COOKING, progress);
        for (Cooker.Progress looking = during(Stage.LOOKING, progress); cook.hasJobs(looking); looking = cooking) {
            if (!farm.run(
                    ticketOf(project),
                    CookWork.KIND,
                    identity,
                    () -> CookWork.plan(farm.vault(), cook.plan(Plan.MOST_BATCHES, during(Stage.UPLOADING, progress))),
                    (_, _, result) -> cook.take(result, cooking))) {
                return Optional.empty();
            }
        }
        // An earlier client's run has nothing left to give.
        farm.cancel(ticketOf(project));
        return Optional.of(cook.finish(cooking));
    }

    private static Cooker.Progress during(Stage stage, Progress progress) {
        return (done, total) -> progress.at(stage, done, total);
    }
}
