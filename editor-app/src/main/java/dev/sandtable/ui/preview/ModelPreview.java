package dev.sandtable.ui.preview;

import dev.sandtable.asset.AssetPath;
import dev.sandtable.asset.Assets;
import dev.sandtable.asset.Bounds;
import dev.sandtable.asset.Clip;
import dev.sandtable.asset.Model;
import dev.sandtable.core.Hash;
import dev.sandtable.edit.Art;
import dev.sandtable.edit.AssetKind;
import dev.sandtable.render.Picture;
import dev.sandtable.render.Study;
import dev.sandtable.render.Viewport;
import dev.sandtable.ui.form.Chooser;
import dev.sandtable.ui.form.FormModel;
import dev.sandtable.ui.kit.Numbers;
import dev.sandtable.ui.kit.Widgets;
import dev.sandtable.ui.model.Session;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Point2D;
import javafx.scene.Cursor;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Slider;
import javafx.scene.control.Tooltip;
import javafx.scene.image.ImageView;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** A model to orbit, beside a person for scale, playing any of its clips. */
final class ModelPreview extends Preview {
    private static final double DEGREES_A_PIXEL = 0.6;

    private final Viewport renderer;
    private final ImageView picture = new ImageView();
    private final CheckBox person = new CheckBox("Beside a " + Numbers.format(Study.PERSON_METRES) + " m unit");
    private final Chooser clips = new Chooser(this::clipNames, name -> play(name.toString()));
    private final Slider time = new Slider(0, 1, 0);
    private final BooleanProperty playing = new SimpleBooleanProperty();
    private final HBox transport;
    private final ObservableValue<Assets> art;
    private List<Clip> known = List.of();
    private String clip = "";
    private double yaw = 15;
    private double pitch = 20;
    private double zoom = 1;
    private Point2D grip = Point2D.ZERO;
    private long drawnAt;
    private boolean drawing;
    private boolean stale;

    ModelPreview(Session session, AssetPath path, Viewport renderer) {
        super(session, path);
        this.renderer = renderer;
        picture.setFitWidth(SIDE);
        picture.setFitHeight(SIDE);
        well.setMinHeight(SIDE);
        well.getChildren().add(picture);
        well.setCursor(Cursor.OPEN_HAND);
        Tooltip.install(well, Widgets.tip("Drag to orbit; the wheel zooms."));
        well.setOnMousePressed(event -> grip = new Point2D(event.getX(), event.getY()));
        well.setOnMouseDragged(event -> {
            yaw -= (event.getX() - grip.getX()) * DEGREES_A_PIXEL;
            pitch = Math.clamp(pitch + (event.getY() - grip.getY()) * DEGREES_A_PIXEL, -85, 85);
            grip = new Point2D(event.getX(), event.getY());
            draw();
        });
        well.setOnScroll(event -> {
            zoom = Math.clamp(zoom * Math.exp(event.getDeltaY() / 300), 0.5, 8);
            event.consume();
            draw();
        });
        person.setSelected(true);
        person.setOnAction(_ -> draw());

        Button pause =
                Widgets.iconButton("Play or pause the clip", MaterialDesignP.PLAY, () -> playing.set(!playing.get()));
        playing.subscribe((_, on) -> {
            ((FontIcon) pause.getGraphic()).setIconCode(on ? MaterialDesignP.PAUSE : MaterialDesignP.PLAY);
            drawnAt = System.nanoTime();
            draw();
        });
        time.setAccessibleText("Time in the clip");
        time.addEventFilter(MouseEvent.MOUSE_PRESSED, _ -> playing.set(false));
        time.valueProperty().subscribe((_, _) -> draw());
        clips.setId("preview-clip");
        clips.setPrefWidth(130);
        HBox.setHgrow(time, Priority.ALWAYS);
        time.setPrefWidth(60);
        Stream.of(pause, time)
                .forEach(control ->
                        control.disableProperty().bind(clips.textProperty().isEqualTo("Rest pose")));
        transport = Widgets.styled(new HBox(clips, pause, time), "row");
        transport.managedProperty().bind(transport.visibleProperty());
        transport.setVisible(false);
        getChildren().addAll(well, transport, person, facts);
        // Its textures are assets of their own, and change without it.
        art = session.art().when(shown).map(Art.Status::assets);
        art.subscribe((_, _) -> draw());
        shown.subscribe((_, _) -> draw());
    }

    @Override
    void load(Hash hash) {
        Assets assets = assets();
        compute(() -> Model.read(assets.blob(hash)), model -> {
            known = model.clips();
            transport.setVisible(!known.isEmpty());
            facts.setText(sizeOf(model) + "\n"
                    + String.join(
                            " · ",
                            Numbers.count(model.sourceTriangles(), "triangle"),
                            Numbers.count(model.materials().size(), "material"),
                            Numbers.count(known.size(), "clip")));
            play(clip);
        });
    }

    private static String sizeOf(Model model) {
        Bounds box = model.bounds();
        return String.format(
                Locale.ROOT,
                "%.2f m tall, %.2f m wide, %.2f m deep",
                box.maxY() - box.minY(),
                box.maxX() - box.minX(),
                box.maxZ() - box.minZ());
    }

    private List<FormModel.Option> clipNames() {
        return Stream.concat(
                        Stream.of(new FormModel.Option("", "Rest pose")),
                        known.stream().map(each -> new FormModel.Option(each.name(), each.name())))
                .toList();
    }

    private void play(String name) {
        Optional<Clip> found =
                known.stream().filter(each -> each.name().equals(name)).findFirst();
        clip = found.isPresent() ? name : "";
        clips.setText(found.isPresent() ? name : "Rest pose");
        time.setMax(Math.max(0.001, found.map(Clip::seconds).orElse(0f)));
        time.setValue(0);
        playing.set(found.isPresent());
        draw();
    }

    /** One picture is drawn at a time, and a playing clip asks for the next as each arrives. */
    private void draw() {
        stale = true;
        if (drawing
                || !shown.getValue()
                || AssetKind.keyOf(path, art.getValue()).isEmpty()) {
            return;
        }
        stale = false;
        drawing = true;
        double scale =
                getScene().getWindow() == null ? 1 : getScene().getWindow().getOutputScaleX();
        var study = new Study(path, clip, time.getValue(), yaw, pitch, zoom, person.isSelected());
        var _ = renderer.study(study, assets(), (int) (SIDE * scale))
                .whenCompleteAsync(
                        (drawn, _) -> Platform.runLater(() -> finish(drawn)),
                        CompletableFuture.delayedExecutor(15, TimeUnit.MILLISECONDS));
    }

    private void finish(@Nullable Picture drawn) {
        drawing = false;
        if (drawn == null) {
            return;
        }
        picture.setImage(Widgets.image(drawn.width(), drawn.height(), drawn.argb()));
        long now = System.nanoTime();
        if (playing.get()) {
            time.setValue((time.getValue() + (now - drawnAt) / 1e9) % time.getMax());
        } else if (stale) {
            draw();
        }
        drawnAt = now;
    }
}
