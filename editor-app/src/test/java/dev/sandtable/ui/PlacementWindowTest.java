package dev.sandtable.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sandtable.edit.TestProject;
import dev.sandtable.level.Entity;
import dev.sandtable.level.Point;
import java.nio.file.Path;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;
import javafx.geometry.Point2D;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PlacementWindowTest {
    @Test
    @Tag("slow")
    void aHutIsPlacedOnTheGridLiftedByItsArrowDroppedAndRingedByAForest(@TempDir Path root) throws TimeoutException {
        try (EditorDriver editor = EditorDriver.open(TestProject.in(root))) {
            editor.type(KeyCode.DIGIT6);
            editor.click("Hut");
            editor.click("#snap-grid");
            editor.clickOn(editor.at(48.3, 48.3));
            editor.awaitStep("Place hut");
            Supplier<Entity> hut = () -> editor.level().entities().stream()
                    .filter(entity -> entity.type().equals("hut"))
                    .findFirst()
                    .orElseThrow();
            assertThat(hut.get().position()).isEqualTo(new Point(48, 48.5));

            editor.type(KeyCode.DIGIT1);
            Point2D foot = editor.at(48, 48.5);
            editor.clickOn(foot);
            editor.await(
                    "the hut to be selected",
                    () -> editor.session().state().getValue().selection().size() == 1);
            editor.stroke(MouseButton.PRIMARY, foot.subtract(0, 27), foot.subtract(0, 90));
            editor.awaitStep("Lift");
            assertThat(hut.get().lift()).isGreaterThan(1);
            editor.type(KeyCode.END);
            editor.awaitStep("Drop to the ground");
            assertThat(hut.get().lift()).isZero();

            editor.type(KeyCode.DIGIT7);
            editor.stroke(MouseButton.PRIMARY, editor.at(44, 48), editor.at(52, 48));
            editor.awaitStep("Scatter");
            assertThat(editor.level().entities().size()).isGreaterThan(10);
            assertThat(editor.complaints).isEmpty();
        }
    }
}
