package dev.sandtable.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sandtable.edit.TestProject;
import java.nio.file.Path;
import java.util.concurrent.TimeoutException;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PaintingWindowTest {
    @TempDir
    Path root;

    @Test
    @Tag("slow")
    void aRoadIsDrawnAndWidenedByASliderInOneStepAndRulesAreSuggested() throws TimeoutException {
        try (EditorDriver editor = EditorDriver.open(TestProject.in(root.resolve("project")))) {
            editor.push(KeyCode.DIGIT8);
            editor.clickOn(editor.at(42, 48)).clickOn(editor.at(54, 46)).push(KeyCode.ENTER);
            editor.awaitStep("Draw road");
            int steps = editor.state().history().position();

            editor.find("SELECTED ROAD");
            editor.moveTo(editor.find("#path-options .thumb"))
                    .press(MouseButton.PRIMARY)
                    .moveBy(25, 0);
            editor.await(
                    "a wider road",
                    () -> editor.session()
                                    .state()
                                    .getValue()
                                    .shown()
                                    .level()
                                    .terrain()
                                    .splines()
                                    .getFirst()
                                    .width()
                            > 6);
            editor.release(MouseButton.PRIMARY);
            editor.awaitStep("Change path width");
            assertThat(editor.state().history().position()).isEqualTo(steps + 1);

            editor.push(KeyCode.DIGIT4);
            editor.click("#mode-rules");
            editor.click("#rule-suggest");
            editor.find("Rock: over 38°");
            assertThat(editor.complaints).isEmpty();
        }
    }
}
