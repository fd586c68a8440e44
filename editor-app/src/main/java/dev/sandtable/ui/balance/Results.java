package dev.sandtable.ui.balance;

import dev.sandtable.edit.play.LabVerbs;
import dev.sandtable.lab.Plots;
import dev.sandtable.lab.Report;
import dev.sandtable.lab.UnitTable;
import dev.sandtable.lab.Wording;
import dev.sandtable.ui.kit.Command;
import dev.sandtable.ui.kit.Keyboard;
import dev.sandtable.ui.kit.Widgets;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntConsumer;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableRow;
import javafx.scene.control.TableView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;

/** What one value of the sweep came to: the verdict, and tabs of charts and tables. */
final class Results extends VBox {
    private static final int WIDE = 640;
    private static final int NARROW = 312;

    private final Label verdict = Widgets.label("");
    private final Label counts = Widgets.note("");
    private final FlowPane wins = new FlowPane(16, 14);
    private final FlowPane curves = new FlowPane(16, 14);
    private final TableView<UnitTable.Row> units = Keyboard.named(new TableView<>(), "Units");
    private final TableView<Report.Row> matches = Keyboard.named(new TableView<>(), "Matches");
    private List<Report.Start> starts = List.of();

    /** {@code open} gets the number of a match to watch. */
    Results(IntConsumer open) {
        super(6);
        verdict.setId("lab-verdict");
        verdict.setWrapText(true);
        verdict.setMinHeight(USE_PREF_SIZE);
        matches.setId("lab-table");
        Runnable watch = () -> Optional.ofNullable(matches.getSelectionModel().getSelectedItem())
                .ifPresent(row -> open.accept(row.match()));
        matches.setRowFactory(_ -> {
            var row = new TableRow<Report.Row>();
            row.setOnMouseClicked(click -> {
                if (click.getClickCount() == 2 && !row.isEmpty()) {
                    watch.run();
                }
            });
            return row;
        });
        matches.addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            if (key.getCode() == KeyCode.ENTER) {
                key.consume();
                watch.run();
            }
        });
        Button button = Command.of(LabVerbs.Open.class, "Open in the timeline", MaterialDesignR.REPLAY, "", watch)
                .when(matches.getSelectionModel().selectedItemProperty().isNotNull())
                .button();
        button.setId("lab-open");
        for (TableView<?> table : List.of(units, matches)) {
            table.setColumnResizePolicy(TableView.CONSTRAINED_RESIZE_POLICY_ALL_COLUMNS);
            table.setPlaceholder(Widgets.note("No match has ended yet."));
            VBox.setVgrow(table, Priority.ALWAYS);
        }
        var tabs = new TabPane(
                new Tab("Wins", scrolling(wins)),
                new Tab("Resources", scrolling(curves)),
                new Tab(
                        "Units",
                        new VBox(units, Widgets.styled(new HBox(Widgets.note("In an average match.")), "bar"))),
                new Tab(
                        "Matches",
                        new VBox(
                                matches,
                                Widgets.styled(
                                        new HBox(
                                                button,
                                                Widgets.note(
                                                        "It is played again from its seed, and checked against the lab's checksums.")),
                                        "bar"))));
        tabs.setId("lab-tabs");
        tabs.setTabClosingPolicy(TabPane.TabClosingPolicy.UNAVAILABLE);
        VBox.setVgrow(tabs, Priority.ALWAYS);
        var head = new VBox(4, verdict, counts);
        head.setPadding(new Insets(12, 14, 2, 14));
        getChildren().addAll(head, tabs);
    }

    private static Node scrolling(FlowPane charts) {
        charts.setPadding(new Insets(12, 14, 12, 14));
        var pane = new ScrollPane(charts);
        pane.setFitToWidth(true);
        return pane;
    }

    void show(Report report, Report.Group group) {
        verdict.setText(group.finished() + group.faults() == 0 ? "No match has ended yet." : group.verdict());
        verdict.setStyle(
                "-fx-font-size: 14px;" + (group.favoured().isEmpty() ? "" : "-fx-text-fill: -color-warning-fg;"));
        counts.setText(String.join(
                        " ",
                        report.heading(group).isEmpty() ? "" : report.heading(group) + ":",
                        group.decided() + " decided, " + group.draws() + " drawn, " + group.faults()
                                + " failed. Rates count decided matches only.",
                        String.join(" ", report.notes()))
                .strip());
        wins.getChildren().setAll(new PlotView(Plots.wins(report, group, WIDE)));
        if (report.groups().size() > 1) {
            wins.getChildren().add(new PlotView(Plots.sweep(report, WIDE)));
        }
        if (group.finished() > 0) {
            wins.getChildren().add(new PlotView(Plots.lengths(group, WIDE)));
        }
        var key = new FlowPane(14, 4, Widgets.label("The mean over the matches that still ran.", "muted"));
        key.setPrefWrapLength(WIDE);
        report.starts().forEach(start -> key.getChildren().add(name(start)));
        curves.getChildren().setAll(key);
        Plots.curves(report, group, NARROW).forEach(plot -> curves.getChildren().add(new PlotView(plot)));
        if (!starts.equals(report.starts())) {
            starts = report.starts();
            columns(report);
        }
        refill(units, UnitTable.of(report, group));
        Report.Row chosen = matches.getSelectionModel().getSelectedItem();
        refill(
                matches,
                report.matches().stream()
                        .filter(row -> row.value().equals(group.value()))
                        .toList());
        if (chosen != null && matches.getItems().contains(chosen)) {
            matches.getSelectionModel().select(chosen);
        }
    }

    private static <R> void refill(TableView<R> table, List<R> rows) {
        table.getItems().setAll(rows);
        table.sort();
    }

    private static Label name(Report.Start start) {
        Label name = Widgets.label(start.label());
        name.setGraphic(Widgets.dot(start.colour()));
        return name;
    }

    private void columns(Report report) {
        units.getColumns().setAll(List.of(column("Type", 150, UnitTable.Row::title, title -> title)));
        matches.getColumns()
                .setAll(List.of(
                        column("Match", 60, Report.Row::match, String::valueOf),
                        column("Seed", 60, Report.Row::seed, String::valueOf)));
        for (int at = 0; at < starts.size(); at++) {
            int start = at;
            var side = new TableColumn<UnitTable.Row, String>(starts.get(at).label());
            for (String heading : UnitTable.HEADINGS) {
                int cell = start * UnitTable.HEADINGS.size() + side.getColumns().size();
                side.getColumns()
                        .add(column(
                                heading,
                                70,
                                row -> cell < row.cells().size() ? row.cells().get(cell) : 0,
                                UnitTable::cell));
            }
            units.getColumns().add(side);
            matches.getColumns()
                    .add(column(
                            starts.get(at).label(),
                            130,
                            row -> start < row.seats().size()
                                    ? row.seats().get(start).words()
                                    : "",
                            words -> words));
        }
        matches.getColumns().add(column("Winner", 160, report::outcome, words -> words));
        matches.getColumns().add(column("Length", 70, Report.Row::seconds, Wording::clock));
    }

    private static <R, V> TableColumn<R, V> column(
            String heading, int width, Function<R, V> value, Function<V, String> words) {
        var column = new TableColumn<R, V>(heading);
        column.setPrefWidth(width);
        column.setReorderable(false);
        column.setCellValueFactory(row -> new ReadOnlyObjectWrapper<>(value.apply(row.getValue())));
        column.setCellFactory(_ -> new TableCell<>() {
            @Override
            protected void updateItem(@Nullable V item, boolean empty) {
                super.updateItem(item, empty);
                String text = empty || item == null ? null : words.apply(item);
                setText(text);
                setTooltip(text != null && text.length() > 24 ? Widgets.tip(text) : null);
            }
        });
        return column;
    }
}
