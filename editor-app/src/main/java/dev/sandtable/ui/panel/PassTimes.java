package dev.sandtable.ui.panel;

import dev.sandtable.gfx.Gfx;
import dev.sandtable.ui.kit.Widgets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import javafx.geometry.HPos;
import javafx.scene.control.Label;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Region;

/** The GPU's time on each pass of the last frame, in columns, with a bar for its share. */
final class PassTimes extends GridPane {
    private static final int ROWS = 6;
    private static final double BAR_WIDTH = 48;

    private record Row(Label name, Label millis, Region bar) {}

    private final List<Row> rows = new ArrayList<>();

    PassTimes() {
        super(8, 2);
        setId("passes");
    }

    void show(List<Gfx.Timing> passes) {
        while (rows.size() > passes.size()) {
            Row row = rows.removeLast();
            getChildren().removeAll(row.name, row.millis, row.bar);
        }
        double slowest = passes.stream().mapToDouble(Gfx.Timing::millis).reduce(Double.MIN_NORMAL, Math::max);
        for (int i = 0; i < passes.size(); i++) {
            Row row = i < rows.size() ? rows.get(i) : addRow();
            Gfx.Timing pass = passes.get(i);
            row.name.setText(pass.name());
            row.millis.setText(String.format(Locale.ROOT, "%6.2f ms", pass.millis()));
            row.bar.setMaxWidth(Math.max(1, BAR_WIDTH * pass.millis() / slowest));
        }
    }

    private Row addRow() {
        var row = new Row(Widgets.label("", "muted"), Widgets.label("", "mono"), new Region());
        row.bar.setStyle("-fx-background-color: steelblue");
        row.bar.setPrefSize(BAR_WIDTH, 6);
        row.bar.setMaxHeight(6);
        int column = rows.size() / ROWS * 3;
        int line = rows.size() % ROWS;
        add(row.name, column, line);
        add(row.millis, column + 1, line);
        add(row.bar, column + 2, line);
        setHalignment(row.millis, HPos.RIGHT);
        if (line == 0) {
            // Keeps the column's width from following its bars.
            getColumnConstraints()
                    .setAll(IntStream.range(0, column + 3)
                            .mapToObj(i -> i % 3 == 2 ? new ColumnConstraints(BAR_WIDTH) : new ColumnConstraints())
                            .toList());
        }
        rows.add(row);
        return row;
    }
}
