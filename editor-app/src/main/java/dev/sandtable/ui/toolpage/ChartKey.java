package dev.sandtable.ui.toolpage;

import dev.sandtable.core.schema.Colour;
import dev.sandtable.survey.Chart;
import dev.sandtable.survey.Shade;
import dev.sandtable.ui.kit.Widgets;
import dev.sandtable.ui.model.Session;
import dev.sandtable.ui.model.ToolKind;
import java.util.List;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;
import javafx.scene.shape.Rectangle;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignB;
import org.kordamp.ikonli.materialdesign2.MaterialDesignH;
import org.kordamp.ikonli.materialdesign2.MaterialDesignI;
import org.kordamp.ikonli.materialdesign2.MaterialDesignL;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;
import org.kordamp.ikonli.materialdesign2.MaterialDesignW;

/** Says what the colours of the chosen overlay mean. */
public final class ChartKey extends VBox {
    public ChartKey(ObservableValue<Chart> chart) {
        super(4);
        chart.subscribe(shown -> {
            var key = new GridPane(10, 2);
            for (Shade shade : shown.legend()) {
                var swatch = new Rectangle(11, 11, Widgets.color(new Colour(shade.argb() & 0xffffff)));
                swatch.setStroke(Color.gray(0.5, 0.6));
                Label entry = Widgets.label(shade.meaning(), "caption");
                entry.setGraphic(swatch);
                key.add(entry, key.getChildren().size() % 2, key.getChildren().size() / 2);
            }
            getChildren()
                    .setAll(
                            shown == Chart.NONE
                                    ? List.of()
                                    : List.of(shown.legend().isEmpty() ? Widgets.note(shown.about()) : key));
        });
    }

    /** For a corner of the viewport, while the Survey page is not there to show it. */
    public static Node floating(Session session) {
        ObservableValue<Chart> chart = session.lens().chart();
        Label title = Widgets.label("");
        title.textProperty().bind(chart.map(shown -> Widgets.capitalised(shown.name()) + " overlay  (O)"));
        var box = new VBox(4, title, new ChartKey(chart));
        box.setId("overlay-key");
        box.setStyle(
                "-fx-background-color: -color-bg-default; -fx-background-radius: 6; -fx-padding: 6 10; -fx-opacity: 0.92;");
        box.setMaxSize(250, USE_PREF_SIZE);
        box.setMouseTransparent(true);
        box.visibleProperty()
                .bind(Bindings.createBooleanBinding(
                        () -> chart.getValue() != Chart.NONE
                                && session.tools().kind.get() != ToolKind.SURVEY
                                && !session.commanding().getValue(),
                        chart,
                        session.tools().kind,
                        session.commanding()));
        StackPane.setAlignment(box, Pos.BOTTOM_LEFT);
        StackPane.setMargin(box, new Insets(8));
        return box;
    }

    public static Ikon icon(Chart chart) {
        return switch (chart) {
            case NONE -> MaterialDesignL.LAYERS_OFF_OUTLINE;
            case WALKABLE -> MaterialDesignW.WALK;
            case BUILDABLE -> MaterialDesignH.HOME_OUTLINE;
            case SLOPE -> MaterialDesignS.SLOPE_UPHILL;
            case REACH -> MaterialDesignI.ISLAND;
            case RANGES -> MaterialDesignB.BULLSEYE_ARROW;
        };
    }
}
