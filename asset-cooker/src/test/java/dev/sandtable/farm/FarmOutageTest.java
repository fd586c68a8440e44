package dev.sandtable.farm;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sandtable.project.Installation;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Each test has servers of its own, to kill, and on which no worker has been seen. */
@Tag("slow")
@Timeout(300)
class FarmOutageTest {
    @TempDir
    Path folder;

    private LocalServers servers;
    private Rig rig;

    @BeforeEach
    void startServers() throws Exception {
        Servers.giveCredentials();
        servers = new LocalServers(folder.resolve("servers"));
        servers.startStore();
        servers.startTemporal();
        rig = new Rig(folder, servers.store(), servers.farm(), Map.of());
    }

    @AfterEach
    void stopServers() {
        try (var _ = servers) {
            rig.close();
        }
    }

    private static void assertWhole(Rig.Client client, int batches) throws Exception {
        assertThat(client.end().get()).isTrue();
        assertThat(client.heard()).containsExactlyInAnyOrderElementsOf(Rig.results(batches));
    }

    @Test
    void temporalKilledInTheMiddleOfARunLosesNothing() throws Exception {
        rig.worker(4);
        Rig.Client client = rig.client(40);
        Rig.until(() -> rig.held().size() == 4);
        rig.release();
        Rig.until(() -> client.heard().size() >= 5);
        servers.killTemporal();
        Rig.until(() -> rig.logged("the farm does not answer") > 0);
        assertThat(client.heard()).hasSizeLessThan(40);
        servers.startTemporal();

        assertWhole(client, 40);
    }

    @Test
    void workersAndClientsWaitForAStoreThatIsAway() throws Exception {
        rig.worker(4);
        Rig.Client first = rig.client(4);
        Rig.until(() -> first.heard().size() == Rig.FREE && rig.held().size() == 2);
        servers.killStore();
        rig.release();
        Rig.Client second = rig.client(4);
        Rig.until(() -> rig.logged("failed") >= 2 && rig.logged("the store does not answer") > 0);
        servers.startStore();

        assertWhole(first, 4);
        assertWhole(second, 4);
    }

    @Test
    void aWorkerOfAnotherVersionTakesNoJobAndTheClientSaysSo() throws Exception {
        Path other = Files.createDirectory(folder.resolve("other"));
        Files.writeString(other.resolve(Installation.VERSION_FILE), "99.0.0");
        Process stranger = rig.workerProcess(other);
        Rig.Client client = rig.client(2);
        Rig.until(() -> rig.logged("No worker of this version") == 1);

        assertThat(stranger.isAlive()).isTrue();
        assertThat(rig.farm.progress(rig.ticket)).contains(new Farm.Progress(Farm.State.RUNNING, 0, 2, "", 0));
        rig.worker(1);
        assertWhole(client, 2);
    }
}
