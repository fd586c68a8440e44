package dev.sandtable.ui.toolpage;

import dev.sandtable.core.schema.Colour;
import dev.sandtable.survey.MapReport;
import dev.sandtable.survey.MapTables;
import dev.sandtable.tool.Setting;
import dev.sandtable.ui.kit.Widgets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.geometry.HPos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/** The map report's findings and tables, in the Survey tool's page. */
final class MapReportView extends VBox {
    MapReportView(Setting<Optional<MapReport>> report) {
        super(8);
        setId("map-report");
        report.listen(found -> getChildren()
                .setAll(found.map(MapReportView::parts).orElse(List.of(Widgets.note("Measuring the map…")))));
    }

    private static List<Node> parts(MapReport report) {
        var parts = new ArrayList<Node>();
        if (report.findings().isEmpty()) {
            parts.add(finding(MapTables.FAIR, MaterialDesignC.CHECK_CIRCLE_OUTLINE, "success"));
        }
        report.findings().forEach(text -> parts.add(finding(text, MaterialDesignA.ALERT_OUTLINE, "warning")));
        parts.add(Widgets.note(report.symmetry().summary()));
        parts.add(new FlowPane(
                10,
                2,
                key("Way", MapTables.ROUTE),
                key("Choke point", MapTables.CHOKE),
                key("Asymmetry", MapTables.UNLIKE)));
        for (MapTables.Table table : new MapTables(report).all()) {
            parts.add(Widgets.heading(table.title()));
            parts.add(grid(table.rows()));
        }
        return parts;
    }

    private static Node finding(String text, Ikon icon, String tone) {
        Label label = Widgets.label(text);
        label.setWrapText(true);
        label.setMinHeight(USE_PREF_SIZE);
        return new HBox(6, Widgets.styled(new FontIcon(icon), tone), label);
    }

    private static Node key(String meaning, int rgb) {
        Label label = Widgets.label(meaning, "caption");
        label.setGraphic(Widgets.dot(new Colour(rgb)));
        return label;
    }

    private static Node grid(List<List<String>> rows) {
        var grid = new GridPane(10, 2);
        for (int row = 0; row < rows.size(); row++) {
            for (int column = 0; column < rows.get(row).size(); column++) {
                Label cell = row == 0
                        ? Widgets.label(rows.get(row).get(column), "caption")
                        : Widgets.label(rows.get(row).get(column));
                GridPane.setHgrow(cell, Priority.ALWAYS);
                GridPane.setHalignment(cell, column == 0 ? HPos.LEFT : HPos.RIGHT);
                grid.add(cell, column, row);
            }
        }
        return grid;
    }
}
