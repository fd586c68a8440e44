package dev.sandtable.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sandtable.edit.TestProject;
import dev.sandtable.edit.Workspace;
import dev.sandtable.project.Project;
import dev.sandtable.project.Trust;
import dev.sandtable.ui.model.Toolbox;
import dev.sandtable.ui.panel.ConsolePanel;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StartWindowTest {
    @Test
    void aHurriedWindowDrawsAndShowsAnyPanelAndDoesTheRestAtItsFirstVerb(@TempDir Path folder) throws Exception {
        Project project = TestProject.in(folder.resolve("game"));
        Workspace workspace = Workspace.open(project, project.settings().startLevel());
        workspace.hurry(java.time.Duration.ofHours(1));
        try (EditorDriver editor = EditorDriver.open(
                project, Trust.TRUSTED, window -> window.show(project, CompletableFuture.completedFuture(workspace)))) {
            Toolbox tools = editor.session().tools();
            List<Tab> tabs = EditorDriver.fx(() -> List.copyOf(
                    editor.lookup("#dock-bottom").queryAs(TabPane.class).getTabs()));
            assertThat(tools.paint.ground.get()).isEmpty();
            assertThat(workspace.rehearsed()).isNotDone();
            assertThat(tabs).anyMatch(tab -> tab.getContent() == null);

            editor.clickOn("#tab-Console");
            editor.await("the console", () -> tabs.get(1).getContent() instanceof ConsolePanel);
            editor.clickOn("#tool-sculpt");

            editor.await(
                    "the tool's page",
                    () -> editor.lookup("#mode-raise").tryQuery().isPresent());
            assertThat(tools.paint.ground.get()).isNotEmpty();
            assertThat(tabs).allMatch(tab -> tab.getContent() != null);
            editor.await("the rehearsal", workspace.rehearsed()::isDone);
            assertThat(editor.complaints).isEmpty();
        }
    }
}
