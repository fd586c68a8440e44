package dev.sandtable.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sandtable.core.AtomicFile;
import dev.sandtable.edit.TestProject;
import dev.sandtable.history.Document;
import dev.sandtable.level.Entity;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Level;
import dev.sandtable.project.Project;
import dev.sandtable.recovery.Fingerprint;
import dev.sandtable.recovery.Journal;
import dev.sandtable.recovery.Presence;
import dev.sandtable.recovery.Work;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.TimeoutException;
import javafx.application.Platform;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
class SafetyWindowTest {
    @TempDir
    Path folder;

    private static Level withSoldier(Level level, int x) {
        return level.withEntities(level.entities().with(List.of(Entity.of(new EntityId(x), "soldier", x, 40, 1))));
    }

    @Test
    void workIsRecoveredMergedAndRestoredAndOutlivesAFailure() throws TimeoutException, IOException {
        Project project = TestProject.in(folder.resolve("game"));
        var base = new Document(project.readLevel("one"), project.readCatalog(), project.settings());
        Path live = folder.resolve("live.journal");
        try (var journal = new Journal(project, live)) {
            journal.keep(
                    new Work(
                            "one",
                            false,
                            base,
                            base.withLevel(withSoldier(base.level(), 40)),
                            12,
                            "Place soldier",
                            Instant.now()),
                    Fingerprint.NONE);
            journal.flush();
            AtomicFile.copy(live, project.workFolder().resolve("journal/crashed.journal"));
        }
        try (var _ = new Presence(project, "editor");
                var editor = EditorDriver.open(project)) {
            editor.find("This project is open in another editor");
            editor.click("Go on");
            editor.find("Recover");
            editor.click("Recover");
            editor.awaitStep("Recover unsaved work");

            project.writeLevel("one", withSoldier(base.level(), 50));
            editor.find("Merge");
            editor.click("Later");
            editor.menu("File", "Save");
            editor.click("Merge");
            editor.await("the save", () -> !editor.session().state().getValue().dirty());
            assertThat(project.readLevel("one").entities()).hasSize(2);

            project.writeLevel("one", withSoldier(project.readLevel("one"), 60));
            editor.awaitStep("Reload from disk");

            editor.menu("File", "Backups…");
            editor.find("#backup-changes");
            editor.await(
                    "the comparison",
                    () -> !editor.lookup("#backup-changes")
                            .queryListView()
                            .getItems()
                            .isEmpty());
            editor.click("Restore");
            editor.awaitStep("Restore a backup of levels/one.level");
            Level restored = editor.level();
            assertThat(restored).isEqualTo(withSoldier(base.level(), 50));

            editor.click("#tool-sculpt");
            editor.moveTo(editor.at(46, 46)).press(MouseButton.PRIMARY).moveTo(editor.at(50, 48));
            editor.await(
                    "the stroke",
                    () -> !editor.session().state().getValue().shown().level().equals(restored));
            Platform.runLater(() -> {
                throw new IllegalStateException("a bug");
            });
            editor.find("Something failed unexpectedly");
            editor.await(
                    "the stroke's end",
                    () -> editor.session().state().getValue().shown().level().equals(restored));
            editor.release(MouseButton.PRIMARY);
            assertThat(editor.level()).isEqualTo(restored);
            assertThat(project.workFolder().resolve("reports").toFile().list()).hasSize(1);
        }
    }
}
