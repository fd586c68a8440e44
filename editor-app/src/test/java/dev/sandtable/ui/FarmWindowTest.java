package dev.sandtable.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sandtable.edit.play.FarmVerbs;
import dev.sandtable.farm.FarmWorker;
import dev.sandtable.farm.LocalServers;
import dev.sandtable.lab.Duel;
import dev.sandtable.lab.MatchWork;
import dev.sandtable.project.StoreSettings;
import dev.sandtable.project.Trust;
import dev.sandtable.store.SharedStore;
import dev.sandtable.store.Vault;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.control.Label;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.robot.Motion;

@Tag("slow")
class FarmWindowTest {
    @TempDir
    Path root;

    @Test
    void aFarmIsSetUpAndTheLabSaysThatItHasNoWorkerAndPlaysWhenOneJoins() throws Exception {
        try (var servers = new LocalServers(root.resolve("servers"));
                EditorDriver editor = EditorDriver.open(Duel.in(root.resolve("game")), Trust.TRUSTED)) {
            servers.startTemporal();
            Files.createDirectory(root.resolve("store"));
            editor.menu("Game", "Farm");
            editor.clickOn(editor.find("Cook on the farm"), Motion.HORIZONTAL_FIRST);
            editor.find("This project has no farm yet");
            editor.fill("#farm-address", servers.farm().address());
            editor.fill("#farm-store", "../store\n");
            editor.await(
                    "the farm",
                    () -> FarmVerbs.hasFarm(editor.state().document().settings()));

            editor.menu("Level", "Balance lab");
            editor.click("#lab-on-farm");
            editor.fill("#lab-matches", "4\n");
            var waiting = (Label) editor.find("#lab-waiting");
            editor.await("the notice", () -> waiting.getText().contains("no worker"));
            assertThat(((Label) editor.find("#farm-lab")).getText()).isEqualTo("The farm has no worker");

            var vault = new Vault(SharedStore.open(new StoreSettings("store", "", "", true), root));
            try (var _ = new FarmWorker(servers.farm(), vault, List.of(new MatchWork(vault)), 1)) {
                var progress = (Label) editor.find("#lab-progress");
                editor.await("the end", () -> progress.getText().startsWith("Played 4 matches"));
                assertThat(waiting.getText()).isEmpty();
            }
        }
    }
}
