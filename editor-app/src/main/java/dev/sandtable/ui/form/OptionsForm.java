package dev.sandtable.ui.form;

import dev.sandtable.api.Range;
import dev.sandtable.core.schema.Field;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Names;
import dev.sandtable.core.schema.Schema;
import dev.sandtable.tool.Setting;
import dev.sandtable.ui.kit.Widgets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Slider;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;

/** A tool's options, generated from their record: a slider for each number, and the inspector's control for the rest. */
public final class OptionsForm<R extends Record> extends GridPane {
    private final Setting<R> setting;

    /**
     * @param choices what a field with {@link Names} can name
     * @param shown whether a field, by its name, matters with these options
     */
    public OptionsForm(
            Setting<R> setting, Function<Names.Subject, List<FormModel.Option>> choices, BiPredicate<R, String> shown) {
        this.setting = setting;
        getStyleClass().add("form");
        var stretching = new ColumnConstraints(30, 40, Double.MAX_VALUE);
        stretching.setHgrow(Priority.ALWAYS);
        getColumnConstraints().addAll(new ColumnConstraints(66), stretching, new ColumnConstraints(62));
        FormModel model = new FormModel() {
            @Override
            public List<Fields> values() {
                return List.of(Schema.full(setting.get()));
            }

            @Override
            public List<Option> options(Names.Subject subject) {
                return choices.apply(subject);
            }

            @Override
            public void preview(Fields patch) {
                setting.patch(patch);
            }

            @Override
            public void commit(Fields patch) {
                setting.patch(patch);
            }
        };
        var rows = new LinkedHashMap<String, List<Node>>();
        for (Field field : Schema.of(setting.get().getClass()).fields()) {
            if (!field.list() && field.nested().isEmpty()) {
                var editor = new FieldEditor(field, List.of(field.name()), model);
                setting.listen(_ -> editor.refresh(model.values()));
                rows.put(field.name(), row(field, editor));
            }
        }
        var showing = new ArrayList<String>();
        setting.listen(now -> {
            List<String> wanted =
                    rows.keySet().stream().filter(name -> shown.test(now, name)).toList();
            if (!wanted.equals(showing)) {
                showing.clear();
                showing.addAll(wanted);
                getChildren().clear();
                for (int i = 0; i < wanted.size(); i++) {
                    List<Node> row = rows.getOrDefault(wanted.get(i), List.of());
                    for (int column = 0; column < row.size(); column++) {
                        add(row.get(column), column, i, column == row.size() - 1 ? REMAINING : 1, 1);
                    }
                }
            }
        });
    }

    private List<Node> row(Field field, FieldEditor editor) {
        if (editor.control() instanceof CheckBox box) {
            box.setText(field.label());
            box.setTooltip(Widgets.tip(field.doc()));
            return List.of(box);
        }
        Range range = field.range();
        return range == null || field.names() != null
                ? List.of(editor.caption(), editor.control())
                : List.of(editor.caption(), slider(field, range), editor.control());
    }

    /** A wide range runs on a cube-root scale, which leaves room for the small values that are used most. */
    private Slider slider(Field field, Range range) {
        double curve = range.min() > 0 && range.max() > 100 * range.min() ? 3 : 1;
        double steps = field.isWhole() ? 1 : range.max() - range.min() > 5 ? 10 : 100;
        var slider = new Slider(Math.pow(range.min(), 1 / curve), Math.pow(range.max(), 1 / curve), 0);
        slider.setBlockIncrement((slider.getMax() - slider.getMin()) / 20);
        slider.setAccessibleText(field.label());
        DoubleUnaryOperator valueAt =
                travel -> Math.clamp(Math.rint(Math.pow(travel, curve) * steps) / steps, range.min(), range.max());
        var following = new SimpleBooleanProperty();
        setting.listen(now -> {
            if (!slider.isValueChanging() && Schema.full(now).get(field.name()) instanceof Number value) {
                following.set(true);
                slider.setValue(Math.pow(value.doubleValue(), 1 / curve));
                following.set(false);
            }
        });
        slider.valueProperty().subscribe((_, travel) -> {
            if (!following.get()) {
                setting.patch(Fields.of(field.name(), valueAt.applyAsDouble(travel.doubleValue())));
            }
        });
        return slider;
    }
}
