package dev.sandtable.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.sandtable.catalog.Take;
import dev.sandtable.catalog.UnitType;
import dev.sandtable.core.AtomicFile;
import dev.sandtable.edit.TestProject;
import dev.sandtable.edit.play.PlayVerbs;
import dev.sandtable.edit.window.WindowVerbs;
import dev.sandtable.ground.Ground;
import dev.sandtable.level.Entity;
import dev.sandtable.level.Level;
import dev.sandtable.match.MatchRunner;
import dev.sandtable.project.Installation;
import dev.sandtable.project.Project;
import dev.sandtable.ui.model.ToolKind;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.lang.ref.WeakReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import javafx.geometry.Point2D;
import javafx.geometry.VerticalDirection;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.TransferMode;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.robot.Motion;

/** The designer's and the artist's jobs, done by mouse in the real window on the real Vulkan driver. */
class EditorWindowTest {
    @TempDir
    Path folder;

    private Project project;
    private EditorDriver editor;

    @BeforeEach
    void open() throws TimeoutException {
        project = TestProject.in(folder.resolve("my game"));
        editor = EditorDriver.open(project);
    }

    @AfterEach
    void closesWithNoErrorOrValidationMessage() {
        editor.close();
        assertThat(editor.complaints).isEmpty();
    }

    private void place(String tile, int player, double... xzs) {
        editor.click("#tool-place");
        editor.click(tile);
        editor.click("#player-" + player);
        int before = editor.level().entities().size();
        for (int i = 0; i < xzs.length; i += 2) {
            editor.clickOn(editor.at(xzs[i], xzs[i + 1]));
        }
        editor.await(
                "the placements",
                () -> editor.session().document().level().entities().size() == before + xzs.length / 2);
    }

    private void writeSwatch(String name, int rgb) throws IOException {
        var image = new java.awt.image.BufferedImage(16, 16, java.awt.image.BufferedImage.TYPE_INT_RGB);
        IntStream.range(0, 256).forEach(i -> image.setRGB(i % 16, i / 16, rgb));
        var bytes = new ByteArrayOutputStream();
        javax.imageio.ImageIO.write(image, "png", bytes);
        AtomicFile.write(project.assets().resolve(name), bytes.toByteArray());
    }

    @Test
    void aStrokeIsOneStepThatUndoesRedoesAndSaves() {
        Level flat = editor.level();
        editor.click("#tool-sculpt");
        editor.stroke(MouseButton.PRIMARY, editor.at(42, 48), editor.at(54, 48));
        editor.awaitStep("Raise");
        assertThat(Ground.of(editor.level()).heightAt(48, 48)).isCloseTo(1.5, within(0.05));
        assertThat(editor.state().history().steps()).hasSize(2);
        assertThat(editor.stage.getTitle()).startsWith("one •");

        editor.push(KeyCode.CONTROL, KeyCode.Z);
        editor.await("undo", () -> editor.session().document().level().equals(flat));
        editor.click("#tab-History");
        editor.clickOn(
                (Node) editor.from(editor.find("#history")).lookup("Raise").query());
        editor.click("#history-go");
        editor.awaitStep("Raise");

        editor.push(KeyCode.CONTROL, KeyCode.S);
        editor.await("the save", () -> !editor.stage.getTitle().contains("•"));
        assertThat(project.readLevel("one")).isEqualTo(editor.level());
    }

    @Test
    void thingsArePlacedSelectedMovedTurnedEditedCopiedAndDeleted() {
        place("Soldier", 2, 44, 48, 48, 48);
        editor.push(KeyCode.DIGIT1);
        editor.stroke(MouseButton.PRIMARY, editor.at(40, 43), editor.at(52, 52));
        editor.await(
                "the box", () -> editor.session().state().getValue().selection().size() == 2);

        editor.stroke(MouseButton.PRIMARY, editor.at(48, 48), editor.at(52, 48));
        editor.awaitStep("Move");
        assertThat(editor.level().entities())
                .extracting(entity -> Math.round(entity.x()))
                .containsExactlyInAnyOrder(48L, 52L);

        editor.push(KeyCode.R);
        editor.awaitStep("Rotate");
        editor.fill("#field-scale", "1,5\n");
        editor.awaitStep("Change scale");
        assertThat(editor.level().entities())
                .extracting(Entity::scale, Entity::facing, Entity::player)
                .containsOnly(org.assertj.core.groups.Tuple.tuple(1.5, 15.0, 2));
        assertThat(EditorDriver.fx(editor.session().tools().kind::get)).isEqualTo(ToolKind.SELECT);

        editor.click("Duplicate");
        editor.awaitStep("Duplicate");
        editor.push(KeyCode.DELETE);
        editor.awaitStep("Delete");
        assertThat(editor.level().entities()).hasSize(2);

        editor.clickOn(
                (Node) editor.from(editor.find("#outliner")).lookup("Soldier").query());
        editor.await(
                "the outliner's selection",
                () -> editor.session().state().getValue().selection().size() == 2);
    }

    @Test
    void theCameraPansOrbitsAndZoomsToTheCursor() {
        Point2D target = editor.at(54, 46);
        editor.moveTo(target).scroll(3, VerticalDirection.UP);
        editor.await("the zoom", () -> editor.viewport().camera().distance() < 30);
        assertThat(editor.at(54, 46).distance(target)).isLessThan(4);

        editor.stroke(MouseButton.MIDDLE, target, target.add(-120, 40));
        assertThat(editor.at(54, 46).distance(target.add(-120, 40))).isLessThan(4);

        editor.stroke(MouseButton.SECONDARY, target, target.add(-80, 0));
        assertThat(EditorDriver.fx(() -> editor.viewport().camera().yaw())).isCloseTo(20, within(1.0));

        double x = EditorDriver.fx(() -> editor.viewport().camera().x());
        editor.press(KeyCode.LEFT);
        editor.await("the pan", () -> editor.viewport().camera().x() < x - 2);
        editor.release(KeyCode.LEFT);
    }

    @Test
    @Tag("slow")
    void aTextureBecomesGroundReloadsWhenSavedAndOutlivesBeingBroken() throws IOException {
        writeSwatch("lava_albedo.png", 0xd02010);
        writeSwatch("lava_normal.png", 0x8080ff);
        editor.click("#tool-paint");
        editor.drag(editor.find("lava albedo"), MouseButton.PRIMARY)
                .moveBy(0, -30)
                .dropTo(editor.find("#grounds"));
        editor.awaitStep("New ground lava");
        editor.stroke(MouseButton.PRIMARY, editor.at(42, 48), editor.at(54, 48));
        editor.awaitColour(46, 48, "red ground", colour -> colour.getRed() > colour.getBlue() + 0.3);

        writeSwatch("lava_albedo.png", 0x1030d0);
        editor.awaitColour(46, 48, "blue ground", colour -> colour.getBlue() > colour.getRed() + 0.3);

        TestProject.write(project.assets().resolve("lava_albedo.png"), "not a picture");
        editor.click("Problems (1)");
        assertThat(EditorDriver.fx(editor.session().findings()::getValue)
                        .getFirst()
                        .problem()
                        .file())
                .isEqualTo("assets/lava_albedo.png");
        assertThat(editor.colourAt(46, 48)).matches(colour -> colour.getBlue() > colour.getRed() + 0.3);
        assertThat(editor.complaints).allMatch(text -> text.contains("lava_albedo.png"));
        editor.complaints.clear();
    }

    @Test
    @Tag("slow")
    void filesDroppedOnTheWindowAreCopiedInWithWhatTheyNeed() {
        File barrel =
                TestProject.corpus("art/medieval/decoration/props/barrel.gltf").toFile();
        Label fileManager = EditorDriver.fx(() -> {
            var files = new Label("barrel.gltf");
            files.setOnDragDetected(_ ->
                    files.startDragAndDrop(TransferMode.COPY).setContent(Map.of(DataFormat.FILES, List.of(barrel))));
            var stage = new Stage();
            stage.setScene(new javafx.scene.Scene(files, 100, 60));
            stage.setX(1400);
            stage.setY(300);
            stage.show();
            return files;
        });
        Point2D target = editor.at(48, 48);

        // The system's drag and drop needs a moment to start, and another to hear that the window accepts.
        editor.drag(fileManager, MouseButton.PRIMARY)
                .moveBy(-20, 0)
                .sleep(1500)
                .moveTo(target.add(9, 0))
                .sleep(1000)
                .moveTo(target)
                .sleep(1000)
                .drop();

        editor.awaitStep("Place barrel");
        assertThat(project.assets().toFile().list())
                .containsExactlyInAnyOrder("barrel.gltf", "barrel.bin", "hexagons_medieval.png");
    }

    @Test
    void aSavedShaderChangesTheViewport() throws IOException {
        String shader = Files.readString(Installation.shaders().resolve("terrain.frag"));
        Matcher output = Pattern.compile("out vec4 (\\w+);").matcher(shader);
        assertThat(output.find()).isTrue();

        TestProject.write(
                project.root().resolve("shaders/terrain.frag"),
                shader.substring(0, shader.lastIndexOf('}')) + output.group(1) + " = vec4(1, 0, 1, 1);\n}\n");

        editor.awaitColour(46, 48, "magenta ground", colour -> colour.getRed() > colour.getGreen() + 0.3);
    }

    @Test
    @Tag("slow")
    void aModelDraggedInBecomesAUnitWhoseInspectorSetsItsLook() throws IOException {
        AtomicFile.copy(
                TestProject.corpus("art/characters/Knight.glb"),
                project.assets().resolve("Knight.glb"));
        editor.drag(editor.find("Knight"), MouseButton.PRIMARY).moveBy(0, -30).dropTo(editor.at(48, 48));
        editor.awaitStep("Place Knight");
        assertThat(editor.level().entities())
                .singleElement()
                .extracting(entity -> Math.round(entity.x()))
                .isEqualTo(48L);

        editor.scrollTo("#field-look-scale");
        editor.fill("#field-look-scale", "2\n");
        editor.awaitStep("Change type Knight");
        editor.scrollTo("Knight_Cape");
        editor.click("Knight_Cape");
        editor.click("Clips");
        editor.click("#field-look-clips-walk");
        editor.write("running_b\n", 1);
        assertThat(editor.lookup(".chooser-popup")
                        .match(node -> !"palette".equals(node.getId()))
                        .queryAll())
                .as("the list, after Enter")
                .isEmpty();

        editor.await(
                "the look",
                () -> editor.session()
                        .document()
                        .catalog()
                        .find("Knight", UnitType.class)
                        .map(UnitType::look)
                        .filter(look -> look.scale() == 2
                                && look.hiddenNodes().contains("Knight_Cape")
                                && look.clips().walk().equals(List.of(Take.of("Running_B"))))
                        .isPresent());
    }

    @Test
    @Tag("slow")
    void aClickOnTheLookPagesModelGivesThatSwatchThePlayersColour() throws IOException {
        AtomicFile.copy(
                TestProject.corpus("art/characters/Knight.glb"),
                project.assets().resolve("Knight.glb"));
        editor.drag(editor.find("Knight"), MouseButton.PRIMARY).moveBy(0, -30).dropTo(editor.at(48, 48));
        editor.awaitStep("Place Knight");

        editor.click("Look");
        editor.click("#look-preview");
        editor.awaitStep("Change type Knight");

        assertThat(editor.session()
                        .document()
                        .catalog()
                        .find("Knight", UnitType.class)
                        .orElseThrow()
                        .look()
                        .teamSwatches())
                .hasSize(1);
    }

    @Test
    void unsavedUnitsAreOrderedIntoAFightWhoseReplayVerifies() {
        place("Soldier", 1, 36, 47, 36, 49, 36, 51);
        place("Soldier", 2, 60, 48);
        Level before = editor.level();
        Supplier<MatchRunner.Status> status = () -> editor.session().match().getValue();

        editor.push(KeyCode.F5);
        editor.await("the match", () -> status.get() != null && status.get().tick() > 0);
        editor.stroke(MouseButton.PRIMARY, editor.at(33, 42), editor.at(40, 54));
        editor.push(KeyCode.A).clickOn(editor.at(59, 51));
        editor.click("4×");
        editor.await("a death", () -> status.get().units() == 3 && status.get().speed() == 4);

        var heard = new ArrayList<Object>();
        editor.interact(() -> {
            editor.session().onVerb(heard::add);
            Node root = editor.stage.getScene().getRoot();
            for (var held : List.of(KeyEvent.KEY_PRESSED, KeyEvent.KEY_PRESSED, KeyEvent.KEY_RELEASED)) {
                root.fireEvent(new KeyEvent(held, "", "", KeyCode.F6, false, false, false, false));
            }
            assertThat(heard).as("a held key pauses once").containsExactly(new PlayVerbs.Pause(true));
        });
        editor.await("the pause", () -> status.get().paused());
        int tick = EditorDriver.fx(status).tick();
        editor.click("#step");
        editor.await("one tick", () -> status.get().tick() == tick + 1);
        editor.click("#play");
        editor.await("the stop", () -> status.get() == null);
        assertThat(editor.level()).isEqualTo(before);

        editor.push(KeyCode.F8);
        editor.await("the replay", () -> status.get() != null && !status.get().paused());
        editor.click("4×");
        editor.await(
                "the verdict",
                () -> ((Label) editor.lookup("#notice").query()).getText().startsWith("The replay is verified"));
    }

    @Test
    void closingAsksAboutUnsavedWork() {
        place("Tree", 1, 48, 48);
        editor.push(KeyCode.CONTROL, KeyCode.Q);
        editor.click("Cancel");
        assertThat(editor.stage.isShowing()).isTrue();

        editor.interact(() -> editor.stage.fireEvent(new WindowEvent(editor.stage, WindowEvent.WINDOW_CLOSE_REQUEST)));
        editor.clickOn((Node) editor.from(editor.find(".dialog-pane"))
                .lookup(".button:default")
                .query());
        editor.await("the close", () -> !editor.stage.isShowing());
        assertThat(project.readLevel("one").entities()).hasSize(1);
    }

    @Test
    @Tag("slow")
    void projectsAndLevelsAreMadeAndFoundAgainAmongTheRecent() {
        editor.menu("File", "New level…");
        editor.find(".dialog-pane");
        editor.write("two\n", 1);
        editor.await("the new level", () -> editor.stage.getTitle().startsWith("two •"));

        editor.menu("File", "New project…");
        editor.click("Don't save");
        editor.fill("#project-name", "Other");
        editor.fill("#project-parent", folder.toString());
        editor.click("Empty");
        editor.click("Create");
        editor.awaitProject(folder.resolve("Other"));

        editor.menu("File", "Recent projects");
        editor.clickOn(editor.find(project.root().toString()), Motion.HORIZONTAL_FIRST);
        editor.awaitProject(project.root());
        assertThat(editor.state().levelName()).isEqualTo("one");
    }

    @Test
    @Tag("slow")
    void thePictureFollowsManyResizesAndAMovedPanel() {
        var random = new Random(1);
        for (int i = 0; i < 25; i++) {
            editor.interact(() -> {
                editor.stage.setWidth(900 + random.nextInt(600));
                editor.stage.setHeight(600 + random.nextInt(300));
            });
        }
        editor.drag(editor.find("#tab-Outliner"), MouseButton.PRIMARY)
                .moveBy(-30, 30)
                .dropTo(editor.find("#dock-bottom"));

        editor.await(
                "the panel to move",
                () -> editor.lookup("#dock-bottom #outliner").tryQuery().isPresent());
        editor.await(
                "a full picture of the last size",
                () -> editor.viewport().renderer().stats().width()
                                == Math.round(editor.viewport().getWidth())
                        && editor.viewport().renderer().stats().height()
                                == Math.round(editor.viewport().getHeight()));
    }

    @Test
    @Tag("slow")
    void movingPanelsLeavesNoOldTabHeadersBehind() {
        var headers = new ArrayList<WeakReference<Node>>();
        for (int i = 0; i < 20; i++) {
            String side = i % 2 == 0 ? "bottom" : "right-top";
            editor.interact(() -> editor.session().run(new WindowVerbs.MovePanel("Outliner", side)));
            headers.add(new WeakReference<>(
                    editor.find("#dock-" + side + " #tab-Outliner").getParent()));
        }
        editor.await("the old headers to be collected", () -> {
            System.gc();
            return headers.stream().filter(header -> !header.refersTo(null)).count() < 5;
        });
    }
}
