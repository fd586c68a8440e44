package dev.sandtable.ui.preview;

import dev.sandtable.asset.Assets;
import dev.sandtable.edit.Art;
import dev.sandtable.render.Picture;
import dev.sandtable.render.Study;
import dev.sandtable.render.Viewport;
import dev.sandtable.ui.kit.Widgets;
import dev.sandtable.ui.model.Session;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Point2D;
import javafx.scene.control.Button;
import javafx.scene.image.ImageView;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** Shows a study in a well, where dragging orbits it and the wheel zooms. One picture is drawn at a time. */
final class Turntable {
    private static final double DEGREES_A_PIXEL = 0.6;

    final BooleanProperty playing = new SimpleBooleanProperty();
    final ImageView picture = new ImageView();

    private final StackPane well;
    private final Viewport renderer;
    private final ObservableValue<Assets> art;
    private final Function<Study.Orbit, Optional<Study>> study;
    private final DoubleConsumer advance;
    private Study.Orbit orbit = new Study.Orbit(15, 20, 1);
    private Point2D grip = Point2D.ZERO;
    private long drawnAt;
    private boolean drawing;
    private boolean stale;

    /** While it plays, {@code advance} hears of the seconds that each picture took. */
    Turntable(
            StackPane well,
            int side,
            Session session,
            Viewport renderer,
            Function<Study.Orbit, Optional<Study>> study,
            DoubleConsumer advance) {
        this.well = well;
        this.renderer = renderer;
        this.study = study;
        this.advance = advance;
        resize(side);
        well.getChildren().add(picture);
        well.setOnMousePressed(event -> grip = new Point2D(event.getX(), event.getY()));
        well.setOnMouseDragged(event -> {
            orbit = new Study.Orbit(
                    orbit.yaw() - (event.getX() - grip.getX()) * DEGREES_A_PIXEL,
                    Math.clamp(orbit.pitch() + (event.getY() - grip.getY()) * DEGREES_A_PIXEL, -85, 85),
                    orbit.zoom());
            grip = new Point2D(event.getX(), event.getY());
            draw();
        });
        well.setOnScroll(event -> {
            orbit = new Study.Orbit(
                    orbit.yaw(), orbit.pitch(), Math.clamp(orbit.zoom() * Math.exp(event.getDeltaY() / 300), 0.5, 8));
            event.consume();
            draw();
        });
        playing.subscribe((_, _) -> {
            drawnAt = System.nanoTime();
            draw();
        });
        ObservableValue<Boolean> shown = well.sceneProperty().map(_ -> true).orElse(false);
        // Its textures are assets of their own, and change without it.
        art = session.art().when(shown).map(Art.Status::assets);
        art.subscribe((_, _) -> draw());
        picture.sceneProperty().subscribe((_, _) -> Platform.runLater(this::draw));
    }

    void resize(int side) {
        picture.setFitWidth(side);
        picture.setFitHeight(side);
        well.setMinHeight(side);
        draw();
    }

    Button playButton(String tip) {
        Button button = Widgets.iconButton(tip, MaterialDesignP.PLAY, () -> playing.set(!playing.get()));
        playing.subscribe((_, on) ->
                ((FontIcon) button.getGraphic()).setIconCode(on ? MaterialDesignP.PAUSE : MaterialDesignP.PLAY));
        return button;
    }

    Optional<Study> study() {
        return study.apply(orbit);
    }

    void draw() {
        stale = true;
        if (drawing || picture.getScene() == null) {
            return;
        }
        study().ifPresent(now -> {
            stale = false;
            drawing = true;
            double scale = picture.getScene().getWindow() == null
                    ? 1
                    : picture.getScene().getWindow().getOutputScaleX();
            var _ = renderer.study(now, art.getValue(), (int) (picture.getFitWidth() * scale))
                    .whenCompleteAsync(
                            (drawn, _) -> Platform.runLater(() -> finish(drawn)),
                            CompletableFuture.delayedExecutor(15, TimeUnit.MILLISECONDS));
        });
    }

    private void finish(@Nullable Picture drawn) {
        drawing = false;
        if (drawn == null) {
            return;
        }
        picture.setImage(Widgets.image(drawn.width(), drawn.height(), drawn.argb()));
        long now = System.nanoTime();
        if (playing.get()) {
            advance.accept((now - drawnAt) / 1e9);
        }
        if (stale || playing.get()) {
            draw();
        }
        drawnAt = now;
    }
}
