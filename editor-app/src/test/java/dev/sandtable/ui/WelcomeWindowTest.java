package dev.sandtable.ui;

import static dev.sandtable.ui.EditorDriver.fx;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sandtable.edit.TestProject;
import dev.sandtable.project.Project;
import dev.sandtable.project.Trust;
import dev.sandtable.ui.model.Preferences;
import java.nio.file.Path;
import java.util.Objects;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicReference;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
class WelcomeWindowTest {
    @TempDir
    Path root;

    @Test
    void theTourFollowsTheWelcomeIntoARecentProjectOnceAndPointsAtRealControls() throws TimeoutException {
        Project first = TestProject.in(root.resolve("first"));
        Project earlier = TestProject.in(root.resolve("earlier"));
        var window = new AtomicReference<EditorWindow>();
        try (EditorDriver editor = EditorDriver.open(first, Trust.TRUSTED, made -> {
            window.set(made);
            made.open(first, first.settings().startLevel());
        })) {
            assertThat(isShown(editor, "#welcome") || isShown(editor, "#tour")).isFalse();
            Trust.TRUSTED.remember(earlier);
            Preferences.update(
                    now -> now.afterOpening(earlier.root(), earlier.settings().startLevel()));
            editor.interact(() -> Objects.requireNonNull(window.get()).welcome());
            editor.click("earlier");
            editor.awaitProject(earlier.root());

            for (Tour.Step step : Tour.STEPS) {
                editor.find(step.title());
                Node target = editor.find(step.target());
                Node ring = editor.find(".tour-ring");
                editor.await(
                        "a ring round " + step.target(),
                        () -> onScene(ring)
                                        .contains(
                                                onScene(target).getCenterX(),
                                                onScene(target).getCenterY())
                                && Math.abs(onScene(ring).getWidth()
                                                - onScene(target).getWidth())
                                        < 1);
                assertThat(fx(editor.find("#tour .note") instanceof Label text ? text::getText : () -> "–"))
                        .as("every command that it names has a shortcut")
                        .doesNotContain("–");
                editor.click("#tour .accent");
            }
            editor.await(
                    "the tour's end", () -> editor.lookup("#tour").tryQuery().isEmpty());

            editor.menu("Help", "Welcome screen");
            editor.find("#welcome");
            editor.push(KeyCode.ESCAPE);
            editor.await(
                    "the level alone",
                    () -> editor.lookup("#welcome").tryQuery().isEmpty());
            assertThat(isShown(editor, "#tour")).isFalse();

            editor.menu("Help", "Take the tour");
            editor.click("Skip the tour");
            editor.await(
                    "the skipped tour's end",
                    () -> editor.lookup("#tour").tryQuery().isEmpty());
            assertThat(editor.complaints).isEmpty();
        }
    }

    private static boolean isShown(EditorDriver editor, String query) {
        return fx(() -> editor.lookup(query).tryQuery().isPresent());
    }

    private static Bounds onScene(Node node) {
        return node.localToScene(node.getLayoutBounds());
    }
}
