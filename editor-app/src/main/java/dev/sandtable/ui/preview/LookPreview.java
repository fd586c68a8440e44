package dev.sandtable.ui.preview;

import dev.sandtable.asset.Assets;
import dev.sandtable.catalog.Look;
import dev.sandtable.catalog.Placeable;
import dev.sandtable.core.schema.Colour;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.edit.State;
import dev.sandtable.edit.asset.TypeVerbs;
import dev.sandtable.render.Study;
import dev.sandtable.render.SwatchPicker;
import dev.sandtable.render.Viewport;
import dev.sandtable.ui.form.Chooser;
import dev.sandtable.ui.form.FormModel;
import dev.sandtable.ui.kit.Captions;
import dev.sandtable.ui.kit.Keyboard;
import dev.sandtable.ui.kit.Widgets;
import dev.sandtable.ui.model.Session;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import javafx.application.Platform;
import javafx.beans.property.Property;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Insets;
import javafx.geometry.Point2D;
import javafx.geometry.Pos;
import javafx.scene.Cursor;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Tooltip;
import javafx.scene.input.MouseButton;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignE;

/** A type's look at one stage, in a player's colour. A click on it gives that colour to a swatch, or takes it away. */
public final class LookPreview extends StackPane {
    /** Of the height of what holds it, so that a short inspector keeps room for its fields. */
    private static final double SHARE = 0.36;

    private final Session session;
    private final String type;
    private final Turntable table;
    private final ObservableValue<Optional<Look>> look;
    private final ObservableValue<Look.Stage> stage;
    private int player = 1;
    private double seconds;

    /** {@code stages} are those that it can choose among. */
    public LookPreview(
            Session session, Viewport renderer, String type, List<Look.Stage> stages, Property<Look.Stage> stage) {
        this.session = session;
        this.type = type;
        this.stage = stage;
        getStyleClass().add("look-preview");
        look = session.state()
                .when(sceneProperty().map(_ -> true).orElse(false))
                .map(state -> lookOf(state, type));
        StackPane well = Widgets.styled(new StackPane(), "preview-well");
        well.setId("look-preview");
        well.setMinWidth(0);
        table = new Turntable(well, Preview.SIDE, session, renderer, this::study, passed -> seconds += passed);
        look.subscribe((_, _) -> table.draw());
        parentProperty()
                .flatMap(Node::layoutBoundsProperty)
                .map(box -> Math.clamp(Math.round(box.getHeight() * SHARE), 110, 250))
                .orElse(Preview.SIDE)
                .subscribe(table::resize);
        well.setCursor(Cursor.CROSSHAIR);
        Tooltip.install(
                well,
                Widgets.tip(
                        "Click a colour on the model to make it the player's, and again to undo that. Drag to orbit; the wheel zooms."));
        well.setOnMouseClicked(event -> {
            if (event.isStillSincePress() && event.getButton() == MouseButton.PRIMARY) {
                pick(table.picture.parentToLocal(event.getX(), event.getY()).multiply(1 / table.picture.getFitWidth()));
            }
        });

        var chooser = new Chooser(
                () -> stages.stream()
                        .map(each -> new FormModel.Option(each, Captions.of(each)))
                        .toList(),
                chosen -> stage.setValue((Look.Stage) chosen));
        chooser.setId("look-stage");
        chooser.setVisible(stages.size() > 1);
        stage.subscribe(now -> {
            chooser.setText(Captions.of(now));
            table.draw();
        });
        var owner = Keyboard.named(new Button(), "Next player's colour");
        owner.setTooltip(Widgets.tip("Show it in the next player's colour"));
        owner.setGraphic(Widgets.dot(colour()));
        owner.setOnAction(_ -> {
            player = player % Math.max(2, session.document().level().players().size()) + 1;
            owner.setGraphic(Widgets.dot(colour()));
            table.draw();
        });
        Button clear =
                Widgets.iconButton("Remove all the clicked swatches", MaterialDesignE.ERASER, () -> set(List.of()));
        look.subscribe(now -> clear.setDisable(
                now.map(found -> found.teamSwatches().isEmpty()).orElse(true)));
        var buttons = new VBox(2, owner, clear, table.playButton("Play or pause"));
        buttons.setAlignment(Pos.TOP_RIGHT);
        buttons.setPickOnBounds(false);
        setAlignment(Pos.TOP_LEFT);
        for (Node control : List.of(chooser, buttons)) {
            setMargin(control, new Insets(4));
        }
        getChildren().addAll(well, chooser, buttons);
    }

    /** Of a template too. */
    public static Optional<Look> lookOf(State state, String type) {
        return state.document()
                .catalog()
                .entry(type)
                .map(entry -> entry.value() instanceof Placeable placeable ? placeable.look() : null);
    }

    private Colour colour() {
        return session.document().level().player(player).colour();
    }

    private Optional<Study> study(Study.Orbit orbit) {
        return look.getValue().map(now -> new Study(now, stage.getValue(), colour(), seconds, orbit, false));
    }

    /** A click finds the model as it stands, so the picture goes back to that. */
    private void pick(Point2D at) {
        seconds = 0;
        table.playing.set(false);
        Assets assets = session.art().getValue().assets();
        table.study().filter(study -> !study.look().model().isEmpty()).ifPresent(study -> {
            var _ = CompletableFuture.supplyAsync(() -> SwatchPicker.toggle(study, assets, at.getX(), at.getY()))
                    .whenCompleteAsync(
                            (swatches, failure) -> {
                                if (failure != null) {
                                    Session.report(failure);
                                } else {
                                    swatches.ifPresent(this::set);
                                }
                            },
                            Platform::runLater);
        });
    }

    private void set(List<Look.Swatch> swatches) {
        session.fromPanel(new TypeVerbs.SetFields(type, Fields.of("look", Fields.of("teamSwatches", swatches))));
    }
}
