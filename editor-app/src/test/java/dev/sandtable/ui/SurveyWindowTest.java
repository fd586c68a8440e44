package dev.sandtable.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sandtable.edit.TestProject;
import dev.sandtable.edit.check.SurveyVerbs;
import dev.sandtable.level.Access;
import dev.sandtable.level.Point;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeoutException;
import java.util.function.Predicate;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SurveyWindowTest {
    @TempDir
    Path root;

    @Test
    @Tag("slow")
    void theMapReportFollowsAnEdit() throws TimeoutException {
        try (EditorDriver editor = EditorDriver.open(TestProject.in(root.resolve("project")))) {
            editor.push(KeyCode.DIGIT0);
            editor.click("#mode-report");
            var report = editor.find("#map-report");
            Predicate<String> shows = text -> report.lookupAll(".label").stream()
                    .anyMatch(label -> ((Label) label).getText().startsWith(text));
            editor.await("a report", () -> shows.test("Symmetric under"));

            editor.session().run(new SurveyVerbs.PaintAccess(List.of(new Point(20, 30)), 3, Access.CLOSED, null));

            editor.await("a finding", () -> shows.test("The terrain is not symmetric"));
            assertThat(editor.complaints).isEmpty();
        }
    }

    @Test
    @Tag("slow")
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
