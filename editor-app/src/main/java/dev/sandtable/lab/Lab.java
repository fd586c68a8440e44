package dev.sandtable.lab;

import dev.sandtable.core.BadInput;
import dev.sandtable.core.Log;
import dev.sandtable.farm.Errand;
import dev.sandtable.project.Project;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The editor's run of the lab, on threads of its own, and what is shown of it. Any thread. */
public final class Lab implements AutoCloseable {
    private static final long NANOS_BETWEEN_REPORTS = 1_000_000_000;

    private static final String ERRAND = "lab";

    /** Where a run's matches are played. */
    public enum Place {
        HERE,
        FARM,
        /** It is not being followed, and may be going on. */
        LEFT_ON_FARM
    }

    /**
     * A run at one moment.
     *
     * @param matches for each value of the sweep
     * @param report absent until the folder has been read; while it runs, it may lag behind {@code played}
     * @param failure why it stopped, or empty
     * @param notice what the farm is keeping it waiting for, or empty
     */
    public record Run(
            Study study,
            int matches,
            Path folder,
            boolean running,
            int played,
            Optional<Report> report,
            String failure,
            Place place,
            String notice) {
        public int planned() {
            return study.planned(matches);
        }

        public boolean canResume() {
            return !running && (played < planned() || place == Place.LEFT_ON_FARM);
        }
    }

    /** {@code group} is the index of the sweep's value that is shown. */
    public record Status(Optional<Run> run, int group, Heat.Kind heat) {
        public Optional<Report> report() {
            return run.flatMap(Run::report);
        }
    }

    private final List<Consumer<Status>> listeners = new CopyOnWriteArrayList<>();
    private volatile Status status = new Status(Optional.empty(), 0, Heat.Kind.NONE);
    private @Nullable Batch batch;
    private @Nullable Errand errand;
    private CompletableFuture<?> ended = CompletableFuture.completedFuture(null);
    private long reportedNanos;

    public Status status() {
        return status;
    }

    /** The listener runs on whichever thread made the change, and must not wait. */
    public void listen(Consumer<Status> listener) {
        listeners.add(listener);
    }

    /** Returns at once. The future fails with what stopped the run, unless that was {@link #cancel}. */
    public synchronized CompletableFuture<?> start(Study study, int matches, Path folder, boolean restart) {
        Batch next = begin(study, matches, folder, Place.HERE);
        errand = null;
        return play(
                next,
                () -> next.run(restart, Runtime.getRuntime().availableProcessors(), () -> update(next, true, "")));
    }

    /** As {@link #start}, on a project's farm. The editor has one run there: an earlier one is picked up if it is the same, and else cancelled. */
    public synchronized CompletableFuture<?> startOnFarm(
            Project project, Study study, int matches, Path folder, boolean restart) {
        return onFarm(project, new Errand(project, ERRAND), begin(study, matches, folder, Place.FARM), restart);
    }

    /** Ends the last run, which was left on the farm. Returns at once. */
    public synchronized CompletableFuture<?> cancelOnFarm(Project project) {
        Run left = status.run.orElseThrow();
        var cancelling = new Errand(project, ERRAND);
        cancelling.cancel();
        return onFarm(project, cancelling, begin(left.study, left.matches, left.folder, Place.FARM), false);
    }

    /** Makes the last run one that an earlier editor left on the farm, if there is one and none has been run since. It asks no server. */
    public void recall(Project project) {
        if (status.run.isEmpty() && new Errand(project, ERRAND).isOut()) {
            LeftRun.recall(project).ifPresent(this::adopt);
        }
    }

    private synchronized void adopt(Run left) {
        if (status.run.isEmpty()) {
            publish(new Status(Optional.of(left), 0, status.heat));
        }
    }

    private CompletableFuture<?> onFarm(Project project, Errand visit, Batch next, boolean restart) {
        Run run = status.run.orElseThrow();
        errand = visit;
        visit.listen(() -> update(next, true, ""));
        return play(next, () -> {
            LeftRun.keep(project, run.study, run.matches, run.folder);
            try {
                next.runOnFarm(visit, restart, () -> update(next, true, ""));
            } finally {
                if (!visit.isOut()) {
                    LeftRun.forget(project);
                }
            }
        });
    }

    private Batch begin(Study study, int matches, Path folder, Place place) {
        if (status.run.filter(Run::running).isPresent()) {
            throw new BadInput("", "the balance lab is already running", "Wait for it, or cancel it");
        }
        var next = new Batch(study, matches, folder);
        batch = next;
        Optional<Run> same = status.run.filter(last -> last.study.equals(study));
        publish(new Status(
                Optional.of(new Run(
                        study,
                        matches,
                        folder,
                        true,
                        same.map(Run::played).orElse(0),
                        same.flatMap(Run::report),
                        "",
                        place,
                        "")),
                same.isPresent() ? status.group : 0,
                status.heat));
        reportedNanos = System.nanoTime() - NANOS_BETWEEN_REPORTS;
        return next;
    }

    private CompletableFuture<?> play(Batch next, Runnable work) {
        ended = CompletableFuture.runAsync(
                        work, task -> Thread.ofPlatform().name("lab").daemon().start(task))
                .whenComplete((_, failure) -> update(
                        next,
                        false,
                        failure == null ? "" : words(Objects.requireNonNullElse(failure.getCause(), failure))));
        return ended;
    }

    private static String words(Throwable failure) {
        if (failure instanceof BadInput bad) {
            return bad.problem().toString();
        }
        String words = "The balance lab failed unexpectedly: " + failure;
        Log.error(words, failure);
        return words;
    }

    private synchronized void update(Batch playing, boolean running, String failure) {
        Run run = status.run.orElseThrow();
        if (!run.running || !playing.equals(batch)) {
            return;
        }
        Place place = !running && errand != null && errand.isOut() ? Place.LEFT_ON_FARM : run.place;
        String notice = running && errand != null ? errand.notice() : "";
        Optional<Report> report = run.report;
        if (!running || System.nanoTime() - reportedNanos >= NANOS_BETWEEN_REPORTS) {
            report = Optional.of(playing.report());
            reportedNanos = System.nanoTime();
        }
        publish(new Status(
                Optional.of(new Run(
                        run.study, run.matches, run.folder, running, playing.played(), report, failure, place, notice)),
                status.group,
                status.heat));
    }

    /** Returns at once; the status says when it has stopped. */
    public synchronized void cancel() {
        if (errand != null) {
            errand.cancel();
        } else if (batch != null) {
            batch.cancel();
        }
    }

    /** Stops following a run on the farm, which goes on. Returns at once. */
    public synchronized void leave() {
        if (errand != null) {
            errand.leave();
        }
    }

    /** Null keeps what is shown. */
    public synchronized void show(@Nullable String value, Heat.@Nullable Kind heat) {
        int group = status.group;
        if (value != null) {
            List<String> values = status.run.map(run -> run.study.values()).orElse(List.of());
            group = values.indexOf(value);
            if (group < 0) {
                throw new BadInput(
                        "",
                        "the last run has no sweep with the value \"" + value + "\"",
                        "Give one that lab.status lists");
            }
        }
        publish(new Status(status.run, group, heat == null ? status.heat : heat));
    }

    private void publish(Status next) {
        status = next;
        listeners.forEach(listener -> listener.accept(next));
    }

    /** Waits until a run has stopped and let go of its folder. One on the farm goes on there. */
    @Override
    public void close() {
        CompletableFuture<?> last;
        synchronized (this) {
            leave();
            cancel();
            last = ended;
        }
        last.handle((_, _) -> true).join();
    }
}
