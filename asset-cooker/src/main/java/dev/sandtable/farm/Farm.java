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
import io.temporal.api.enums.v1.WorkflowIdConflictPolicy;
import io.temporal.api.workflowservice.v1.TerminateWorkflowExecutionRequest;
import io.temporal.client.WorkflowClient;
import io.temporal.client.WorkflowOptions;
import io.temporal.client.WorkflowServiceException;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;

/** The client of a farm. A run goes on without it; a ticket in a local file lets a later client pick the run up. */
public final class Farm implements AutoCloseable {
    /** Puts a run's inputs and its plan in the vault. */
    public interface Planner {
        Plan plan() throws IOException, InterruptedException;
    }

    /** Hears each batch once, in any order, on the caller's thread. After a pick-up that includes those that an earlier client heard. A call that fails because the store is away is made again when it is back. */
    public interface Results {
        void accept(Plan plan, int batch, Hash result) throws IOException, InterruptedException;
    }

    /** {@code identity} tells whether the run is still the one that is wanted. */
    public record Ticket(
            @Default("") String identity,
            @Default("") String workflow,
            @Default("") String plan,
            @Default("0") int batches) {}

    public enum State {
        RUNNING,
        COMPLETE,
        FAILED,
        /** Cancelled, or ended so long ago that the server has forgotten it. */
        GONE
    }

    /** {@code failure} is empty unless it failed. {@code workers} counts those of this version. */
    public record Progress(State state, int done, int batches, String failure, int workers) {}

    private final Temporal temporal;
    private final Vault vault;

    private Farm(Temporal temporal, Vault vault) {
        this.temporal = temporal;
        this.vault = vault;
    }

    /** Throws {@link BadInput} if the project has no farm, or it does not answer. */
    public static Farm of(Project project) {
        return of(project, System.getenv());
    }

    static Farm of(Project project, Map<String, String> environment) {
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
        Ticket ticket = Memory.recall(ticketFile, Ticket.class);
        String wanted = Temporal.QUEUE + " " + identity;
        try {
            if (!ticket.identity().equals(wanted)) {
                cancel(ticketFile, ticket);
            }
            if (ticket.identity().equals(wanted) && new Follower(temporal, ticket.workflow()).exists()) {
                Log.info("Picking up the farm's run " + ticket.workflow());
            } else {
                Plan plan = planner.plan();
                ticket = new Ticket(
                        wanted,
                        name(ticketFile, kind, wanted, plan),
                        plan.hash().hex(),
                        plan.batches());
                Memory.keep(ticketFile, ticket);
                start(kind, ticket);
            }
            var plan = new Plan(new Hash(ticket.plan()), ticket.batches());
            Follower.End end = new Follower(temporal, ticket.workflow()).follow(done -> deliver(plan, done, results));
            discard(ticketFile, ticket);
            if (end.state() == State.FAILED) {
                throw new BadInput(
                        temporal.settings.address(),
                        "the run failed (" + end.failure() + ")",
                        "Mend that, and give the command again");
            }
            return end.state() == State.COMPLETE;
        } catch (Vault.Lost e) {
            cancel(ticketFile, ticket);
            throw new BadInput(
                    vault.store(), String.valueOf(e.getMessage()), "Give the command again, to make it anew");
        } catch (IOException e) {
            throwIfInterrupted();
            throw new BadInput(
                    vault.store(),
                    "the store cannot be used (" + e.getMessage() + ")",
                    "Mend that, and give the command again");
        } catch (StatusRuntimeException e) {
            throwIfInterrupted();
            throw temporal.refusal(e);
        } catch (CancellationException | BadInput e) {
            throwIfInterrupted();
            throw e;
        }
    }

    private static void throwIfInterrupted() throws InterruptedException {
        if (Thread.interrupted()) {
            throw new InterruptedException();
        }
    }

    /** Two clients that want the same of one ticket at the same moment choose one name, and so share a run. Another machine's never do. */
    private String name(Path ticketFile, String kind, String wanted, Plan plan) {
        String host = temporal.client.getOptions().getIdentity().replaceFirst(".*@", "");
        Hash all = Hash.of(
                String.join("\n", host, ticketFile.toAbsolutePath().normalize().toString(), wanted, plan.toString()));
        return "sandtable-%s-%.24s".formatted(kind, all.hex());
    }

    private void deliver(Plan plan, RunWorkflow.Done done, Results results) throws IOException, InterruptedException {
        var result = new Hash(done.result());
        var patience = new OutageWait(vault.store() + ": the store");
        for (int attempt = 1; ; attempt++) {
            try {
                results.accept(plan, done.batch(), result);
                return;
            } catch (Vault.Lost e) {
                throw e;
            } catch (IOException e) {
                // A store that answers may have just come back. If it fails again, the fault is another.
                if (attempt > 1 && answers(result)) {
                    throw e;
                }
                while (!answers(result)) {
                    patience.pause(e);
                }
            }
        }
    }

    private boolean answers(Hash result) {
        try {
            var _ = vault.store().has(Vault.nameOf(result));
            return true;
        } catch (IOException _) {
            return false;
        }
    }

    /** How far the ticket's run has come, or nothing if the file is no ticket. */
    public Optional<Progress> progress(Path ticketFile) {
        Ticket ticket = Memory.recall(ticketFile, Ticket.class);
        try {
            return ticket.workflow().isEmpty()
                    ? Optional.empty()
                    : Optional.of(new Follower(temporal, ticket.workflow()).progress(ticket.batches()));
        } catch (StatusRuntimeException e) {
            throw temporal.refusal(e);
        }
    }

    /** How many of this version are there. Throws {@link BadInput} if the farm does not answer. */
    int workers() {
        try {
            return Follower.workers(temporal);
        } catch (StatusRuntimeException e) {
            throw temporal.refusal(e);
        }
    }

    /** Ends the ticket's run, and says whether there was one. Workers drop its batches at their next heartbeat. Any thread. */
    public boolean cancel(Path ticketFile) {
        return cancel(ticketFile, Memory.recall(ticketFile, Ticket.class));
    }

    private boolean cancel(Path ticketFile, Ticket ticket) {
        if (ticket.workflow().isEmpty()) {
            return false;
        }
        boolean ended = terminate(ticket.workflow());
        discard(ticketFile, ticket);
        return ended;
    }

    /** Another client may have put a newer run's ticket there. */
    private static void discard(Path ticketFile, Ticket ticket) {
        if (Memory.recall(ticketFile, Ticket.class).equals(ticket)) {
            var _ = ticketFile.toFile().delete();
        }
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
                        .setWorkflowIdConflictPolicy(WorkflowIdConflictPolicy.WORKFLOW_ID_CONFLICT_POLICY_USE_EXISTING)
                        .setWorkflowExecutionTimeout(RunWorkflow.LONGEST)
                        // A busy worker that takes a run over must first replay thousands of events.
                        .setWorkflowTaskTimeout(Duration.ofSeconds(30))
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
