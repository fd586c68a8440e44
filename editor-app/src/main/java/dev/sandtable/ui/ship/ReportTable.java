package dev.sandtable.ui.ship;

import dev.sandtable.ship.Report;
import dev.sandtable.ui.kit.Widgets;
import java.util.Comparator;
import java.util.List;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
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
    /** {@code share} is of the largest row of its section; it is negative in a row that has no bar. */
    private record Line(String name, String size, double share, String why) {}

    private static final double BAR_WIDTH = 110;

    private final TreeTableView<Line> table = Widgets.styled(new TreeTableView<>(), "zones", "framed");

    ReportTable() {
        super(6);
        table.setId("package-report");
        table.setShowRoot(false);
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
                        .orElse("Sizes are as in the archive. Choose an asset to see the whole way that leads to it."));
        setVgrow(table, Priority.ALWAYS);
        getChildren().addAll(table, why);
    }

    void show(Report report) {
        long largestPart =
                report.parts().stream().mapToLong(Report.Part::bytes).max().orElse(1);
        TreeItem<Line> parts = branch(
                new Line("The archive", Report.size(report.archiveBytes()), -1, ""),
                report.parts().stream().map(part -> new TreeItem<>(sized(part.name(), part.bytes(), largestPart, ""))));
        List<List<Report.Asset>> kinds = report.assets().stream()
                .collect(Collectors.groupingBy(Report.Asset::kind, TreeMap::new, Collectors.toList()))
                .values()
                .stream()
                .sorted(Comparator.comparingLong(ReportTable::total).reversed())
                .toList();
        long largestKind = kinds.isEmpty() ? 1 : total(kinds.getFirst());
        TreeItem<Line> assets = branch(
                new Line("The game's assets", Report.size(total(report.assets())), -1, ""),
                kinds.stream()
                        .map(kind -> branch(
                                sized(
                                        Widgets.capitalised(kind.getFirst().kind()) + " (" + kind.size() + ")",
                                        total(kind),
                                        largestKind,
                                        ""),
                                kind.stream()
                                        .map(asset -> new TreeItem<>(sized(
                                                asset.path(),
                                                asset.bytes(),
                                                largestKind,
                                                String.join(" › ", asset.why())))))));
        TreeItem<Line> leftOut = branch(
                new Line("Left out (" + report.leftOut().size() + ")", "", -1, ""),
                report.leftOut().stream().map(name -> new TreeItem<>(new Line(name, "", -1, ""))));
        parts.setExpanded(true);
        assets.setExpanded(true);
        assets.getChildren().stream().limit(1).forEach(largest -> largest.setExpanded(true));
        table.setRoot(branch(
                new Line("", "", -1, ""), Stream.of(parts, assets, leftOut).filter(section -> !section.isLeaf())));
    }

    private static long total(List<Report.Asset> assets) {
        return assets.stream().mapToLong(Report.Asset::bytes).sum();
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
