package dev.sandtable.ui.balance;

import dev.sandtable.lab.Plot;
import dev.sandtable.ui.kit.Widgets;
import javafx.scene.Node;
import javafx.scene.layout.Pane;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Circle;
import javafx.scene.shape.Line;
import javafx.scene.shape.Polyline;
import javafx.scene.shape.Rectangle;
import javafx.scene.text.Text;

/** Draws a {@link Plot} under its title. */
final class PlotView extends VBox {
    PlotView(Plot plot) {
        super(6);
        var shapes = new Pane(plot.marks().stream().map(PlotView::shape).toArray(Node[]::new));
        shapes.setMinSize(plot.width(), plot.height());
        shapes.setPrefSize(plot.width(), plot.height());
        setMaxWidth(plot.width());
        setPrefWidth(plot.width());
        getStyleClass().add("plot");
        getChildren().addAll(Widgets.label(plot.title(), "strong"), shapes);
    }

    private static Node shape(Plot.Mark mark) {
        return switch (mark) {
            case Plot.Text(var x, var y, var words, var anchor, var quiet) -> {
                var text = new Text(x, y + 4, words);
                text.setStyle(
                        quiet ? "-fx-fill: -color-fg-muted; -fx-font-size: 10.5px;" : "-fx-fill: -color-fg-default;");
                double share = switch (anchor) {
                    case START -> 0;
                    case MIDDLE -> 0.5;
                    case END -> 1;
                };
                text.translateXProperty().bind(text.layoutBoundsProperty().map(bounds -> -share * bounds.getWidth()));
                yield text;
            }
            case Plot.Guide(var x1, var y1, var x2, var y2, var dashed) -> {
                var line = new Line(
                        Math.floor(x1) + 0.5, Math.floor(y1) + 0.5, Math.floor(x2) + 0.5, Math.floor(y2) + 0.5);
                line.setStyle("-fx-stroke: -color-fg-muted; "
                        + (dashed ? "-fx-stroke-dash-array: 2 4;" : "-fx-opacity: 0.2;"));
                yield line;
            }
            case Plot.Bar(var x, var y, var width, var height, var colour, var opacity) -> {
                var bar = new Rectangle(x, y, width, height);
                bar.setFill(Widgets.color(colour));
                bar.setOpacity(opacity);
                yield bar;
            }
            case Plot.Dot(var x, var y, var colour) -> new Circle(x, y, 5, Widgets.color(colour));
            case Plot.Trace(var points, var colour) -> {
                var line = new Polyline();
                line.getPoints().addAll(points);
                line.setStroke(Widgets.color(colour));
                line.setStyle("-fx-stroke-width: 2; -fx-stroke-line-join: round;");
                yield line;
            }
        };
    }
}
