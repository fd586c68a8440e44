package dev.sandtable.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sandtable.edit.TestProject;
import dev.sandtable.level.Level;
import dev.sandtable.merge.Edits;
import dev.sandtable.merge.Merge;
import dev.sandtable.project.Git;
import dev.sandtable.project.GitSetup;
import dev.sandtable.project.Project;
import java.nio.file.Path;
import java.util.concurrent.TimeoutException;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ConflictsWindowTest {
    @TempDir
    Path root;

    @Test
    @Tag("slow")
    void aConflictIsFoundPreviewedSettledAndUndone() throws TimeoutException {
        Project project = TestProject.in(root.resolve("project"));
        new Git(project.root()).run("init");
        Level base = Edits.base();
        Level theirs = Edits.archer(base, "{'x':14}");
        Level merged = Merge.levels(base, Edits.archer(base, "{'x':6}"), theirs);
        project.writeLevel(project.settings().startLevel(), merged);
        try (EditorDriver editor = EditorDriver.open(project)) {
            editor.click("Set up merging in git");
            editor.await("the driver", () -> !GitSetup.isDue(project));

            editor.click("Mine: 6, 20");
            editor.await(
                    "the camera to arrive",
                    () -> editor.viewport().view().get("x") instanceof Number x
                            && Math.abs(x.doubleValue() - 10) < 0.5);
            editor.click("#show-theirs");
            editor.await(
                    "their side",
                    () -> editor.session().state().getValue().shown().level().equals(theirs));
            assertThat(editor.level()).isEqualTo(merged);

            editor.click("Take theirs");
            editor.awaitStep("Take theirs in a conflict");
            assertThat(editor.level()).isEqualTo(theirs);
            editor.push(KeyCode.CONTROL, KeyCode.Z);
            editor.find("Conflicts (1)");
            assertThat(editor.complaints).isEmpty();
        }
    }
}
