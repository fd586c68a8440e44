package dev.sandtable.ui.panel;

import dev.sandtable.core.schema.Colour;
import dev.sandtable.survey.Chart;
import dev.sandtable.survey.Shade;
import dev.sandtable.ui.kit.Widgets;
import java.util.List;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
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

/** Says what the colours of the overlay in force mean. */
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
