package dev.sandtable.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sandtable.edit.TestProject;
import dev.sandtable.history.Source;
import dev.sandtable.history.Step;
import dev.sandtable.level.Terrain;
import java.nio.file.Path;
import java.util.concurrent.TimeoutException;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
class HistoryWindowTest {
    @TempDir
    Path root;

    private static void choose(EditorDriver editor, String step) {
        editor.clickOn((Node) editor.from(editor.find("#history")).lookup(step).query());
    }

    @Test
    void aStepShowsItsSourceAndItsChangesAndIsRevertedAlone() throws TimeoutException {
        try (EditorDriver editor = EditorDriver.open(TestProject.in(root.resolve("game")))) {
            editor.click("#tool-sculpt");
            editor.stroke(MouseButton.PRIMARY, editor.at(42, 48), editor.at(54, 48));
            editor.awaitStep("Raise");
            TestProject.call(
                    editor.session().workspace(), "entity.place", "{'type': 'hut', 'x': 20, 'z': 20, 'player': 1}");
            editor.click("#tool-select");
            editor.push(KeyCode.CONTROL, KeyCode.A);
            editor.await(
                    "the selection",
                    () -> !editor.session().state().getValue().selection().isEmpty());
            editor.menu("Edit", "Rotate left");
            editor.await(
                    "the turn",
                    () -> editor.session().state().getValue().history().position() == 3);
            assertThat(editor.state().history().steps())
                    .map(Step::source)
                    .containsExactly(Source.DISK, Source.MOUSE, Source.SCRIPT, Source.MENU);

            editor.click("#tab-History");
            choose(editor, editor.state().history().step(2).label());
            editor.find("Added hut at 20, 20");
            editor.await(
                    "the camera at the hut",
                    () -> Math.abs(editor.viewport().camera().x() - 20) < 0.1);
            editor.click("#history-revert");
            editor.await(
                    "the refusal",
                    () -> ((Label) editor.lookup("#history-refusal").query())
                            .getText()
                            .contains("(step 3)"));

            choose(editor, "Raise");
            editor.await(
                    "the camera at the hill",
                    () -> Math.abs(editor.viewport().camera().x() - 48) < 1.1);
            editor.awaitColour(
                    48,
                    48,
                    "the orange of raised ground",
                    colour -> colour.getRed() > colour.getGreen() + 0.08 && colour.getBlue() < 0.4);
            assertThat(editor.state().history().position()).isEqualTo(3);
            editor.click("#history-revert");
            editor.awaitStep("Revert Raise");
            assertThat(editor.level().terrain().heights().get(48, 48)).isEqualTo(Terrain.MID_HEIGHT);
            assertThat(editor.level().entities().size()).isOne();
            assertThat(editor.state().history().current().source()).isEqualTo(Source.INSPECTOR);

            editor.menu("File", "Compare with last commit");
            editor.await(
                    "the reason",
                    () -> editor.session().audit().answer().getValue().note().contains("not in a git repository"));
        }
    }
}
