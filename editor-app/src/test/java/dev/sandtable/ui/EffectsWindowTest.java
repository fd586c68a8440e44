package dev.sandtable.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sandtable.edit.TestProject;
import java.nio.file.Path;
import java.util.concurrent.TimeoutException;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.paint.Color;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EffectsWindowTest {
    private static final String GLOW = """
        kind = "effect"
        [[emitters]]
        motion = { speed = 0 }
        source = { height = 1 }
        life = { size = 2, endSize = 2, colour = "%1$s", endColour = "%1$s", opacity = 1 }
        """;

    @TempDir
    Path root;

    @Test
    void thePreviewAndTheTileFollowAnEffectsFileAsItIsSaved() throws TimeoutException {
        Path file = root.resolve("project/data/glow.toml");
        TestProject.write(file, GLOW.formatted("#ff0000"));
        try (EditorDriver editor = EditorDriver.open(TestProject.in(root.resolve("project")))) {
            editor.click("Effects");
            editor.click("Glow");
            var preview = (ImageView) editor.find("#effect-preview");
            var tile = (ImageView) editor.find("#effects .image-view");
            editor.await("a red glow", () -> redness(preview) > 0.3 && redness(tile) > 0.3);

            TestProject.write(file, GLOW.formatted("#0000ff"));

            editor.await("a blue glow", () -> redness(preview) < -0.3 && redness(tile) < -0.3);
            assertThat(editor.complaints).isEmpty();
        }
    }

    /** Red less blue, in the middle. */
    private static double redness(ImageView view) {
        Image image = view.getImage();
        if (image == null) {
            return 0;
        }
        Color colour = image.getPixelReader().getColor((int) image.getWidth() / 2, (int) image.getHeight() / 2);
        return colour.getRed() - colour.getBlue();
    }
}
