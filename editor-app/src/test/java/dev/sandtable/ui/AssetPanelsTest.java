package dev.sandtable.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sandtable.asset.AssetPath;
import dev.sandtable.catalog.SoundType;
import dev.sandtable.core.AtomicFile;
import dev.sandtable.edit.TestProject;
import dev.sandtable.level.Point;
import dev.sandtable.project.Installation;
import dev.sandtable.project.Project;
import dev.sandtable.ui.model.Subject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.image.ImageView;
import javafx.scene.image.PixelFormat;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.util.NodeQueryUtils;

/** The artist's side of the window: the browser, previews, import settings and moves, by mouse. */
class AssetPanelsTest {
    @TempDir
    Path folder;

    private Project project;
    private EditorDriver editor;

    @BeforeEach
    void open() throws IOException, TimeoutException {
        project = TestProject.in(folder.resolve("game"));
        AtomicFile.copy(
                Installation.sample().resolve("assets/units/archer.glb"),
                project.assets().resolve("units/archer.glb"));
        AtomicFile.copy(
                Installation.sample().resolve("assets/palette.png"),
                project.assets().resolve("palette.png"));
        AtomicFile.copy(
                TestProject.corpus("audio/placement-a.ogg"), project.assets().resolve("sounds/click.ogg"));
        TestProject.write(
                project.root().resolve("data/bowman.toml"),
                "kind = \"unit\"\nlook.model = \"assets/units/archer.glb\"\n");
        editor = EditorDriver.open(project);
    }

    @AfterEach
    void closesWithNoErrorOrValidationMessage() {
        editor.close();
        assertThat(editor.complaints).isEmpty();
    }

    @Test
    @Tag("slow")
    void aSoundTypeGainsAFileFromItsDropDownAndLosesItByItsTick() {
        TestProject.call(editor.session().workspace(), "type.new", "{'name':'tap','kind':'sound'}");
        editor.interact(() -> editor.session().subject().setValue(new Subject.Type("tap")));
        Supplier<Object> files = () -> editor.state()
                .document()
                .catalog()
                .find("tap", SoundType.class)
                .orElseThrow()
                .files()
                .toString();

        editor.click("Add a file");
        editor.click("click.ogg  ·  assets/sounds");
        editor.await("the file", () -> files.get().equals("[assets/sounds/click.ogg]"));
        editor.click("#field-files .check-box");
        editor.await("no file", () -> files.get().equals("[]"));
    }

    private void awaitFacts(String wanted) {
        editor.await(
                wanted,
                () -> editor.lookup("#preview-facts")
                        .<Label>tryQuery()
                        .filter(facts -> facts.getText().contains(wanted))
                        .isPresent());
    }

    /** Of the pixels of the preview; 0 until it has any. JavaFX thread. */
    private int previewHash() {
        return editor.lookup("#preview .image-view")
                .<ImageView>tryQuery()
                .map(ImageView::getImage)
                .map(image -> {
                    int width = (int) image.getWidth();
                    int[] pixels = new int[width * (int) image.getHeight()];
                    image.getPixelReader()
                            .getPixels(
                                    0,
                                    0,
                                    width,
                                    (int) image.getHeight(),
                                    PixelFormat.getIntArgbInstance(),
                                    pixels,
                                    0,
                                    width);
                    return Arrays.hashCode(pixels);
                })
                .orElse(0);
    }

    private void changesThePreview(Runnable gesture) {
        editor.await("a preview", () -> previewHash() != 0);
        int before = EditorDriver.fx(this::previewHash);
        gesture.run();
        editor.await("another preview", () -> previewHash() != before);
    }

    @Test
    @Tag("slow")
    void eachKindOfAssetIsPreviewedAndItsSettingsTakeEffect() {
        editor.interact(() ->
                editor.session().typeMaking().placeModel(new AssetPath("assets/units/archer.glb"), new Point(48, 48)));
        editor.awaitStep("Place bowman");
        editor.click("archer");
        editor.push(KeyCode.DELETE);
        awaitFacts("4 clips");
        assertThat(editor.level().entities())
                .as("what was selected in the level when Delete was pressed on a file")
                .hasSize(1);
        changesThePreview(
                () -> editor.drag(editor.find("#preview"), MouseButton.PRIMARY).dropBy(60, 0));
        changesThePreview(() -> {
            editor.click("#preview-clip");
            editor.click("Walk");
        });
        editor.interact(
                () -> ((ScrollPane) editor.lookup("#inspector .scroll-pane").query()).setVvalue(1));
        editor.fill("#field-scale", "10\n");
        editor.await(
                "ten times the size",
                () -> editor.session()
                                .model(new AssetPath("assets/units/archer.glb"))
                                .orElseThrow()
                                .bounds()
                                .maxY()
                        > 15);

        editor.click("palette");
        awaitFacts("level 0");
        editor.interact(
                () -> ((ScrollPane) editor.lookup("#inspector .scroll-pane").query()).setVvalue(0));
        changesThePreview(() -> editor.click("G"));
        editor.clickOn(editor.find("#preview-mip")).push(KeyCode.END);
        awaitFacts("1 × 1");

        editor.click("#file-filter");
        editor.click("Sounds");
        editor.await(
                "the filter",
                () -> editor.lookup("#files .tile-caption")
                                .match(NodeQueryUtils.isVisible())
                                .queryAll()
                                .size()
                        == 1);
        editor.click("click");
        awaitFacts("stereo");
    }

    @Test
    @Tag("slow")
    void aFileDraggedToAFolderKeepsItsUsersAndOneMovedOutsideIsMendedWithAClick() throws IOException {
        editor.drag(editor.find("palette"), MouseButton.PRIMARY).moveBy(-20, 0).dropTo(editor.find("units"));
        editor.awaitStep("Move to assets/units");
        editor.await(
                "the move to be seen",
                () -> editor.session()
                                        .usages()
                                        .getValue()
                                        .usedBy(new AssetPath("assets/units/palette.png"))
                                        .size()
                                == 1
                        && editor.session().findings().getValue().isEmpty());

        Files.move(project.assets().resolve("units"), project.assets().resolve("army"));
        editor.click("#tab-Problems");
        editor.click("Mend");
        editor.awaitStep("Mend moved files");
        editor.await("no problem", () -> editor.session().findings().getValue().isEmpty());

        assertThat(project.readCatalog().entry("bowman").orElseThrow().assets())
                .containsExactly("assets/army/archer.glb");
        assertThat(editor.complaints).allMatch(text -> text.contains("no such file"));
        editor.complaints.clear();
    }
}
