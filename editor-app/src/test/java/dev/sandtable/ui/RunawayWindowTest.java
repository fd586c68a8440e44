package dev.sandtable.ui;

import dev.sandtable.edit.TestProject;
import dev.sandtable.edit.Workspace;
import java.nio.file.Path;
import java.util.concurrent.TimeoutException;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RunawayWindowTest {
    @TempDir
    Path root;

    @Test
    @Tag("slow")
    void aRunawayIsListedWhileItsMatchRunsAndLeadsToItsLoop() throws TimeoutException {
        try (EditorDriver editor = EditorDriver.open(TestProject.in(root.resolve("game")))) {
            Workspace workspace = editor.session().workspace();
            TestProject.call(workspace, "trigger.create", """
                {'name': 'Wild', 'events': [{'do': 'time.elapsed', 'with': {'seconds': 0.5}}],
                 'actions': [{'do': 'while', 'with': {'condition': true}}]}""");
            TestProject.call(workspace, "play.start", "{}");
            TestProject.call(workspace, "play.step", "{'ticks': 40}");
            editor.await("the problem", () -> isListed(editor));
            editor.click("#tab-Problems");
            editor.click("#problems .list-cell");
            editor.find(".blank-condition");

            TestProject.call(workspace, "play.stop", "{}");
            editor.await("the problem to go", () -> !isListed(editor));
        }
    }

    private static boolean isListed(EditorDriver editor) {
        return editor.session().findings().getValue().stream()
                .anyMatch(finding -> finding.problem().cause().contains("\"Wild\" was turned off"));
    }
}
