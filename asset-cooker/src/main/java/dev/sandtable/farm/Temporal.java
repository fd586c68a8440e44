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
import java.security.cert.CertificateException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Stream;
import javax.net.ssl.SSLException;

/** A connection to a Temporal server. */
final class Temporal implements AutoCloseable {
    /** Raise it when a plan, a result or the workflow changes. */
    private static final int PROTOCOL = 1;

    private static final int ANSWER_SECONDS = 10;

    /** Held, since a logger that is collected forgets its level. */
    private static final Logger GRPC_LOG = Logger.getLogger("io.grpc");

    /** Each version of Sandtable has its own queue, so a worker of another never sees its jobs. */
    static final String QUEUE = "sandtable-" + Installation.version() + "-"
            + Hash.of(PROTOCOL + " " + Sim.RULES_VERSION + " " + Importers.versions())
                    .hex()
                    .substring(0, 8);

    /** A failure that waiting may mend. */
    static final class Away extends BadInput {
        Away(String address) {
            super(address, "no Temporal server answers there", "Start it, or correct address and tls under [farm]");
        }
    }

    final FarmSettings settings;
    final WorkflowClient client;
    private final WorkflowServiceStubs service;

    /** Throws {@link BadInput} if the server or the namespace is not there, or either side distrusts the other. */
    Temporal(FarmSettings settings, Map<String, String> environment) {
        if (settings.address().isEmpty()) {
            throw new BadInput("sandtable.toml", "it names no farm", "Give the Temporal server's address under [farm]");
        } else if (!settings.address().matches("([\\w.-]+|\\[[\\p{XDigit}:.]+]):\\d{1,5}")) {
            throw new BadInput(settings.address(), "it is not a farm's address", "Write it as HOST:PORT");
        }
        GRPC_LOG.setLevel(Level.OFF);
        this.settings = settings;
        WorkflowServiceStubsOptions.Builder options = WorkflowServiceStubsOptions.newBuilder()
                .setTarget(settings.address())
                .setConnectionBackoffResetFrequency(Duration.ofSeconds(2));
        new Credentials(environment).secure(options, settings.tls());
        try {
            service = WorkflowServiceStubs.newServiceStubs(options.build());
        } catch (IllegalArgumentException _) {
            throw new BadInput(
                    settings.address(), "it or TEMPORAL_TLS_SERVER_NAME is not a host's name", "Correct the name");
        }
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

    /** The client's stub names the namespace in a header too, by which a host of many routes a request. */
    WorkflowServiceGrpc.WorkflowServiceBlockingStub ask() {
        return client.getWorkflowServiceStubs().blockingStub().withDeadlineAfter(ANSWER_SECONDS, TimeUnit.SECONDS);
    }

    BadInput refusal(StatusRuntimeException failure) {
        String farm = settings.address();
        List<Throwable> causes = Stream.<Throwable>iterate(failure, Objects::nonNull, Throwable::getCause)
                .toList();
        if (causes.stream().anyMatch(CertificateException.class::isInstance)) {
            return new BadInput(
                    farm,
                    "its certificate is not trusted (" + causes.getLast().getMessage() + ")",
                    "Name its authority in TEMPORAL_TLS_SERVER_CA_CERT_PATH, or its name in TEMPORAL_TLS_SERVER_NAME");
        } else if (causes.stream().anyMatch(SSLException.class::isInstance)) {
            return new BadInput(
                    farm,
                    "it does not speak TLS, or wants another client certificate",
                    "Check tls under [farm], and TEMPORAL_TLS_CLIENT_CERT_PATH");
        }
        return switch (failure.getStatus().getCode()) {
            case NOT_FOUND ->
                new BadInput(
                        farm, "it has no namespace \"" + settings.namespace() + "\"", "Correct namespace under [farm]");
            case UNAUTHENTICATED, PERMISSION_DENIED ->
                new BadInput(farm, "it refuses this machine's credentials", "Check TEMPORAL_API_KEY");
            case INVALID_ARGUMENT, FAILED_PRECONDITION, UNIMPLEMENTED ->
                new BadInput(
                        farm,
                        "it refuses the request (" + failure.getStatus().getDescription() + ")",
                        "Check address and namespace under [farm]");
            default -> new Away(farm);
        };
    }

    @Override
    public void close() {
        service.shutdownNow();
    }
}
