package dev.sandtable.ui.kit;

import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.geometry.Point2D;
import javafx.scene.Cursor;
import javafx.scene.ImageCursor;
import javafx.scene.Node;
import javafx.scene.SnapshotParameters;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.input.MouseDragEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.paint.Color;
import org.jspecify.annotations.Nullable;

/** Drags a value from one node to another inside the window. */
public final class Carrier<T> {
    private static final double CURSOR_PIXELS = 48;

    private @Nullable T load;

    /** What is being dragged now. */
    public Optional<T> load() {
        return Optional.ofNullable(load);
    }

    public void from(Node node, Supplier<T> value, Supplier<@Nullable Image> picture) {
        node.setOnDragDetected(event -> {
            load = value.get();
            node.startFullDrag();
            node.setCursor(picture.get() instanceof Image image ? cursorOf(image) : Cursor.CLOSED_HAND);
            event.consume();
        });
        // The drop is delivered after the release, in the same turn.
        node.addEventFilter(MouseEvent.MOUSE_RELEASED, _ -> {
            node.setCursor(null);
            Platform.runLater(() -> load = null);
        });
    }

    /** {@code drop} gets the value and the place in {@code node}. */
    public void onto(Node node, BiConsumer<T, Point2D> drop) {
        node.addEventFilter(
                MouseDragEvent.MOUSE_DRAG_RELEASED,
                event -> load().ifPresent(value -> {
                    var at = new Point2D(event.getX(), event.getY());
                    Platform.runLater(() -> drop.accept(value, at));
                }));
    }

    private static Cursor cursorOf(Image image) {
        var small = new ImageView(image);
        small.setFitWidth(CURSOR_PIXELS);
        small.setFitHeight(CURSOR_PIXELS);
        small.setOpacity(0.85);
        var clear = new SnapshotParameters();
        clear.setFill(Color.TRANSPARENT);
        return new ImageCursor(small.snapshot(clear, null), CURSOR_PIXELS / 2, CURSOR_PIXELS * 0.9);
    }
}
