package dev.sandtable.ui.toolpage;

import dev.sandtable.api.Range;
import dev.sandtable.arrange.Snapping;
import dev.sandtable.core.schema.Field;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Schema;
import dev.sandtable.tool.Setting;
import dev.sandtable.ui.kit.Keyboard;
import dev.sandtable.ui.kit.NumberField;
import dev.sandtable.ui.kit.Shortcuts;
import dev.sandtable.ui.kit.Widgets;
import java.util.List;
import java.util.Objects;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;

/** The snapping switches, each over its step. */
final class SnapControls extends GridPane {
    private final Setting<Snapping> snapping;

    SnapControls(Setting<Snapping> snapping) {
        this.snapping = snapping;
        setVgap(3);
        setHgap(3);
        add(
                Widgets.segments(List.of(
                        toggle("grid", "Snap to the grid"),
                        toggle("angle", "Snap angles"),
                        toggle("ground", "Follow the ground"))),
                0,
                0,
                3,
                1);
        addRow(1, step("step"), step("degrees"));
        for (int i = 0; i < 3; i++) {
            var third = new ColumnConstraints();
            third.setPercentWidth(100.0 / 3);
            getColumnConstraints().add(third);
        }
    }

    private ToggleButton toggle(String name, String command) {
        Field field = field(name);
        var button = new ToggleButton(field.label());
        button.setId("snap-" + name);
        Keyboard.tabOnly(button);
        button.setTooltip(Shortcuts.tip(field.doc(), command));
        button.setOnAction(_ -> snapping.patch(Fields.of(name, button.isSelected())));
        snapping.listen(
                now -> button.setSelected(Boolean.TRUE.equals(Schema.full(now).get(name))));
        return button;
    }

    private NumberField step(String name) {
        Field field = field(name);
        Range range = Objects.requireNonNull(field.range());
        var number = new NumberField(
                range.min(), range.max(), range.unit(), value -> snapping.patch(Fields.of(name, value)));
        number.setId("snap-" + name);
        number.setTooltip(Widgets.tip(field.doc()));
        Keyboard.named(number, field.label());
        number.setPrefWidth(40);
        snapping.listen(now ->
                number.show(((Number) Objects.requireNonNull(Schema.full(now).get(name))).doubleValue()));
        return number;
    }

    private static Field field(String name) {
        return Schema.of(Snapping.class).fields().stream()
                .filter(field -> field.name().equals(name))
                .findFirst()
                .orElseThrow();
    }
}
