package dev.sandtable.lab;

import dev.sandtable.core.BadInput;
import dev.sandtable.core.Log;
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

    /**
     * A run at one moment.
     *
     * @param matches for each value of the sweep
     * @param report absent until the folder has been read; while it runs, it may lag behind {@code played}
     * @param failure why it stopped, or empty
     */
    public record Run(
            Study study,
            int matches,
            Path folder,
            boolean running,
            int played,
            Optional<Report> report,
            String failure) {
        public int planned() {
            return study.planned(matches);
        }

        public boolean canResume() {
            return !running && played < planned();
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
        if (status.run.filter(Run::running).isPresent()) {
            throw new BadInput("", "the balance lab is already running", "Wait for it, or cancel it");
        }
        var next = new Batch(study, matches, folder);
        batch = next;
        Optional<Run> same = status.run.filter(last -> last.study.equals(study));
        publish(new Status(
                Optional.of(new Run(
                        study, matches, folder, true, same.map(Run::played).orElse(0), same.flatMap(Run::report), "")),
                same.isPresent() ? status.group : 0,
                status.heat));
        reportedNanos = System.nanoTime() - NANOS_BETWEEN_REPORTS;
        ended = CompletableFuture.runAsync(
                        () -> next.run(
                                restart, Runtime.getRuntime().availableProcessors(), () -> update(next, true, "")),
                        task -> Thread.ofPlatform().name("lab").daemon().start(task))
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
        Optional<Report> report = run.report;
        if (!running || System.nanoTime() - reportedNanos >= NANOS_BETWEEN_REPORTS) {
            report = Optional.of(playing.report());
            reportedNanos = System.nanoTime();
        }
        publish(new Status(
                Optional.of(new Run(run.study, run.matches, run.folder, running, playing.played(), report, failure)),
                status.group,
                status.heat));
    }

    /** Returns at once; the status says when it has stopped. */
    public synchronized void cancel() {
        if (batch != null) {
            batch.cancel();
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

    /** Waits until a run has stopped and let go of its folder. */
    @Override
    public void close() {
        CompletableFuture<?> last;
        synchronized (this) {
            cancel();
            last = ended;
        }
        last.handle((_, _) -> true).join();
    }
}
