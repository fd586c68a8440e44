package dev.sandtable.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sandtable.edit.TestProject;
import dev.sandtable.edit.entity.EntityVerbs;
import dev.sandtable.level.Entity;
import dev.sandtable.ui.model.Preferences;
import java.nio.file.Path;
import java.util.concurrent.TimeoutException;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The palette, shortcuts, outliner and inspector, in the real window. */
class OrganisingWindowTest {
    @TempDir
    Path folder;

    @Test
    @Tag("slow")
    void thingsAreFoundMovedTogetherAndHiddenByAReboundKey() throws TimeoutException {
        try (EditorDriver editor = EditorDriver.open(TestProject.in(folder.resolve("project")))) {
            for (int x : new int[] {40, 44}) {
                editor.session().workspace().call(new EntityVerbs.Place("soldier", x, 40, 1, 0, 1, null));
            }
            editor.push(KeyCode.CONTROL, KeyCode.K);
            editor.find("#palette");
            editor.write("change short\n", 1);
            editor.fill("#shortcut-search", "lock › hide");
            editor.click("Change…");
            editor.push(KeyCode.R);
            editor.click("Take it over");
            editor.click("Close");
            assertThat(Preferences.load().shortcuts().asMap())
                    .containsEntry("Edit › Hide and lock › Hide", "R")
                    .containsEntry("Edit › Rotate left", "");

            editor.fill("#outliner-search", "soldier\n");
            editor.await(
                    "the matches",
                    () -> editor.session().state().getValue().selection().size() == 2);
            editor.fill("#field-name", "r2\n");
            editor.awaitStep("Change name");
            editor.fill("#field-x", "50\n");
            editor.awaitStep("Move");
            assertThat(editor.level().entities()).extracting(Entity::x).containsExactlyInAnyOrder(48.0, 52.0);

            editor.interact(editor.viewport()::requestFocus).push(KeyCode.R);
            editor.awaitStep("Hide");
            assertThat(editor.complaints).isEmpty();
        }
    }
}
