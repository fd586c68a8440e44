package dev.sandtable.ui.balance;

import dev.sandtable.core.schema.Colour;
import dev.sandtable.edit.play.LabVerbs;
import dev.sandtable.lab.Heat;
import dev.sandtable.survey.Chart;
import dev.sandtable.ui.kit.Widgets;
import dev.sandtable.ui.model.Session;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/** Says, in a corner of the viewport, what the heat map's colours stand for. */
public final class HeatKey extends VBox {
    public HeatKey(Session session) {
        super(3);
        Label title = Widgets.label("");
        var ramp = new Region();
        ramp.setMinHeight(8);
        ramp.setStyle(Heat.RAMP.stream()
                .map(argb -> new Colour(argb & 0xffffff).toString())
                .collect(Collectors.joining(
                        ", ", "-fx-background-radius: 4; -fx-background-color: linear-gradient(to right, ", ");")));
        var scale = new StackPane();
        Node close = session.command(
                        "Hide the heat map", MaterialDesignC.CLOSE, "", new LabVerbs.Show(null, Heat.Kind.NONE))
                .iconButton();
        getChildren().addAll(Widgets.styled(new HBox(title, Widgets.spacer(), close), "row"), ramp, scale);
        setId("heat-key");
        setStyle(
                "-fx-background-color: -color-bg-default; -fx-background-radius: 6; -fx-padding: 2 10 6 10; -fx-opacity: 0.92;");
        setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        addEventHandler(MouseEvent.ANY, MouseEvent::consume);
        StackPane.setAlignment(this, Pos.BOTTOM_LEFT);
        StackPane.setMargin(this, new Insets(8));
        ObservableValue<Optional<Heat>> heat = session.balance().heat();
        heat.subscribe(shown -> shown.ifPresent(map -> {
            title.setText(map.caption());
            scale.getChildren().clear();
            for (String mark : map.scale()) {
                Label label = Widgets.label(mark, "caption");
                StackPane.setAlignment(
                        label,
                        List.of(Pos.CENTER_LEFT, Pos.CENTER, Pos.CENTER_RIGHT)
                                .get(scale.getChildren().size()));
                scale.getChildren().add(label);
            }
        }));
        visibleProperty()
                .bind(Bindings.createBooleanBinding(
                        () -> heat.getValue().isPresent()
                                && !session.playing().getValue()
                                && session.lens().chart().getValue() == Chart.NONE,
                        heat,
                        session.playing(),
                        session.lens().chart()));
    }
}
