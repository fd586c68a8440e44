package dev.sandtable.farm;

import com.google.protobuf.ByteString;
import dev.sandtable.core.BadInput;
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
import java.time.Instant;

/** Reads a run's history as it is written. Temporal records one completion for each batch, however often it ran, so none counts twice. */
final class Follower {
    /** A worker asks for work every minute, and the server lists it for five. */
    private static final Duration LAST_SEEN = Duration.ofSeconds(90);

    record End(Farm.State state, String failure) {}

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
            GetWorkflowExecutionHistoryResponse news = await(page);
            for (HistoryEvent event : news.getHistory().getEventsList()) {
                if (event.hasActivityTaskCompletedEventAttributes()) {
                    listener.heard(temporal.client
                            .getOptions()
                            .getDataConverter()
                            .fromPayload(
                                    event.getActivityTaskCompletedEventAttributes()
                                            .getResult()
                                            .getPayloads(0),
                                    RunWorkflow.Done.class,
                                    RunWorkflow.Done.class));
                }
                End end = after(event);
                if (end.state() != Farm.State.RUNNING) {
                    return end;
                }
            }
            page = news.getNextPageToken();
        }
    }

    Farm.Progress progress(int batches) {
        var end = new End(Farm.State.GONE, "");
        int done = 0;
        ByteString page = ByteString.EMPTY;
        try {
            do {
                GetWorkflowExecutionHistoryResponse part = read(page, false);
                for (HistoryEvent event : part.getHistory().getEventsList()) {
                    done += event.hasActivityTaskCompletedEventAttributes() ? 1 : 0;
                    end = after(event);
                }
                page = part.getNextPageToken();
            } while (!page.isEmpty());
        } catch (StatusRuntimeException e) {
            if (e.getStatus().getCode() != Status.Code.NOT_FOUND) {
                throw e;
            }
        }
        return new Farm.Progress(end.state(), done, batches, end.failure(), workers(temporal));
    }

    private static End after(HistoryEvent event) {
        return switch (event.getEventType()) {
            case EVENT_TYPE_WORKFLOW_EXECUTION_COMPLETED -> new End(Farm.State.COMPLETE, "");
            case EVENT_TYPE_WORKFLOW_EXECUTION_FAILED ->
                new End(
                        Farm.State.FAILED,
                        words(event.getWorkflowExecutionFailedEventAttributes().getFailure()));
            case EVENT_TYPE_WORKFLOW_EXECUTION_TIMED_OUT ->
                new End(Farm.State.FAILED, "it was not done in " + RunWorkflow.LONGEST.toDays() + " days");
            case EVENT_TYPE_WORKFLOW_EXECUTION_TERMINATED, EVENT_TYPE_WORKFLOW_EXECUTION_CANCELED ->
                new End(Farm.State.GONE, "");
            default -> new End(Farm.State.RUNNING, "");
        };
    }

    private static String words(Failure failure) {
        return failure.hasCause() ? words(failure.getCause()) : failure.getMessage();
    }

    /** Waits for events, and for a server that is away, as during a restart. */
    private GetWorkflowExecutionHistoryResponse await(ByteString page) throws InterruptedException {
        var patience = new OutageWait(temporal.settings.address() + ": the farm");
        while (true) {
            try {
                GetWorkflowExecutionHistoryResponse news = poll(page);
                if (!toldOfNoWorker && news.getHistory().getEventsCount() == 0 && workers(temporal) == 0) {
                    toldOfNoWorker = true;
                    Log.warn("No worker of this version (" + Temporal.QUEUE
                            + ") has joined the farm. Start one with `sandtable worker`");
                }
                return news;
            } catch (StatusRuntimeException e) {
                if (e.getStatus().getCode() == Status.Code.NOT_FOUND) {
                    throw new BadInput(
                            temporal.settings.address(), "it no longer knows the run", "Give the command again");
                } else if (!(temporal.refusal(e) instanceof Temporal.Away)) {
                    throw e;
                }
                patience.pause(e);
            }
        }
    }

    /** A server with nothing to say answers just before the deadline, or on a busy machine just after. */
    private GetWorkflowExecutionHistoryResponse poll(ByteString page) {
        try {
            return read(page, true);
        } catch (StatusRuntimeException e) {
            if (e.getStatus().getCode() != Status.Code.DEADLINE_EXCEEDED) {
                throw e;
            }
            return GetWorkflowExecutionHistoryResponse.newBuilder()
                    .setNextPageToken(page)
                    .build();
        }
    }

    private GetWorkflowExecutionHistoryResponse read(ByteString page, boolean wait) {
        return temporal.ask()
                .getWorkflowExecutionHistory(GetWorkflowExecutionHistoryRequest.newBuilder()
                        .setNamespace(temporal.settings.namespace())
                        .setExecution(run)
                        .setWaitNewEvent(wait)
                        .setNextPageToken(page)
                        .build());
    }

    // A worker with no free thread stops asking for batches, but never for the workflow's tasks.
    static int workers(Temporal temporal) {
        long since = Instant.now().minus(LAST_SEEN).getEpochSecond();
        return (int) temporal
                .ask()
                .describeTaskQueue(DescribeTaskQueueRequest.newBuilder()
                        .setNamespace(temporal.settings.namespace())
                        .setTaskQueue(TaskQueue.newBuilder().setName(Temporal.QUEUE))
                        .setTaskQueueType(TaskQueueType.TASK_QUEUE_TYPE_WORKFLOW)
                        .build())
                .getPollersList()
                .stream()
                .filter(poller -> poller.getLastAccessTime().getSeconds() >= since)
                .count();
    }
}
