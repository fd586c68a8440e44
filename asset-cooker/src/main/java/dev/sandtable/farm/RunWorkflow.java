package dev.sandtable.farm;

import io.temporal.activity.ActivityInterface;
import io.temporal.activity.ActivityOptions;
import io.temporal.common.RetryOptions;
import io.temporal.workflow.Async;
import io.temporal.workflow.Promise;
import io.temporal.workflow.Workflow;
import io.temporal.workflow.WorkflowInterface;
import io.temporal.workflow.WorkflowMethod;
import java.time.Duration;
import java.util.stream.IntStream;

/** A run as Temporal sees it: an activity for each batch. It returns nothing, since clients read the results from its history as they come. */
@WorkflowInterface
public interface RunWorkflow {
    /** A worker that has been silent for so long is taken for dead, and its batches go to another. */
    Duration SILENCE = Duration.ofSeconds(10);

    Duration LONGEST = Duration.ofDays(7);

    @WorkflowMethod(name = "SandtableRun")
    void run(String kind, String plan, int batches);

    /** {@code result} is a hash. */
    record Done(int batch, String result) {}

    @ActivityInterface
    interface Batches {
        Done runBatch(String kind, String plan, int batch);
    }

    final class AllAtOnce implements RunWorkflow {
        private final Batches workers = Workflow.newActivityStub(
                Batches.class,
                ActivityOptions.newBuilder()
                        .setStartToCloseTimeout(Duration.ofHours(12))
                        .setHeartbeatTimeout(SILENCE)
                        .setDisableEagerExecution(true)
                        .setRetryOptions(RetryOptions.newBuilder()
                                .setMaximumInterval(Duration.ofSeconds(30))
                                .setMaximumAttempts(20)
                                .build())
                        .build());

        @Override
        public void run(String kind, String plan, int batches) {
            Promise.allOf(IntStream.range(0, batches)
                            .mapToObj(batch -> Async.function(workers::runBatch, kind, plan, batch))
                            .toList())
                    .get();
        }
    }
}
