package dev.sandtable.farm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sandtable.core.BadInput;
import dev.sandtable.project.FarmSettings;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(180)
class FarmTlsTest {
    private static final String KEY = "key-of-the-studio";
    private static final String AUTHORITY = "TEMPORAL_TLS_SERVER_CA_CERT_PATH";

    @TempDir
    static Path keys;

    private static TlsFront.Identity server;
    private static TlsFront.Identity client;

    @TempDir
    Path folder;

    private final Map<String, String> environment = new HashMap<>();

    @BeforeAll
    static void makeCertificates() throws Exception {
        server = TlsFront.Identity.make(keys, "farm.test");
        client = TlsFront.Identity.make(keys, "worker.test");
    }

    @BeforeEach
    void trustTheServer() {
        environment.putAll(Map.of(
                "TEMPORAL_API_KEY",
                KEY + "\n",
                AUTHORITY,
                server.certificate().toString(),
                "TEMPORAL_TLS_SERVER_NAME",
                "farm.test"));
    }

    private void assertRefused(FarmSettings farm, String words) {
        assertThatThrownBy(() -> new Temporal(farm.under(environment), environment).close())
                .isInstanceOf(BadInput.class)
                .hasMessageContaining(words)
                .hasMessageNotContainingAny(KEY, "PRIVATE KEY");
    }

    @Test
    void aRunGoesThroughAFrontThatWantsAKeyAndACertificate() throws Exception {
        environment.put("TEMPORAL_TLS_CLIENT_CERT_PATH", client.certificate().toString());
        environment.put("TEMPORAL_TLS_CLIENT_KEY_DATA", Files.readString(client.key()));
        try (var front = new TlsFront(Servers.farm(), server, List.of(client), KEY);
                var rig = new Rig(folder, Servers.newStore(), front.address(), environment)) {
            rig.worker(2);
            Rig.Client run = rig.client(2);

            assertThat(run.end().get()).isTrue();
            assertThat(run.heard()).containsExactlyInAnyOrderElementsOf(Rig.results(2));
            assertThat(front.authorizations).containsExactly("Bearer " + KEY);
            assertThat(rig.logged(KEY)).isZero();
        }
    }

    @Test
    void aServerThatIsNotTrustedNeverGetsTheKey() throws Exception {
        try (var front = new TlsFront(Servers.farm(), server, List.of(), KEY)) {
            environment.put("TEMPORAL_TLS_SERVER_NAME", "other.test");
            assertRefused(front.address(), "its certificate is not trusted");
            environment.put("TEMPORAL_TLS_SERVER_NAME", "farm.test");
            environment.remove(AUTHORITY);
            assertRefused(front.address(), "its certificate is not trusted");
            assertThat(front.authorizations).isEmpty();
        }
    }

    @Test
    void aWrongKeyOrAMissingCertificateIsNamed() throws Exception {
        try (var front = new TlsFront(Servers.farm(), server, List.of(), "another")) {
            assertRefused(front.address(), "Check TEMPORAL_API_KEY");
        }
        try (var front = new TlsFront(Servers.farm(), server, List.of(client), KEY)) {
            assertRefused(front.address(), "certificate");
        }
    }

    @Test
    void aKeyIsNeverSentUnencrypted() throws Exception {
        environment.keySet().retainAll(Set.of("TEMPORAL_API_KEY"));
        assertRefused(Servers.farm(), "TLS");
        environment.put("TEMPORAL_TLS", "false");
        assertRefused(Servers.farm(), "TEMPORAL_API_KEY: it needs TLS");
    }

    @Test
    void badVariablesAreNamedAndNotQuoted() throws Exception {
        FarmSettings farm = Servers.farm();
        environment.put("TEMPORAL_API_KEY", KEY + "\n" + KEY);
        assertRefused(farm, "a character that no key has");
        environment.put("TEMPORAL_TLS_CLIENT_CERT_PATH", client.certificate().toString());
        assertRefused(farm, "TEMPORAL_TLS_CLIENT_KEY_PATH: it is not set");
        environment.put("TEMPORAL_TLS_CLIENT_KEY_PATH", Files.readString(client.key()));
        assertRefused(farm, "it names no file");
        environment.put("TEMPORAL_TLS_CLIENT_KEY_PATH", client.certificate().toString());
        assertRefused(farm, "PKCS #8");
        environment.put(AUTHORITY, client.key().toString());
        assertRefused(farm, "it holds no certificate");
        environment.put("TEMPORAL_ADDRESS", "https://" + farm.address());
        assertRefused(farm, "HOST:PORT");
        environment.put("TEMPORAL_TLS", "yes");
        assertRefused(farm, "neither true nor false");
    }
}
