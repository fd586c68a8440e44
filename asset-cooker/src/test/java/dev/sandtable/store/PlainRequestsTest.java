package dev.sandtable.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sandtable.farm.LocalServers;
import dev.sandtable.farm.Servers;
import dev.sandtable.project.StoreSettings;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.auth.credentials.AwsBasicCredentials;

class PlainRequestsTest {
    @Test
    void aRealServerTakesItsSignatureAndRefusesAnotherSecrets() throws Exception {
        StoreSettings plain = Servers.newStore();
        var odd = new StoreSettings(plain.location() + "/a b+é", plain.endpoint(), "", true);
        try (SharedStore store = SharedStore.open(odd, Path.of(""))) {
            store.put("x/1", new byte[] {1, 2});
        }

        assertThat(with(odd, LocalServers.KEY).get("x/1", _ -> {}).orElseThrow())
                .containsExactly(1, 2);
        assertThat(with(odd, LocalServers.KEY).get("x/2", _ -> {})).isEmpty();
        with(odd, LocalServers.KEY).put("x/3", new byte[] {3});
        assertThat(with(odd, LocalServers.KEY).get("x/3", _ -> {}).orElseThrow())
                .containsExactly(3);
        assertThatThrownBy(() -> with(odd, "wrong").get("x/1", _ -> {})).hasMessageContaining("403");
    }

    private static PlainRequests with(StoreSettings store, String secret) {
        String prefix = store.location().substring((StoreSettings.S3 + LocalServers.BUCKET + "/").length()) + "/";
        return new PlainRequests(
                store.endpoint(),
                LocalServers.BUCKET,
                prefix,
                "us-east-1",
                () -> AwsBasicCredentials.create(LocalServers.KEY, secret));
    }
}
