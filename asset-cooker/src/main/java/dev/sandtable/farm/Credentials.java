package dev.sandtable.farm;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sandtable.core.BadInput;
import io.grpc.netty.shaded.io.grpc.netty.GrpcSslContexts;
import io.grpc.netty.shaded.io.netty.handler.ssl.SslContext;
import io.grpc.netty.shaded.io.netty.handler.ssl.SslContextBuilder;
import io.temporal.serviceclient.WorkflowServiceStubsOptions;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javax.net.ssl.SSLException;

/** What this machine shows a Temporal server, and whom it trusts, from the variables that Temporal's own tools read. No message quotes one. */
final class Credentials {
    private static final String API_KEY = "TEMPORAL_API_KEY";
    private static final String CERTIFICATE = "TEMPORAL_TLS_CLIENT_CERT";
    private static final String KEY = "TEMPORAL_TLS_CLIENT_KEY";
    private static final String AUTHORITY = "TEMPORAL_TLS_SERVER_CA_CERT";
    private static final String SERVER_NAME = "TEMPORAL_TLS_SERVER_NAME";

    private final Map<String, String> environment;

    Credentials(Map<String, String> environment) {
        this.environment = environment;
    }

    /** Any of the variables turns TLS on, whatever {@code tls} says. */
    void secure(WorkflowServiceStubsOptions.Builder options, boolean tls) {
        Optional<String> cause = Stream.of(API_KEY, CERTIFICATE, KEY, AUTHORITY, SERVER_NAME)
                .flatMap(name -> Stream.of(name, name + "_PATH", name + "_DATA"))
                .filter(name -> value(name).isPresent())
                .findFirst();
        if (cause.isEmpty() && !tls) {
            options.setEnableHttps(false);
            return;
        } else if (!tls && value("TEMPORAL_TLS").isPresent()) {
            throw new BadInput(cause.orElseThrow(), "it needs TLS, which TEMPORAL_TLS turns off", "Unset one of them");
        }
        options.setEnableHttps(true).setSslContext(context());
        value(SERVER_NAME).ifPresent(name -> options.setChannelInitializer(channel -> channel.overrideAuthority(name)));
        value(API_KEY).ifPresent(key -> {
            if (!key.matches("\\p{Graph}+")) {
                throw new BadInput(API_KEY, "it holds a character that no key has", "Copy the key again");
            }
            options.addApiKey(() -> key);
        });
    }

    private SslContext context() {
        SslContextBuilder builder = GrpcSslContexts.forClient();
        try {
            pem(AUTHORITY).ifPresent(builder::trustManager);
        } catch (IllegalArgumentException _) {
            throw new BadInput(AUTHORITY + "_PATH or _DATA", "it holds no certificate", "Give one in PEM form");
        }
        Optional<InputStream> certificate = pem(CERTIFICATE);
        Optional<InputStream> key = pem(KEY);
        if (certificate.isPresent() != key.isPresent()) {
            throw new BadInput(
                    (key.isPresent() ? CERTIFICATE : KEY) + "_PATH",
                    "it is not set",
                    "Give both the client's certificate and its key");
        }
        try {
            certificate.ifPresent(chain -> builder.keyManager(chain, key.orElseThrow()));
            return builder.build();
        } catch (IllegalArgumentException | SSLException _) {
            throw new BadInput(
                    CERTIFICATE + " and " + KEY,
                    "they are not a certificate and its unencrypted PKCS #8 key, in PEM form",
                    "`openssl pkcs8 -topk8 -nocrypt` converts a key");
        }
    }

    private Optional<InputStream> pem(String name) {
        Optional<String> data = value(name + "_DATA");
        Optional<String> path = value(name + "_PATH");
        if (data.isPresent() && path.isPresent()) {
            throw new BadInput(name + "_PATH", name + "_DATA is set too", "Unset one of them");
        }
        return data.map(text -> text.getBytes(UTF_8))
                .or(() -> path.map(file -> read(name + "_PATH", file)))
                .map(ByteArrayInputStream::new);
    }

    // The error leaves the path out, since it may be a key that was put in the wrong variable.
    private static byte[] read(String variable, String file) {
        try {
            return Files.readAllBytes(Path.of(file));
        } catch (IOException _) {
            throw new BadInput(variable, "it names no file that can be read", "Check the path and its permissions");
        }
    }

    private Optional<String> value(String name) {
        return Optional.ofNullable(environment.get(name)).map(String::strip).filter(text -> !text.isEmpty());
    }
}
