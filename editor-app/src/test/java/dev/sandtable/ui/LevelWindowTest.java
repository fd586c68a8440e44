package dev.sandtable.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sandtable.edit.TestProject;
import dev.sandtable.edit.Workspace;
import dev.sandtable.level.Level;
import dev.sandtable.level.Phrase;
import dev.sandtable.level.Phrasebook;
import java.lang.ref.WeakReference;
import java.nio.file.Path;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
class LevelWindowTest {
    @Test
    void aDesignerTitlesForbidsOverridesAndTranslatesByMouse(@TempDir Path root) throws TimeoutException {
        try (EditorDriver editor = EditorDriver.open(TestProject.in(root))) {
            editor.menu("Level", "Level settings");
            editor.fill("#level-title", "The Ford\n");
            editor.click("Allowed types");
            editor.click("#allow-hut-2");
            editor.awaitStep("Forbid hut");
            editor.click("Overrides");
            editor.click("#override-type");
            editor.click("Soldier  ·  unit");
            editor.fill("#field-health", "77\n");
            editor.awaitStep("Override soldier");
            TestProject.call(editor.session().workspace(), "text.addLanguage", "{'language':'de'}");
            editor.click("Players' text");
            editor.doubleClickOn(editor.find("Missing"));
            editor.write("Die Furt\n", 1);
            editor.awaitStep("Change \"Title\"");

            Level level = editor.level();
            assertThat(Stream.of("en", "de").map(tag -> new Phrasebook(level).say(Phrase.TITLE, tag)))
                    .containsExactly("The Ford", "Die Furt");
            assertThat(level.settings().allowed()).hasToString("{\"hut\":{\"2\":false}}");
            assertThat(level.settings().overrides()).hasToString("{\"soldier\":{\"health\":77}}");
        }
    }

    @Test
    void aClosedWindowDoesNotKeepAMatchThatHasEnded(@TempDir Path root) throws TimeoutException {
        try (EditorDriver editor = EditorDriver.open(TestProject.in(root))) {
            Workspace workspace = editor.session().workspace();
            TestProject.call(workspace, "play.start", "{}");
            var match = new WeakReference<>(workspace.state().play().orElseThrow());
            editor.menu("Level", "Level settings");
            editor.find("#level-title");
            editor.interact(() -> editor.window("Level settings.*").hide());
            TestProject.call(workspace, "play.stop", "{}");
            TestProject.call(workspace, "entity.place", "{'type':'soldier','x':5,'z':5,'player':1}");

            editor.await("the match to be collected", 20, () -> {
                System.gc();
                return match.refersTo(null);
            });
        }
    }
}
