package dev.sandtable.farm;

import com.google.protobuf.ByteString;
import dev.sandtable.core.Log;
import io.grpc.Status;
import io.grpc.StatusRuntimeException;
import io.temporal.api.common.v1.WorkflowExecution;
import io.temporal.api.enums.v1.TaskQueueType;
import io.temporal.api.failure.v1.Failure;
import io.temporal.api.history.v1.HistoryEvent;
import io.temporal.api.taskqueue.v1.TaskQueue;
import io.temporal.api.workflowservice.v1.DescribeTaskQueueRequest;
import io.temporal.api.workflowservice.v1.DescribeWorkflowExecutionRequest;
import io.temporal.api.workflowservice.v1.GetWorkflowExecutionHistoryRequest;
import io.temporal.api.workflowservice.v1.GetWorkflowExecutionHistoryResponse;
import java.io.IOException;
import java.time.Duration;

/** Reads a run's history as it is written. Temporal records one completion for each batch, however often it ran, so none counts twice. */
final class Follower {
    private static final Duration PATIENCE = Duration.ofMinutes(10);

    /** A run that is neither complete nor failed was cancelled. */
    record End(boolean complete, String failure) {}

    interface Listener {
        void heard(RunWorkflow.Done done) throws IOException, InterruptedException;
    }

    private final Temporal temporal;
    private final WorkflowExecution run;
    private boolean toldOfNoWorker;

    Follower(Temporal temporal, String workflow) {
        this.temporal = temporal;
        run = WorkflowExecution.newBuilder().setWorkflowId(workflow).build();
    }

    /** Whether the run is going on, or is complete and not yet forgotten. */
    boolean exists() {
        try {
            return switch (temporal.ask()
                    .describeWorkflowExecution(DescribeWorkflowExecutionRequest.newBuilder()
                            .setNamespace(temporal.settings.namespace())
                            .setExecution(run)
                            .build())
                    .getWorkflowExecutionInfo()
                    .getStatus()) {
                case WORKFLOW_EXECUTION_STATUS_RUNNING, WORKFLOW_EXECUTION_STATUS_COMPLETED -> true;
                default -> false;
            };
        } catch (StatusRuntimeException e) {
            if (e.getStatus().getCode() == Status.Code.NOT_FOUND) {
                return false;
            }
            throw e;
        }
    }

    End follow(Listener listener) throws IOException, InterruptedException {
        ByteString page = ByteString.EMPTY;
        while (true) {
            GetWorkflowExecutionHistoryResponse news = next(page);
            for (HistoryEvent event : news.getHistory().getEventsList()) {
                switch (event.getEventType()) {
                    case EVENT_TYPE_ACTIVITY_TASK_COMPLETED ->
                        listener.heard(temporal.client
                                .getOptions()
                                .getDataConverter()
                                .fromPayload(
                                        event.getActivityTaskCompletedEventAttributes()
                                                .getResult()
                                                .getPayloads(0),
                                        RunWorkflow.Done.class,
                                        RunWorkflow.Done.class));
                    case EVENT_TYPE_WORKFLOW_EXECUTION_COMPLETED -> {
                        return new End(true, "");
                    }
                    case EVENT_TYPE_WORKFLOW_EXECUTION_FAILED -> {
                        return new End(
                                false,
                                words(event.getWorkflowExecutionFailedEventAttributes()
                                        .getFailure()));
                    }
                    case EVENT_TYPE_WORKFLOW_EXECUTION_TERMINATED,
                            EVENT_TYPE_WORKFLOW_EXECUTION_CANCELED,
                            EVENT_TYPE_WORKFLOW_EXECUTION_TIMED_OUT -> {
                        return new End(false, "");
                    }
                    default -> {}
                }
            }
            if (news.getHistory().getEventsCount() == 0) {
                lookForWorkers();
            }
            page = news.getNextPageToken();
        }
    }

    private static String words(Failure failure) {
        return failure.hasCause() ? words(failure.getCause()) : failure.getMessage();
    }

    /** Waits for a server that is away, as during a restart. */
    private GetWorkflowExecutionHistoryResponse next(ByteString page) throws InterruptedException {
        long start = System.nanoTime();
        for (boolean told = false; ; told = true) {
            try {
                return temporal.ask()
                        .getWorkflowExecutionHistory(GetWorkflowExecutionHistoryRequest.newBuilder()
                                .setNamespace(temporal.settings.namespace())
                                .setExecution(run)
                                .setWaitNewEvent(true)
                                .setNextPageToken(page)
                                .build());
            } catch (StatusRuntimeException e) {
                if (Thread.currentThread().isInterrupted() || System.nanoTime() - start > PATIENCE.toNanos()) {
                    throw e;
                } else if (!told) {
                    Log.warn(temporal.settings.address() + ": the farm does not answer. Waiting for it");
                }
                Thread.sleep(500);
            }
        }
    }

    private void lookForWorkers() {
        try {
            int workers = temporal.ask()
                    .describeTaskQueue(DescribeTaskQueueRequest.newBuilder()
                            .setNamespace(temporal.settings.namespace())
                            .setTaskQueue(TaskQueue.newBuilder().setName(Temporal.QUEUE))
                            .setTaskQueueType(TaskQueueType.TASK_QUEUE_TYPE_WORKFLOW)
                            .build())
                    .getPollersCount();
            if (workers == 0 && !toldOfNoWorker) {
                toldOfNoWorker = true;
                Log.warn("No worker of this version (" + Temporal.QUEUE
                        + ") has joined the farm. Start one with `sandtable worker`");
            }
        } catch (StatusRuntimeException _) {
            // The next request for history waits for the server.
        }
    }
}
