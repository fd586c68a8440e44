package dev.sandtable.ui.preview;

import dev.sandtable.catalog.EffectType;
import dev.sandtable.render.Picture;
import dev.sandtable.render.Rehearsal;
import dev.sandtable.render.Viewport;
import dev.sandtable.ui.kit.Keyboard;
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
import javafx.geometry.Insets;
import javafx.geometry.Point2D;
import javafx.geometry.Pos;
import javafx.scene.Cursor;
import javafx.scene.Node;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.Tooltip;
import javafx.scene.image.ImageView;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Rectangle;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignI;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** An effect type playing in a loop, as it stands at each moment of an edit. It draws only while it can be seen. */
public final class EffectPreview extends StackPane {
    private static final int HEIGHT = 160;
    private static final double DEGREES_A_PIXEL = 0.6;
    private static final int MILLISECONDS_A_FRAME = 30;
    private static final ObservableValue<Boolean> NEVER = new SimpleObjectProperty<>(false);

    private final Session session;
    private final Viewport renderer;
    private final String name;
    private final ImageView picture = new ImageView();
    private final ObjectProperty<Boolean> once = new SimpleObjectProperty<>();
    private final BooleanProperty paused = new SimpleBooleanProperty();
    private final ObservableValue<Boolean> shown = sceneProperty()
            .flatMap(javafx.scene.Scene::windowProperty)
            .flatMap(Window::showingProperty)
            .flatMap(showing -> showing ? visibleWithParents(this) : NEVER)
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
        picture.setFitHeight(HEIGHT);
        picture.fitWidthProperty().bind(widthProperty());
        picture.setManaged(false);
        var corners = new Rectangle(0, HEIGHT);
        corners.widthProperty().bind(widthProperty());
        corners.setArcWidth(10);
        corners.setArcHeight(10);
        picture.setClip(corners);
        var well = Widgets.styled(new StackPane(picture), "preview-well");
        well.setMinHeight(HEIGHT);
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

        ToggleButton pause = button(MaterialDesignP.PAUSE, "Pause the preview");
        paused.bind(pause.selectedProperty());
        paused.subscribe((_, _) -> drawnAt = System.nanoTime());
        var controls = Widgets.styled(new VBox(), "camera-switch");
        controls.getChildren()
                .addAll(Widgets.toggles(
                        List.of(false, true),
                        once,
                        on -> on
                                ? button(MaterialDesignF.FLASH, "Once, as a hit or a death sets it off")
                                : button(MaterialDesignI.INFINITY, "Lasting, as a look gives it off")));
        controls.getChildren().add(pause);
        controls.setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        setAlignment(controls, Pos.TOP_RIGHT);
        setMargin(controls, new Insets(5));
        once.subscribe((_, _) -> seconds = 0);
        getChildren().addAll(well, controls);

        watched = List.of(
                shown,
                once,
                paused,
                widthProperty(),
                session.state().when(shown),
                session.art().when(shown));
        watched.forEach(value -> value.subscribe((_, _) -> draw()));
    }

    /** A dock keeps the panels behind its front tab in the scene. */
    private static ObservableValue<Boolean> visibleWithParents(Node node) {
        return node.visibleProperty()
                .flatMap(visible -> visible
                        ? node.parentProperty()
                                .flatMap(EffectPreview::visibleWithParents)
                                .orElse(true)
                        : NEVER);
    }

    private static ToggleButton button(Ikon icon, String about) {
        var button = new ToggleButton("", new FontIcon(icon));
        Keyboard.tabOnly(button);
        button.setAccessibleText(about);
        button.setTooltip(Widgets.tip(about));
        return button;
    }

    private Optional<EffectType> effect() {
        return session.state().getValue().shown().catalog().find(name, EffectType.class);
    }

    /** One picture is drawn at a time, and each asks for the next as it arrives. */
    private void draw() {
        stale = true;
        EffectType effect = effect().orElse(null);
        if (drawing || !shown.getValue() || effect == null || getWidth() < 1) {
            return;
        }
        stale = false;
        drawing = true;
        double scale = getScene().getWindow().getOutputScaleX();
        var _ = renderer.rehearse(
                        new Rehearsal(effect, seconds, once.get(), yaw, pitch, zoom),
                        session.art().getValue().assets(),
                        (int) (getWidth() * scale),
                        (int) (HEIGHT * scale))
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
        boolean moves = !paused.get()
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
