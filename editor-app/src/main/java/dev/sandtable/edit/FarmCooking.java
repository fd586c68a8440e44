package dev.sandtable.edit;

import dev.sandtable.cook.CookResult;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.Log;
import dev.sandtable.farm.Errand;
import dev.sandtable.farm.FarmCook;
import dev.sandtable.project.Project;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The editor's cook on the farm, on threads of its own. Any thread. */
public final class FarmCooking implements AutoCloseable {
    public enum Phase {
        IDLE,
        RUNNING,
        /** A run is not being followed, and may be going on. */
        LEFT
    }

    /**
     * The cook at one moment.
     *
     * @param stage what {@code done} and {@code total} count
     * @param notice what the farm is keeping it waiting for, or empty
     * @param outcome how the last cook ended, or empty
     */
    public record Status(
            Phase phase, FarmCook.Stage stage, int done, int total, String notice, String outcome, boolean failed) {
        private static Status of(Phase phase, String outcome, boolean failed) {
            return new Status(phase, FarmCook.Stage.LOOKING, 0, 0, "", outcome, failed);
        }
    }

    private static final String ERRAND = "cook";

    private final List<Consumer<Status>> listeners = new CopyOnWriteArrayList<>();
    private volatile Status status;
    private @Nullable Errand errand;
    private CompletableFuture<?> ended = CompletableFuture.completedFuture(null);

    FarmCooking(Project project) {
        status = Status.of(new Errand(project, ERRAND).isOut() ? Phase.LEFT : Phase.IDLE, "", false);
    }

    public Status status() {
        return status;
    }

    /** The listener runs on whichever thread made the change, and must not wait. */
    public void listen(Consumer<Status> listener) {
        listeners.add(listener);
    }

    /** Starts a cook, or picks up the one that was left. Returns at once; the future fails with what stopped it. */
    public synchronized CompletableFuture<?> start(Project project) {
        if (status.phase == Phase.RUNNING) {
            throw new BadInput("", "the farm is already cooking", "Wait for it, or cancel it");
        }
        return run(project, new Errand(project, ERRAND));
    }

    /** Ends the run that is being followed, or the one that was left. Returns at once. */
    public synchronized CompletableFuture<?> cancel(Project project) {
        if (status.phase == Phase.RUNNING) {
            Objects.requireNonNull(errand).cancel();
            return ended;
        }
        var cancelling = new Errand(project, ERRAND);
        cancelling.cancel();
        return cancelling.isOut() ? run(project, cancelling) : CompletableFuture.completedFuture(null);
    }

    private CompletableFuture<?> run(Project project, Errand visit) {
        errand = visit;
        publish(Status.of(Phase.RUNNING, "", false));
        visit.listen(() -> progress(visit, status.stage, status.done, status.total));
        ended = CompletableFuture.supplyAsync(
                        () -> cook(project, visit),
                        task -> Thread.ofPlatform().name("farm cook").daemon().start(task))
                .whenComplete((words, failure) -> end(
                        visit,
                        failure == null ? words : report(Objects.requireNonNullElse(failure.getCause(), failure)),
                        failure != null));
        return ended;
    }

    private String cook(Project project, Errand visit) {
        var result = new AtomicReference<Optional<CookResult>>(Optional.empty());
        visit.run(_ ->
                result.set(new FarmCook(project).run((stage, done, total) -> progress(visit, stage, done, total))));
        return result.get()
                .map(FarmCooking::summary)
                .orElse(visit.isOut() ? "The cook was left on the farm." : "The cook on the farm was cancelled.");
    }

    private static String summary(CookResult result) {
        int failed = result.failed().size();
        return (result.cooked() == 0
                        ? "The farm had nothing left to cook"
                        : "The farm cooked " + result.cooked() + (result.cooked() == 1 ? " asset" : " assets"))
                + (failed == 0 ? "." : ". Problems lists the " + failed + " that failed.");
    }

    private static String report(Throwable failure) {
        if (failure instanceof BadInput bad) {
            Log.error(bad.problem().toString());
            return bad.problem().toString();
        }
        String words = "The cook on the farm failed unexpectedly: " + failure;
        Log.error(words, failure);
        return words;
    }

    private synchronized void progress(Errand visit, FarmCook.Stage stage, int done, int total) {
        if (visit.equals(errand)) {
            publish(new Status(Phase.RUNNING, stage, done, total, visit.notice(), "", false));
        }
    }

    private synchronized void end(Errand visit, String outcome, boolean failed) {
        errand = null;
        publish(Status.of(visit.isOut() ? Phase.LEFT : Phase.IDLE, outcome, failed));
    }

    private void publish(Status next) {
        status = next;
        listeners.forEach(listener -> listener.accept(next));
    }

    /** Stops following the run, which goes on. Returns at once. */
    public synchronized CompletableFuture<?> leave() {
        if (errand != null) {
            errand.leave();
        }
        return ended;
    }

    @Override
    public void close() {
        leave().handle((_, _) -> true).join();
    }
}
