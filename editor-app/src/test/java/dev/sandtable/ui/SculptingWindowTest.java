package dev.sandtable.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sandtable.edit.TestProject;
import dev.sandtable.ground.Ground;
import java.nio.file.Path;
import java.util.concurrent.TimeoutException;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SculptingWindowTest {
    @Test
    @Tag("slow")
    void aPlateauGetsARampAPondAndACraterByMouse(@TempDir Path root) throws TimeoutException {
        try (EditorDriver editor = EditorDriver.open(TestProject.in(root))) {
            editor.type(KeyCode.DIGIT3);
            editor.click("#shape-square");
            editor.stroke(MouseButton.PRIMARY, editor.at(40, 42), editor.at(56, 42));
            editor.awaitStep("Raise cliff");
            editor.click("#mode-ramp");
            editor.clickOn(editor.at(44, 49));
            editor.awaitStep("Add ramp");
            assertThat(Ground.of(editor.level()).heightAt(44, 48)).isStrictlyBetween(0.0, 2.0);

            editor.type(KeyCode.DIGIT5);
            editor.clickOn(editor.at(54, 42));
            editor.awaitStep("Dig shallow water");
            assertThat(Ground.of(editor.level()).surface(54, 42)).isGreaterThan(256);

            editor.type(KeyCode.DIGIT2);
            editor.click("Crater");
            editor.clickOn(editor.at(44, 56));
            editor.awaitStep("Raise");
            Ground ground = Ground.of(editor.level());
            assertThat(ground.heightAt(47, 56)).isGreaterThan(ground.heightAt(44, 56) + 1);
            assertThat(editor.complaints).isEmpty();
        }
    }
}
