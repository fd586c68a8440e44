package dev.sandtable.ui.profiler;

import dev.sandtable.core.profile.Capture;
import dev.sandtable.core.profile.Zone;
import dev.sandtable.ui.kit.Widgets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import javafx.scene.control.TreeItem;
import javafx.scene.control.TreeTableColumn;
import javafx.scene.control.TreeTableView;

/** Zones under their headings. Its rows stay as their figures change, and so do the folds and the scrolling. */
final class ZoneTable extends TreeTableView<ZoneTable.Entry> {
    record Entry(String name, Capture.Row row) {}

    private final Map<String, TreeItem<Entry>> headings = new HashMap<>();
    private final TreeTableColumn<Entry, String> names = new TreeTableColumn<>();
    private boolean one;

    ZoneTable() {
        super(new TreeItem<>());
        setAccessibleText("Zones");
        setId("zones");
        getStyleClass().addAll("zones", "edge-to-edge");
        setShowRoot(false);
        setFixedCellSize(20);
        setPrefSize(400, 60);
        setMinHeight(0);
        setColumnResizePolicy(CONSTRAINED_RESIZE_POLICY_FLEX_LAST_COLUMN);
        setPlaceholder(Widgets.note("Move the view, edit or play, and the times appear here."));
        add(names, Entry::name);
        figure("Last", row -> millis(row.last()));
        figure("Mean", row -> millis(row.mean()));
        figure("Worst", row -> millis(row.worst()));
        figure("Calls", row -> String.format(Locale.ROOT, "%,d", row.calls()));
    }

    void showAll(List<Capture.Row> rows) {
        show("Zone", rows);
        if (one) {
            headings.values().forEach(heading -> heading.setExpanded(false));
        }
        one = false;
    }

    /** Those of one frame or tick, unfolded. */
    void showOne(String title, List<Capture.Row> rows) {
        show(title, rows);
        getRoot().getChildren().forEach(heading -> heading.setExpanded(true));
        scrollTo(0);
        one = true;
    }

    private void show(String title, List<Capture.Row> rows) {
        names.setText(title + ", in ms");
        var items = new ArrayList<TreeItem<Entry>>();
        rows.stream()
                .collect(Collectors.groupingBy(
                        row -> headingOf(row.zone().group()), LinkedHashMap::new, Collectors.toList()))
                .forEach((name, members) -> items.add(heading(name, members)));
        if (!items.equals(getRoot().getChildren())) {
            getRoot().getChildren().setAll(items);
        }
    }

    private static String headingOf(Zone.Group group) {
        return switch (group) {
            case FRAME, PASS -> "Frame and its passes";
            case GPU -> "Passes on the GPU";
            case TICK -> "Tick";
            case TRIGGER -> "Triggers";
            case GAME -> "Game code";
            case COOK, COMPILE -> "Cook and compile";
            case VERB -> "Verbs";
        };
    }

    /** It takes the figures of the zone that holds the others, or else of all their calls together. */
    private TreeItem<Entry> heading(String name, List<Capture.Row> members) {
        var parts = new ArrayList<>(members);
        Capture.Row first = parts.getFirst();
        Capture.Row whole = List.of(Zone.FRAME, Zone.GPU, Zone.TICK).contains(first.zone())
                ? parts.removeFirst()
                : parts.stream().reduce(Capture.Row::and).orElseThrow();
        TreeItem<Entry> heading = headings.computeIfAbsent(name, _ -> new TreeItem<>());
        heading.setValue(new Entry(name, whole));
        List<TreeItem<Entry>> children = heading.getChildren();
        while (children.size() > parts.size()) {
            children.removeLast();
        }
        for (int i = 0; i < parts.size(); i++) {
            if (i == children.size()) {
                children.add(new TreeItem<>());
            }
            children.get(i).setValue(new Entry(parts.get(i).zone().name(), parts.get(i)));
        }
        return heading;
    }

    private static String millis(double millis) {
        return String.format(Locale.ROOT, millis < 1 ? "%.3f" : millis < 100 ? "%.2f" : "%,.0f", millis);
    }

    private void figure(String title, Function<Capture.Row, String> text) {
        var column = new TreeTableColumn<Entry, String>(title);
        column.getStyleClass().add("figure");
        column.setMinWidth(54);
        column.setMaxWidth(54);
        add(column, entry -> text.apply(entry.row()));
    }

    private void add(TreeTableColumn<Entry, String> column, Function<Entry, String> text) {
        column.setSortable(false);
        column.setReorderable(false);
        column.setCellValueFactory(cell -> cell.getValue().valueProperty().map(text));
        getColumns().add(column);
    }
}
