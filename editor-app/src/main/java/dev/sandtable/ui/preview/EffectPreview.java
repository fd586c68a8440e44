package dev.sandtable.ui.preview;

import dev.sandtable.catalog.EffectType;
import dev.sandtable.render.Picture;
import dev.sandtable.render.Rehearsal;
import dev.sandtable.render.Viewport;
import dev.sandtable.ui.kit.Widgets;
import dev.sandtable.ui.model.Session;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Point2D;
import javafx.scene.Cursor;
import javafx.scene.control.Button;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.Tooltip;
import javafx.scene.image.ImageView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** An effect type playing in a loop, as it stands at each moment of an edit. It draws only while it can be seen. */
public final class EffectPreview extends HBox {
    private static final int SIDE = 140;
    private static final double DEGREES_A_PIXEL = 0.6;
    private static final int MILLISECONDS_A_FRAME = 30;

    private final Session session;
    private final Viewport renderer;
    private final String name;
    private final ImageView picture = new ImageView();
    private final ObjectProperty<Boolean> once = new SimpleObjectProperty<>();
    private final BooleanProperty playing = new SimpleBooleanProperty(true);
    private final ObservableValue<Boolean> shown = sceneProperty()
            .flatMap(javafx.scene.Scene::windowProperty)
            .flatMap(Window::showingProperty)
            .orElse(false);
    private final List<ObservableValue<?>> watched;
    private double seconds;
    private double yaw;
    private double pitch = 25;
    private double zoom = 1;
    private Point2D grip = Point2D.ZERO;
    private long drawnAt = System.nanoTime();
    private boolean drawing;
    private boolean stale;

    public EffectPreview(Session session, Viewport renderer, String name) {
        this.session = session;
        this.renderer = renderer;
        this.name = name;
        once.set(effect().filter(effect -> Rehearsal.portrait(effect).once()).isPresent());
        picture.setId("effect-preview");
        picture.setFitWidth(SIDE);
        picture.setFitHeight(SIDE);
        var well = Widgets.styled(new StackPane(picture), "preview-well");
        well.setMinSize(SIDE, SIDE);
        well.setCursor(Cursor.OPEN_HAND);
        Tooltip.install(well, Widgets.tip("Drag to orbit; the wheel zooms. Each square is a metre wide."));
        well.setOnMousePressed(event -> grip = new Point2D(event.getX(), event.getY()));
        well.setOnMouseDragged(event -> {
            yaw -= (event.getX() - grip.getX()) * DEGREES_A_PIXEL;
            pitch = Math.clamp(pitch + (event.getY() - grip.getY()) * DEGREES_A_PIXEL, 5, 89);
            grip = new Point2D(event.getX(), event.getY());
            draw();
        });
        well.setOnScroll(event -> {
            zoom = Math.clamp(zoom * Math.exp(event.getDeltaY() / 300), 0.25, 8);
            event.consume();
            draw();
        });

        Button pause = Widgets.iconButton(
                "Play or pause the preview", MaterialDesignP.PAUSE, () -> playing.set(!playing.get()));
        playing.subscribe((_, on) -> {
            ((FontIcon) pause.getGraphic()).setIconCode(on ? MaterialDesignP.PAUSE : MaterialDesignP.PLAY);
            drawnAt = System.nanoTime();
        });
        HBox modes = Widgets.segments(Widgets.toggles(List.of(false, true), once, on -> {
            var button = new ToggleButton(on ? "Once" : "Lasting");
            button.setTooltip(Widgets.tip(on ? "As a hit or a death sets it off" : "As a look gives it off"));
            return button;
        }));

        once.subscribe((_, _) -> seconds = 0);
        var controls = new VBox(6, modes, pause);
        setHgrow(controls, Priority.ALWAYS);
        setSpacing(8);
        getChildren().addAll(well, controls);

        watched = List.of(
                shown, once, playing, session.state().when(shown), session.art().when(shown));
        watched.forEach(value -> value.subscribe((_, _) -> draw()));
    }

    private Optional<EffectType> effect() {
        return session.state().getValue().shown().catalog().find(name, EffectType.class);
    }

    /** One picture is drawn at a time, and each asks for the next as it arrives. */
    private void draw() {
        stale = true;
        EffectType effect = effect().orElse(null);
        if (drawing || !shown.getValue() || effect == null) {
            return;
        }
        stale = false;
        drawing = true;
        int side = (int) (SIDE * getScene().getWindow().getOutputScaleX());
        var _ = renderer.rehearse(
                        new Rehearsal(effect, seconds, once.get(), yaw, pitch, zoom),
                        session.art().getValue().assets(),
                        side)
                .whenCompleteAsync(
                        (drawn, _) -> Platform.runLater(() -> finish(drawn)),
                        CompletableFuture.delayedExecutor(MILLISECONDS_A_FRAME, TimeUnit.MILLISECONDS));
    }

    private void finish(@Nullable Picture drawn) {
        drawing = false;
        if (drawn == null) {
            return;
        }
        picture.setImage(Widgets.image(drawn.width(), drawn.height(), drawn.argb()));
        long now = System.nanoTime();
        boolean moves = playing.get()
                && (once.get()
                        || effect().filter(effect -> !effect.emitters().isEmpty())
                                .isPresent());
        seconds += moves ? Math.min((now - drawnAt) / 1e9, 0.25) : 0;
        drawnAt = now;
        if (moves || stale) {
            draw();
        }
    }
}
