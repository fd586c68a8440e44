package dev.sandtable.farm;

import dev.sandtable.cook.Importers;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.Hash;
import dev.sandtable.project.FarmSettings;
import dev.sandtable.project.Installation;
import dev.sandtable.sim.Sim;
import io.grpc.StatusRuntimeException;
import io.temporal.api.workflowservice.v1.DescribeNamespaceRequest;
import io.temporal.api.workflowservice.v1.WorkflowServiceGrpc;
import io.temporal.client.WorkflowClient;
import io.temporal.client.WorkflowClientOptions;
import io.temporal.serviceclient.WorkflowServiceStubs;
import io.temporal.serviceclient.WorkflowServiceStubsOptions;
import java.util.concurrent.TimeUnit;

/** A connection to a Temporal server. */
final class Temporal implements AutoCloseable {
    /** Raise it when a plan, a result or the workflow changes. */
    private static final int PROTOCOL = 1;

    private static final int ANSWER_SECONDS = 10;

    /** Each version of Sandtable has its own queue, so a worker of another never sees its jobs. */
    static final String QUEUE = "sandtable-" + Installation.version() + "-"
            + Hash.of(PROTOCOL + " " + Sim.RULES_VERSION + " " + Importers.versions())
                    .hex()
                    .substring(0, 8);

    final FarmSettings settings;
    final WorkflowClient client;
    private final WorkflowServiceStubs service;

    /** Throws {@link BadInput} if the server or the namespace is not there. */
    Temporal(FarmSettings settings) {
        if (settings.address().isEmpty()) {
            throw new BadInput("sandtable.toml", "it names no farm", "Give the Temporal server's address under [farm]");
        }
        this.settings = settings;
        service = WorkflowServiceStubs.newServiceStubs(WorkflowServiceStubsOptions.newBuilder()
                .setTarget(settings.address())
                .setEnableHttps(settings.tls())
                .build());
        client = WorkflowClient.newInstance(
                service,
                WorkflowClientOptions.newBuilder()
                        .setNamespace(settings.namespace())
                        .build());
        try {
            var _ = ask().describeNamespace(DescribeNamespaceRequest.newBuilder()
                    .setNamespace(settings.namespace())
                    .build());
        } catch (StatusRuntimeException e) {
            close();
            throw refusal(e);
        }
    }

    WorkflowServiceGrpc.WorkflowServiceBlockingStub ask() {
        return service.blockingStub().withDeadlineAfter(ANSWER_SECONDS, TimeUnit.SECONDS);
    }

    BadInput refusal(StatusRuntimeException failure) {
        String farm = settings.address();
        return switch (failure.getStatus().getCode()) {
            case NOT_FOUND ->
                new BadInput(
                        farm, "it has no namespace \"" + settings.namespace() + "\"", "Correct namespace under [farm]");
            case UNAUTHENTICATED, PERMISSION_DENIED ->
                new BadInput(farm, "it refuses this machine's credentials", "Check TEMPORAL_API_KEY");
            default ->
                new BadInput(
                        farm, "no Temporal server answers there", "Start it, or correct address and tls under [farm]");
        };
    }

    @Override
    public void close() {
        service.shutdownNow();
    }
}
