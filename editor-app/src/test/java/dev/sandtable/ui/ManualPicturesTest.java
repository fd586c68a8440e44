package dev.sandtable.ui;

import static dev.sandtable.ui.EditorDriver.fx;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sandtable.project.Installation;
import dev.sandtable.project.NewProject;
import dev.sandtable.project.NewProject.Template;
import dev.sandtable.ui.kit.FolderField;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.TimeoutException;
import javafx.scene.Node;
import javafx.scene.control.TextField;
import javafx.stage.Window;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Takes the manual's screenshots of the sample: into {@code docs} with {@code -Dsandtable.writeDocs=true}, else into {@code target}. */
@Tag("slow")
class ManualPicturesTest {
    private static final Path DOCS = Installation.home().resolve("docs");
    private static final Path OUT = Boolean.getBoolean("sandtable.writeDocs") ? DOCS : Path.of("target", "pictures");

    @TempDir
    Path root;

    @Test
    void eachPageShowsItsPicture() throws TimeoutException, IOException {
        try (EditorDriver editor = EditorDriver.open(NewProject.create(root.resolve("Meadow"), Template.SAMPLE))) {
            var sights = new Sightseer(editor);

            sights.call("level.open", "{'name':'the-toll-road'}");
            sights.call("trigger.show", "{'trigger':'Ambush'}");
            sights.call("camera.set", "{'x':45,'z':46,'distance':45}");
            sights.awaitStill();
            keep("triggers", workbench(sights));
            sights.call("trigger.hide", "{}");

            sights.call("level.open", "{'name':'hold-the-ford'}");
            sights.call("play.start", "{}");
            sights.call("play.step", "{'ticks':180}");
            sights.awaitStill();
            Path story = root.resolve("story.png");
            sights.call("view.screenshot", "{'file':'" + story + "','width':960,'height':540}");
            keep("story", ImageIO.read(story.toFile()));
            sights.call("play.stop", "{}");

            sights.call("level.open", "{'name':'meadow'}");
            sights.call("play.start", "{'observer':true,'fog':false}");
            for (int step = 0; step < 6; step++) {
                sights.call("play.step", "{'ticks':300}");
            }
            sights.call("play.seek", "{'tick':900}");
            sights.call("panel.show", "{'name':'Timeline'}");
            sights.awaitStill();
            keep("timeline", workbench(sights));
            sights.call("play.stop", "{}");

            Window lab = sights.open("Balance lab");
            sights.call("lab.run", "{'matches':4}");
            for (int matches = 1; matches <= 4; matches++) {
                int wanted = matches;
                editor.await(
                        "a match",
                        () -> editor.session()
                                .balance()
                                .status()
                                .getValue()
                                .run()
                                .filter(run -> run.played() >= wanted && (wanted < 4 || !run.running()))
                                .isPresent());
            }
            sights.settle();
            keep("balance", sights.picture(lab));
            editor.interact(lab::hide);

            Window data = sights.open("Data editor");
            sights.awaitStill();
            keep("data", sights.picture(data));
            editor.interact(data::hide);

            Window packaging = sights.open("Package…");
            var folder = (FolderField) editor.find("#package-folder");
            editor.interact(() -> ((TextField) folder.lookup(".text-field")).setText("/games/meadow"));
            sights.awaitStill();
            keep("shipping", sights.picture(packaging));
            editor.interact(packaging::hide);

            sights.call("tool.take", "{'tool':'place'}");
            sights.call("panel.show", "{'name':'Project'}");
            sights.awaitStill();
            keep("editor", workbench(sights));
            assertThat(editor.complaints).isEmpty();
        }
    }

    /** Without the status bar, whose frame time is that of the machine. */
    private static BufferedImage workbench(Sightseer sights) {
        BufferedImage whole = sights.picture(sights.editor().stage);
        Node status = sights.editor().find(".status-bar");
        double above = fx(() -> status.getLayoutY() / status.getScene().getHeight());
        return whole.getSubimage(0, 0, whole.getWidth(), (int) Math.round(above * whole.getHeight()));
    }

    private static void keep(String page, BufferedImage picture) throws IOException {
        assertThat(DOCS.resolve(page + ".md")).content().contains("](" + page + ".png)");
        // The GIF writer chooses 256 colours, which makes the file several times smaller.
        var gif = new ByteArrayOutputStream();
        ImageIO.write(picture, "gif", gif);
        Sightseer.write(ImageIO.read(new ByteArrayInputStream(gif.toByteArray())), OUT.resolve(page + ".png"));
    }
}
