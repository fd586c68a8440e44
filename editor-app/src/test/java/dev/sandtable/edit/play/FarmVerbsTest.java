package dev.sandtable.edit.play;

import static dev.sandtable.edit.TestProject.call;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sandtable.core.schema.Json;
import dev.sandtable.edit.TestProject;
import dev.sandtable.edit.Workspace;
import dev.sandtable.farm.CookWork;
import dev.sandtable.farm.Errand;
import dev.sandtable.farm.Farm;
import dev.sandtable.farm.FarmCook;
import dev.sandtable.farm.FarmWorker;
import dev.sandtable.farm.LocalServers;
import dev.sandtable.lab.Duel;
import dev.sandtable.lab.MatchWork;
import dev.sandtable.project.Project;
import dev.sandtable.store.SharedStore;
import dev.sandtable.store.Vault;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.channels.ServerSocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(300)
class FarmVerbsTest {
    private static final String RUN = "{'matches':6,'minutes':0.5,'farm':true}";

    @TempDir
    Path root;

    private static Workspace editor(Project project) {
        Workspace workspace = Workspace.open(project, "one");
        workspace.watchMatches(() -> {});
        return workspace;
    }

    private static void await(Workspace workspace, String verb, String wanted) throws InterruptedException {
        while (!Json.write(call(workspace, verb, "{}")).contains(wanted)) {
            Thread.sleep(50);
        }
    }

    @Test
    void aProjectWithNoFarmOrNoTrustIsRefusedAndReachesNoServer() throws IOException {
        try (Workspace workspace = Workspace.open(TestProject.in(root), "one");
                var server =
                        ServerSocketChannel.open().bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0))) {
            assertThatThrownBy(() -> call(workspace, "farm.cook", "{}")).hasMessageContaining("[farm]");
            assertThatThrownBy(() -> call(workspace, "lab.run", RUN)).hasMessageContaining("[farm]");

            call(
                    workspace,
                    "project.set",
                    "{'fields':{'farm':{'address':'127.0.0.1:" + server.socket().getLocalPort() + "'}}}");
            call(workspace, "code.trust", "{'trusted':false}");
            assertThatThrownBy(() -> call(workspace, "farm.cook", "{}")).hasMessageContaining("not trusted");
            assertThatThrownBy(() -> call(workspace, "farm.cancel", "{}")).hasMessageContaining("not trusted");
            assertThatThrownBy(() -> call(workspace, "lab.run", RUN)).hasMessageContaining("not trusted");
            server.configureBlocking(false);
            assertThat(server.accept()).isNull();
        }
    }

    @Test
    @Tag("slow")
    void runsAreCancelledOrLeftAndTheNextEditorPicksThemUpWithTheUnsavedLevel() throws Exception {
        try (var servers = new LocalServers(root.resolve("servers"))) {
            servers.startTemporal();
            Project project = Duel.onFarm(root.resolve("game"), servers.farm());
            ImageIO.write(
                    new BufferedImage(8, 8, BufferedImage.TYPE_INT_RGB),
                    "png",
                    Files.createDirectories(project.root().resolve("assets"))
                            .resolve("black.png")
                            .toFile());
            Path ticket = new Errand(project, "lab").ticket();
            try (Workspace workspace = editor(project);
                    Farm farm = Farm.of(project)) {
                for (int z = 12; z < 20; z++) {
                    call(workspace, "entity.place", "{'type':'soldier','x':5,'z':" + z + ",'player':1}");
                }
                call(workspace, "lab.run", RUN);
                await(workspace, "lab.status", "has no worker");
                awaitRun(farm, ticket);
                Path copy = Files.copy(ticket, root.resolve("copy"));
                call(workspace, "lab.cancel", "{}");
                await(workspace, "lab.status", "\"running\":false");
                assertThat(farm.progress(copy).orElseThrow().state()).isEqualTo(Farm.State.GONE);

                call(workspace, "lab.resume", "{}");
                call(workspace, "farm.cook", "{}");
                awaitRun(farm, ticket);
                awaitRun(farm, FarmCook.ticketOf(project));
                servers.killTemporal();
                await(workspace, "farm.status", "does not answer");
            }
            servers.startTemporal();
            var vault = new Vault(SharedStore.open(project.settings().store(), project.root()));
            try (Workspace workspace = Workspace.open(project, "one");
                    var _ = new FarmWorker(
                            servers.farm(), vault, List.of(new MatchWork(vault), new CookWork(vault)), 2)) {
                assertThat(Json.write(call(workspace, "lab.status", "{}"))).contains("left_on_farm");
                assertThat(Json.write(call(workspace, "farm.status", "{}"))).contains("\"phase\":\"left\"");

                assertThat(Json.write(call(workspace, "lab.resume", "{}")))
                        .contains("\"played\":6", "\"favoured\":[1]");
                assertThat(Json.write(call(workspace, "farm.cook", "{}")))
                        .contains("\"phase\":\"idle\"", "The farm cooked");
                assertThat(ticket.getParent()).isEmptyDirectory();
            }
        }
    }

    private static void awaitRun(Farm farm, Path ticket) throws InterruptedException {
        while (farm.progress(ticket)
                .filter(now -> now.state() == Farm.State.RUNNING)
                .isEmpty()) {
            Thread.sleep(50);
        }
    }
}
