package dev.sandtable.farm;

import dev.sandtable.core.BadInput;
import dev.sandtable.core.Hash;
import dev.sandtable.project.FarmSettings;
import dev.sandtable.store.Vault;
import io.temporal.activity.Activity;
import io.temporal.activity.ActivityExecutionContext;
import io.temporal.client.ActivityCompletionException;
import io.temporal.client.ActivityCompletionFailureException;
import io.temporal.failure.ApplicationFailure;
import io.temporal.worker.Worker;
import io.temporal.worker.WorkerFactory;
import io.temporal.worker.WorkerOptions;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;

/** Takes batches until it is closed. All that it needs comes from the store, and all that it makes goes there. */
public final class FarmWorker implements AutoCloseable {
    private static final Duration BEAT = Duration.ofSeconds(2);

    /** A fault of the program may be this machine's alone, such as too little memory, so its batch gets this many attempts. */
    private static final int CRASHES = 3;

    private final Temporal temporal;
    private final Vault vault;
    private final List<Work> works;
    private final WorkerFactory factory;
    private final Consumer<String> report;
    private final Set<FutureTask<Hash>> running = ConcurrentHashMap.newKeySet();
    private volatile boolean closed;

    /** {@code slots} is how many batches run at once. It closes the works, but not the vault's store. */
    public FarmWorker(FarmSettings settings, Vault vault, List<Work> works, int slots) {
        this(new Temporal(settings, System.getenv()), vault, works, slots, _ -> {});
    }

    FarmWorker(Temporal temporal, Vault vault, List<Work> works, int slots, Consumer<String> report) {
        this.report = report;
        this.vault = vault;
        this.works = works;
        this.temporal = temporal;
        factory = WorkerFactory.newInstance(temporal.client);
        Worker worker = factory.newWorker(
                Temporal.QUEUE,
                WorkerOptions.newBuilder()
                        .setMaxConcurrentActivityExecutionSize(slots)
                        .setMaxConcurrentActivityTaskPollers(Math.min(slots, 2))
                        .setMaxConcurrentWorkflowTaskPollers(2)
                        .setMaxHeartbeatThrottleInterval(BEAT)
                        // A worker's processors are busy, so scheduling a run's batches can take longer than the second
                        // that the SDK allows.
                        .setDefaultDeadlockDetectionTimeout(
                                Duration.ofMinutes(1).toMillis())
                        .build());
        worker.registerWorkflowImplementationTypes(RunWorkflow.AllAtOnce.class);
        worker.registerActivitiesImplementations(new Runner());
        factory.start();
    }

    /** Waits for a server that is not up yet. {@code report} gets a line for each batch, on any thread. */
    public static FarmWorker join(
            FarmSettings settings, Vault vault, List<Work> works, int slots, Consumer<String> report)
            throws InterruptedException {
        for (boolean told = false; ; told = true) {
            try {
                return new FarmWorker(new Temporal(settings, System.getenv()), vault, works, slots, report);
            } catch (Temporal.Away _) {
                if (!told) {
                    report.accept("No Temporal server answers at " + settings.address() + ". Waiting for it");
                }
                Thread.sleep(1000);
            }
        }
    }

    /** The task queue of this version of Sandtable. */
    public static String queue() {
        return Temporal.QUEUE;
    }

    /** Hands the batches that are running back, so that other workers take them at once. */
    @Override
    public void close() {
        factory.shutdown();
        closed = true;
        running.forEach(task -> task.cancel(true));
        factory.awaitTermination(3, TimeUnit.SECONDS);
        factory.shutdownNow();
        temporal.close();
        works.forEach(Work::close);
    }

    private final class Runner implements RunWorkflow.Batches {
        @Override
        public RunWorkflow.Done runBatch(String kind, String plan, int batch) {
            String name = "Batch %d of %s %.8s".formatted(batch, kind, plan);
            long start = System.nanoTime();
            var task = new FutureTask<>(() -> vault.put(work(kind).run(new Hash(plan), batch)));
            running.add(task);
            if (closed) {
                task.cancel(true);
            }
            Thread.ofPlatform().name("batch " + batch).daemon().start(task);
            try {
                Hash result = await(task);
                report.accept(name + " is done in " + (System.nanoTime() - start) / 1_000_000 + " ms");
                return new RunWorkflow.Done(batch, result.hex());
            } catch (ExecutionException e) {
                throw failure(name, Objects.requireNonNull(e.getCause()));
            } catch (CancellationException | InterruptedException _) {
                report.accept(name + " is handed back");
                throw ApplicationFailure.newFailureWithCauseAndDelay(
                        "its worker was stopped", "Stopped", null, Duration.ofMillis(1));
            } catch (ActivityCompletionException e) {
                report.accept(name + " is no longer wanted");
                throw e;
            } finally {
                task.cancel(true);
                running.remove(task);
            }
        }

        private Work work(String kind) {
            return works.stream()
                    .filter(work -> work.kind().equals(kind))
                    .findFirst()
                    .orElseThrow(
                            () -> new BadInput("", "the worker cannot " + kind, "Start it with `sandtable worker`"));
        }

        private static Hash await(Future<Hash> task) throws ExecutionException, InterruptedException {
            ActivityExecutionContext context = Activity.getExecutionContext();
            while (true) {
                try {
                    return task.get(BEAT.toMillis(), TimeUnit.MILLISECONDS);
                } catch (TimeoutException _) {
                    beat(context);
                }
            }
        }

        private static void beat(ActivityExecutionContext context) {
            try {
                context.heartbeat(null);
            } catch (ActivityCompletionFailureException _) {
                // The server is away, and may be back in time for the result.
            }
        }

        private ApplicationFailure failure(String name, Throwable cause) {
            String words = switch (cause) {
                case BadInput bad -> bad.problem().toString();
                case IOException _ -> vault.store() + ": " + cause.getMessage();
                default -> cause.toString();
            };
            report.accept(name + " failed: " + words);
            boolean again = switch (cause) {
                case BadInput _, Vault.Lost _ -> false;
                case IOException _, UncheckedIOException _ -> true;
                default -> Activity.getExecutionContext().getInfo().getAttempt() < CRASHES;
            };
            // The server keeps the last failure of every waiting batch in one record, whose size it limits.
            ApplicationFailure failure = ApplicationFailure.newFailure("%.500s".formatted(words), "Failed");
            failure.setStackTrace(new StackTraceElement[0]);
            failure.setNonRetryable(!again);
            return failure;
        }
    }
}
