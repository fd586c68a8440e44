package dev.sandtable.ui.preview;

import dev.sandtable.asset.AssetPath;
import dev.sandtable.catalog.Look;
import dev.sandtable.catalog.Take;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Schema;
import dev.sandtable.edit.asset.TypeVerbs;
import dev.sandtable.render.Study;
import dev.sandtable.render.Viewport;
import dev.sandtable.ui.form.ClipsEditor;
import dev.sandtable.ui.kit.Keyboard;
import dev.sandtable.ui.kit.Widgets;
import dev.sandtable.ui.model.Session;
import java.util.ArrayList;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Cursor;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignB;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;
import org.kordamp.ikonli.materialdesign2.MaterialDesignV;

/** A type playing one of its clips, over a scrubber on which the clip's markers can be dragged. */
public final class ClipPreview extends VBox {
    /** The slider's thumb stops this far from either end. */
    private static final double INSET = 7;

    private static final double SHARE = 0.3;

    private final Session session;
    private final String type;
    private final ObservableValue<ClipsEditor.Choice> chosen;
    private final ObservableValue<Optional<Look>> look;
    private final Turntable table;
    private final Slider scrubber = Keyboard.named(new Slider(0, 1, 0), "Time in the clip");
    private final Pane markers = new Pane();
    private final Label caption = Widgets.label("", "muted");

    public ClipPreview(Session session, Viewport renderer, String type, ObservableValue<ClipsEditor.Choice> chosen) {
        this.session = session;
        this.type = type;
        this.chosen = chosen;
        getStyleClass().add("look-preview");
        look = session.state()
                .when(sceneProperty().map(_ -> true).orElse(false))
                .map(state -> LookPreview.lookOf(state, type));
        StackPane well = Widgets.styled(new StackPane(), "preview-well");
        well.setId("clip-preview");
        well.setMinWidth(0);
        table = new Turntable(
                well,
                Preview.SIDE,
                session,
                renderer,
                this::study,
                passed -> scrubber.setValue((scrubber.getValue() + passed / seconds()) % 1));
        parentProperty()
                .flatMap(Node::layoutBoundsProperty)
                .map(box -> Math.clamp(Math.round(box.getHeight() * SHARE), 100, 250))
                .orElse(Preview.SIDE)
                .subscribe(table::resize);
        well.getChildren().add(caption);
        StackPane.setAlignment(caption, Pos.TOP_LEFT);
        StackPane.setMargin(caption, new Insets(4, 6, 4, 6));
        scrubber.setId("scrubber");
        scrubber.setBlockIncrement(0.02);
        scrubber.addEventFilter(MouseEvent.MOUSE_PRESSED, _ -> table.playing.set(false));
        scrubber.valueProperty().subscribe((_, _) -> table.draw());
        markers.setMinSize(0, 16);
        markers.setPrefSize(0, 16);
        var track = new VBox(markers, scrubber);
        HBox.setHgrow(track, Priority.ALWAYS);
        HBox.setMargin(track, new Insets(0, 0, 5, 0));
        var controls = new HBox(4, table.playButton("Play or pause"), track);
        controls.setAlignment(Pos.BOTTOM_LEFT);
        getChildren().addAll(well, controls);
        look.subscribe((_, _) -> show());
        chosen.subscribe((_, _) -> table.playing.set(true));
        chosen.subscribe(_ -> show());
    }

    /** How far through the clip it is, from 0 to 1. */
    public double playhead() {
        return scrubber.getValue();
    }

    private Optional<Take> take() {
        return look.getValue().flatMap(now -> chosen.getValue().in(now.clips()));
    }

    private double seconds() {
        return look.getValue()
                .flatMap(now -> AssetPath.parse(now.model()))
                .flatMap(session::model)
                .flatMap(model -> take().flatMap(take -> model.clip(take.clip())))
                .map(clip -> Math.max(clip.seconds(), 1e-3))
                .orElse(1.0);
    }

    private Optional<Study> study(Study.Orbit orbit) {
        String clip = take().map(Take::clip).orElse("");
        double seconds = seconds();
        caption.setText(
                clip.isEmpty()
                        ? "No clip"
                        : String.format(Locale.ROOT, "%s\n%.2f of %.2f s", clip, playhead() * seconds, seconds));
        return look.getValue()
                .map(now -> new Study(
                        Schema.of(Look.class).bind(Schema.brief(now).with("clips", Fields.of("idle", clip))),
                        Look.Stage.WHOLE,
                        session.document().level().player(1).colour(),
                        Math.min(playhead(), 0.999) * seconds,
                        orbit,
                        false));
    }

    private void show() {
        markers.getChildren().clear();
        take().ifPresent(take -> IntStream.range(0, take.markers().size())
                .forEach(index -> markers.getChildren().add(flag(take, index))));
        table.draw();
    }

    private Node flag(Take take, int index) {
        Take.Marker marker = take.markers().get(index);
        Label flag = Widgets.label("", "marker");
        flag.setGraphic(new FontIcon(
                switch (marker.kind()) {
                    case HIT -> MaterialDesignS.SWORD;
                    case PROJECTILE -> MaterialDesignB.BOW_ARROW;
                    case SOUND -> MaterialDesignV.VOLUME_HIGH;
                }));
        flag.setTooltip(
                Widgets.tip(Widgets.capitalised(marker.kind().name()) + " marker. Drag it to the moment in the clip."));
        flag.setCursor(Cursor.H_RESIZE);
        var at = new SimpleDoubleProperty(marker.at());
        flag.layoutXProperty().bind(markers.widthProperty().subtract(2 * INSET).multiply(at));
        flag.setOnMousePressed(_ -> {
            table.playing.set(false);
            scrubber.setValue(at.get());
        });
        flag.setOnMouseDragged(drag -> {
            double x = markers.sceneToLocal(drag.getSceneX(), 0).getX() - INSET;
            at.set(Math.rint(Math.clamp(x / (markers.getWidth() - 2 * INSET), 0, 1) * 100) / 100);
            scrubber.setValue(at.get());
        });
        flag.setOnMouseReleased(_ -> look.getValue()
                .filter(_ -> at.get() != marker.at())
                .ifPresent(now -> {
                    var moved = new ArrayList<>(take.markers());
                    moved.set(index, new Take.Marker(marker.kind(), at.get(), marker.sound(), marker.joint()));
                    session.fromPanel(new TypeVerbs.SetFields(
                            type,
                            Fields.of(
                                    "look",
                                    chosen.getValue()
                                            .setting(
                                                    now.clips(),
                                                    new Take(take.clip(), take.loop(), take.strideSpeed(), moved)))));
                }));
        return flag;
    }
}
