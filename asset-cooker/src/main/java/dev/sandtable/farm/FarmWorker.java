package dev.sandtable.farm;

import dev.sandtable.core.BadInput;
import dev.sandtable.core.Hash;
import dev.sandtable.core.Log;
import dev.sandtable.project.FarmSettings;
import dev.sandtable.store.Vault;
import io.temporal.activity.Activity;
import io.temporal.activity.ActivityExecutionContext;
import io.temporal.client.ActivityCompletionFailureException;
import io.temporal.failure.ApplicationFailure;
import io.temporal.worker.Worker;
import io.temporal.worker.WorkerFactory;
import io.temporal.worker.WorkerOptions;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** Takes batches until it is closed. All that it needs comes from the store, and all that it makes goes there. */
public final class FarmWorker implements AutoCloseable {
    private static final Duration BEAT = Duration.ofSeconds(2);

    private final Temporal temporal;
    private final Vault vault;
    private final List<Work> works;
    private final WorkerFactory factory;

    /** {@code slots} is how many batches run at once. It closes the works, but not the vault's store. */
    public FarmWorker(FarmSettings settings, Vault vault, List<Work> works, int slots) {
        this.vault = vault;
        this.works = works;
        temporal = new Temporal(settings);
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

    /** The task queue of this version of Sandtable. */
    public static String queue() {
        return Temporal.QUEUE;
    }

    @Override
    public void close() {
        factory.shutdownNow();
        temporal.close();
        factory.awaitTermination(5, TimeUnit.SECONDS);
        works.forEach(Work::close);
    }

    private final class Runner implements RunWorkflow.Batches {
        @Override
        public RunWorkflow.Done runBatch(String kind, String plan, int batch) {
            var task = new FutureTask<>(() -> vault.put(work(kind).run(new Hash(plan), batch)));
            Thread.ofPlatform().name("batch " + batch).daemon().start(task);
            try {
                return new RunWorkflow.Done(batch, await(task).hex());
            } catch (ExecutionException e) {
                throw failure(Objects.requireNonNull(e.getCause()));
            } catch (InterruptedException e) {
                throw Activity.wrap(e);
            } finally {
                task.cancel(true);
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

        private ApplicationFailure failure(Throwable cause) {
            String words = switch (cause) {
                case BadInput bad -> bad.problem().toString();
                case IOException _ -> vault.store() + ": " + cause.getMessage();
                default -> cause.toString();
            };
            Log.warn("A batch failed: " + words);
            return cause instanceof BadInput || cause instanceof Vault.Lost
                    ? ApplicationFailure.newNonRetryableFailure(words, "Refused")
                    : ApplicationFailure.newFailure(words, "Failed");
        }
    }
}
