package dev.sandtable.farm;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sandtable.project.FarmSettings;
import dev.sandtable.project.Installation;
import io.grpc.CallOptions;
import io.grpc.Grpc;
import io.grpc.InsecureChannelCredentials;
import io.grpc.ManagedChannel;
import io.grpc.Metadata;
import io.grpc.MethodDescriptor;
import io.grpc.Server;
import io.grpc.ServerCallHandler;
import io.grpc.ServerServiceDefinition;
import io.grpc.Status;
import io.grpc.TlsServerCredentials;
import io.grpc.netty.shaded.io.grpc.netty.NettyServerBuilder;
import io.grpc.stub.ClientCalls;
import io.grpc.stub.ServerCalls;
import io.temporal.api.workflowservice.v1.WorkflowServiceGrpc;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyStore;
import java.util.Base64;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** What a host puts before Temporal: it ends TLS on loopback, checks API key and namespace header, and passes the request on. */
final class TlsFront implements AutoCloseable {
    /** A self-signed certificate and its key, as PEM files. */
    record Identity(Path certificate, Path key) {
        static Identity make(Path folder, String name) throws Exception {
            Path store = folder.resolve(name + ".p12");
            var keytool = new ProcessBuilder(
                    Installation.java().resolveSibling("keytool").toString(), "-keystore", store.toString());
            keytool.command()
                    .addAll(List.of("-genkeypair -keyalg EC -alias it -storepass unused -dname CN=%s -ext san=dns:%s"
                            .formatted(name, name)
                            .split(" ")));
            assertThat(keytool.start().waitFor()).isZero();
            char[] password = "unused".toCharArray();
            KeyStore made = KeyStore.getInstance(store.toFile(), password);
            return new Identity(
                    pem(
                            folder.resolve(name + ".crt"),
                            "CERTIFICATE",
                            made.getCertificate("it").getEncoded()),
                    pem(
                            folder.resolve(name + ".key"),
                            "PRIVATE KEY",
                            made.getKey("it", password).getEncoded()));
        }

        private static Path pem(Path file, String kind, byte[] bytes) throws IOException {
            return Files.writeString(
                    file,
                    "-----BEGIN %s-----\n%s\n-----END %s-----\n"
                            .formatted(kind, Base64.getMimeEncoder().encodeToString(bytes), kind));
        }
    }

    final Set<String> authorizations = ConcurrentHashMap.newKeySet();

    private final ManagedChannel behind;
    private final Server server;
    private final String key;

    /** With no {@code clients} it asks for no certificate. */
    TlsFront(FarmSettings temporal, Identity own, List<Identity> clients, String key) throws IOException {
        this.key = key;
        behind = Grpc.newChannelBuilder(temporal.address(), InsecureChannelCredentials.create())
                .build();
        TlsServerCredentials.Builder tls = TlsServerCredentials.newBuilder()
                .keyManager(own.certificate().toFile(), own.key().toFile());
        for (Identity client : clients) {
            tls.clientAuth(TlsServerCredentials.ClientAuth.REQUIRE)
                    .trustManager(client.certificate().toFile());
        }
        ServerServiceDefinition.Builder service = ServerServiceDefinition.builder(WorkflowServiceGrpc.SERVICE_NAME);
        WorkflowServiceGrpc.getServiceDescriptor().getMethods().forEach(method -> pass(service, method));
        server = NettyServerBuilder.forAddress(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), tls.build())
                .addService(service.build())
                .build()
                .start();
    }

    private <Q, A> void pass(ServerServiceDefinition.Builder service, MethodDescriptor<Q, A> method) {
        ServerCallHandler<Q, A> passing = ServerCalls.asyncUnaryCall((request, answer) ->
                ClientCalls.asyncUnaryCall(behind.newCall(method, CallOptions.DEFAULT), request, answer));
        ServerCallHandler<Q, A> refusing =
                ServerCalls.asyncUnaryCall((_, answer) -> answer.onError(Status.UNAUTHENTICATED.asException()));
        service.addMethod(method, (call, headers) -> {
            String shown =
                    String.valueOf(headers.get(Metadata.Key.of("authorization", Metadata.ASCII_STRING_MARSHALLER)));
            authorizations.add(shown);
            boolean routed =
                    headers.containsKey(Metadata.Key.of("temporal-namespace", Metadata.ASCII_STRING_MARSHALLER))
                            || method.equals(WorkflowServiceGrpc.getGetSystemInfoMethod());
            return (routed && shown.equals("Bearer " + key) ? passing : refusing).startCall(call, headers);
        });
    }

    FarmSettings address() {
        return new FarmSettings("127.0.0.1:" + server.getPort(), "default", false);
    }

    @Override
    public void close() {
        server.shutdownNow();
        behind.shutdownNow();
    }
}
