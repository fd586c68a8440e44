package dev.sandtable.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sandtable.core.Log;
import dev.sandtable.edit.State;
import dev.sandtable.ground.Ground;
import dev.sandtable.level.Level;
import dev.sandtable.project.Project;
import dev.sandtable.project.Trust;
import dev.sandtable.ui.model.Session;
import dev.sandtable.ui.viewport.ViewportPane;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.image.Image;
import javafx.scene.image.PixelReader;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.paint.Color;
import javafx.stage.PopupWindow;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.joml.Vector2f;
import org.testfx.api.FxRobot;
import org.testfx.api.FxToolkit;
import org.testfx.robot.Motion;
import org.testfx.util.NodeQueryUtils;
import org.testfx.util.WaitForAsyncUtils;

/** Opens the real window on a project, and works it with the mouse and keyboard. */
final class EditorDriver extends FxRobot implements AutoCloseable {
    private static final int PATIENCE_SECONDS = 90;

    /** An opening cooks and compiles shaders, which takes minutes on a crowded machine. */
    private static final int OPENING_SECONDS = 300;

    /** Every warning and error logged since the window opened, Vulkan's validation messages among them. */
    final List<String> complaints = new CopyOnWriteArrayList<>();

    final Stage stage;
    private final EditorWindow window;
    private final Runnable stopListening = Log.listen(entry -> {
        if (entry.severity() != Log.Severity.INFO) {
            complaints.add(entry.text()
                    + (entry.failure() == null
                            ? ""
                            : Arrays.toString(entry.failure().getStackTrace())));
        }
    });

    private EditorDriver(Project project, Consumer<EditorWindow> opener) throws TimeoutException {
        FxToolkit.registerPrimaryStage();
        stage = fx(Stage::new);
        window = fx(() -> {
            Thread.currentThread().setUncaughtExceptionHandler((_, failure) -> Session.report(failure));
            var made = new EditorWindow(stage);
            stage.setX(0);
            stage.setY(0);
            stage.setWidth(1366);
            stage.setHeight(768);
            opener.accept(made);
            return made;
        });
        awaitProject(project.root());
    }

    /** Preferences go beside the project. */
    static EditorDriver open(Project project) throws TimeoutException {
        return open(project, Trust.TRUSTED);
    }

    static EditorDriver open(Project project, Trust trust) throws TimeoutException {
        return open(
                project,
                trust,
                window -> window.open(project, project.settings().startLevel()));
    }

    static EditorDriver open(Project project, Trust trust, Consumer<EditorWindow> opener) throws TimeoutException {
        System.setProperty("testfx.robot", "glass");
        System.setProperty(
                "sandtable.config", project.root().resolveSibling("config").toString());
        trust.remember(project);
        return new EditorDriver(project, opener);
    }

    static <T> T fx(Supplier<T> read) {
        if (Platform.isFxApplicationThread()) {
            return read.get();
        }
        return CompletableFuture.supplyAsync(read, Platform::runLater).join();
    }

    void awaitProject(Path root) {
        await(
                "the first picture",
                OPENING_SECONDS,
                () -> window.workbench().isPresent()
                        && session().project().root().equals(root)
                        && viewport().frames().getValue().longValue() > 0
                        && !session().art().getValue().isBusy());
        fx(() -> {
            stage.requestFocus();
            return null;
        });
    }

    Session session() {
        return window.workbench().orElseThrow().session();
    }

    ViewportPane viewport() {
        return window.workbench().orElseThrow().viewport();
    }

    State state() {
        return fx(() -> session().state().getValue());
    }

    Level level() {
        return state().document().level();
    }

    /** The condition is read on the JavaFX thread. On a failure the window's picture is left in {@code target}. */
    void await(String what, BooleanSupplier condition) {
        await(what, PATIENCE_SECONDS, condition);
    }

    void await(String what, int seconds, BooleanSupplier condition) {
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(seconds);
        while (!fx(condition::getAsBoolean)) {
            if (System.nanoTime() > deadline) {
                var picture = capture(fx(() -> Screen.getPrimary().getBounds())).getImage();
                save(picture, Path.of("target", "gave-up-on-" + what.replaceAll("\\W+", "-") + ".png"));
                throw new AssertionError("Gave up waiting for " + what + "; the log has " + complaints);
            }
            sleep(20);
        }
    }

    private static void save(Image picture, Path file) {
        var image = new java.awt.image.BufferedImage(
                (int) picture.getWidth(), (int) picture.getHeight(), java.awt.image.BufferedImage.TYPE_INT_RGB);
        for (int y = 0; y < image.getHeight(); y++) {
            for (int x = 0; x < image.getWidth(); x++) {
                image.setRGB(x, y, picture.getPixelReader().getArgb(x, y));
            }
        }
        try {
            javax.imageio.ImageIO.write(image, "png", file.toFile());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Waits until the newest step of the history has this name. */
    void awaitStep(String label) {
        await(
                "the step " + label,
                () -> session().state().getValue().history().undoLabel().equals(Optional.of(label)));
    }

    /** Waits for a node with this id or text to show. */
    Node find(String query) {
        return find(query, _ -> true);
    }

    private Node find(String query, Predicate<Node> wanted) {
        Supplier<Optional<Node>> search = () ->
                lookup(query).match(NodeQueryUtils.isVisible()).match(wanted).tryQuery();
        await(
                query,
                () -> search.get()
                        .filter(node -> node.getLayoutBounds().getWidth() > 0)
                        .isPresent());
        WaitForAsyncUtils.waitForFxEvents();
        return fx(() -> search.get().orElseThrow());
    }

    /** Scrolls the inspector until a field of it is in the middle. */
    void scrollTo(String query) {
        await(
                query,
                () -> lookup(query)
                        .tryQuery()
                        .filter(node -> node.getLayoutBounds().getWidth() > 0)
                        .isPresent());
        interact(() -> {
            ScrollPane pane = lookup("#inspector .scroll-pane").query();
            Node content = pane.getContent();
            double y = content.sceneToLocal(lookup(query).query().localToScene(0, 0))
                    .getY();
            double shown = pane.getViewportBounds().getHeight();
            pane.setVvalue((y - shown / 2) / (content.getLayoutBounds().getHeight() - shown));
        });
    }

    void click(String query) {
        clickOn(find(query), Motion.DIRECT);
    }

    /** Goes down before it goes across, since passing over the next menu's name would open that one. */
    void menu(String name, String item) {
        click(name);
        // A panel may have a button with the same label, under the open menu.
        clickOn(
                find(item, node -> node.getScene() != null && node.getScene().getWindow() instanceof PopupWindow),
                Motion.VERTICAL_FIRST);
    }

    void fill(String query, String text) {
        Node found = find(query);
        Node field = found instanceof TextField ? found : fx(() -> found.lookup(".text-field"));
        clickOn(field).push(KeyCode.CONTROL, KeyCode.A).write(text, 1);
    }

    /** Where a point on the ground is on the screen. */
    Point2D at(double x, double z) {
        return fx(() -> {
            ViewportPane pane = viewport();
            double y = Ground.of(session().document().level()).heightAt(x, z);
            Vector2f pixel = pane.camera()
                    .toPixel(x, y, z, pane.getWidth(), pane.getHeight())
                    .orElseThrow();
            return pane.localToScreen(pixel.x, pixel.y);
        });
    }

    void stroke(MouseButton button, Point2D from, Point2D to) {
        moveTo(from).press(button).moveTo(to).release(button);
    }

    /** The mean colour of the viewport round a point on the ground, as the window shows it. */
    Color colourAt(double x, double z) {
        Point2D screen = at(x, z);
        return fx(() -> {
            Point2D local = viewport().screenToLocal(screen);
            PixelReader pixels = viewport().snapshot(null, null).getPixelReader();
            Color mean = pixels.getColor((int) local.getX(), (int) local.getY());
            for (int i = 1; i < 25; i++) {
                mean = mean.interpolate(
                        pixels.getColor((int) local.getX() + i % 5 - 2, (int) local.getY() + i / 5 - 2), 1.0 / (i + 1));
            }
            return mean;
        });
    }

    void awaitColour(double x, double z, String what, Predicate<Color> wanted) {
        for (int tries = 0; !wanted.test(colourAt(x, z)); tries++) {
            assertThat(tries)
                    .as("tries at seeing %s, where there is %s", what, colourAt(x, z))
                    .isLessThan(PATIENCE_SECONDS * 5);
            sleep(200);
        }
    }

    @Override
    public void close() {
        release(new KeyCode[0]).release(new MouseButton[0]);
        fx(() -> {
            List.copyOf(Window.getWindows()).reversed().forEach(Window::hide);
            return null;
        });
        stopListening.run();
        assertThat(complaints).noneMatch(line -> line.startsWith("Vulkan validation"));
    }
}
