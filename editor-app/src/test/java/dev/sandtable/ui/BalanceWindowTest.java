package dev.sandtable.ui;

import static dev.sandtable.ui.EditorDriver.fx;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sandtable.edit.Play;
import dev.sandtable.edit.TestProject;
import dev.sandtable.edit.Workspace;
import dev.sandtable.lab.Duel;
import dev.sandtable.lab.Lab;
import dev.sandtable.project.Trust;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.TabPane;
import javafx.scene.control.TableView;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
class BalanceWindowTest {
    @TempDir
    Path root;

    @Test
    void aRunIsCancelledAndResumedAndItsHeatAndMatchesReachTheViewport() throws TimeoutException {
        try (EditorDriver editor = EditorDriver.open(Duel.in(root.resolve("game")), Trust.TRUSTED)) {
            Workspace workspace = fx(editor::session).workspace();
            Supplier<Optional<Lab.Run>> run = () -> workspace.lab().status().run();
            editor.menu("Level", "Balance lab");
            editor.fill("#lab-sweep", "sword.damge=1\n");
            var complaint = (Label) editor.find("#lab-complaint");
            editor.await("the refusal", () -> complaint.getText().contains("\"damage\""));

            editor.fill("#lab-sweep", " ");
            editor.fill("#lab-matches", "100000\n");
            editor.await(
                    "a first match",
                    () -> run.get().filter(now -> now.played() > 0).isPresent());
            TestProject.call(workspace, "entity.place", "{'type':'tree','x':2,'z':2}");
            editor.click("#lab-cancel");
            editor.await("the stop", () -> run.get().orElseThrow().canResume());
            editor.find("#lab-stale");
            int played = run.get().orElseThrow().played();
            editor.click("#lab-resume");
            editor.await("more matches", () -> run.get().orElseThrow().played() > played);
            editor.click("#lab-cancel");
            editor.await("the second stop", () -> run.get().orElseThrow().canResume());

            editor.click("#lab-heat-deaths");
            editor.awaitColour(
                    16, 16, "the heat", colour -> colour.getRed() > 0.85 && colour.getRed() > colour.getBlue() + 0.2);
            assertThat(editor.find("#heat-key").isVisible()).isTrue();
            editor.menu("Level", "Balance lab");
            Node tabs = editor.find("#lab-tabs");
            editor.interact(() -> ((TabPane) tabs).getSelectionModel().selectLast());
            Node table = editor.find("#lab-table");
            editor.interact(() -> ((TableView<?>) table).getSelectionModel().select(0));
            editor.click("#lab-open");
            editor.await(
                    "the replay",
                    () -> workspace.state().play().flatMap(Play::replay).isPresent());
            assertThat(workspace
                            .state()
                            .play()
                            .flatMap(Play::replay)
                            .orElseThrow()
                            .seed())
                    .isEqualTo(1);
        }
    }
}
