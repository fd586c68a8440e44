package dev.sandtable.ui.toolpage;

import dev.sandtable.catalog.Kind;
import dev.sandtable.catalog.TypeEntry;
import dev.sandtable.catalog.UnitType;
import dev.sandtable.core.schema.Schema;
import dev.sandtable.level.Access;
import dev.sandtable.survey.Walk;
import dev.sandtable.tool.SurveyTool;
import dev.sandtable.ui.kit.Keyboard;
import dev.sandtable.ui.kit.Widgets;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.util.Callback;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignH;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;

/** The options of the Survey tool, its measures, and the overlays. */
final class SurveyPage extends ToolPage {
    private final SurveyTool tool = tools.survey;

    SurveyPage(Context context) {
        super(context);
        Node ruler = readout();
        Node brush = new VBox(
                8,
                Widgets.segments(Widgets.toggles(
                        List.of(Access.CLOSED, Access.OPEN, Access.AUTO), property(tool.access), SurveyPage::button)),
                options(tool.brush, (_, _) -> true));
        Node modes = modes(tool.mode, SurveyPage::icon, SurveyPage::tip);
        Node unit = unit();
        Node report = new MapReportView(tool.report);
        List<Node> rest = List.of(
                Widgets.heading("Overlay"),
                modes(tool.chart, ChartKey::icon, chart -> chart.about() + "  (O)"),
                new ChartKey(session.lens().chart()),
                Widgets.heading("Metres between starts"),
                new StartTable(session));
        add(modes);
        tool.mode.listen(mode -> {
            getChildren().remove(1, getChildren().size());
            if (mode == SurveyTool.Mode.REPORT) {
                add(unit, report);
            } else {
                add(mode.paints() ? brush : ruler, unit);
                getChildren().addAll(rest);
            }
        });
    }

    private Node readout() {
        Label walking = Widgets.label("");
        walking.setId("ruler-walk");
        Label straight = Widgets.label("");
        Label time = Widgets.label("");
        Runnable show = () -> {
            Optional<Walk> walk = tool.walk.get();
            OptionalDouble seconds = walk.flatMap(found -> session.document()
                            .catalog()
                            .find(tool.unit.get(), UnitType.class)
                            .map(found::seconds))
                    .orElse(OptionalDouble.empty());
            walking.setText(walk.map(found -> found.reachable() ? metres(found.metres()) : "No way")
                    .orElse("–"));
            straight.setText(walk.map(found -> metres(found.straightMetres())).orElse("–"));
            time.setText(
                    seconds.isPresent()
                            ? "%d:%02d"
                                    .formatted(
                                            Math.round(seconds.getAsDouble()) / 60,
                                            Math.round(seconds.getAsDouble()) % 60)
                            : "–");
        };
        tool.walk.listen(_ -> show.run());
        tool.unit.listen(_ -> show.run());
        onCatalog(show);
        return new HBox(figure("On foot", walking), figure("Straight", straight), figure("Time", time));
    }

    private static String metres(double length) {
        return String.format(Locale.ROOT, length < 1000 ? "%.1f m" : "%.0f m", length);
    }

    private static Node figure(String name, Label value) {
        value.setStyle("-fx-font-size: 1.15em; -fx-font-weight: bold;");
        var figure = new VBox(value, Widgets.label(name, "caption"));
        figure.setAlignment(Pos.CENTER);
        figure.setPrefWidth(1);
        HBox.setHgrow(figure, Priority.ALWAYS);
        return figure;
    }

    private Node unit() {
        var choice = Keyboard.named(new ComboBox<String>(), "Unit");
        choice.setId("survey-unit");
        choice.setPromptText("No unit types");
        choice.setMaxWidth(Double.MAX_VALUE);
        choice.setTooltip(Widgets.tip("The unit whose size and speed the ruler and the overlays use."));
        Callback<ListView<String>, ListCell<String>> cells = Widgets.cells((cell, name) -> cell.setText(
                session.document().catalog().entry(name).map(TypeEntry::title).orElse(name)));
        choice.setCellFactory(cells);
        choice.setButtonCell(cells.call(null));
        choice.setOnAction(_ -> tool.unit.set(Objects.requireNonNullElse(choice.getValue(), "")));
        onCatalog(() -> {
            List<String> units = session.document().catalog().names(Kind.UNIT::equals);
            if (!units.equals(choice.getItems())) {
                String kept = units.contains(tool.unit.get())
                        ? tool.unit.get()
                        : units.stream().findFirst().orElse("");
                choice.getItems().setAll(units);
                choice.setValue(kept.isEmpty() ? null : kept);
                tool.unit.set(kept);
            }
        });
        HBox.setHgrow(choice, Priority.ALWAYS);
        Label caption = Widgets.label("Unit", "caption");
        caption.setMinWidth(66);
        caption.setLabelFor(choice);
        var row = new HBox(6, caption, choice);
        row.setAlignment(Pos.CENTER_LEFT);
        return row;
    }

    private static ToggleButton button(Access access) {
        var button = new ToggleButton(Widgets.capitalised(access.name()));
        button.setId("access-" + Schema.plain(access));
        button.setTooltip(Widgets.tip(
                switch (access) {
                    case CLOSED -> "Closes tiles, whatever their ground is.";
                    case OPEN ->
                        "Opens tiles, even cliffs and deep water. Buildings, props and the border still block.";
                    case AUTO -> "Erases, so that the ground decides again.  (Shift)";
                }));
        return button;
    }

    private static Ikon icon(SurveyTool.Mode mode) {
        return switch (mode) {
            case RULER -> MaterialDesignM.MAP_MARKER_DISTANCE;
            case WALKING -> MaterialDesignS.SHOE_PRINT;
            case BUILDING -> MaterialDesignH.HOME_EDIT_OUTLINE;
            case REPORT -> MaterialDesignS.SCALE_BALANCE;
        };
    }

    private static String tip(SurveyTool.Mode mode) {
        return switch (mode) {
            case RULER -> "Measures the shortest walk between two points.";
            case WALKING -> "Paints where units may or may not walk.";
            case BUILDING -> "Paints where buildings may or may not stand.";
            case REPORT -> "Judges how fair the map is: walks, resources, choke points and symmetry.";
        };
    }
}
