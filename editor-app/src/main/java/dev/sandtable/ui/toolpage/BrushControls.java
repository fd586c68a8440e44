package dev.sandtable.ui.toolpage;

import dev.sandtable.tool.BrushTool;
import dev.sandtable.ui.kit.NumberField;
import dev.sandtable.ui.kit.Widgets;
import java.util.Locale;
import java.util.function.BiFunction;
import java.util.function.ToDoubleFunction;
import javafx.beans.property.Property;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;

/** Sliders and fields for a brush's size, strength and hardness. */
final class BrushControls extends GridPane {
    private final Property<BrushTool.Brush> brush;

    BrushControls(Property<BrushTool.Brush> brush) {
        this(brush, true);
    }

    /** A brush that is not {@code soft} has only a radius. */
    BrushControls(Property<BrushTool.Brush> brush, boolean soft) {
        this.brush = brush;
        getStyleClass().add("form");
        var stretching = new ColumnConstraints(40, 40, Double.MAX_VALUE);
        stretching.setHgrow(Priority.ALWAYS);
        getColumnConstraints().addAll(new ColumnConstraints(66), stretching, new ColumnConstraints(62));
        // The radius runs on a cube-root scale, which leaves room for the small sizes that are used most.
        row(
                "Radius",
                "m",
                BrushTool.Brush.MIN_RADIUS,
                BrushTool.Brush.MAX_RADIUS,
                3,
                BrushTool.Brush::radius,
                BrushTool.Brush::withRadius);
        if (!soft) {
            return;
        }
        row(
                "Strength",
                "%",
                1,
                100,
                1,
                now -> now.strength() * 100,
                (now, percent) -> new BrushTool.Brush(now.radius(), Math.rint(percent) / 100, now.hardness()));
        row(
                "Hardness",
                "%",
                0,
                100,
                1,
                now -> now.hardness() * 100,
                (now, percent) -> new BrushTool.Brush(now.radius(), now.strength(), Math.rint(percent) / 100));
    }

    void disableHardness(boolean disabled) {
        getChildren().stream().filter(node -> getRowIndex(node) == 2).forEach(node -> node.setDisable(disabled));
    }

    /** The slider's travel is the value's root of degree {@code curve}. */
    private void row(
            String name,
            String unit,
            double min,
            double max,
            int curve,
            ToDoubleFunction<BrushTool.Brush> get,
            BiFunction<BrushTool.Brush, Double, BrushTool.Brush> set) {
        var slider = new Slider(Math.pow(min, 1.0 / curve), Math.pow(max, 1.0 / curve), 0);
        slider.setBlockIncrement((slider.getMax() - slider.getMin()) / 20);
        slider.setAccessibleText(name);
        var field = new NumberField(min, max, unit, value -> brush.setValue(set.apply(brush.getValue(), value)));
        field.setId("brush-" + name.toLowerCase(Locale.ROOT));
        brush.subscribe(now -> {
            field.show(get.applyAsDouble(now));
            if (!slider.isValueChanging()) {
                slider.setValue(Math.pow(get.applyAsDouble(now), 1.0 / curve));
            }
        });
        slider.valueProperty()
                .subscribe((_, travel) ->
                        brush.setValue(set.apply(brush.getValue(), Math.pow(travel.doubleValue(), curve))));
        Label caption = Widgets.label(name, "caption");
        caption.setLabelFor(field);
        addRow(getRowCount(), caption, slider, field);
    }
}
