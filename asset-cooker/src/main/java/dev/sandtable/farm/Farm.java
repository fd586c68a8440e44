package dev.sandtable.farm;

import dev.sandtable.api.Default;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.Hash;
import dev.sandtable.core.Log;
import dev.sandtable.project.Memory;
import dev.sandtable.project.Project;
import dev.sandtable.store.SharedStore;
import dev.sandtable.store.Vault;
import io.grpc.Status;
import io.grpc.StatusRuntimeException;
import io.temporal.api.common.v1.WorkflowExecution;
import io.temporal.api.workflowservice.v1.TerminateWorkflowExecutionRequest;
import io.temporal.client.WorkflowClient;
import io.temporal.client.WorkflowOptions;
import io.temporal.client.WorkflowServiceException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.UUID;

/** The client of a farm. A run goes on without it; a ticket in a local file lets a later client pick the run up. */
public final class Farm implements AutoCloseable {
    /** Puts a run's inputs and its plan in the vault. */
    public interface Planner {
        Plan plan() throws IOException, InterruptedException;
    }

    /** Hears each batch once, in any order, on the caller's thread. After a pick-up that includes those that an earlier client heard. */
    public interface Results {
        void accept(Plan plan, int batch, Hash result) throws IOException, InterruptedException;
    }

    /** {@code identity} tells whether the run is still the one that is wanted. */
    public record Ticket(
            @Default("") String identity,
            @Default("") String workflow,
            @Default("") String plan,
            @Default("0") int batches) {}

    private final Temporal temporal;
    private final Vault vault;

    private Farm(Temporal temporal, Vault vault) {
        this.temporal = temporal;
        this.vault = vault;
    }

    /** Throws {@link BadInput} if the project has no farm, or it does not answer. */
    public static Farm of(Project project) {
        Map<String, String> environment = System.getenv();
        var temporal = new Temporal(project.settings().farm().under(environment), environment);
        try {
            return new Farm(
                    temporal,
                    new Vault(SharedStore.open(project.settings().store().under(environment), project.root())));
        } catch (RuntimeException e) {
            temporal.close();
            throw e;
        }
    }

    public Vault vault() {
        return vault;
    }

    /**
     * Picks up the ticket's run if it has this identity, or else plans and starts one. Returns false if it was cancelled. An interrupt leaves it
     * running. Throws {@link BadInput} if it fails, or the farm stays away.
     */
    public boolean run(Path ticketFile, String kind, Hash identity, Planner planner, Results results)
            throws InterruptedException {
        try {
            Ticket ticket = Memory.recall(ticketFile, Ticket.class);
            String wanted = Temporal.QUEUE + " " + identity;
            if (ticket.identity().equals(wanted) && new Follower(temporal, ticket.workflow()).exists()) {
                Log.info("Picking up the farm's run " + ticket.workflow());
            } else {
                cancel(ticketFile);
                Plan plan = planner.plan();
                ticket = new Ticket(
                        wanted,
                        "sandtable-" + kind + "-" + UUID.randomUUID(),
                        plan.hash().hex(),
                        plan.batches());
                Memory.keep(ticketFile, ticket);
                start(kind, ticket);
            }
            var plan = new Plan(new Hash(ticket.plan()), ticket.batches());
            Follower.End end = new Follower(temporal, ticket.workflow())
                    .follow(done -> results.accept(plan, done.batch(), new Hash(done.result())));
            Files.deleteIfExists(ticketFile);
            if (!end.failure().isEmpty()) {
                throw new BadInput(
                        temporal.settings.address(),
                        "a worker failed (" + end.failure() + ")",
                        "Mend that, and give the command again");
            }
            return end.complete();
        } catch (Vault.Lost e) {
            cancel(ticketFile);
            throw new BadInput(
                    vault.store(), String.valueOf(e.getMessage()), "Give the command again, to make it anew");
        } catch (IOException e) {
            throw new BadInput(
                    vault.store(),
                    "the store cannot be used (" + e.getMessage() + ")",
                    "Mend that, and give the command again");
        } catch (StatusRuntimeException e) {
            if (Thread.interrupted()) {
                throw new InterruptedException();
            }
            throw temporal.refusal(e);
        }
    }

    /** Ends the ticket's run, and says whether there was one. Workers drop its batches at their next heartbeat. Any thread. */
    public boolean cancel(Path ticketFile) {
        String workflow = Memory.recall(ticketFile, Ticket.class).workflow();
        if (workflow.isEmpty()) {
            return false;
        }
        boolean ended = terminate(workflow);
        var _ = ticketFile.toFile().delete();
        return ended;
    }

    // Unlike Temporal's cancellation, this needs no worker to carry it out.
    private boolean terminate(String workflow) {
        try {
            var _ = temporal.ask()
                    .terminateWorkflowExecution(TerminateWorkflowExecutionRequest.newBuilder()
                            .setNamespace(temporal.settings.namespace())
                            .setWorkflowExecution(WorkflowExecution.newBuilder().setWorkflowId(workflow))
                            .setReason("Cancelled")
                            .build());
            return true;
        } catch (StatusRuntimeException e) {
            if (e.getStatus().getCode() == Status.Code.NOT_FOUND) {
                return false;
            }
            throw temporal.refusal(e);
        }
    }

    private void start(String kind, Ticket ticket) {
        RunWorkflow run = temporal.client.newWorkflowStub(
                RunWorkflow.class,
                WorkflowOptions.newBuilder()
                        .setTaskQueue(Temporal.QUEUE)
                        .setWorkflowId(ticket.workflow())
                        .setWorkflowExecutionTimeout(Duration.ofDays(7))
                        .build());
        try {
            WorkflowClient.start(run::run, kind, ticket.plan(), ticket.batches());
        } catch (WorkflowServiceException e) {
            throw Status.fromThrowable(e).asRuntimeException();
        }
    }

    @Override
    public void close() {
        temporal.close();
        vault.store().close();
    }
}
