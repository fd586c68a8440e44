package dev.sandtable.ui.trigger;

import dev.sandtable.core.schema.Fields;
import dev.sandtable.edit.mission.VariableVerbs;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Trigger;
import dev.sandtable.level.ValueType;
import dev.sandtable.level.Variable;
import dev.sandtable.ui.kit.Widgets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.scene.control.Button;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** The open trigger's parameters, or its locals. */
final class Declarations extends VBox {
    private final Workshop shop;
    private final boolean parameters;
    private final VBox list = new VBox(4);
    private Map<EntityId, VariableRow> rows = Map.of();

    Declarations(Workshop shop, boolean parameters) {
        super(4);
        this.shop = shop;
        this.parameters = parameters;
        Button add = Widgets.styled(
                Widgets.button(
                        parameters ? "Add a parameter" : "Add a local variable", MaterialDesignP.PLUS, this::add),
                "quiet",
                "adder");
        add.setTooltip(Widgets.tip(
                parameters
                        ? "A blank that whoever calls this function fills"
                        : "Each run of this trigger has its own"));
        getChildren().addAll(list, add);
        getStyleClass().add("declarations");
        managedProperty().bind(visibleProperty());
    }

    void show(Trigger trigger) {
        var next = new LinkedHashMap<EntityId, VariableRow>();
        for (Variable variable : parameters ? trigger.parameters() : trigger.locals()) {
            VariableRow row = rows.get(variable.id()) instanceof VariableRow kept
                    ? kept
                    : new VariableRow(shop, variable, trigger.id().toString(), parameters);
            row.show(variable);
            next.put(variable.id(), row);
        }
        rows = next;
        if (!list.getChildren().equals(List.copyOf(next.values()))) {
            list.getChildren().setAll(next.values());
            list.applyCss();
        }
    }

    private void add() {
        shop.make(
                new VariableVerbs.Create(
                        shop.freeVariableName(parameters ? "Parameter" : "Local"),
                        ValueType.NUMBER,
                        Fields.EMPTY,
                        shop.trigger().orElseThrow().id().toString(),
                        parameters),
                id -> Optional.ofNullable(rows.get(id)).ifPresent(VariableRow::rename));
    }
}
