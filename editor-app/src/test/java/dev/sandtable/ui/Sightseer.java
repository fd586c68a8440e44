package dev.sandtable.ui;

import static dev.sandtable.ui.EditorDriver.fx;

import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Json;
import dev.sandtable.edit.Action;
import dev.sandtable.edit.call.Verbs;
import dev.sandtable.edit.window.WindowAction;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.geometry.Rectangle2D;
import javafx.scene.SnapshotParameters;
import javafx.scene.control.MenuBar;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.transform.Transform;
import javafx.stage.Stage;
import javafx.stage.Window;
import javax.imageio.ImageIO;

/** Goes to the editor's panels and windows by their verbs and menu items, and takes their pictures. */
record Sightseer(EditorDriver editor) {
    /** Of a 1366x768 screen, less a title bar and a task bar. */
    static final int HEIGHT = 700;

    Sightseer {
        act(() -> editor.stage.setHeight(HEIGHT));
    }

    /** Parameters are JSON with single quotes. */
    void call(String verb, String parameters) {
        Action action = Verbs.ALL
                .bind(verb, (Fields) Json.parse(parameters.replace('\'', '"')))
                .orElseThrow();
        if (action instanceof WindowAction ofWindow) {
            if (fx(() -> editor.session().carryOut(ofWindow)) instanceof WindowAction.Pending pending) {
                pending.answer().toCompletableFuture().join();
            }
        } else {
            editor.session().workspace().call(action);
        }
    }

    /** Chooses the menu item that opens a window, and waits for that. */
    Window open(String item) {
        List<Window> before = fx(() -> List.copyOf(Window.getWindows()));
        act(() -> MenuEntry.under(((MenuBar) editor.stage.getScene().lookup(".menu-bar")).getMenus()).stream()
                .filter(entry -> entry.name().equals(item))
                .findFirst()
                .orElseThrow(() -> new AssertionError("No menu has " + item))
                .fire());
        Supplier<Optional<Window>> opened = () -> Window.getWindows().stream()
                .filter(window -> window instanceof Stage && !before.contains(window))
                .findFirst();
        editor.await(item, () -> opened.get().isPresent());
        return fx(opened).orElseThrow();
    }

    /** Lets queued updates reach the controls, and lays those out. */
    void settle() {
        for (int pass = 0; pass < 2; pass++) {
            act(() -> List.copyOf(Window.getWindows()).forEach(window -> {
                window.getScene().getRoot().applyCss();
                window.getScene().getRoot().layout();
            }));
        }
    }

    /** On the JavaFX thread. Unlike the robot's {@code interact}, it does not wait for several frames afterwards. */
    static void act(Runnable action) {
        CompletableFuture.runAsync(action, Platform::runLater).join();
    }

    /** Waits until the art has cooked and the viewport has stopped refining its picture. */
    void awaitStill() {
        editor.await("the art", () -> !editor.session().art().getValue().isBusy());
        long shown = -1;
        for (int tries = 0; tries < 10 && shown != frames(); tries++) {
            shown = frames();
            editor.sleep(3000);
        }
        settle();
    }

    private long frames() {
        return fx(() -> editor.viewport().frames().getValue().longValue());
    }

    /** At the screen's scale. */
    BufferedImage picture(Window window) {
        Image image = fx(() -> {
            var how = new SnapshotParameters();
            how.setTransform(Transform.scale(window.getOutputScaleX(), window.getOutputScaleY()));
            how.setViewport(new Rectangle2D(
                    0,
                    0,
                    window.getScene().getWidth() * window.getOutputScaleX(),
                    window.getScene().getHeight() * window.getOutputScaleY()));
            return window.getScene().getRoot().snapshot(how, null);
        });
        int width = (int) image.getWidth();
        int height = (int) image.getHeight();
        var argb = new int[width * height];
        image.getPixelReader().getPixels(0, 0, width, height, PixelFormat.getIntArgbInstance(), argb, 0, width);
        var picture = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        picture.setRGB(0, 0, width, height, argb, 0, width);
        return picture;
    }

    static void write(BufferedImage picture, Path file) {
        try {
            Files.createDirectories(file.toAbsolutePath().getParent());
            ImageIO.write(picture, "png", file.toFile());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
