package dev.sandtable.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sandtable.edit.TestProject;
import java.nio.file.Path;
import java.util.concurrent.TimeoutException;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SurveyWindowTest {
    @TempDir
    Path root;

    @Test
    void aPaintedWallShowsWhileTheBrushIsDownAndLengthensTheRuler() throws TimeoutException {
        try (EditorDriver editor = EditorDriver.open(TestProject.in(root.resolve("project")))) {
            editor.push(KeyCode.DIGIT0);
            editor.stroke(MouseButton.PRIMARY, editor.at(42, 48), editor.at(54, 48));
            Label walk = (Label) editor.find("#ruler-walk");
            editor.await("a straight walk", () -> walk.getText().matches("1[12]\\.\\d m"));

            editor.click("#mode-walking");
            editor.moveTo(editor.at(48, 42)).press(MouseButton.PRIMARY).moveTo(editor.at(48, 54));
            editor.awaitColour(48, 45, "closed ground", colour -> colour.getBlue() > colour.getGreen() + 0.15);
            editor.await(
                    "a longer walk",
                    () -> editor.session()
                                    .tools()
                                    .survey
                                    .walk
                                    .get()
                                    .orElseThrow()
                                    .metres()
                            > 18);
            editor.release(MouseButton.PRIMARY);

            editor.awaitStep("Paint access");
            assertThat(editor.complaints).isEmpty();
        }
    }
}
