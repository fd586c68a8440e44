package dev.sandtable.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sandtable.edit.TestProject;
import dev.sandtable.level.Marker;
import dev.sandtable.level.Point;
import dev.sandtable.level.Value;
import dev.sandtable.render.Camera;
import dev.sandtable.ui.model.Places;
import dev.sandtable.ui.model.Session;
import dev.sandtable.ui.viewport.Picking;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeoutException;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.paint.Color;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
class PlacesWindowTest {
    @TempDir
    Path root;

    @Test
    void regionsAreDrawnNamedAndPickedAndAPreviewGivesTheViewBack() throws TimeoutException {
        try (EditorDriver editor = EditorDriver.open(TestProject.in(root.resolve("project")))) {
            Session session = EditorDriver.fx(editor::session);
            Color bare = editor.colourAt(45, 50);
            editor.click("#tool-regions");
            editor.stroke(MouseButton.PRIMARY, editor.at(42, 44), editor.at(50, 52));
            editor.awaitStep("Draw region");
            editor.awaitColour(45, 50, "the fill", colour -> colour.getRed() < bare.getRed() - 0.1);
            editor.fill("#region-name", "Gate");
            editor.push(KeyCode.ENTER);
            editor.awaitStep("Rename region");
            editor.menu("Edit", "Duplicate");
            editor.await(
                    "the copy", () -> Places.marker(session).map(Marker::name).equals(Optional.of("Gate 2")));
            editor.push(KeyCode.DELETE);
            editor.awaitStep("Delete region");
            assertThat(editor.level().mission().markers())
                    .extracting(Marker::name)
                    .containsExactly("Gate");

            editor.click("Gate");
            TestProject.call(
                    session.workspace(),
                    "variable.create",
                    "{'name':'Goal','type':'region','fields':{'initial':{'marker':'Gate'}}}");
            editor.find("This variable starts as it");

            editor.click("#tool-sculpt");
            var answers = new CopyOnWriteArrayList<Value>();
            editor.interact(() -> editor.viewport().picking().pick(Picking.Want.REGION, answers::add));
            editor.find("#pick-hint");
            editor.stroke(MouseButton.PRIMARY, editor.at(52, 44), editor.at(55, 48));
            editor.await("an answer", () -> !answers.isEmpty());
            assertThat(answers)
                    .containsExactly(
                            Objects.requireNonNull(editor.level().mission().marker("Region 1"))
                                    .ref());
            assertThat(EditorDriver.fx(() -> session.tools().inHand())).isSameAs(session.tools().sculpt);

            editor.click("#tool-cameras");
            editor.click("#add-key");
            editor.awaitStep("New camera path");
            editor.interact(() -> editor.viewport().lookAt(new Point(20, 20)));
            editor.click("#add-key");
            editor.find("Key 2 at");
            editor.fill("#key-seconds", "2");
            editor.push(KeyCode.ENTER);
            editor.awaitStep("Retime camera key");
            editor.interact(() -> editor.viewport().lookAt(new Point(70, 70)));
            Camera own = EditorDriver.fx(() -> editor.viewport().camera());
            editor.click("#preview-path");
            editor.await("the preview", () -> editor.viewport().scene().camera().x() < 47);
            editor.await(
                    "the view again", () -> editor.viewport().scene().camera().equals(own));
            assertThat(editor.complaints).isEmpty();
        }
    }
}
