package dev.sandtable.ui.ship;

import dev.sandtable.ship.Report;
import dev.sandtable.ui.kit.Keyboard;
import dev.sandtable.ui.kit.Widgets;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import javafx.css.PseudoClass;
import javafx.scene.control.Label;
import javafx.scene.control.TreeItem;
import javafx.scene.control.TreeTableCell;
import javafx.scene.control.TreeTableColumn;
import javafx.scene.control.TreeTableView;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Rectangle;
import org.jspecify.annotations.Nullable;

/** What takes a build's space, and why each asset is in it. */
final class ReportTable extends VBox {
    /** {@code share} is of the largest part; it is negative in a row that has no bar. */
    private record Line(String name, String size, double share, String why) {}

    private static final double BAR_WIDTH = 110;

    private final TreeTableView<Line> table =
            Widgets.styled(Keyboard.named(new TreeTableView<>(), "Sizes"), "zones", "framed");

    ReportTable() {
        super(6);
        table.setId("package-report");
        table.setShowRoot(false);
        table.setFixedCellSize(22);
        table.setPrefHeight(100);
        table.setColumnResizePolicy(TreeTableView.CONSTRAINED_RESIZE_POLICY_FLEX_LAST_COLUMN);
        column("What", 260, (cell, line) -> cell.setText(line.name()));
        column("Size", 70, (cell, line) -> {
            cell.setText(line.size());
            cell.pseudoClassStateChanged(PseudoClass.getPseudoClass("size"), true);
        });
        column("", BAR_WIDTH + 16, (cell, line) -> {
            if (line.share() >= 0) {
                cell.setGraphic(Widgets.styled(new Rectangle(Math.max(1, BAR_WIDTH * line.share()), 8), "share"));
            }
        });
        column("Why it is in", 300, (cell, line) -> cell.setText(line.why()));
        Label why = Widgets.note("");
        why.setId("package-why");
        why.textProperty()
                .bind(table.getSelectionModel()
                        .selectedItemProperty()
                        .map(item -> item.getValue().why())
                        .map(text -> text.isEmpty() ? null : text)
                        .orElse("Sizes are as in the archive. Open a part to see its assets, and why each is in."));
        setVgrow(table, Priority.ALWAYS);
        getChildren().addAll(table, why);
    }

    void show(Report report) {
        long largest =
                report.parts().stream().mapToLong(Report.Part::bytes).max().orElse(1);
        Stream<TreeItem<Line>> parts = report.parts().stream()
                .map(part -> branch(
                        sized(part.name(), part.bytes(), largest, ""),
                        report.assets().stream()
                                .filter(asset -> part.name().equalsIgnoreCase(asset.kind() + "s"))
                                .map(asset -> new TreeItem<>(sized(
                                        asset.path(), asset.bytes(), largest, String.join(" › ", asset.why()))))));
        TreeItem<Line> leftOut = branch(
                new Line("Left out (" + report.leftOut().size() + ")", "", -1, "The game does not reach them"),
                report.leftOut().stream().map(name -> new TreeItem<>(new Line(name, "", -1, ""))));
        table.setRoot(branch(
                new Line("", "", -1, ""),
                Stream.concat(parts, Stream.of(leftOut).filter(item -> !item.isLeaf()))));
    }

    private static Line sized(String name, long bytes, long largest, String why) {
        return new Line(name, Report.size(bytes), (double) bytes / Math.max(1, largest), why);
    }

    private static TreeItem<Line> branch(Line line, Stream<TreeItem<Line>> children) {
        var item = new TreeItem<>(line);
        item.getChildren().setAll(children.toList());
        return item;
    }

    private void column(String title, double width, BiConsumer<TreeTableCell<Line, Line>, Line> fill) {
        var column = new TreeTableColumn<Line, Line>(title);
        column.setPrefWidth(width);
        column.setSortable(false);
        column.setReorderable(false);
        column.setCellValueFactory(cell -> cell.getValue().valueProperty());
        column.setCellFactory(_ -> new TreeTableCell<>() {
            @Override
            protected void updateItem(@Nullable Line line, boolean empty) {
                super.updateItem(line, empty);
                setText(null);
                setGraphic(null);
                if (!empty && line != null) {
                    fill.accept(this, line);
                }
            }
        });
        table.getColumns().add(column);
    }
}
